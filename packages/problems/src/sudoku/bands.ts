import { defineProblem } from "backtrail";
import { lowest, OPEN, PAIRS, settle } from "./band-rules.ts";
import { BAND, COLUMN, NEIGHBORS, ROWS_AND_BOXES } from "./band-tables.ts";
import { type Grid, gridOf, type SudokuInput } from "./grid.ts";

function sizeOf(cells: number): number {
  const twos = cells - ((cells >> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Of the cells with two candidates, the one that sees most others, as `32 * band + cell`, or -1. */
function bestPair(sets: Int32Array): number {
  let best = -1;
  let most = -1;
  for (let band = 0; band < 3; band++) {
    const pairs = sets[PAIRS + band];
    const others = sets[PAIRS + ((band + 1) % 3)] | sets[PAIRS + ((band + 2) % 3)];
    for (let cells = pairs; cells !== 0; cells &= cells - 1) {
      const cell = lowest(cells);
      const seen = sizeOf(pairs & NEIGHBORS[cell]) + sizeOf(others & (COLUMN << (cell % 9)));
      if (seen <= most) continue;
      most = seen;
      best = 32 * band + cell;
    }
  }
  return best;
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

function tightestCell(sets: Int32Array): number {
  let tightest = 0;
  let fewest = 10;
  for (let band = 0; band < 3; band++) {
    for (let cells = sets[OPEN + band]; cells !== 0; cells &= cells - 1) {
      const cell = lowest(cells);
      let size = 0;
      for (let set = 9 * band; set < 9 * band + 9; set++) size += (sets[set] >> cell) & 1;
      if (size >= fewest) continue;
      fewest = size;
      tightest = 32 * band + cell;
    }
  }
  return tightest;
}

function offerCell(sets: Int32Array, place: number, offer: (move: number) => void): void {
  const first = 9 * (place >> 5);
  const cell = place & 31;
  for (let set = first; set < first + 9; set++) if ((sets[set] >> cell) & 1) offer(32 * set + cell);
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
    const pair = bestPair(sets);
    if (pair >= 0) offerCell(sets, pair, offer);
    else if (!offerTwoPlaces(sets, offer)) offerCell(sets, tightestCell(sets), offer);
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
