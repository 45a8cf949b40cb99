import type { Limits } from "backtrail";
import type { Compiled } from "../core/compiled.ts";
import type { IsEarly } from "../core/head-start.ts";
import { Ints } from "../core/ints.ts";
import type { Literal } from "../core/literal.ts";
import { Network } from "../core/network.ts";
import type { Order } from "../core/order.ts";
import { type Propagation, Solver } from "../core/solver.ts";
import { CLAUSE, DECISION, EVENT, IMPLIED, type Store } from "../core/store.ts";
import { techniques } from "../core/techniques.ts";
import { LinearTurns } from "../linear/turns.ts";
import { Analysis } from "./analysis.ts";
import { Brancher, type DecisionRule } from "./brancher.ts";
import { LearntClauses } from "./learnt.ts";
import { presolve } from "./presolve.ts";
import { restartConflicts } from "./turns.ts";

/** One descent from the root, with all the backjumps on its way. */
export interface Dive {
  /** Decided first, in this order. */
  assumptions: readonly Literal[];
  /** So many of the first must hold. Any other is passed over if it turns out false. */
  firm: number;
  rule: DecisionRule;
  /** It gives up after so many. */
  conflicts: number;
  /** Or when it is so many decisions past its assumptions. */
  depth?: number;
  /** Its assumptions keep it near a solution, so it cannot end the search. */
  isNear?: boolean;
  /** Decided all at once, before any other. Nothing is learnt then, and the first conflict refutes them. */
  given?: readonly Literal[];
}

export interface Outfit {
  /** How many variables it may gain. */
  spares?: number;
  /** Whether it uses the linear relaxation. */
  relaxes?: boolean;
  /** Without it, the relaxation gives the dives only the least head start. */
  isEarly?: IsEarly;
}

/** "refuted" is under the assumptions, and "exhausted" is without any. */
export type Ending = "solution" | "refuted" | "exhausted" | "unfinished";

/** The work between two yields: a fraction of a millisecond. */
export const SLICE = 20_000;
/** A leap is not paused, so it is given up after so much work. */
const MOST_LEAP = 16 * SLICE;
/** A dive is given up before its trail takes 256 MB. */
const MOST_TRAIL = 8_000_000 * EVENT;

/** What is kept for each level, so as to come back to it. */
const [FIRST_EVENT, REASONS, ASSUMED, FIRST_OPEN, FRAME] = [0, 1, 2, 3, 4];

/** Conflict-driven clause learning over bounds. */
export class Learner {
  readonly solver: Solver;
  readonly store: Store;
  readonly brancher: Brancher;
  readonly analysis: Analysis;
  readonly linear: LinearTurns | undefined;
  /** Hears each clause of two or more literals that a conflict gives. */
  onLearnt: ((clause: Ints, glue: number) => void) | undefined;
  private readonly learnt: LearntClauses;
  private readonly frames = new Ints();
  /** How many assumptions have been dealt with. */
  private assumed = 0;
  private assumedLevels = 0;
  /** Decisions and conflicts since the last yield. */
  private nodes = 0;
  private yieldAt = SLICE;
  /** How many are the network's. */
  private readonly views: number;
  /** The first of the views that are kept for `variable`, and until then are fixed at 0. */
  private spare: number;

  constructor(
    compiled: Compiled,
    order: Order,
    lower: ArrayLike<number>,
    limits: Limits,
    { spares = 0, relaxes = true, isEarly }: Outfit = {},
  ) {
    const padded = new Int32Array(lower.length + 2 * spares);
    padded.set(lower);
    this.views = this.spare = lower.length;
    this.solver = new Solver(
      compiled.network,
      padded,
      true,
      limits,
      presolve(compiled, lower, limits),
    );
    this.store = this.solver.store;
    this.brancher = new Brancher(this.store, order, compiled);
    this.analysis = new Analysis(this.solver, this.brancher.blame);
    this.learnt = new LearntClauses(this.solver.clauses);
    if (relaxes && techniques.relaxation)
      this.linear = new LinearTurns(compiled, this.solver, this.brancher.activity.scores, isEarly);
  }

  /** An estimate of the memory that it takes. */
  get bytes(): number {
    return this.solver.bytes + (this.linear?.bytes ?? 0);
  }

  /** Yields the nodes that it has taken. It leaves the store where it ended. */
  *dive(dive: Dive): Generator<number, Ending, void> {
    this.restart();
    // The last dive may have been left before its end.
    this.linear?.settle(false);
    if (!dive.given) this.linear?.begin(dive.isNear === true);
    const lastConflict = this.analysis.conflicts + dive.conflicts;
    for (;;) {
      const ending = this.advance(dive, lastConflict);
      if (ending) {
        this.linear?.settle(ending !== "unfinished");
        return ending;
      }
      const nodes = Math.max(1, this.nodes);
      this.nodes = 0;
      this.yieldAt = this.solver.work + SLICE;
      yield nodes;
    }
  }

