import type { Limits } from "backtrail";
import type { Compiled } from "./core/compiled.ts";
import { atLeast, atMost, fixing, type Literal, type Operand } from "./core/literal.ts";
import { isLeft, Order } from "./core/order.ts";
import { Solver } from "./core/solver.ts";
import { DECISION, EVENT, OLD, PREVIOUS, VIEW } from "./core/store.ts";

/** Keeps the `variable`-th of the order from `min` to `max`. */
export interface Decision {
  readonly variable: number;
  readonly min: number;
  readonly max: number;
  /** In place of those: the value of each of the model's variables, in the solver's own terms. */
  readonly leap?: readonly number[];
}

export interface Bounded {
  /** By view. */
  lower: Int32Array;
  /** For each move: pairs of a view and its old bound, then twice the old `firstOpen` plus the old `status`, and where the pairs start. */
  trail: number[];
  status: number;
  /** No slot of the order before this one is open. */
  firstOpen: number;
}

const SETTLED = 0;
/** Propagation was cut short, so that the engine can look at its limits. The only move goes on with it. */
const PAUSED = 1;
const FAILED = 2;
const GO_ON: Decision = { variable: -1, min: 0, max: 0 };

/** A wider domain is cut in halves, and not into its values. */
const MOST_VALUES = 64;
const LEAST_SLICE = 500_000;

/**
 * A model as a tree of decisions. All that changes is in the state: the solver here is scratch space,
 * which is handed the state's bounds at each move. What a model projects on is decided first.
 */
export class Tree {
  readonly order: Order;
  /** The steps that all moves have taken. */
  work = 0;
  private readonly variables: readonly Operand[];
  private readonly solver: Solver;
  private readonly slice: number;
  private readonly root: Bounded;

  constructor(compiled: Compiled, limits?: Limits) {
    const { network } = compiled;
    this.variables = compiled.variables;
    this.order = new Order(compiled, compiled.projection);
    this.solver = new Solver(network, network.lower, false, limits);
    this.slice = network.propagators.reduce(
      (sum, { cost }) => sum + 4 * cost,
      LEAST_SLICE + 8 * network.lower.length,
    );
    const { solver } = this;
    const outcome = solver.isInfeasible ? "conflict" : solver.propagate(this.slice);
    const { lower } = solver.store;
    const status = outcome === "conflict" ? FAILED : outcome === "paused" ? PAUSED : SETTLED;
    this.root = { lower, trail: [], status, firstOpen: this.order.firstOpen(lower, 0) };
    this.tidy();
  }

  /** The bounds before any decision, unless there is no solution. */
  get first(): Int32Array | undefined {
    return this.root.status === FAILED ? undefined : this.root.lower;
  }

  get bytes(): number {
    return this.solver.bytes;
  }

  /** The root, or that of the solutions in which some literals hold. */
  initial(assumed: readonly Literal[] = []): Bounded {
    const state = { ...this.root, lower: this.root.lower.slice(), trail: [] };
    if (assumed.length === 0) return state;
    if (this.narrow(state, assumed) === false) state.status = FAILED;
    return { ...state, trail: [] };
  }

  /** The move that gives every variable its value at once, if there is a number for each. */
  leap(numbers: readonly number[]): Decision | undefined {
    return numbers.length === this.variables.length ? { ...GO_ON, leap: numbers } : undefined;
  }

  leapTo(solution: Int32Array): Decision {
    return this.leap(this.variables.map(({ view }) => solution[view]))!;
  }

  /** What a move makes true. */
  literalsOf({ variable, min, max, leap }: Decision): Literal[] {
    if (leap) return this.variables.flatMap(({ view }, at) => fixing(view, leap[at]));
    if (variable < 0) return [];
    const { operand } = this.order.slots[variable];
    return [atLeast(operand, min), atMost(operand, max)];
  }

  isGoal({ status, firstOpen }: Bounded): boolean {
    return status === SETTLED && firstOpen === this.order.slots.length;
  }

  moves({ lower, status, firstOpen }: Bounded, offer: (move: Decision) => void): void {
    if (status === PAUSED) offer(GO_ON);
    if (status !== SETTLED) return;
    const variable = this.order.choose(lower, firstOpen);
    const { operand, values, branching } = this.order.slots[variable];
    const min = lower[operand.view] + operand.offset;
    const max = operand.offset - lower[operand.view ^ 1];
    const isFalling = branching.value === "max" || branching.value === "upper-half";
    const moves: Decision[] = [];
    const add = (from: number, to = from): void =>
      void moves.push({ variable, min: from, max: to });
    if (values) {
      for (const entry of values) if (isLeft(operand, entry, lower)) add(entry.value);
    } else if (max - min < MOST_VALUES) {
      for (let value = min; value <= max; value++) add(value);
    } else {
      const middle = Math.floor((min + max) / 2);
      if (!isFalling) add(min);
      add(isFalling ? min : min + 1, middle);
      add(middle + 1, isFalling ? max - 1 : max);
      if (isFalling) add(max);
    }
    if (isFalling) moves.reverse();
    for (const move of moves) offer(move);
  }

  /** Whether a solution lies behind a move. */
  leadsTo({ variable, min, max }: Decision, solution: Int32Array): boolean {
    if (variable < 0) return true;
    const { view, offset } = this.order.slots[variable].operand;
    return solution[view] + offset >= min && solution[view] + offset <= max;
  }

  apply(state: Bounded, move: Decision): void | false {
    return this.narrow(state, this.literalsOf(move));
  }

  private narrow(state: Bounded, literals: readonly Literal[]): void | false {
    if (state.status === FAILED) return false;
    const { solver } = this;
    const { store } = solver;
    const { lower, trail } = state;
    store.lower = lower;
    if (state.status === PAUSED) solver.agenda.wakeAll();
    let holds = true;
    for (const { view, bound } of literals) holds &&= store.raise(view, bound, DECISION, 0);
    try {
      const outcome = holds ? solver.propagate(this.slice) : "conflict";
      if (outcome === "conflict") {
        solver.unwind(0, 0);
        return false;
      }
      const start = trail.length;
      for (let event = 0; event < store.now; event += EVENT) {
        if (store.trail[event + PREVIOUS] < 0)
          trail.push(store.trail[event + VIEW], store.trail[event + OLD]);
      }
      trail.push(2 * state.firstOpen + state.status, start);
      state.status = outcome === "paused" ? PAUSED : SETTLED;
      state.firstOpen = this.order.firstOpen(lower, state.firstOpen);
    } finally {
      this.tidy();
    }
  }

  undo(state: Bounded): void {
    const { lower, trail } = state;
    const start = trail.pop()!;
    const before = trail.pop()!;
    state.firstOpen = before >> 1;
    state.status = before & 1;
    while (trail.length > start) {
      const old = trail.pop()!;
      lower[trail.pop()!] = old;
    }
  }

  /** Leaves nothing in the solver for the next call to find. */
  private tidy(): void {
    const { solver } = this;
    solver.store.level = 1;
    solver.forget();
    solver.agenda.clear();
    this.work += solver.work;
    solver.work = 0;
  }
}
