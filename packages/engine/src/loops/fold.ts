import type { Semiring } from "../contract/problem.ts";
import type { NodeOutcome } from "../contract/trace.ts";
import { Interner } from "../state/interner.ts";
import type { State } from "../state/layout.ts";
import type { Live } from "../state/live.ts";
import { bytesOf } from "../state/size.ts";
import type { Meter } from "../support/meter.ts";
import type { Records } from "../tables/records.ts";
import { keyTable, undeclaredCycle, type VisitedStates } from "./visited.ts";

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

function addTallies(left: Tally, right: Tally): Tally {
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

export function algebraOf<Value>(semiring: Semiring<Value>, data: unknown): Algebra<Value> {
  let weight = semiring.one;
  return {
    zero: semiring.zero,
    weigh(state, move) {
      weight = semiring.weight(state, move, data);
    },
    weight: () => weight,
    add: (total, first, rest) => semiring.plus(total, semiring.times(first, rest)),
    addGoal: (total, _step, state) =>
      semiring.plus(
        total,
        semiring.finalWeight ? semiring.times(weight, semiring.finalWeight(state, data)) : weight,
      ),
  };
}

// A record's `move` says where its value is: in its `cost`, or at this index of `boxes`.
const ON_PATH = -1;
const IN_COST = -2;
const BOX_BYTES = 128;

/**
 * The value of each state, summed up in post-order and, with a table, kept by key. No cutoff ever
 * applies to a fold, so every value in the table is exact.
 */
export class Fold<Value> implements VisitedStates {
  readonly interner: Interner;
  readonly table: Records | undefined;
  /** For the node above the root and each open one: the sum over its finished moves. */
  readonly totals: Value[];
  private depth = 0;
  private readonly weights: Value[];
  private readonly ids = [0];
  private readonly boxes: Value[] = [];
  private readonly algebra: Algebra<Value>;
  private readonly meter: Meter;

  constructor(algebra: Algebra<Value>, live: Live, meter: Meter, memoises: boolean) {
    this.algebra = algebra;
    this.meter = meter;
    this.interner = new Interner(meter);
    this.table = memoises ? keyTable(live, meter) : undefined;
    this.totals = [algebra.zero];
    this.weights = [algebra.zero];
  }

  /** The sums of the nodes that are open: together, all that has been folded so far. */
  partials(): Value[] {
    return this.totals.slice(0, this.depth + 1);
  }

  /** The value of the packed state, if it has been folded. */
  lookUp(): Value | undefined {
    const id = this.table!.find();
    return id < 0 ? undefined : this.valueOf(id);
  }

  weigh(state: State, move: unknown): void {
    this.algebra.weigh!(state, move);
  }

  enter(_cost: number, step: number): NodeOutcome {
    const { table, algebra, totals } = this;
    let id = 0;
    if (table) {
      id = table.find();
      if (id >= 0) {
        totals[this.depth] = algebra.add(
          totals[this.depth],
          algebra.weight(step),
          this.valueOf(id),
        );
        return "reused";
      }
      id = table.add(0, -1, ON_PATH);
    }
    const depth = ++this.depth;
    if (depth === totals.length) this.meter.take(BOX_BYTES);
    totals[depth] = algebra.zero;
    this.weights[depth] = algebra.weight(step);
    this.ids[depth] = id;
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
    if (typeof value === "number") table.update(this.ids[depth], value, IN_COST);
    else {
      table.update(this.ids[depth], 0, this.boxes.push(value) - 1);
      // Not checked here, in the middle of leaving.
      this.meter.used += BOX_BYTES + bytesOf(value, 1);
    }
  }

  private valueOf(id: number): Value {
    const place = this.table!.move(id);
    if (place === ON_PATH) throw undeclaredCycle();
    return place === IN_COST ? (this.table!.cost(id) as Value) : this.boxes[place];
  }
}
