import { type Compiled, leastOf } from "../core/compiled.ts";
import { atMost, type Literal } from "../core/literal.ts";
import { techniques } from "../core/techniques.ts";
import type { Below } from "./below.ts";
import { clausesBelow, type Costs, costsOf, decidingRank, isBelow, NO_BAR } from "./costs.ts";
import type { Dive, Ending, Learner } from "./learner.ts";
import type { LocalTurns } from "./local-turns.ts";
import { Neighbourhoods } from "./neighbourhoods.ts";
import { Probing } from "./probing.ts";
import { ALONE } from "./roles.ts";
import type { Sharing } from "./sharing.ts";
import { restartConflicts, Turns, type Way } from "./turns.ts";

/** What the search needs from its caller. */
export interface Host {
  /** Takes a solution, as the lower bound of each view. */
  found(solution: Int32Array): void;
  /** A solution must be below this. */
  bar(): Costs;
  /** Of the first rank. */
  bounded(least: number): void;
  random(): number;
  readonly shuffles: boolean;
}

/** The work between two reports, for each view. */
const REPORT_SPACING = 100;
/** How often a dive by activity forgets the saved values, or tries for the least cost at once. */
const SHUFFLE_EVERY = 16;
const GREEDY_EVERY = 13;
const FIRST_GREEDY_EVERY = 3;
/** After so many solutions in a row, it asks for ever larger steps. */
const EASY_STREAK = 2;
/** Hints that lead to no solution in so many dives are left to the saved values. */
const HINTED_DIVES = 15;
/** For a proposal that does not hold as it stands. */
const REPAIR_CONFLICTS = 10;

/** Finds a solution, and then better ones, until none is left. */
export class Search {
  /** To hold in every solution. Only where there is no objective. */
  assumed: readonly Literal[] = [];
  /** To hold in the first solution, as far as they can. */
  hints: readonly Literal[] = [];
  /** Takes turns with the dives. */
  local: LocalTurns | undefined;
  /** Raises the bound. */
  below: Below | undefined;
  sharing: Sharing | undefined;
  readonly learner: Learner;
  protected readonly compiled: Compiled;
  protected readonly host: Host;
  /** Those of the latest solution. */
  costs = NO_BAR;
  readonly turns: Turns;
  private neighbourhoods: Neighbourhoods | undefined;
  best: Int32Array | undefined;
  /** The rank at which the latest solution differed from the one before. */
  private rank = 0;
  private demanded = NO_BAR;
  private unreported: Int32Array | undefined;
  private reportAt = 0;

  constructor(compiled: Compiled, learner: Learner, host: Host, role = ALONE) {
    this.compiled = compiled;
    this.host = host;
    this.learner = learner;
    this.turns = new Turns(compiled, role);
    learner.restart();
    learner.brancher.target = undefined;
    learner.brancher.isShuffled = host.shuffles;
    if (host.shuffles) learner.brancher.shuffle(host.random);
  }

  /** Goes on from a solution that is known already. */
  adopt(solution: Int32Array): void {
    this.best = this.learner.brancher.target = solution;
    this.costs = costsOf(this.compiled.objectives, solution);
    this.turns.hasSolution = true;
  }

  /** As `adopt`, unless it has one as good. */
  offer(solution: Int32Array): void {
    if (isBelow(costsOf(this.compiled.objectives, solution), this.costs)) this.adopt(solution);
  }

  /** Yields the nodes that it takes. */
  *run(): Generator<number, void, void> {
    const { learner, turns } = this;
    const { analysis } = learner;
    const probing = techniques.probing ? new Probing(learner) : undefined;
    const hasObjective = this.compiled.objectives.length > 0;
    for (let dives = 1; !this.isOver; dives++) {
      if (hasObjective) this.demandBetter();
      const isHinted = this.hints.length > 0 && !this.best && dives <= HINTED_DIVES;
      const way = isHinted
        ? undefined
        : turns.next((this.below?.weight ?? 0) / (learner.linear?.lead ?? 1));
      const { work } = learner.solver;
      const { totalGlue, conflicts } = analysis;
      let solution: Int32Array | undefined;
      if (way?.name === "below")
        solution = yield* this.reporting(this.below!.advance(this.bar(), this.best));
      else {
        const dive = learner.dive(way ? this.plan(way) : this.hinted(dives));
        const ending = yield* this.reporting(
          this.withLocal(dive, isHinted ? undefined : this.local),
        );
        if (ending === "exhausted" || (ending === "refuted" && !hasObjective)) break;
        if (ending === "solution") solution = learner.solution();
        if (way?.name === "near") this.neighbourhoods!.judge(ending, learner.solver.work - work);
      }
      const gain = solution ? this.gainBy(solution) : 0;
      this.reportIfDue();
      if (way) turns.noteGlue(way, analysis.totalGlue - totalGlue, analysis.conflicts - conflicts);
      if (way) turns.record(way, learner.solver.work - work, gain);
      if (!this.isOver) this.sharing?.exchange(this.bar());
      if (way && !this.isOver && probing) yield* probing.advance();
      if (way && !this.isOver && this.local) yield* this.local.afterDive();
    }
    this.report();
  }

