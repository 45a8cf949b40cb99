import type { Shelf, Stocked } from "./shelf.ts";

/** Covers what rounding can take from a bound before it is floored. */
export const ROUNDING = 1 + 1e-15;

/** Running totals of all copies of the items before each place on the shelf. */
export function totalsBefore(items: Stocked[], amount: (item: Stocked) => number): Float64Array {
  const totals = new Float64Array(items.length + 1);
  items.forEach((item, place) => (totals[place + 1] = totals[place] + amount(item) * item.copies));
  return totals;
}

export interface Totals {
  items: Stocked[];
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

/**
 * No more pieces fit than the lightest ones. Charge for each piece and each unit of weight, and a
 * packing is worth at most all that could be charged, plus what items are worth above their charge.
 * Where value follows weight closely, this is tight and the fractional bound is not.
 */
export interface Charges {
  mostPieces: number;
  perPiece: number;
  perWeight: number;
  /** What the items from each place on are worth above their charge. */
  surplusFrom: Float64Array;
}

export function findCharges({ items, capacity }: Shelf): Charges {
  const lightestFirst = items.toSorted((one, other) => one.weight - other.weight);
  const mostPieces = Math.floor(fill(lightestFirst, capacity).pieces * ROUNDING);
  const fillAt = (perPiece: number): Filling => {
    const density = ({ value, weight }: Stocked): number => (value - perPiece) / weight;
    const worthwhile = items.filter(({ value }) => value > perPiece);
    const filling = fill(
      worthwhile.sort((one, other) => density(other) - density(one) || 0),
      capacity,
    );
    return { ...filling, perWeight: filling.cut ? density(filling.cut) : 0 };
  };

  // The best charge is the least at which the fractional filling takes no more pieces than fit.
  let [low, high] = [0, 0];
  if (fillAt(0).pieces > mostPieces)
    high = items.reduce((most, { value }) => Math.max(most, value), 0);
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (fillAt(middle).pieces > mostPieces) low = middle + 1;
    else high = middle;
  }
  const [{ charges }] = [low, Math.max(0, low - 1)]
    .map((perPiece) => toCharges(items, mostPieces, perPiece, fillAt(perPiece).perWeight))
    .map((charges) => ({ charges, bound: chargeBound(charges, 0, capacity, 0) }))
    .sort((one, other) => one.bound - other.bound);
  return charges;
}

function toCharges(
  items: Stocked[],
  mostPieces: number,
  perPiece: number,
  perWeight: number,
): Charges {
  const surplusFrom = new Float64Array(items.length + 1);
  for (let place = items.length - 1; place >= 0; place--) {
    const { value, weight, copies } = items[place];
    const surplus = Math.max(0, value * ROUNDING - perPiece - perWeight * weight);
    surplusFrom[place] = (surplusFrom[place + 1] + surplus * copies) * ROUNDING;
  }
  return { mostPieces, perPiece, perWeight, surplusFrom };
}

interface Filling {
  pieces: number;
  perWeight: number;
}

/** Takes items in the order given, the last of them in part. */
function fill(items: Stocked[], capacity: number): { pieces: number; cut?: Stocked } {
  let [pieces, room] = [0, capacity];
  for (const item of items) {
    if (item.weight * item.copies > room) return { pieces: pieces + room / item.weight, cut: item };
    pieces += item.copies;
    room -= item.weight * item.copies;
  }
  return { pieces };
}

export function chargeBound(charges: Charges, next: number, room: number, pieces: number): number {
  const { mostPieces, perPiece, perWeight, surplusFrom } = charges;
  const charged = perPiece * (mostPieces - pieces) + perWeight * room;
  return Math.floor((charged + surplusFrom[next]) * ROUNDING);
}
