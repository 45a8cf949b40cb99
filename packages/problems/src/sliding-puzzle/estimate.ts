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
  let sorting = 0;
  for (let index = 0; index < (isRow ? width : height); index++) {
    const tile = tiles[isRow ? line * width + index : index * width + line - height];
    const column = home[tile] % width;
    const row = ((home[tile] - column) / width) | 0;
    if (tile === 0 || (isRow ? row : height + column) !== line) continue;
    sorting = sortIn(sorting, isRow ? column : row);
  }
  return sorting >> 16;
}

/**
 * A step of patience sorting, from 0. The low 16 bits mark the places on top of the piles, and the
 * rest count detours: a tile that covers a pile, instead of starting one, must leave and come back.
 */
export function sortIn(sorting: number, place: number): number {
  const higher = sorting & 0xffff & (-1 << place);
  return ((sorting ^ (higher & -higher)) | (1 << place)) + (higher === 0 ? 0 : 2 << 16);
}
