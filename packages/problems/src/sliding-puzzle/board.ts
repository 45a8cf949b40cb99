import type { SlidingInput } from "./input.ts";

/** Cells are numbered row by row. A line is a row or, after the rows, a column. */
export interface Board {
  width: number;
  height: number;
  tiles: Uint8Array;
  /** The cell where each tile belongs. */
  home: Uint8Array;
  solvable: boolean;
}

export function toBoard({ board, goal, goalBoard }: SlidingInput): Board {
  const tiles = Uint8Array.from(board.flat());
  const shift = goal === "blank-last" ? tiles.length - 1 : 0;
  const home = tiles.map((_, tile) => (tile + shift) % tiles.length);
  goalBoard?.flat().forEach((tile, cell) => (home[tile] = cell));
  const [width, height] = [board[0].length, board.length];
  return { width, height, tiles, home, solvable: isSolvable(tiles, home, width, height) };
}

export function distance(one: number, other: number, width: number): number {
  const rows = Math.floor(one / width) - Math.floor(other / width);
  return Math.abs(rows) + Math.abs((one % width) - (other % width));
}

/** A slide is one swap and one step of the blank, so the two parities always change together. */
function isSolvable(tiles: Uint8Array, home: Uint8Array, width: number, height: number): boolean {
  if (width === 1 || height === 1) {
    const line = tiles.filter((tile) => tile !== 0);
    return line.every((tile, index) => index === 0 || home[line[index - 1]] < home[tile]);
  }
  let inversions = 0;
  tiles.forEach((tile, cell) => {
    for (const later of tiles.subarray(cell + 1)) if (home[later] < home[tile]) inversions++;
  });
  return inversions % 2 === distance(tiles.indexOf(0), home[0], width) % 2;
}
