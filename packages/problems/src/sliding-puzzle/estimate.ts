import { type Board, distance } from "./board.ts";

/**
 * The fewest slides that could do: each tile's distance from home, and two more for each tile
 * that has to leave its own row or column to let others pass (a linear conflict).
 */
export function estimate({ width, height, tiles, home }: Board): number {
  const rows: number[][] = Array.from({ length: height }, () => []);
  const columns: number[][] = Array.from({ length: width }, () => []);
  let slides = 0;
  tiles.forEach((tile, cell) => {
    if (tile === 0) return;
    slides += distance(cell, home[tile], width);
    const [row, column] = [Math.floor(home[tile] / width), home[tile] % width];
    if (row === Math.floor(cell / width)) rows[row].push(column);
    if (column === cell % width) columns[column].push(row);
  });
  for (const line of [...rows, ...columns]) {
    const piles = line.reduce((sorted, place) => pile(sorted, 1 << place), 0);
    slides += 2 * (line.length - piles.toString(2).replaceAll("0", "").length);
  }
  return slides;
}

/**
 * A step of patience sorting, on a set of places held as bits: the new place takes over from the
 * next higher one. The set ends as large as the most tiles that are already in order.
 */
function pile(piles: number, place: number): number {
  const higher = piles & -place;
  return (piles ^ (higher & -higher)) | place;
}

/** What it takes to tell, without counting afresh, which way one slide changes the estimate. */
export interface Slides {
  /** By slide (`blank * 4 + direction`): the cell whose tile slides, or -1 at the edge. */
  from: Int16Array;
  /** By slide and tile: `CLOSER`, or 0, and above that bit the home line it enters or leaves + 1. */
  effects: Uint8Array;
  /** By line: its first cell, the step between its cells, and its end. */
  lines: Int16Array;
  /** By line and tile: one bit for where in that line it belongs, or 0 if in another. */
  places: Uint16Array;
}

const CLOSER = 1;
/** Tables by tile have a row this long, as a power of two. */
const TILE_BITS = 8;

/** The blank goes up, left, right or down, so that opposite directions add up to 3. */
export function slideTables({ width, height, home }: Board): Slides {
  const cells = width * height;
  const rowOf = (cell: number): number => Math.floor(cell / width);
  const columnOf = (cell: number): number => height + (cell % width);
  const from = new Int16Array(cells * 4).fill(-1);
  const effects = new Uint8Array((cells * 4) << TILE_BITS);
  for (let slide = 0; slide < from.length; slide++) {
    const [blank, direction] = [slide >> 2, slide & 3];
    const cell = blank + [-width, -1, 1, width][direction];
    const [across, along] = direction % 3 === 0 ? [rowOf, columnOf] : [columnOf, rowOf];
    if (cell < 0 || cell >= cells || along(cell) !== along(blank)) continue;
    from[slide] = cell;
    for (let tile = 1; tile < cells; tile++) {
      const line = across(home[tile]);
      const closer = Math.abs(across(blank) - line) < Math.abs(across(cell) - line);
      const touched = line === across(blank) || line === across(cell) ? line + 1 : 0;
      effects[(slide << TILE_BITS) + tile] = (touched << 1) | (closer ? CLOSER : 0);
    }
  }

  const lines = new Int16Array((width + height) * 3);
  for (let row = 0; row < height; row++) lines.set([row * width, 1, (row + 1) * width], row * 3);
  for (let column = 0; column < width; column++) {
    lines.set([column, width, cells], (height + column) * 3);
  }
  const places = new Uint16Array((width + height) << TILE_BITS);
  for (let tile = 1; tile < cells; tile++) {
    places[(rowOf(home[tile]) << TILE_BITS) + tile] = 1 << (home[tile] % width);
    places[(columnOf(home[tile]) << TILE_BITS) + tile] = 1 << rowOf(home[tile]);
  }
  return { from, effects, lines, places };
}

/** 1 if the slide lowers the estimate, and 0 if it raises it. Either way it is by one. */
export function lowers(slides: Slides, tiles: Uint8Array, slide: number, tile: number): number {
  const effect = slides.effects[(slide << TILE_BITS) + tile];
  if (effect <= CLOSER) return effect;
  return (effect & CLOSER) ^ addsConflict(slides, tiles, (effect >> 1) - 1, slide >> 2, tile);
}

/** 1 if the line has one more conflict with the tile in it than without. */
function addsConflict(
  { lines, places }: Slides,
  tiles: Uint8Array,
  line: number,
  blank: number,
  tile: number,
): number {
  let [withTile, without] = [0, 0];
  let difference = 0;
  for (let cell = lines[line * 3]; cell < lines[line * 3 + 2]; cell += lines[line * 3 + 1]) {
    const here = cell === blank ? tile : tiles[cell];
    const place = places[(line << TILE_BITS) + here];
    if ((withTile & -place) !== 0) difference++;
    withTile = pile(withTile, place);
    if (here === tile) continue;
    if ((without & -place) !== 0) difference--;
    without = pile(without, place);
  }
  return difference;
}
