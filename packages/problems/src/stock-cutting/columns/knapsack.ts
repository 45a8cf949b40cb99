import { type Bound, boundTable } from "./table.ts";
import type { Subproblem } from "./subproblem.ts";

/** The items that have a price, longest first. A place is an index into these lists. */
export interface Knapsack {
  items: number[];
  sizes: number[];
  /** Prices times `scale`, made whole so that sums of them are exact. */
  values: number[];
  copies: number[];
  /** The places that may not share a bar with each place. */
  conflicts: number[][];
  scale: number;
  /** The first place whose item is short enough to follow another. */
  firstShort: number;
  /** Good until the next knapsack is made. */
  bound: Bound;
}

/** About the most that a bar is worth, in values. Sums of a few such numbers are still exact. */
const RANGE = 1e14;

export function toKnapsack(
  from: Subproblem,
  prices: readonly number[],
  capacity: number,
  effort: number,
): Knapsack {
  const most = (item: number): number =>
    from.conflicts[item].includes(item)
      ? Math.min(1, from.demands[item])
      : Math.min(from.demands[item], Math.floor(capacity / from.sizes[item]));
  const priced = [...prices.keys()].filter(
    (item) => prices[item] > 0 && from.sizes[item] <= capacity && most(item) > 0,
  );

  let worth = 0;
  let room = capacity;
  for (const item of priced.sort((a, b) => prices[b] / from.sizes[b] - prices[a] / from.sizes[a])) {
    const taken = Math.min(most(item), room / from.sizes[item]);
    worth += taken * prices[item];
    room -= taken * from.sizes[item];
    if (room <= 0) break;
  }
  const scale = worth > 1e-100 ? RANGE / worth : 1;

  const items = priced
    .filter((item) => prices[item] * scale >= 1)
    .sort((a, b) => from.sizes[b] - from.sizes[a] || a - b);
  const places = new Map(items.map((item, place) => [item, place]));
  const sizes = items.map((item) => from.sizes[item]);
  const values = items.map((item) => Math.floor(prices[item] * scale));
  const copies = items.map(most);
  const conflicts = items.map((item) =>
    from.conflicts[item].flatMap((other) => places.get(other) ?? []),
  );
  const firstShort = sizes.filter((size) => 2 * size > capacity).length;
  const lists = { items, sizes, values, copies, conflicts, scale, firstShort };
  return { ...lists, bound: boundTable(lists, capacity, effort) };
}
