import type { Objective } from "../core/compiled.ts";
import { atLeast, type Literal, MOST_VALUE, not, TRUE } from "../core/literal.ts";
import { postLinearEqual } from "../propagators/equality.ts";
import type { Weighted } from "../propagators/linear.ts";
import type { Dive, Ending, Learner } from "./learner.ts";
import type { Penalties } from "./penalties.ts";
import { restartConflicts } from "./turns.ts";

/** A core of up to so many literals is tried without each of them. */
const MOST_SHRUNK = 30;
/** For a dive that may be given up at no loss. */
const EASY = { conflicts: 10, depth: 16 };
const WORK_A_PENALTY = 16;

/** `Σ terms = total`, for the variable `view`, which is among the terms. */
interface Definition {
  view: number;
  terms: Weighted[];
  total: number;
}

/**
 * Core-guided search (OLL). It assumes that each penalty is at its least. Some that cannot all be so
 * are a core: they give up weight to a new variable for their sum, which is known to be higher.
 */
export class Cores {
  /** Its own, since the new variables are of no use to other searches. */
  readonly learner: Learner;
  /** There is no room for another sum. */
  isSpent = false;
  private readonly objective: Objective;
  private readonly penalties: Penalties;
  /** Only penalties that weigh more than this are assumed. */
  private stratum = Infinity;
  /** Sums are defined, and then assumed, only once the other penalties give no more cores. */
  private readonly waiting: Definition[] = [];
  /** Since the last that came to an end. A hard core must not hold up the easy ones that follow it. */
  private dives = 0;

  constructor(learner: Learner, objective: Objective, penalties: Penalties) {
    this.learner = learner;
    this.objective = objective;
    this.penalties = penalties;
    this.lowerStratum();
  }

  /** No solution that is left costs less. */
  get least(): number {
    return this.penalties.least(this.learner.store.root);
  }

  /** One dive, and what follows from it. Yields its nodes, and gives the solution if it finds one. */
  *advance(): Generator<number, Int32Array | undefined, void> {
    const { learner } = this;
    const assumptions = this.assumptions();
    const ending = yield* this.dive(assumptions, { conflicts: restartConflicts(++this.dives) });
    if (ending !== "unfinished") this.dives = 0;
    const solution = ending === "solution" ? learner.solution() : undefined;
    if (ending === "refuted") yield* this.harvest(assumptions);
    else if (this.waiting.length > 0) this.define();
    else this.lowerStratum();
    this.harden();
    return solution;
  }

  private dive(
    assumptions: Literal[],
    effort: Pick<Dive, "conflicts" | "depth">,
  ): Generator<number, Ending, void> {
    return this.learner.dive({ assumptions, firm: assumptions.length, rule: "active", ...effort });
  }

  /** Heaviest first. */
  private assumptions(): Literal[] {
    const { root } = this.learner.store;
    const waiting = new Set(this.waiting.map(({ view }) => view));
    return [...this.penalties.weights]
      .filter(([view, weight]) => weight > this.stratum && !waiting.has(view))
      .sort((one, other) => other[1] - one[1])
      .map(([view]) => ({ view: view ^ 1, bound: -root[view] }));
  }

  private lowerStratum(): void {
    let next = 0;
    for (const weight of this.penalties.weights.values())
      if (weight <= this.stratum) next = Math.max(next, weight);
    this.stratum = next / 2;
  }

  /** After a refutation: takes its core, and any easy ones among the assumptions that it did not reach. */
  private *harvest(assumptions: Literal[]): Generator<number, void, void> {
    do {
      const core = this.learner.core(assumptions);
      const last = core.at(-1)!.view;
      assumptions = assumptions.slice(assumptions.findIndex(({ view }) => view === last) + 1);
      this.relax(yield* this.shrunk(core));
    } while (!this.isSpent && (yield* this.dive(assumptions, EASY)) === "refuted");
  }

  private *shrunk(core: Literal[]): Generator<number, Literal[], void> {
    for (let kept = 0; kept < core.length && core.length > 1 && core.length <= MOST_SHRUNK;) {
      const others = core.toSpliced(kept, 1);
      if ((yield* this.dive(others, EASY)) !== "refuted") kept++;
      else core = this.learner.core(others);
    }
    return core;
  }

  private relax(core: Literal[]): void {
    const { learner, penalties } = this;
    const { root } = learner.store;
    const raised = core.map(not);
    learner.require(raised);
    let [weight, rise, least, span] = [Infinity, Infinity, 0, 0];
    for (const { view, bound } of raised) {
      weight = Math.min(weight, penalties.weights.get(view)!);
      rise = Math.min(rise, bound - root[view]);
      least += root[view];
      span -= root[view] + root[view ^ 1];
    }
    // In these cases a bound has risen at the root, which says all that the core does.
    if (raised.length === 1 || rise <= 0 || rise > span) return;
    const sum = span <= MOST_VALUE ? learner.variable(rise, span) : undefined;
    if (sum === undefined) return void (this.isSpent = true);
    const terms = [...raised, { view: sum ^ 1 }].map(({ view }) => ({ view, weight: 1 }));
    penalties.rewrite({ terms, total: least }, -weight);
    this.waiting.push({ view: sum, terms, total: least });
  }

  private define(): void {
    this.learner.extend((network) => {
      for (const { terms, total } of this.waiting.splice(0))
        postLinearEqual(network, terms, total, TRUE);
    });
  }

  /** Gives the objective its bound, and keeps each penalty within the room that this leaves. */
  private harden(): void {
    const { learner, penalties, least } = this;
    const { store, solver } = learner;
    const { high, low, scale } = this.objective;
    learner.restart();
    const highest = scale * store.max(high);
    const room = highest + store.max(low) - least;
    learner.require([atLeast(high, Math.floor(least / scale))]);
    learner.require([atLeast(low, least - highest)]);
    for (const [view, weight] of penalties.weights) {
      const most = store.root[view] + Math.floor(room / weight);
      if (most < -store.lower[view ^ 1]) learner.require([{ view: view ^ 1, bound: -most }]);
    }
    solver.work += WORK_A_PENALTY * penalties.weights.size;
  }
}
