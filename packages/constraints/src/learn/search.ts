import type { Limits } from "backtrail";
import { type Compiled, leastOf, type Objective } from "../core/compiled.ts";
import { atMost, type Literal } from "../core/literal.ts";
import type { Order } from "../core/order.ts";
import { type Dive, type Ending, Learner } from "./learner.ts";
import { Neighbourhoods } from "./neighbourhoods.ts";
import { restartConflicts, Turns, type Way } from "./turns.ts";

/** What the search needs from its caller. Costs are as minimised. */
export interface Host extends Limits {
  /** Takes a solution, as the lower bound of each view. */
  found(solution: Int32Array): void;
  /** A solution must cost less than this. */
  toBeat(): number;
  bounded(least: number): void;
  random(): number;
}

/** The work between two reports, for each view. */
const REPORT_SPACING = 300;
/** How often a dive by activity forgets the saved values, or tries for the least cost at once. */
const SHUFFLE_EVERY = 16;
const GREEDY_EVERY = 13;
const FIRST_GREEDY_EVERY = 3;
/** After so many solutions in a row, it asks for ever larger steps. */
const EASY_STREAK = 2;

/** Finds a solution, and then better ones, until none is left. */
export class Search {
  private readonly compiled: Compiled;
  private readonly host: Host;
  private readonly learner: Learner;
  private readonly turns: Turns;
  private neighbourhoods: Neighbourhoods | undefined;
  private best: Int32Array | undefined;
  private cost = Infinity;
  private demanded = Infinity;
  private unreported: Int32Array | undefined;
  private reportAt = 0;

  constructor(compiled: Compiled, order: Order, lower: Int32Array, host: Host) {
    this.compiled = compiled;
    this.host = host;
    this.learner = new Learner(compiled, order, lower, host);
    this.turns = new Turns(compiled);
  }

  /** Goes on from a solution that is known already. */
  adopt(solution: Int32Array): void {
    const { objective } = this.compiled;
    this.best = this.learner.brancher.target = solution;
    this.cost = objective ? leastOf(objective, solution) : 0;
    this.turns.hasSolution = true;
  }

  /** Yields the nodes that it takes. */
  *run(): Generator<number, void, void> {
    const { learner, turns } = this;
    const { objective } = this.compiled;
    for (;;) {
      if (objective) this.demandBetter(objective);
      const way = turns.next();
      const { work } = learner.solver;
      const ending = yield* this.reporting(learner.dive(this.plan(way)));
      const before = this.cost;
      if (ending === "solution") {
        this.unreported = learner.store.lower.slice();
        this.adopt(this.unreported);
      }
      if (ending === "exhausted" || (this.best && !objective)) break;
      this.reportIfDue();
      if (way.name === "local") this.neighbourhoods!.judge(ending, learner.solver.work - work);
      turns.record(way, learner.solver.work - work, ending === "solution" ? before - this.cost : 0);
    }
    if (this.unreported) this.host.found(this.unreported);
  }

  private *reporting(dive: Generator<number, Ending, void>): Generator<number, Ending, void> {
    for (let step = dive.next(); ; step = dive.next()) {
      if (step.done) return step.value;
      this.reportIfDue();
      yield step.value;
    }
  }

  /** A report costs a walk down the tree. While solutions come thick and fast, some are passed over. */
  private reportIfDue(): void {
    const { work } = this.learner.solver;
    if (!this.unreported || work < this.reportAt) return;
    this.host.found(this.unreported);
    this.reportAt = work + REPORT_SPACING * this.unreported.length;
    this.unreported = undefined;
  }

  private demandBetter(objective: Objective): void {
    const { learner, host } = this;
    const { high, low, scale } = objective;
    host.bounded(Math.min(this.cost, leastOf(objective, learner.store.root)));
    const most = Math.ceil(Math.min(host.toBeat(), this.cost)) - 1;
    if (most >= this.demanded) return;
    const whole = Math.floor(most / scale);
    learner.require(atMost(high, whole));
    if (scale > 1) learner.require(atMost(high, whole - 1), atMost(low, most - whole * scale));
    this.demanded = most;
  }

  private plan(way: Way): Dive {
    const { learner, compiled, host } = this;
    if (way.name !== "local") {
      const isEvery = (dives: number): boolean => way.name === "active" && way.dives % dives === 0;
      if (!this.best && isEvery(SHUFFLE_EVERY)) learner.brancher.shuffle(host.random);
      const rule = isEvery(this.best ? GREEDY_EVERY : FIRST_GREEDY_EVERY) ? "greedy" : way.name;
      return {
        assumptions: this.probe(way),
        mayFail: 0,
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
    const { store } = this.learner;
    const { objective, isStrict } = this.compiled;
    if (!objective || isStrict || streak < EASY_STREAK) return [];
    const { high, scale } = objective;
    const step = Math.min(
      (2 * lastGain) / scale,
      (store.root[high.view ^ 1] + store.root[high.view]) / -2,
    );
    return [atMost(high, Math.floor(this.cost / scale - step))];
  }
}
