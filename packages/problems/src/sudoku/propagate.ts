import type { Layout } from "./layout.ts";

/** For each cell, a bit for each digit that it can still take. */
export type Candidates = Uint16Array;

// Scratch space, used and left within one call of `place` or `settle`.
const justFixed = new Uint8Array(256);
const segments = new Int32Array(16);
let waiting = 0;
let changes = 0;
let failed = false;

function keep(cells: Candidates, cell: number, digits: number): void {
  const left = cells[cell] & digits;
  if (left === cells[cell]) return;
  cells[cell] = left;
  changes++;
  if (left === 0) failed = true;
  else if ((left & (left - 1)) === 0) justFixed[waiting++] = cell;
}

/** A cell with one candidate takes it from its peers. */
function nakedSingles(cells: Candidates, { peers }: Layout): void {
  while (waiting > 0 && !failed) {
    const cell = justFixed[--waiting];
    const digit = cells[cell];
    const others = peers[cell];
    for (let at = 0; at < others.length; at++) {
      if ((cells[others[at]] & digit) !== 0) keep(cells, others[at], ~digit);
    }
  }
}

/** A digit with one place in a unit goes there. */
function hiddenSingles(cells: Candidates, layout: Layout): void {
  for (const unit of layout.units) {
    let once = 0;
    let twice = 0;
    let fixed = 0;
    for (let at = 0; at < unit.length; at++) {
      const digits = cells[unit[at]];
      twice |= once & digits;
      once |= digits;
      if ((digits & (digits - 1)) === 0) fixed |= digits;
    }
    if (once !== layout.all) failed = true;
    if (failed) return;
    const lone = once & ~twice & ~fixed;
    if (lone === 0) continue;
    for (let at = 0; at < unit.length; at++) {
      const digits = cells[unit[at]] & lone;
      // Of two digits that need this cell one is kept, and the next pass misses the other.
      if (digits !== 0) keep(cells, unit[at], digits & -digits);
    }
    nakedSingles(cells, layout);
  }
}

/**
 * Looks at the `side` lines from `first` on, which cross the same boxes. A digit that a line has
 * in one box only leaves that box's other lines, and the same with line and box exchanged.
 */
function lockedCandidates(cells: Candidates, first: number, { side, units }: Layout): void {
  for (let line = 0; line < side; line++) {
    for (let box = 0, at = 0; box < side; box++) {
      let digits = 0;
      for (let step = 0; step < side; step++) digits |= cells[units[first + line][at++]];
      segments[line * side + box] = digits;
    }
  }
  for (let line = 0; line < side; line++) {
    for (let box = 0; box < side; box++) {
      let restOfLine = 0;
      let restOfBox = 0;
      for (let other = 0; other < side; other++) {
        if (other !== box) restOfLine |= segments[line * side + other];
        if (other !== line) restOfBox |= segments[other * side + box];
      }
      const locked = segments[line * side + box] & (restOfLine ^ restOfBox);
      if (locked === 0) continue;
      for (let other = 0; other < side; other++) {
        for (let step = 0; step < side; step++) {
          if (other !== box) keep(cells, units[first + line][other * side + step], ~locked);
          if (other !== line) keep(cells, units[first + other][box * side + step], ~locked);
        }
      }
    }
  }
}

/** Puts a digit, from 0, in a cell, and follows the naked singles. `false` is a contradiction. */
export function place(cells: Candidates, cell: number, digit: number, layout: Layout): boolean {
  waiting = 0;
  failed = false;
  keep(cells, cell, 1 << digit);
  nakedSingles(cells, layout);
  return !failed;
}

/**
 * Puts in every clue, from 1, before it follows any naked single. So a contradiction shows in an
 * open cell, and nothing is ever forced into a clue's.
 */
export function placeClues(cells: Candidates, clues: number[], layout: Layout): boolean {
  failed = false;
  waiting = 0;
  for (const [cell, clue] of clues.entries()) if (clue) cells[cell] &= 1 << (clue - 1);
  for (const [cell, clue] of clues.entries()) {
    if (clue) for (const peer of layout.peers[cell]) keep(cells, peer, ~(1 << (clue - 1)));
  }
  nakedSingles(cells, layout);
  return !failed;
}

/** Applies the rules until none does anything, the cheaper ones first. */
export function settle(cells: Candidates, layout: Layout): boolean {
  waiting = 0;
  failed = false;
  do {
    changes = 0;
    hiddenSingles(cells, layout);
    if (changes > 0 || failed) continue;
    for (let first = 0; first < 2 * layout.size; first += layout.side) {
      lockedCandidates(cells, first, layout);
    }
    nakedSingles(cells, layout);
  } while (changes > 0 && !failed);
  return !failed;
}
