import type { ScaledItem } from "./scaled-instance.ts";

/** Covers what rounding can take from a bound before it is floored. */
export const ROUNDING = 1 + 1e-15;

/** Running totals of all copies of the items before each place. */
export function totalsBefore(
  items: ScaledItem[],
  amount: (item: ScaledItem) => number,
): Float64Array {
  const totals = new Float64Array(items.length + 1);
  items.forEach((item, place) => (totals[place + 1] = totals[place] + amount(item) * item.copies));
  return totals;
}

export interface Totals {
  items: ScaledItem[];
  weightBefore: Float64Array;
  valueBefore: Float64Array;
}

/** Dantzig's bound: fill the room from `next` on in order, and cut the first item that does not fit. */
export function fractionalBound(totals: Totals, next: number, room: number): number {
  const { items, weightBefore, valueBefore } = totals;
  const limit = weightBefore[next] + room;
  let [low, high] = [next, items.length];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (weightBefore[middle] <= limit) low = middle;
    else high = middle - 1;
  }
  const whole = valueBefore[low] - valueBefore[next];
  if (low === items.length) return whole;
  const { value, weight } = items[low];
  return whole + Math.floor((((limit - weightBefore[low]) * value) / weight) * ROUNDING);
}
