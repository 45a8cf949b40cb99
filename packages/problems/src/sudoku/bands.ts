import { defineProblem } from "backtrail";
import { lowest, OPEN, PAIRS, settle } from "./band-rules.ts";
import { BAND, COLUMN, NEIGHBORS, ROWS_AND_BOXES } from "./band-tables.ts";
import { type Grid, gridOf, type SudokuInput } from "./grid.ts";

function sizeOf(cells: number): number {
  const twos = cells - ((cells >> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** How many open cells this one sees. */
function reachOf(sets: Int32Array, band: number, cell: number): number {
  const column = COLUMN << (cell % 9);
  return (
    sizeOf(sets[OPEN + band] & NEIGHBORS[cell]) +
    sizeOf(sets[OPEN + ((band + 1) % 3)] & column) +
    sizeOf(sets[OPEN + ((band + 2) % 3)] & column)
  );
}

function cellsOfSize(sets: Int32Array, band: number, size: number): number {
  if (size === 2) return sets[PAIRS + band];
  let found = 0;
  for (let cells = sets[OPEN + band]; cells !== 0; cells &= cells - 1) {
    let digits = 0;
    for (let set = 9 * band; set < 9 * band + 9; set++) digits += (sets[set] >> lowest(cells)) & 1;
    if (digits === size) found |= cells & -cells;
  }
  return found;
}

/** Offers the digits of the farthest-reaching cell that has this many, if there is such a cell. */
function offerCell(sets: Int32Array, size: number, offer: (move: number) => void): boolean {
  let first = 0;
  let best = 0;
  let most = -1;
  for (let band = 0; band < 3; band++) {
    for (let cells = cellsOfSize(sets, band, size); cells !== 0; cells &= cells - 1) {
      const reach = reachOf(sets, band, lowest(cells));
      if (reach <= most) continue;
      most = reach;
      first = 9 * band;
      best = lowest(cells);
    }
  }
  if (most < 0) return false;
  for (let set = first; set < first + 9; set++) if ((sets[set] >> best) & 1) offer(32 * set + best);
  return true;
}

function offerEach(set: number, cells: number, offer: (move: number) => void): void {
  for (; cells !== 0; cells &= cells - 1) offer(32 * set + lowest(cells));
}

/** Offers the two places of a digit in a row, a box or a column, if some digit has just two. */
function offerTwoPlaces(sets: Int32Array, offer: (move: number) => void): boolean {
  for (let digit = 0; digit < 9; digit++) {
    for (let set = digit; set < 27; set += 9) {
      for (const unit of ROWS_AND_BOXES) {
        if (sizeOf(sets[set] & unit) !== 2) continue;
        offerEach(set, sets[set] & unit, offer);
        return true;
      }
    }
    for (let column = COLUMN; column < BAND; column <<= 1) {
      let size = 0;
      for (let set = digit; set < 27; set += 9) size += sizeOf(sets[set] & column);
      if (size !== 2) continue;
      for (let set = digit; set < 27; set += 9) offerEach(set, sets[set] & column, offer);
      return true;
    }
  }
  return false;
}

/** A move is a guess: `32 * set + cell`. */
export const sudokuByBands = defineProblem({
  initial({ grid }: SudokuInput) {
    const sets = new Int32Array(PAIRS + 3).fill(BAND);
    for (let cell = 0; cell < 81; cell++) {
      const clue = grid[(cell / 9) | 0][cell % 9];
      if (clue === 0) continue;
      const first = 9 * ((cell / 27) | 0);
      sets[first + clue - 1] &= ~NEIGHBORS[cell % 27];
      for (let digit = 0; digit < 9; digit++) {
        if (digit !== clue - 1) sets[first + digit] &= ~(1 << (cell % 27));
      }
    }
    return { sets, possible: settle(sets, BAND) };
  },
  moves({ sets, possible }, offer) {
    if (!possible) return;
    if (offerCell(sets, 2, offer) || offerTwoPlaces(sets, offer)) return;
    for (let size = 3; size <= 9; size++) if (offerCell(sets, size, offer)) return;
  },
  apply({ sets }, move): void | false {
    sets[move >> 5] &= ~NEIGHBORS[move & 31];
    if (!settle(sets, 1 << (move >> 5))) return false;
  },
  isGoal: ({ sets, possible }) => possible && (sets[OPEN] | sets[OPEN + 1] | sets[OPEN + 2]) === 0,
  answer: ({ sets }): Grid =>
    gridOf(9, (cell) => {
      const first = 9 * ((cell / 27) | 0);
      let digit = 0;
      while (((sets[first + digit] >> (cell % 27)) & 1) === 0) digit++;
      return digit + 1;
    }),
});
