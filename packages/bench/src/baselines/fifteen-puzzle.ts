// A line's code has a digit in base 5 for each cell: where in the line its tile belongs, from 1,
// or 0 for a tile of another line. Lines 0 to 3 are the rows, and 4 to 7 the columns.
const DIGITS = Uint8Array.from({ length: 8 * 16 }, (_, index) => {
  const [line, tile] = [index >> 4, index & 15];
  if (tile === 0) return 0;
  if (line < 4) return tile >> 2 === line ? (tile & 3) + 1 : 0;
  return (tile & 3) === line - 4 ? (tile >> 2) + 1 : 0;
});

/** By code: two slides for each tile that must leave the line. */
const CONFLICTS = Uint8Array.from({ length: 625 }, (_, code) => {
  const places = Array.from(code.toString(5), Number).filter((place) => place > 0);
  const longest = places.map(() => 1);
  places.forEach((place, last) => {
    for (let before = 0; before < last; before++) {
      if (places[before] < place) longest[last] = Math.max(longest[last], longest[before] + 1);
    }
  });
  return 2 * (places.length - Math.max(0, ...longest));
});

/** By tile and cell. */
const DISTANCES = Uint8Array.from({ length: 256 }, (_, index) => {
  const [tile, cell] = [index >> 4, index & 15];
  return tile === 0 ? 0 : Math.abs((tile >> 2) - (cell >> 2)) + Math.abs((tile & 3) - (cell & 3));
});

/** By cell: those above, left, right and below, then -1. */
const BESIDE = Int8Array.from({ length: 16 * 8 }, (_, index) => {
  const cell = index >> 3;
  const around = [cell - 4, cell - 1, cell + 1, cell + 4].filter(
    (other) => other >= 0 && other < 16 && (other >> 2 === cell >> 2 || (other & 3) === (cell & 3)),
  );
  return around[index & 7] ?? -1;
});

const tiles = new Uint8Array(16);
const path = new Uint8Array(128);

function conflicts(line: number): number {
  const first = line < 4 ? line * 4 : line - 4;
  const step = line < 4 ? 1 : 4;
  const digits = line << 4;
  return CONFLICTS[
    DIGITS[digits + tiles[first]] * 125 +
      DIGITS[digits + tiles[first + step]] * 25 +
      DIGITS[digits + tiles[first + 2 * step]] * 5 +
      DIGITS[digits + tiles[first + 3 * step]]
  ];
}

function search(blank: number, previous: number, estimate: number, allowed: number): boolean {
  if (estimate === 0) return true;
  for (let index = blank << 3, cell = BESIDE[index]; cell >= 0; cell = BESIDE[++index]) {
    if (cell === previous) continue;
    const tile = tiles[cell];
    let next = estimate + DISTANCES[(tile << 4) + blank] - DISTANCES[(tile << 4) + cell];
    // Only the tile's own row or column can gain or lose a conflict.
    let line = -1;
    if (((cell ^ blank) & 3) === 0) {
      if (tile >> 2 === cell >> 2 || tile >> 2 === blank >> 2) line = tile >> 2;
    } else if ((tile & 3) === (cell & 3) || (tile & 3) === (blank & 3)) line = 4 + (tile & 3);
    if (line >= 0) next -= conflicts(line);
    tiles[blank] = tile;
    tiles[cell] = 0;
    if (line >= 0) next += conflicts(line);
    if (next < allowed && search(cell, blank, next, allowed - 1)) {
      path[allowed - 1] = tile;
      return true;
    }
    tiles[cell] = tile;
    tiles[blank] = 0;
  }
  return false;
}

/** IDA* with Manhattan distance and linear conflicts, for a 4 × 4 board that can be solved. */
export function solveFifteenPuzzle(board: readonly number[]): number[] {
  tiles.set(board);
  let estimate = board.reduce((sum, tile, cell) => sum + DISTANCES[(tile << 4) + cell], 0);
  for (let line = 0; line < 8; line++) estimate += conflicts(line);
  const blank = board.indexOf(0);
  let allowed = estimate;
  while (!search(blank, -1, estimate, allowed)) allowed += 2;
  return Array.from(path.subarray(0, allowed)).reverse();
}
