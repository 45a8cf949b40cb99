import { type Board, distance } from "./board.ts";

/**
 * The fewest slides that could do: each tile's distance from home, and two more for each tile
 * that has to leave its own row or column to let others pass (a linear conflict).
 */
export function estimate(board: Board): number {
  const { width, height, tiles, home } = board;
  let slides = 0;
  tiles.forEach((tile, cell) => (slides += tile === 0 ? 0 : distance(cell, home[tile], width)));
  for (let line = 0; line < height + width; line++) slides += detoursIn(board, tiles, line);
  return slides;
}

/** The slides that a line's conflicts add. */
export function detoursIn({ width, height, home }: Board, tiles: Uint8Array, line: number): number {
  const isRow = line < height;
  const places: number[] = [];
  for (let index = 0; index < (isRow ? width : height); index++) {
    const tile = tiles[isRow ? line * width + index : index * width + line - height];
    const row = Math.floor(home[tile] / width);
    const column = home[tile] % width;
    if (tile !== 0 && (isRow ? row : height + column) === line) places.push(isRow ? column : row);
  }
  return detours(places);
}

/**
 * Two slides for each tile beyond the most that are already in order. This is patience sorting, with
 * the tops of the piles as bits: a tile that covers a pile instead of starting one must leave.
 */
export function detours(places: readonly number[]): number {
  let tops = 0;
  let slides = 0;
  for (const place of places) {
    const higher = tops & (-1 << place);
    if (higher !== 0) slides += 2;
    tops = (tops ^ (higher & -higher)) | (1 << place);
  }
  return slides;
}
