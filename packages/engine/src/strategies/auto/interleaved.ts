import { hasBound } from "../../model/model.ts";
import type { Run } from "../../model/run.ts";
import type { Search } from "../../model/search.ts";
import { Halt } from "../../support/budget.ts";
import type { Anneal } from "../anneal.ts";
import { Member } from "./member.ts";
import { ProofProgress, type Prospect } from "./prospect.ts";
import { sharesFor } from "./shares.ts";

/** A turn, in nodes. A depth-first search has many more, since they are cheaper. */
const TURN = 256;
const DEPTH_FIRST_TURN = 16 * TURN;
const TURN_MS = 1;
/** The helpers wait for so much work, or for this part of the limit, so that quick proofs never pay for them. */
const HEAD_START = 512 * TURN;
const OPENING = 0.02;
/** For `dfs` on a flat state, whose nodes are the cheapest of all. */
const FLAT_HEAD_START = 8 * HEAD_START;
const FLAT_OPENING = 0.08;
/** The part of the limit for which a proof is favoured whatever its prospect. */
const BENEFIT_OF_DOUBT: Record<Prospect, number> = { hopeful: 0, doubtful: 0.2, hopeless: 0.03 };
/** A guided scout is favoured for up to this part of the limit, until it can tell how it is doing. */
const SCOUT_TRIAL = 0.2;
/** Merging pays once this part of the states that are met were met before. Below the other, it is given up. */
const [MANY_REPEATS, FEW_REPEATS] = [0.25, 0.02];
const MERGER_TRIAL_NODES = 1 << 16;

/** The searches that `auto` may run. Each but the prover is made when it is first needed. */
export interface LineUp {
  prover: Search;
  /** A prover that merges equal states, for a problem that declares no key. */
  merger?: (() => Search) | undefined;
  /** A beam. Where the problem `isKeyed`, it runs from the start, unless it needs a solution to price by. */
  scout?: (() => Search) | undefined;
  isScoutPricing?: boolean;
  annealer: () => Anneal;
  isKeyed: boolean;
}

/**
 * Searches that prove and searches that find, taking turns. While a proof is in reach it gets nearly
 * all the work, and otherwise whichever is finding better solutions does. Work is counted in nodes, so
 * that runs repeat, but for the part of a time limit after its opening.
 */
export class Interleaved implements Search {
  /** The one that ended the run, or else that found the best solution. */
  strategy: string;
  private readonly run: Run;
  private readonly isScoutEarly: boolean;
  /** Those that wait for a first solution. */
  private readonly followers: Member[] = [];
  private readonly opening: number;
  private readonly prover: Member;
  private readonly merger: Member;
  private readonly scout: Member;
  private readonly annealer: Member<Anneal>;
  private readonly members: Member[];
  private readonly progress: Map<Member, ProofProgress>;
  private active: Member;
  /** The nodes of this turn, and those that are left. */
  private turn = 0;
  private left = 0;
  private isOpening = true;
  private isTimed = false;

  constructor(run: Run, { prover, merger, scout, isScoutPricing, annealer, isKeyed }: LineUp) {
    this.run = run;
    this.isScoutEarly = isKeyed && !isScoutPricing;
    this.strategy = prover.strategy;
    this.active = this.prover = new Member(() => prover, 0);
    this.prover.start();
    const { layout, initial } = run.model;
    const isFlat = !isKeyed && !layout.holdsObject(initial);
    const wait = isFlat ? FLAT_HEAD_START : HEAD_START;
    this.opening = isFlat ? FLAT_OPENING : OPENING;
    this.merger = new Member(merger, wait);
    this.scout = new Member(scout, this.isScoutEarly ? 0 : wait);
    this.annealer = new Member(annealer, wait);
    this.members = [this.annealer, this.scout, this.prover, this.merger];
    // Going ahead blindly, the annealer would go round a cycle for ever.
    if (run.model.problem.cyclic) this.followers.push(this.annealer);
    if (isScoutPricing) this.followers.push(this.scout);
    this.progress = new Map(
      [this.prover, this.merger].map((each) => [each, new ProofProgress(run, each)]),
    );
  }

  advance(quota: number): boolean {
    const { budget, incumbent } = this.run;
    if (this.left <= 0 || this.isClockDue()) this.nextTurn();
    const { active } = this;
    const progress = this.progress.get(active);
    const { nodes } = budget;
    const { toBeat } = incumbent;
    const begun = budget.isWatched ? performance.now() : 0;
    try {
      const search = active.start();
      const allowed = Math.min(
        quota,
        this.left,
        progress ? progress.nextLook - active.nodes : quota,
      );
      if (search.advance(allowed | 0)) {
        this.strategy = search.strategy;
        return true;
      }
    } catch (thrown) {
      const isOwnEnd = thrown instanceof Halt && (thrown.isLocal || thrown.reason === "incomplete");
      if (active === this.prover || !isOwnEnd) throw thrown;
      this.left = 0;
      active.clock = Infinity;
    } finally {
      if (incumbent.toBeat < toBeat) this.noteImprovement();
    }
    this.charge(budget.nodes - nodes, budget.isWatched ? performance.now() - begun : 0);
    if (active.isIn) progress?.look();
    else active.leave();
    return false;
  }

  bound(): number {
    return Math.max(...this.members.map(({ bound }) => bound));
  }

