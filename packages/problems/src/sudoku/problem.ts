import { defineProblem } from "backtrail";
import { type Grid, gridOf, type SudokuInput } from "./grid.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { type Candidates, place, placeClues, settle } from "./propagate.ts";

function sizeOf(digits: number): number {
  let size = 0;
  for (; digits !== 0; digits &= digits - 1) size++;
  return size;
}

/** The open cell with the fewest candidates; among equals, the one with the most at stake. */
function tightestCell(cells: Candidates, { peers }: Layout): number {
  let fewest = Infinity;
  for (let cell = 0; cell < cells.length && fewest > 2; cell++) {
    const size = sizeOf(cells[cell]);
    if (size > 1 && size < fewest) fewest = size;
  }
  let tightest = 0;
  let most = -1;
  for (let cell = 0; cell < cells.length; cell++) {
    if (sizeOf(cells[cell]) !== fewest) continue;
    let stake = 0;
    for (let at = 0; at < peers[cell].length; at++) {
      const digits = cells[peers[cell][at]];
      if ((digits & cells[cell]) !== 0) stake += 256 >> sizeOf(digits);
    }
    if (stake <= most) continue;
    most = stake;
    tightest = cell;
  }
  return tightest;
}

/** Offers the two places of a digit in a unit, if some digit has just two. */
function offerPair(cells: Candidates, offer: (move: number) => void, { units }: Layout): boolean {
  for (const unit of units) {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let at = 0; at < unit.length; at++) {
      thrice |= twice & cells[unit[at]];
      twice |= once & cells[unit[at]];
      once |= cells[unit[at]];
    }
    if (twice === thrice) continue;
    const digit = 31 - Math.clz32(twice & ~thrice);
    for (const cell of unit) if ((cells[cell] >> digit) & 1) offer(cell * 16 + digit);
    return true;
  }
  return false;
}

/** A move is a guess, `cell * 16 + digit` with both from 0. What follows from it needs no move. */
export const problem = defineProblem({
  prepare: ({ grid }: SudokuInput) => ({ grid, layout: layoutOf(grid.length) }),
  initial({ grid, layout }) {
    const cells: Candidates = new Uint16Array(layout.size ** 2).fill(layout.all);
    return { cells, possible: placeClues(cells, grid.flat(), layout) && settle(cells, layout) };
  },
  moves({ cells, possible }, offer, { layout }) {
    if (!possible) return;
    const cell = tightestCell(cells, layout);
    if (sizeOf(cells[cell]) > 2 && offerPair(cells, offer, layout)) return;
    for (let digit = 0; digit < layout.size; digit++) {
      if ((cells[cell] >> digit) & 1) offer(cell * 16 + digit);
    }
  },
  apply({ cells }, move, { layout }): void | false {
    if (!place(cells, move >> 4, move & 15, layout) || !settle(cells, layout)) return false;
  },
  isGoal: ({ cells, possible }) =>
    possible && cells.every((digits) => (digits & (digits - 1)) === 0),
  answer: ({ cells }, _, { layout }): Grid =>
    gridOf(layout.size, (cell) => 32 - Math.clz32(cells[cell])),
});
