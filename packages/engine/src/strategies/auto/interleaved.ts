import { declaresKey, hasBound } from "../../model/model.ts";
import type { Run } from "../../model/run.ts";
import type { Search } from "../../model/search.ts";
import { Halt } from "../../support/budget.ts";
import { Scheduler } from "../../support/scheduler.ts";
import type { Anneal } from "../anneal.ts";
import { Member } from "./member.ts";

/** Work is in nodes of `anneal`, which take about so long. */
const WORK_MS = 1 / 2000;
const TURN = 1024;
const TIMED_TURN = 4 * TURN;
/** A node of a frontier makes and stores all of a state's children. */
const FRONTIER_WORK = 8;
const DEPTH_FIRST_WORK = 1 / 16;
/** The prover is alone for so much work, or this part of the limit, so that quick proofs pay for no others. */
const HEAD_START = 128 * TURN;
const OPENING = 0.02;
/** Above a quarter, so that a limit of four times what a proof takes alone is enough for it. */
const PROVER_FLOOR = 1 / 3;
/** A large table is slower in turns than alone. So a merger that pays has more, partly at the cost of the prover beside it. */
const [MERGER_FLOOR, RIVAL_FLOOR] = [0.45, 0.28];
const LEAST_FLOOR = 0.02;
/** The weight of a search for good solutions, beside a prover's 1. */
const [FAVOURED, SPARED] = [16, 0.1];
/** Greedy search is alone for a second's work, or this part of the limit. A beam is for one dive or so. */
const [GREEDY_WORK, GREEDY_OPENING] = [1000 / WORK_MS, 0.25];
const FIRST_DIVE = 4 * TURN;
/** A guided scout is favoured for up to this part of the limit, until it can tell how it is doing. */
const SCOUT_TRIAL = 0.3;
/** Merging pays once this part of the states that are met were met before. Below the other, it is given up. */
const [MANY_REPEATS, FEW_REPEATS] = [0.25, 0.02];
const MERGER_TRIAL_NODES = 1 << 16;
/** With no bound to cut it, a tree that is so many doublings from its end is too large to walk. */
const MOST_BITS = 48;
/** With a bound, that takes so many, and a whole tree whose doublings, times the gap, are above the second. */
const [MOST_BOUNDED_BITS, MOST_OPEN_BITS] = [32, 192];

/** The searches that `auto` may run. Each but the prover is made when it is first needed. */
export interface LineUp {
  prover: Search;
  /** A prover that merges equal states, for a problem that declares no key. */
  merger?: (() => Search) | undefined;
  /** A beam. */
  scout?: (() => Search) | undefined;
  /** What seeks a first solution at once: the scout, or a search that does only that. */
  opener?: "scout" | (() => Search) | undefined;
  /** Whether the scout needs a solution to go by. */
  isScoutPricing?: boolean;
  annealer: () => Anneal;
}

/**
 * Searches that prove and searches that find, taking turns around one incumbent. Work is counted in
 * nodes, so that runs repeat, but for the part of a time limit after its opening.
 */
export class Interleaved implements Search {
  /** The one that ended the run, or else that found the best solution. */
  strategy: string;
  private readonly run: Run;
  private readonly isScoutPricing: boolean;
  private readonly prover: Member;
  private readonly merger: Member;
  private readonly scout: Member;
  private readonly opener: Member;
  private readonly annealer: Member<Anneal>;
  private readonly members: Member[];
  private readonly scheduler: Scheduler<Member>;
  private active: Member;
  /** Of this turn: the nodes that are left, its work, and the cost to beat before it. */
  private left = 0;
  private turnWork = 0;
  private toBeat = Infinity;
  private work = 0;
  private used = 0;
  private isTimed = false;
  /** What those that have left had proved. */
  private lower = -Infinity;