  /** Dives until it finds a solution in which all of `firm` hold, or that there is none. `wished` are tried too. */
  *settle(
    firm: readonly Literal[],
    wished: readonly Literal[] = [],
    isStrict = false,
  ): Generator<number, Ending, void> {
    for (let dives = 1; ; dives++) {
      const ending = yield* this.dive({
        assumptions: dives === 1 ? [...firm, ...wished] : firm,
        firm: firm.length,
        rule: isStrict || dives % 4 === 1 ? "ordered" : "active",
        conflicts: restartConflicts(dives),
      });
      if (ending !== "unfinished") return ending;
    }
  }

  /** After "solution": the lower bound of each of the network's views. */
  solution(): Int32Array {
    return this.store.lower.slice(0, this.views);
  }

  /** Takes on what another learner of the same network knows at the root. */
  adoptBounds(other: Learner): void {
    const { store, solver } = this;
    const { lower } = other.store;
    other.restart();
    this.restart();
    solver.isInfeasible ||= other.solver.isInfeasible;
    for (let view = 0; view < this.views; view++)
      if (!store.raise(view, lower[view], DECISION, 0)) solver.isInfeasible = true;
    solver.work += this.views >> 2;
  }

  /** After a dive: the bounds that follow from its assumptions alone. */
  implied(): Int32Array {
    const { store, frames, assumedLevels } = this;
    const time =
      assumedLevels < store.level ? frames.items[assumedLevels * FRAME + FIRST_EVENT] : store.now;
    return store.lower.map((_, view) => store.lowerAt(view, time));
  }

  /** After "refuted": some of the firm assumptions that cannot hold together. */
  culprits(assumptions: readonly Literal[]): Literal[] {
    const last = assumptions[this.assumed];
    const views = new Set(this.analysis.decisionsAgainst(last).map(({ view }) => view));
    return assumptions.filter((literal) => literal === last || views.has(literal.view));
  }

  /** As `culprits`, with each only as strong as it had to be. No two may be on one view. */
  core(assumptions: readonly Literal[]): Literal[] {
    const last = assumptions[this.assumed];
    const weakest = { view: last.view, bound: 1 - this.store.lower[last.view ^ 1] };
    const needs = new Map<number, number>([[last.view, weakest.bound]]);
    for (const { view, bound } of this.analysis.decisionsAgainst(weakest)) needs.set(view, bound);
    return assumptions
      .slice(0, this.assumed + 1)
      .flatMap(({ view }) => (needs.has(view) ? { view, bound: needs.get(view)! } : []));
  }

  /** At the root: the view of a new variable, unless there is no room for one. */
  variable(min: number, max: number): number | undefined {
    const { lower, root } = this.store;
    const view = this.spare;
    if (view === lower.length) return undefined;
    this.spare += 2;
    lower[view] = root[view] = min;
    lower[view + 1] = root[view + 1] = -max;
    this.brancher.activity.insert(view >> 1);
    return view;
  }

  /** From now on, the rules that are posted must hold. */
  extend(post: (network: Network) => void): void {
    this.restart();
    const network = new Network(this.store.root);
    post(network);
    this.solver.extend(network);
  }

  /** From now on, one of these must hold. With a `glue` it is learnt, and so may be forgotten. */
  require(literals: readonly Literal[], glue = 0): void {
    const { store, solver } = this;
    this.restart();
    if (literals.some((literal) => store.isTrue(literal))) return;
    // Of two literals on one view, the weaker says it all.
    const weakest = new Map<number, Literal>();
    for (const literal of literals) {
      if (literal.bound < (weakest.get(literal.view)?.bound ?? Infinity))
        weakest.set(literal.view, literal);
    }
    const open = [...weakest.values()].filter((literal) => !store.isFalse(literal));
    if (open.length === 0) solver.isInfeasible = true;
    else if (open.length === 1) store.raise(open[0].view, open[0].bound, DECISION, 0);
    else {
      const clause = new Ints();
      for (const { view, bound } of open) clause.pushPair(view, bound);
      this.learnt.add(clause, glue, this.analysis.conflicts);
    }
  }

  restart(): void {
    if (this.store.level > 0) this.backjump(0);
    this.assumed = 0;
    if (this.store.now === 0) this.learnt.reduce(this.store.root);
  }