  fraction(): number | undefined {
    return this.prover.search!.fraction?.();
  }

  close(): void {
    for (const { search } of this.members) search?.close();
  }

  private isClockDue(): boolean {
    const { budget } = this.run;
    return !this.isTimed && budget.isTimed && budget.used() >= this.opening;
  }

  private noteImprovement(): void {
    const { active } = this;
    this.strategy = active.search!.strategy;
    if (this.annealer.search?.hasSettled) active.ledAt = active.nodes + 1;
  }

  private charge(nodes: number, ms: number): void {
    const { active } = this;
    active.nodes += nodes;
    active.ms += ms;
    this.left -= nodes;
    // Nodes are charged by the turn, so that how the run is stepped makes no difference to the rounding.
    if (this.isTimed) active.clock += ms / active.share;
    else if (this.left <= 0) active.clock += (this.turn * active.weight) / active.share;
  }

  private nextTurn(): void {
    const { members, prover } = this;
    const { budget, incumbent } = this.run;
    if (this.isClockDue() || (this.isOpening && budget.used() >= this.opening)) {
      this.isOpening = false;
      this.isTimed = budget.isTimed;
      // The first turn of each costs much, while its code is compiled, so they start one after another.
      members.forEach((member, place) => {
        if (member.isIn)
          member.clock = member.search || !this.isTimed ? 0 : (1 + place) * prover.ms;
      });
    }
    this.divide();
    for (const member of incumbent.solutions.length === 0 ? this.followers : [])
      member.clock = Math.max(member.clock, prover.clock + 1);
    let next = members[0];
    for (const member of members) if (member.clock < next.clock) next = member;
    this.active = next;
    const nodesInTime = this.isTimed
      ? Math.ceil(((next.nodes + 1) * TURN_MS) / (next.ms + TURN_MS / 8))
      : Infinity;
    const turn = this.progress.get(next)?.isDepthFirst ? DEPTH_FIRST_TURN : TURN;
    this.left = this.turn = Math.min(turn, nodesInTime);
  }

  private divide(): void {
    const { scout, annealer } = this;
    const [prover, rival] = this.merges() ? [this.merger, this.prover] : [this.prover, this.merger];
    const fruitlessRounds = annealer.search?.fruitlessRounds ?? 0;
    const isSpent = !this.run.budget.isLimited && fruitlessRounds >= 2;
    const prospect =
      isSpent || !(annealer.isIn || scout.isIn) ? "hopeful" : this.prospectOf(prover);
    const shares = sharesFor({
      prospect,
      fruitlessRounds,
      isScoutEarly: this.isScoutEarly,
      isSolved: this.run.incumbent.toBeat < Infinity,
      isScoutLeading: scout.isIn && this.scoutContends(),
    });
    const now = Math.min(prover.clock, rival.clock, scout.clock, annealer.clock);
    prover.allot(shares.prover, now);
    rival.allot(shares.rival, now);
    scout.allot(shares.scout, now);
    annealer.allot(
      scout.isIn || prospect === "hopeful" ? shares.annealer : Math.max(1, shares.annealer),
      now,
    );
    // What a node costs is not known to within a factor of ten, so each guess errs toward the favourite.
    const isDepthFirst = (member: Member): boolean => this.progress.get(member)!.isDepthFirst;
    if (prospect === "hopeful") {
      prover.weight = isDepthFirst(prover) ? TURN / DEPTH_FIRST_TURN : 1;
      scout.weight = isDepthFirst(prover) ? 16 : 1;
      rival.weight = isDepthFirst(rival) ? 1 : 4;
      annealer.weight = 8;
    } else {
      for (const member of [prover, rival]) member.weight = isDepthFirst(member) ? 1 / 4 : 4;
      scout.weight = 4;
      annealer.weight = 1;
    }
  }

  /** Whether the scout has lately beaten the annealer, or is on course to. */
  private scoutContends(): boolean {
    const { search, ledAt, nodes } = this.scout;
    if (ledAt > nodes / 8) return true;
    if (!search?.hope) return false;
    const hope = search.hope();
    const { budget, incumbent } = this.run;
    return hope === undefined ? budget.used() < SCOUT_TRIAL : hope < incumbent.toBeat;
  }

  /** Whether the merger is the likelier prover. */
  private merges(): boolean {
    const { merger, prover } = this;
    const repeats = merger.search?.repeats?.() ?? NaN;
    if (repeats < FEW_REPEATS && merger.nodes > MERGER_TRIAL_NODES) merger.leave();
    if (!merger.isIn || !(repeats >= MANY_REPEATS)) return false;
    // A table makes each node many times dearer, and a bound makes `dfs` end sooner than it seems to.
    const { budget, model } = this.run;
    const mostOverrun = (hasBound(model.problem) ? 6 : -4) + (budget.isLimited ? 0 : 10);
    return this.progress.get(prover)!.overrun > mostOverrun;
  }

  private prospectOf(prover: Member): Prospect {
    const { budget } = this.run;
    if (budget.isLimited && this.isOpening) return "hopeful";
    const prospect = this.progress.get(prover)!.prospect();
    return budget.isLimited &&
      budget.used() < Math.max(1.5 * this.opening, BENEFIT_OF_DOUBT[prospect])
      ? "hopeful"
      : prospect;
  }
}