  constructor(run: Run, { prover, merger, scout, opener, isScoutPricing, annealer }: LineUp) {
    this.run = run;
    this.isScoutPricing = isScoutPricing === true;
    this.strategy = prover.strategy;
    this.active = this.prover = new Member(() => prover);
    this.prover.search = prover;
    this.merger = new Member(merger);
    this.scout = new Member(scout);
    this.opener = opener === "scout" ? this.scout : new Member(opener);
    this.annealer = new Member(annealer);
    this.members = [...new Set([this.opener, this.annealer, this.scout, this.prover, this.merger])];
    this.scheduler = new Scheduler(this.members);
  }

  advance(quota: number): boolean {
    const { budget, incumbent } = this.run;
    if (this.left <= 0) this.nextTurn();
    const { active } = this;
    const { nodes } = budget;
    const { toBeat } = incumbent;
    const begun = budget.isWatched ? performance.now() : 0;
    const search = (active.search ??= active.make!());
    try {
      if (search.advance(Math.min(quota, this.left) | 0)) {
        this.strategy = search.strategy;
        return true;
      }
    } catch (thrown) {
      const isOwnEnd = thrown instanceof Halt && (thrown.isLocal || thrown.reason === "incomplete");
      if (active === this.prover || !isOwnEnd) throw thrown;
      this.dismiss(active);
    } finally {
      if (incumbent.toBeat < toBeat) this.strategy = search.strategy;
    }
    const spent = budget.nodes - nodes;
    active.nodes += spent;
    if (incumbent.toBeat < toBeat && this.annealer.nodes > 16 * TURN) active.ledAt = active.nodes;
    this.left -= spent;
    this.turnWork += this.isTimed
      ? (performance.now() - begun) / WORK_MS
      : spent * this.workOf(active);
    const isClockDue = !this.isTimed && budget.isTimed && budget.used() >= OPENING;
    const hasOpened = toBeat === Infinity && incumbent.toBeat < Infinity && active === this.opener;
    if (!active.make || isClockDue || hasOpened || (this.isTimed && this.turnWork >= TIMED_TURN))
      this.left = 0;
    return false;
  }

  bound(): number {
    return Math.max(
      this.lower,
      ...this.members.map(({ search }) => search?.bound?.() ?? -Infinity),
    );
  }

  fraction(): number | undefined {
    return this.prover.search!.fraction?.();
  }

  close(): void {
    for (const { search } of this.members) search?.close();
  }

  private workOf(member: Member): number {
    if (member === this.annealer) return 1;
    const { budget, incumbent } = this.run;
    const strategy = member.search?.strategy;
    // Under a limit on nodes, those are what there is to share, once there is an answer.
    const countsNodes = budget.maxNodes < Infinity;
    if (strategy === "dfs") return countsNodes ? 1 : DEPTH_FIRST_WORK;
    const isProving = countsNodes && member === this.prover && incumbent.solutions.length > 0;
    return strategy === "dp" || isProving ? 1 : FRONTIER_WORK;
  }

  private dismiss(member: Member): void {
    this.lower = Math.max(this.lower, member.search?.bound?.() ?? -Infinity);
    member.search?.close();
    member.search = member.make = undefined;
    member.claim(0, 0);
  }

  private nextTurn(): void {
    const { active } = this;
    const { budget, incumbent } = this.run;
    if (this.turnWork > 0) this.scheduler.record(this.turnWork, this.toBeat - incumbent.toBeat);
    if (this.isTimed)
      active.stride = Math.ceil(active.stride * Math.min(4, TIMED_TURN / this.turnWork));
    active.used += budget.used() - this.used;
    this.used = budget.used();
    this.work += this.turnWork;
    this.turnWork = 0;
    this.toBeat = incumbent.toBeat;
    this.isTimed = budget.isTimed && budget.used() >= OPENING;
    this.divide();
    this.active = this.scheduler.next();
    this.left = Math.ceil(this.isTimed ? this.active.stride : TURN / this.workOf(this.active));
  }