  /** As `run`, with no dives but those that check a proposal. It may give up. */
  *runLocally(): Generator<number, void, void> {
    if (this.compiled.objectives.length > 0) this.demandBetter();
    yield* this.local!.alone();
    // Where nothing is left to move, no plan is ever proposed.
    if (!this.best && !this.isOver) yield* this.check([]);
  }

  /** The steps of the dives and of local search together. */
  get work(): number {
    return this.learner.solver.work + (this.local?.work ?? 0);
  }

  get isOver(): boolean {
    const isSatisfied = this.best !== undefined && this.compiled.objectives.length === 0;
    return isSatisfied || this.learner.solver.isInfeasible;
  }

  /** Takes the solution that has these literals, or one close by, if there is a better one. Gives its gain. */
  *check(proposal: readonly Literal[]): Generator<number, number, void> {
    const { learner, assumed } = this;
    const hasObjective = this.compiled.objectives.length > 0;
    if (hasObjective) this.demandBetter();
    const given = [...assumed, ...proposal];
    const dive = { firm: assumed.length, rule: "greedy", conflicts: REPAIR_CONFLICTS } as const;
    let ending = yield* learner.dive({ ...dive, assumptions: [], given });
    if (ending === "refuted") ending = yield* learner.dive({ ...dive, assumptions: given });
    if (ending !== "solution") return 0;
    const gain = this.gainBy(learner.solution());
    this.report();
    return gain;
  }

  protected take(solution: Int32Array): void {
    // Another thread may have found a better one during the dive.
    if (this.best && !isBelow(costsOf(this.compiled.objectives, solution), this.costs)) return;
    this.unreported = solution;
    this.adopt(solution);
  }

  bar(): Costs {
    const bar = this.host.bar();
    return isBelow(this.costs, bar) ? this.costs : bar;
  }

  /** Takes a solution, and says by how much it is better than the one before. */
  private gainBy(solution: Int32Array): number {
    const before = this.costs;
    this.take(solution);
    const rank = (this.rank = Math.max(0, decidingRank(before, this.costs)));
    return Math.max(1, before[rank] - (this.costs[rank] ?? 0));
  }

  /** A dive may be long, so local search has turns within it. It ends when the learner is needed for a check. */
  private *withLocal(
    dive: Generator<number, Ending, void>,
    local: LocalTurns | undefined,
  ): Generator<number, Ending, void> {
    for (let step = dive.next(); ; step = dive.next()) {
      if (step.done) return step.value;
      yield step.value;
      if (local && (yield* local.untilProposal())) return "unfinished";
    }
  }

  private *reporting<Result>(
    steps: Generator<number, Result, void>,
  ): Generator<number, Result, void> {
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      this.reportIfDue();
      yield step.value;
    }
  }

  /** A report propagates every rule again. While solutions come thick and fast, some are passed over. */
  private reportIfDue(): void {
    if (this.work >= this.reportAt) this.report();
  }

  private report(): void {
    if (!this.unreported) return;
    this.host.found(this.unreported);
    this.reportAt = this.work + REPORT_SPACING * this.unreported.length;
    this.unreported = undefined;
  }

  private demandBetter(): void {
    const { learner, host } = this;
    const { objectives } = this.compiled;
    host.bounded(Math.min(this.costs[0], leastOf(objectives[0], learner.store.root)));
    const bar = this.bar();
    if (!isBelow(bar, this.demanded)) return;
    for (const clause of clausesBelow(objectives, bar)) learner.require(clause);
    this.demanded = bar;
  }

  private hinted(dives: number): Dive {
    const { assumed, hints } = this;
    return {
      assumptions: [...assumed, ...hints],
      firm: assumed.length,
      rule: dives === 1 || this.compiled.isStrict ? "ordered" : "active",
      conflicts: restartConflicts(dives),
    };
  }

  private plan(way: Way): Dive {
    const { learner, compiled, host } = this;
    if (way.name !== "near") {
      const isEvery = (dives: number): boolean => way.name === "active" && way.dives % dives === 0;
      if (!this.best && isEvery(SHUFFLE_EVERY)) learner.brancher.shuffle(host.random);
      const isGreedy = isEvery(this.best ? GREEDY_EVERY : FIRST_GREEDY_EVERY);
      const rule = isGreedy ? "greedy" : way.name === "ordered" ? "ordered" : "active";
      const assumptions = [...this.assumed, ...this.probe(way)];
      return {
        assumptions,
        firm: assumptions.length,
        rule,
        conflicts: restartConflicts(way.dives),
      };
    }
    this.neighbourhoods ??= new Neighbourhoods(compiled, learner.store.root, host.random);
    learner.solver.work += 16 * compiled.variables.length;
    return this.neighbourhoods.next(this.best!);
  }

  /** Without this, a wide objective could come down by one at a time. */
  private probe({ streak, lastGain }: Way): Literal[] {
    const { rank, costs } = this;
    const { root } = this.learner.store;
    const { objectives, isStrict } = this.compiled;
    if (objectives.length === 0 || isStrict || streak < EASY_STREAK) return [];
    return objectives.slice(0, rank + 1).map(({ high, scale }, at) => {
      const step = Math.min((2 * lastGain) / scale, (root[high.view ^ 1] + root[high.view]) / -2);
      return atMost(high, Math.floor(costs[at] / scale - (at === rank ? step : 0)));
    });
  }
}
