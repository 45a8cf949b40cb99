import { tabulate } from "backtrail";

/**
 * No choice of short items from `place` on, within `room`, is worth more. The room is what is
 * left behind a piece, and that piece is no shorter than the one at `place`.
 */
export type Bound = (place: number, room: number) => number;

interface Items {
  sizes: readonly number[];
  values: readonly number[];
  copies: readonly number[];
  firstShort: number;
}

/** Where lengths are finer than this many cells allow, they are rounded down. */
const MOST_CELLS = 1_000_000;

/** Every table lies here in its turn, since there are thousands of them a second. */
let cells = new Float64Array(0);

/** The knapsack's recurrence, with a whole row of rooms for a value. Exact unless it had to round. */
export function boundTable(
  { sizes, values, copies, firstShort }: Items,
  capacity: number,
  effort: number,
): Bound {
  // From the shortest item up, in lots of 1, 2, 4 and so on, which make up any number of copies.
  const lots = [{ place: 0, taken: 0 }];
  const lastLot = new Int32Array(sizes.length + 1);
  const density = new Float64Array(sizes.length + 1);
  for (let place = sizes.length - 1; place >= 0; place--) {
    const short = place >= firstShort;
    for (let left = short ? copies[place] : 0, lot = 1; left > 0; left -= lot, lot *= 2) {
      lots.push({ place, taken: Math.min(lot, left) });
    }
    lastLot[place] = lots.length - 1;
    density[place] = Math.max(density[place + 1], short ? values[place] / sizes[place] : 0);
  }

  const grain = Math.ceil(capacity / Math.floor((effort * MOST_CELLS) / lots.length));
  const width = Math.floor(capacity / grain) + 1;
  if (cells.length < lots.length * width) cells = new Float64Array(lots.length * width);
  const table = cells;
  tabulate<[number], Float64Array>(
    (row, lot) => {
      if (lot === 0) return table.subarray(0, width).fill(0);
      const { place, taken } = lots[lot];
      const rooms = Math.floor((capacity - sizes[place]) / grain) + 1;
      const next = table.subarray(lot * width, lot * width + rooms);
      return withLot(
        row(lot - 1),
        next,
        Math.floor((taken * sizes[place]) / grain),
        taken * values[place],
      );
    },
    { ranges: [lots.length] },
  );
  if (grain === 1) return (place, room) => table[lastLot[place] * width + room];
  return (place, room) =>
    Math.min(
      table[lastLot[place] * width + Math.floor(room / grain)],
      Math.ceil(room * density[place]) + 1,
    );
}

function withLot(
  before: Float64Array,
  row: Float64Array,
  size: number,
  value: number,
): Float64Array {
  row.set(before.subarray(0, Math.min(size, row.length)));
  for (let room = size | 0, rest = 0; room < row.length; room++, rest++) {
    const skipped = before[room];
    const taken = before[rest] + value;
    // The greater of the two, without a branch that the processor could not predict.
    row[room] = (skipped + taken + Math.abs(skipped - taken)) * 0.5;
  }
  return row;
}