  private divide(): void {
    const { prover, merger, scout, opener, annealer } = this;
    const { budget, incumbent, model, options } = this.run;
    const isSolved = incumbent.solutions.length > 0;
    // These two limits ask for a good answer, and a stall's clock would run out during a head start.
    const seeksAnswer = (options.limit?.stallMs ?? options.limit?.cost) !== undefined;
    const isOpen = this.work >= HEAD_START || budget.used() >= OPENING || (seeksAnswer && isSolved);
    const isVast = this.isVast();
    const repeats = merger.search?.repeats?.() ?? NaN;
    if (repeats < FEW_REPEATS && merger.nodes > MERGER_TRIAL_NODES) this.dismiss(merger);
    const isMerging = merger.isOnCourse() && repeats >= MANY_REPEATS;
    if (isMerging) merger.claim(MERGER_FLOOR, 1);
    else merger.claim(2 * LEAST_FLOOR, 0, isOpen);
    if (isVast) prover.claim(LEAST_FLOOR, SPARED);
    else prover.claim(isMerging ? RIVAL_FLOOR : PROVER_FLOOR, 1);

    // A limit is spent on good answers while those still come. Without one, only a proof ends the run.
    const fading = 3 ** (annealer.search?.fruitlessRounds ?? 0);
    const weight = Math.max(
      SPARED,
      budget.isLimited || seeksAnswer || isVast ? FAVOURED / fading : 0,
    );
    // Going ahead blindly, the annealer would go round a cycle for ever.
    const mayAnneal =
      (isSolved || !model.problem.cyclic) && (isOpen || options.start !== undefined);
    annealer.claim(LEAST_FLOOR, weight, mayAnneal);
    // `astar` has no solutions of its own to cut by.
    const mayScout = this.isScoutPricing
      ? isOpen && isSolved
      : isOpen || prover.search!.strategy === "astar";
    scout.claim(
      LEAST_FLOOR,
      Math.max(SPARED, this.hasHope(scout) ? 2 * weight : weight / FAVOURED),
      mayScout,
    );

    // To mend a `start` is what is most wanted of a short run.
    if (budget.isTimed && options.start && annealer.floor > 0 && annealer.nodes < 2 * TURN)
      for (const member of this.members) if (member !== annealer) member.claim(0, 0);
    if (isSolved && opener !== scout) this.dismiss(opener);
    if (isSolved || !opener.make) return;
    const isAlone =
      opener === scout
        ? this.work < FIRST_DIVE
        : options.limit?.solutions === 1 ||
          (this.work < GREEDY_WORK && budget.used() < GREEDY_OPENING);
    if (isAlone) for (const member of this.members) member.claim(0, 0);
    // With no key to merge by, a wider beam is mostly more of the same.
    if (isAlone || opener !== scout || declaresKey(model.problem))
      opener.claim(PROVER_FLOOR, opener === scout ? 1 : FAVOURED);
  }

  /** Whether the prover is plain `dfs`, with nothing to merge by and little to cut by, and far from its end. */
  private isVast(): boolean {
    const { model, incumbent } = this.run;
    const bits = declaresKey(model.problem) ? 0 : (this.prover.search!.bitsLeft?.() ?? 0);
    if (!hasBound(model.problem)) return bits > MOST_BITS;
    if (bits <= MOST_BOUNDED_BITS) return false;
    const { toBeat } = incumbent;
    const gap = toBeat < Infinity ? Math.min(1, (toBeat - this.bound()) / Math.abs(toBeat)) : 1;
    return gap * (this.annealer.search?.bits ?? 0) > MOST_OPEN_BITS;
  }

  /** A beam gains only once for each width, so it is also judged by where it is heading. */
  private hasHope({ search, ledAt, nodes, used }: Member): boolean {
    const { budget, incumbent } = this.run;
    if (ledAt > nodes / 8) return true;
    if (!search?.hope) return false;
    const hope = search.hope();
    if (hope !== undefined) return hope < incumbent.toBeat;
    // Prices pay only in a wide beam, which is out of reach where a narrow one takes long.
    return this.isScoutPricing ? used < OPENING : budget.used() < SCOUT_TRIAL;
  }
}
