import { mostOf } from "../core/compiled.ts";
import type { Propagation, Solver } from "../core/solver.ts";
import { EVENT, NEW, VIEW } from "../core/store.ts";
import { techniques } from "../core/techniques.ts";
import { Cuts } from "./cuts.ts";
import { Gradient } from "./gradient.ts";
import { Guide } from "./guide.ts";
import { Inequality } from "./inequality.ts";
import type { Linearized } from "./linearize.ts";
import { type Outcome, Simplex } from "./simplex.ts";

/** So many steps over floats take as long as one of the solver's. */
const STEPS_A_WORK = 10;
/** With so many rows, the gradient method goes before the simplex. */
const MANY_ROWS = 500;
/** The simplex goes so far past the bar, since the multipliers are yet to be rounded. */
const CUTOFF_MARGIN = 0.1;
const TOLERANCE = 1e-6;
const [ENTRY_BYTES, VARIABLE_BYTES] = [32, 160];

/** A linear program that follows a solver's bounds, and narrows them. */
export class Relaxation {
  program: Linearized;
  /** The most that it has shown the objective to be at the root, but for rounding. */
  bound = -Infinity;
  private readonly solver: Solver;
  private simplex: Simplex;
  private gradient: Gradient | undefined;
  private inequality: Inequality;
  private ownGuide: Guide;
  private readonly activities: Float64Array;
  private readonly cuts: Cuts | undefined;
  /** By variable: its column, or -1. */
  private readonly columnOf: Int32Array;
  /** Under the bounds that it last read. */
  private outcome: Outcome = "paused";
  /** The first event that it has not seen, or -1 if it must read all bounds anew. */
  private head = -1;

  constructor(solver: Solver, program: Linearized, activities: Float64Array) {
    this.solver = solver;
    this.program = program;
    this.simplex = new Simplex(program);
    if (techniques.gradient && program.least.length >= MANY_ROWS)
      this.gradient = new Gradient(program);
    this.inequality = new Inequality(program);
    this.ownGuide = new Guide(solver.store, program, this.simplex.values, activities);
    this.activities = activities;
    if (techniques.cuts && program.goal) this.cuts = new Cuts(program);
    this.columnOf = new Int32Array(solver.store.lower.length / 2).fill(-1);
    program.views.forEach((view, column) => (this.columnOf[view >> 1] = column));
    solver.work += program.rows.values.length + program.root.length;
  }

  /** An estimate of the memory that it takes. */
  get bytes(): number {
    const { rows, spans, least } = this.program;
    const entries = rows.values.length + this.simplex.basis.etas.size;
    return ENTRY_BYTES * entries + VARIABLE_BYTES * (spans.length + least.length);
  }

  /** Events have been taken back. */
  unwind(): void {
    this.head = -1;
  }

  /** At a fixpoint of the other rules. It may add events, also where it pauses. */
  propagate(until: number): Propagation {
    const { solver, simplex } = this;
    const budget = STEPS_A_WORK * Math.max(1, until - solver.work);
    // It knows only the bounds of the root.
    if (solver.store.level > 0) this.gradient = undefined;
    if (this.gradient) return this.approach(this.gradient, budget) ? "paused" : "conflict";
    if (this.isOutdated()) this.read();
    this.head = solver.store.now;
    if (this.outcome !== "paused") return "fixpoint";
    const { steps } = simplex.basis;
    this.outcome = simplex.solve(this.cutoff(), steps + budget);
    this.count(simplex.basis.steps - steps);
    if (this.outcome === "paused") return "paused";
    if (!this.conclude()) return "conflict";
    return this.takeCuts() ? "paused" : "fixpoint";
  }

  /** Narrows the bounds by the multipliers that it has come to. False on a conflict. */
  conclude(): boolean {
    const { simplex, gradient, outcome } = this;
    if (gradient) {
      this.note(gradient.bound);
      return this.narrow([...this.program.least.keys()], gradient.multipliers, true);
    }
    const hasObjective = outcome !== "infeasible";
    if (hasObjective && !this.program.goal) return true;
    if (hasObjective) this.note(simplex.cost);
    return this.narrow(simplex.basis.rows, simplex.multipliers(outcome), hasObjective);
  }

  /** Undefined unless it has a solution. */
  get guide(): Guide | undefined {
    return techniques.guide && this.outcome === "optimal" ? this.ownGuide : undefined;
  }

  /** True if the program has changed. */
  private takeCuts(): boolean {
    const {
      cuts,
      solver: { store },
    } = this;
    if (!cuts || cuts.isDone || this.outcome !== "optimal" || store.level > 0) return false;
    const { steps } = cuts;
    const next = cuts.round(this.program, this.simplex, store.lower);
    this.count(cuts.steps - steps);
    if (!next) return false;
    [this.program, this.simplex] = next;
    this.inequality = new Inequality(this.program);
    this.ownGuide = new Guide(store, this.program, this.simplex.values, this.activities);
    this.outcome = "paused";
    this.unwind();
    return true;
  }

  private approach(gradient: Gradient, budget: number): boolean {
    this.count(gradient.advance(budget));
    const holds = !gradient.isAtStage || this.conclude();
    if (gradient.isSettled) this.gradient = undefined;
    return holds;
  }

  private narrow(
    rows: readonly number[],
    multipliers: Float64Array,
    hasObjective: boolean,
  ): boolean {
    const { inequality } = this;
    const { store } = this.solver;
    const { steps } = inequality;
    inequality.combine(rows, multipliers, hasObjective);
    const holds = inequality.propagate(store);
    this.count(inequality.steps - steps);
    // At the root, events are forgotten before it could see them.
    if (store.level === 0 && store.now > 0) this.unwind();
    return holds;
  }

  private note(cost: number): void {
    const bound = cost + (this.program.goal?.constant ?? 0);
    if (this.solver.store.level === 0 && bound > this.bound) this.bound = bound;
  }

  private count(steps: number): void {
    this.solver.work += Math.ceil(steps / STEPS_A_WORK);
  }

  /** The cost above which no solution is wanted. */
  private cutoff(): number {
    const { goal } = this.program;
    return goal
      ? mostOf(goal.objective, this.solver.store.lower) - goal.constant + CUTOFF_MARGIN
      : Infinity;
  }

  /** Whether a new event cuts off the simplex's solution. */
  private isOutdated(): boolean {
    const { trail, now } = this.solver.store;
    const { root, digits } = this.program;
    const { values } = this.simplex;
    if (this.head < 0) return true;
    for (let event = this.head; event < now; event += EVENT) {
      const view = trail[event + VIEW];
      const column = this.columnOf[view >> 1];
      if (column < 0 || digits.includes(view & ~1)) continue;
      const value = values[column] + root[view & ~1];
      if ((view & 1 ? -value : value) < trail[event + NEW] - TOLERANCE) return true;
    }
    return false;
  }

  private read(): void {
    const { simplex, solver } = this;
    const { lower } = solver.store;
    const { views, root, digits } = this.program;
    const [high, low] = digits;
    for (let column = 0; column < views.length; column++) {
      const view = views[column];
      if (view === high || view === low) continue;
      simplex.setBounds(column, lower[view] - root[view], -lower[view + 1] - root[view]);
    }
    // The guide's look at every column is counted here too.
    this.count(8 * views.length);
    this.outcome = "paused";
    this.ownGuide.reset();
  }
}
