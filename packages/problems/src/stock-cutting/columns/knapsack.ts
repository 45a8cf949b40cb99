import { tabulate } from "backtrail";
import type { Subproblem } from "./subproblem.ts";

/** The table's size. Where lengths are finer than it allows, it rounds them down, and gives bounds. */
const MOST_CELLS = 1_000_000;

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
  /** No choice of short items from `place` on, within `room`, is worth more. */
  bound(place: number, room: number): number;
}

/** No bar within `capacity` is worth more than about `range`, in the knapsack's values. */
export function toKnapsack(
  from: Subproblem,
  prices: readonly number[],
  capacity: number,
  range: number,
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
  const scale = worth > 1e-100 ? range / worth : 1;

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
  return { ...lists, bound: boundTable(lists, capacity) };
}

function boundTable(
  { sizes, values, copies, firstShort }: Omit<Knapsack, "bound">,
  capacity: number,
): Knapsack["bound"] {
  // From the shortest item up, in lots of 1, 2, 4 and so on, which make up any number of copies.
  const lots = [{ size: 0, value: 0 }];
  const lastLot = new Int32Array(sizes.length + 1);
  const density = new Float64Array(sizes.length + 1);
  for (let place = sizes.length - 1; place >= 0; place--) {
    const short = place >= firstShort;
    for (let left = short ? copies[place] : 0, lot = 1; left > 0; left -= lot, lot *= 2) {
      const taken = Math.min(lot, left);
      lots.push({ size: taken * sizes[place], value: taken * values[place] });
    }
    lastLot[place] = lots.length - 1;
    density[place] = Math.max(density[place + 1], short ? values[place] / sizes[place] : 0);
  }

  const grain = Math.ceil(capacity / Math.floor(MOST_CELLS / lots.length));
  const lotSizes = Int32Array.from(lots, ({ size }) => Math.floor(size / grain));
  const lotValues = lots.map(({ value }) => value);
  const table = tabulate<[number, number], number>(
    (self, lot, room) => {
      if (lot === 0) return 0;
      const without = self(lot - 1, room);
      const size = lotSizes[lot];
      return size > room ? without : Math.max(without, self(lot - 1, room - size) + lotValues[lot]);
    },
    { ranges: [lots.length, Math.floor(capacity / grain) + 1] },
  );
  if (grain === 1) return (place, room) => table(lastLot[place], room);
  return (place, room) =>
    Math.min(table(lastLot[place], Math.floor(room / grain)), Math.ceil(room * density[place]));
}
