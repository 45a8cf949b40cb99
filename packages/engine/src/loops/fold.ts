import type { Semiring } from "../contract/problem.ts";
import type { NodeOutcome } from "../contract/trace.ts";
import type { Model } from "../model/model.ts";
import { exposed } from "../model/next.ts";
import { Interner } from "../state/interner.ts";
import type { State } from "../state/layout.ts";
import type { Live } from "../state/live.ts";
import { bytesOf } from "../state/size.ts";
import type { Meter } from "../support/meter.ts";
import { ABSENT, BOX, NUMBER, OPEN, valuesOf, type Values } from "../tables/values.ts";
import { undeclaredCycle, type VisitedStates } from "./visited.ts";

/** A semiring as the fold uses it. `step` is the signed cost of the move that was just made. */
export interface Algebra<Value> {
  zero: Value;
  /** The weight of that move. */
  weight(step: number): Value;
  /** The total with one more branch: a move's weight, then the value of where it leads. */
  add(total: Value, weight: Value, value: Value): Value;
  /** The total with a branch that ends at a goal. */
  addGoal(total: Value, step: number, state: State): Value;
  weigh?(state: State, move: unknown): void;
}

/** A number for as long as that is exact. */
export type Tally = number | bigint;

export function addTallies(left: Tally, right: Tally): Tally {
  if (typeof left === "number" && typeof right === "number") {
    if (left + right <= Number.MAX_SAFE_INTEGER) return left + right;
  }
  return BigInt(left) + BigInt(right);
}

export const COUNTING: Algebra<Tally> = {
  zero: 0,
  weight: () => 1,
  add: (total, _weight, value) => addTallies(total, value),
  addGoal: (total) => addTallies(total, 1),
};

export const LEAST_COST: Algebra<number> = {
  zero: Infinity,
  weight: (step) => step,
  add: (total, weight, value) => (weight + value < total ? weight + value : total),
  addGoal: (total, step) => (step < total ? step : total),
};

export function algebraOf<Value>(semiring: Semiring<Value>, model: Model): Algebra<Value> {
  const { data } = model;
  let weight = semiring.one;
  return {
    zero: semiring.zero,
    weigh(state, move) {
      weight = semiring.weight(exposed(model, state), move, data);
    },
    weight: () => weight,
    add: (total, first, rest) => semiring.plus(total, semiring.times(first, rest)),
    addGoal: (total, _step, state) =>
      semiring.plus(
        total,
        semiring.finalWeight
          ? semiring.times(weight, semiring.finalWeight(exposed(model, state), data))
          : weight,
      ),
  };
}

const BOX_BYTES = 128;

/**
 * The value of each state, summed up in post-order and, with a table, kept by key. No cutoff ever
 * applies to a fold, so every value in the table is exact.
 */
export class Fold<Value> implements VisitedStates {
  readonly interner: Interner;
  readonly table: Values | undefined;
  isFull = false;
  /** For the node above the root and each open one: the sum over its finished moves. */
  readonly totals: Value[];
  private depth = 0;
  private readonly weights: Value[];
  private readonly boxes: Value[] = [];
  private readonly algebra: Algebra<Value>;
  private readonly meter: Meter;

  constructor(algebra: Algebra<Value>, live: Live, meter: Meter, memoises: boolean) {
    this.algebra = algebra;
    this.meter = meter;
    this.interner = new Interner(meter);
    this.table = memoises ? valuesOf(live.packed, live.keyEnd, meter) : undefined;
    this.totals = [algebra.zero];
    this.weights = [algebra.zero];
  }

  /** The sums of the nodes that are open: together, all that has been folded so far. */
  partials(): Value[] {
    return this.totals.slice(0, this.depth + 1);
  }

  /** The value of the packed state, if it has been folded. */
  lookUp(): Value | undefined {
    const kind = this.table!.lookUp();
    return kind === ABSENT ? undefined : this.found(kind);
  }

  weigh(state: State, move: unknown): void {
    this.algebra.weigh!(state, move);
  }

  enter(_cost: number, step: number): NodeOutcome {
    const { table, algebra, totals } = this;
    const kind = table ? table.open() : ABSENT;
    if (kind !== ABSENT) {
      totals[this.depth] = algebra.add(totals[this.depth], algebra.weight(step), this.found(kind));
      return "reused";
    }
    const depth = ++this.depth;
    if (depth === totals.length) this.meter.take(BOX_BYTES);
    totals[depth] = algebra.zero;
    this.weights[depth] = algebra.weight(step);
    return "open";
  }

  goal(step: number, state: State): void {
    this.totals[this.depth] = this.algebra.addGoal(this.totals[this.depth], step, state);
  }

  leave(): void {
    const { table, totals } = this;
    const depth = this.depth--;
    const value = totals[depth];
    totals[depth - 1] = this.algebra.add(totals[depth - 1], this.weights[depth], value);
    if (!table) return;
    if (typeof value === "number") return table.close(NUMBER, value);
    table.close(BOX, this.boxes.push(value) - 1);
    // Not checked here, in the middle of leaving: `isFull` tells the loop to pause for that.
    this.meter.used += BOX_BYTES + bytesOf(value, 2);
    this.isFull = this.meter.used > this.meter.limit;
  }

  private found(kind: number): Value {
    if (kind === OPEN) throw undeclaredCycle();
    return kind === NUMBER ? (this.table!.value as Value) : this.boxes[this.table!.value];
  }
}
