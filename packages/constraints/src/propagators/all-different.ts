import { appendTo } from "../core/lists.ts";
import { bothBounds, type Literal, negated, not, type Operand } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { Propagator } from "../core/propagator.ts";
import type { Store } from "../core/store.ts";
import { lastAtMost, sortBy } from "../core/sorted.ts";
import { postAtMostOne } from "./at-most-one.ts";

/** Beyond these, only bounds are narrowed, which takes no memory by the value. */
const MOST_VALUES_EACH = 1024;
const MOST_VALUES_IN_ALL = 100_000;

/** No two operands are equal. One that `hasLiterals` for all values anyway uses them at any size. */
export function postAllDifferent(
  network: Network,
  operands: readonly Operand[],
  guard: Literal,
  hasLiterals = false,
) {
  if (new Set(operands.map(({ view, offset }) => `${view} ${offset}`)).size < operands.length) {
    return network.clause([not(guard)]);
  }
  const sizes = operands.map((operand) => network.size(operand));
  const isByValue =
    hasLiterals ||
    (sizes.every((size) => size <= MOST_VALUES_EACH) &&
      sizes.reduce((sum, size) => sum + size, 0) <= MOST_VALUES_IN_ALL &&
      network.isRoomy);
  if (isByValue) postByValue(network, operands, guard);
  if (isByValue && operands.length <= 3) return;
  network.add(new HallIntervals(operands, isByValue), guard);
  network.add(new HallIntervals(operands.map(negated), isByValue), guard);
}

function postByValue(network: Network, operands: readonly Operand[], guard: Literal): void {
  const takers = new Map<number, Operand[]>();
  for (const operand of operands) {
    for (const value of network.values(operand)) {
      appendTo(takers, value, operand);
    }
  }
  if (takers.size < operands.length) return network.clause([not(guard)]);
  const usesEveryValue = takers.size === operands.length;
  if (!usesEveryValue && network.isTrue(guard)) network.distinct.push(operands);
  for (const [value, some] of takers) {
    if (some.length === 1 && !usesEveryValue) continue;
    const literals = some.map((operand) => network.equals(operand, value));
    postAtMostOne(network, literals, guard);
    if (usesEveryValue) network.clause([not(guard), ...literals]);
  }
}

/**
 * Where k operands lie within k values, no other can have one of those. This raises lower bounds.
 * By rising upper bound, each operand takes the least free value that it can. A run of taken values
 * that then ends at that bound is such an interval.
 */
class HallIntervals extends Propagator {
  private readonly operands: readonly Operand[];
  private readonly order: Operand[];
  /** The runs of taken values, in order and with gaps between them. */
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];

  constructor(operands: readonly Operand[], isRedundant: boolean) {
    super();
    this.operands = operands;
    this.order = [...operands];
    this.isRedundant = isRedundant;
    this.cost = 128 + 8 * operands.length;
  }

  watched(): number[] {
    return bothBounds(this.operands);
  }

  propagate(store: Store): boolean {
    const { order, starts, ends } = this;
    sortBy(order, (operand) => store.max(operand));
    const hallStarts: number[] = [];
    const hallEnds: number[] = [];
    starts.length = ends.length = 0;
    for (let taken = 0; taken < order.length; taken++) {
      const operand = order[taken];
      const min = store.min(operand);
      const hall = lastAtMost(hallStarts, min);
      if (hall >= 0 && min <= hallEnds[hall]) {
        if (!this.pushPast(store, taken, hallStarts[hall], hallEnds[hall])) return false;
      }
      const run = this.take(min);
      if (ends[run] < store.max(operand)) continue;
      hallStarts.length = hallEnds.length = lastAtMost(hallStarts, starts[run] - 1) + 1;
      hallStarts.push(starts[run]);
      hallEnds.push(ends[run]);
    }
    return true;
  }

  /** Takes the least free value from `min` on, and gives its run. */
  private take(min: number): number {
    const { starts, ends } = this;
    let run = lastAtMost(starts, min);
    if (run >= 0 && min <= ends[run] + 1) ends[run]++;
    else {
      starts.splice(++run, 0, min);
      ends.splice(run, 0, min);
    }
    if (run + 1 < starts.length && starts[run + 1] === ends[run] + 1) {
      starts.splice(run + 1, 1);
      ends.splice(run, 1);
    }
    return run;
  }

  private pushPast(store: Store, taken: number, start: number, end: number): boolean {
    const { order } = this;
    const inside = order.filter(
      (operand, index) => index < taken && store.min(operand) >= start && store.max(operand) <= end,
    );
    // A variable that is here twice can move a bound after the sorting. That wakes another run.
    if (inside.length <= end - start) return true;
    for (const operand of inside) {
      store.becauseMin(operand, start);
      store.becauseMax(operand, end);
    }
    store.becauseMin(order[taken], start);
    return store.inferMin(order[taken], end + 1);
  }
}