  /** Undefined when it is time to yield. */
  private advance(dive: Dive, lastConflict: number): Ending | undefined {
    const { solver, store, brancher } = this;
    while (!solver.isInfeasible) {
      const outcome = this.propagate(dive);
      if (outcome === "conflict") {
        if (dive.given && store.level > 0) return "refuted";
        solver.isInfeasible = store.level === 0 || !this.resolve();
        continue;
      }
      if (outcome === "paused")
        return store.now > MOST_TRAIL + 4 * EVENT * store.lower.length ? "unfinished" : undefined;
      if (this.analysis.conflicts >= lastConflict || this.linear?.isOverdue) return "unfinished";
      if (dive.given && store.level === 0) {
        this.deepen();
        solver.work += dive.given.length;
        if (dive.given.every(({ view, bound }) => store.raise(view, bound, DECISION, 0))) continue;
        return "refuted";
      }
      const assumption = this.nextAssumption(dive);
      if (assumption && store.isFalse(assumption)) return "refuted";
      if (!assumption && store.level - this.assumedLevels >= (dive.depth ?? Infinity))
        return "unfinished";
      const guide = assumption ? undefined : this.linear?.guide();
      if (this.leapsTo(guide?.whole())) return "solution";
      const decision = assumption ?? guide?.decide() ?? brancher.decide(dive.rule);
      if (!decision) return "solution";
      this.deepen();
      store.raise(decision.view, decision.bound, DECISION, 0);
      if (assumption) this.assumedLevels = store.level;
    }
    return "exhausted";
  }

  /** The rules, and then the relaxation, until neither has more to say. */
  private propagate(dive: Dive): Propagation {
    const { solver, store, linear } = this;
    for (;;) {
      const outcome = solver.propagate(this.yieldAt);
      if (store.level === 0 && outcome !== "conflict") solver.forget();
      if (outcome !== "fixpoint" || !linear) return outcome;
      const { now } = store;
      const relaxed = linear.propagate(this.yieldAt, this.nextAssumption(dive) !== undefined);
      if (relaxed !== "fixpoint" || store.now === now) return relaxed;
    }
  }

  /** Decides the literals all at once, which is quick, and takes them back unless they make a solution. */
  private leapsTo(literals: readonly Literal[] | undefined): boolean {
    if (!literals) return false;
    const { solver, store } = this;
    this.deepen();
    solver.work += literals.length;
    const isSolution =
      literals.every(({ view, bound }) => store.raise(view, bound, DECISION, 0)) &&
      solver.propagate(solver.work + MOST_LEAP) === "fixpoint" &&
      store.isComplete();
    if (!isSolution) this.backjump(store.level - 1);
    return isSolution;
  }

  private nextAssumption({ assumptions, firm }: Dive): Literal | undefined {
    const { store } = this;
    for (; this.assumed < assumptions.length; this.assumed++) {
      const literal = assumptions[this.assumed];
      if (store.isTrue(literal)) continue;
      if (!store.isFalse(literal) || this.assumed < firm) return literal;
    }
    return undefined;
  }

  private deepen(): void {
    const { store, frames } = this;
    frames.pushPair(store.now, store.reasons.size);
    frames.pushPair(this.assumed, this.brancher.firstOpen);
    store.level++;
    this.nodes++;
    this.solver.work += 16;
  }

  /** Learns a clause, goes back to where it first applies, and applies it. */
  private resolve(): boolean {
    const { analysis, store } = this;
    if (!analysis.learn()) return false;
    const { clause, level, glue, conflicts } = analysis;
    const [view, bound, otherView, otherBound] = clause.items;
    this.nodes++;
    this.linear?.unwind();
    this.brancher.activity.decay();
    // Assumptions are not taken back only to be made again. Asserting a literal late is still sound.
    const kept = clause.size === 2 ? 0 : Math.min(this.assumedLevels, analysis.lastLevel - 1);
    this.backjump(Math.max(level, kept));
    if (clause.size === 2) return store.raise(view, bound, DECISION, 0);
    this.onLearnt?.(clause, glue);
    const place = this.learnt.add(clause, glue, conflicts);
    return clause.size === 4
      ? store.raise(view, bound, IMPLIED - (otherView ^ 1), 1 - otherBound)
      : store.raise(view, bound, CLAUSE, place);
  }

  private backjump(level: number): void {
    const { items } = this.frames;
    const frame = (this.frames.size = level * FRAME);
    this.brancher.release(items[frame + FIRST_EVENT]);
    this.solver.unwind(items[frame + FIRST_EVENT], items[frame + REASONS]);
    this.assumed = items[frame + ASSUMED];
    this.brancher.firstOpen = items[frame + FIRST_OPEN];
    this.assumedLevels = Math.min(this.assumedLevels, level);
    this.store.level = level;
  }
}
