import { ROUNDING } from "./bound.ts";
import type { ScaledInstance, ScaledItem } from "./scaled-instance.ts";

/**
 * Charge for each piece and each unit of weight. A packing with no more than so many pieces is then
 * worth at most all that could be charged, plus what items are worth above their charge. Where value
 * follows weight closely, this is tight and the fractional bound is not.
 */
export interface LagrangianBound {
  pieces: number;
  /** Below 0, the bound is for packings with no fewer pieces instead. */
  perPiece: number;
  perWeight: number;
  /** What the items from each place on are worth above their charge. */
  surplusFrom: Float64Array;
}

/** The bound on what is still to come, with `packed` pieces already taken. */
export function boundOnRest(
  charges: LagrangianBound,
  next: number,
  room: number,
  packed: number,
): number {
  const { pieces, perPiece, perWeight, surplusFrom } = charges;
  const forPieces = perPiece * (pieces - packed);
  const rest = (perWeight * room + surplusFrom[next]) * ROUNDING;
  return Math.floor(rest + (forPieces < 0 ? forPieces / ROUNDING : forPieces * ROUNDING));
}

/** For all packings: none has more pieces than the one of the lightest. */
export function boundForAll(instance: ScaledInstance): LagrangianBound {
  const lightestFirst = instance.items.toSorted((one, other) => one.weight - other.weight);
  const most = Math.floor(fill(lightestFirst, instance.capacity) * ROUNDING);
  const isBinding = fill(instance.items, instance.capacity) > most;
  return tune(instance, most, 0, isBinding ? highestValue(instance) : 0);
}

/** For packings worth more than `value`: none has fewer pieces than the one of the most valuable. */
export function boundToBeat(instance: ScaledInstance, value: number): LagrangianBound {
  let [fewest, missing] = [0, value + 1];
  for (const item of instance.items.toSorted((one, other) => other.value - one.value)) {
    if (missing <= 0 || item.value === 0) break;
    fewest += Math.min(item.copies, Math.ceil(missing / item.value));
    missing -= item.copies * item.value;
  }
  const isBinding = fill(instance.items, instance.capacity) < fewest;
  return tune(instance, fewest, isBinding ? -highestValue(instance) : 0, 0);
}

function highestValue({ items }: ScaledInstance): number {
  return items.reduce((most, { value }) => Math.max(most, value), 0);
}

/** The best charge in a range is where the fractional filling comes down to that many pieces. */
function tune(
  { items, capacity }: ScaledInstance,
  pieces: number,
  least: number,
  most: number,
): LagrangianBound {
  const fillAt = fractionalFiller(items, capacity);
  let [low, high] = [least, most];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (fillAt(middle).pieces > pieces) low = middle + 1;
    else high = middle;
  }
  const candidates = [...new Set([low, Math.max(least, low - 1)])].map((perPiece) => {
    const { perWeight } = fillAt(perPiece);
    return { pieces, perPiece, perWeight, surplusFrom: surpluses(items, perPiece, perWeight) };
  });
  const bound = (charges: LagrangianBound): number => boundOnRest(charges, 0, capacity, 0);
  return candidates.reduce((best, charges) => (bound(charges) < bound(best) ? charges : best));
}

function surpluses(items: ScaledItem[], perPiece: number, perWeight: number): Float64Array {
  const surplusFrom = new Float64Array(items.length + 1);
  for (let place = items.length - 1; place >= 0; place--) {
    const { value, weight, copies } = items[place];
    const surplus = Math.max(0, (value - perPiece) * ROUNDING - perWeight * weight);
    surplusFrom[place] = (surplusFrom[place + 1] + surplus * copies) * ROUNDING;
  }
  return surplusFrom;
}

/**
 * For a charge, the fractional filling with the worthwhile items, the densest first. It takes linear time,
 * since only the items near the cut need an order.
 */
function fractionalFiller(
  items: ScaledItem[],
  capacity: number,
): (perPiece: number) => { pieces: number; perWeight: number } {
  const [values, weights, copies, densities] = Array.from(
    { length: 4 },
    () => new Float64Array(items.length),
  );
  items.forEach((item, at) => {
    values[at] = item.value;
    weights[at] = item.weight;
    copies[at] = item.copies;
  });
  const rest = new Int32Array(items.length);
  return (perPiece) => {
    let [length, pieces, room] = [0, 0, capacity];
    for (let at = 0; at < values.length; at++) {
      densities[at] = (values[at] - perPiece) / weights[at];
      if (values[at] > perPiece) rest[length++] = at;
    }
    while (length > 0) {
      const pivot = densities[rest[Math.floor(length * 0.618)]];
      let [denserWeight, denserPieces, kept] = [0, 0, 0];
      for (let index = 0; index < length; index++) {
        const at = rest[index];
        if (densities[at] <= pivot) continue;
        denserWeight += weights[at] * copies[at];
        denserPieces += copies[at];
      }
      const denserFit = denserWeight <= room;
      if (denserFit) [pieces, room] = [pieces + denserPieces, room - denserWeight];
      for (let index = 0; index < length; index++) {
        const at = rest[index];
        if (denserFit ? densities[at] < pivot : densities[at] > pivot) rest[kept++] = at;
        if (!denserFit || densities[at] !== pivot) continue;
        if (weights[at] * copies[at] > room)
          return { pieces: pieces + room / weights[at], perWeight: pivot };
        pieces += copies[at];
        room -= weights[at] * copies[at];
      }
      length = kept;
    }
    return { pieces, perWeight: 0 };
  };
}

/** How many pieces fit when items are taken in the order given, the last of them in part. */
function fill(items: ScaledItem[], capacity: number): number {
  let [pieces, room] = [0, capacity];
  for (const item of items) {
    if (item.weight * item.copies > room) return pieces + room / item.weight;
    pieces += item.copies;
    room -= item.weight * item.copies;
  }
  return pieces;
}
