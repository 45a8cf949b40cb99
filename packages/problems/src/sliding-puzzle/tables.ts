import { type Board, distance } from "./board.ts";
import { sortIn } from "./estimate.ts";

/**
 * A line's code has a digit for each of its cells: where in the line that tile belongs, from 1, or
 * 0 for a tile of another line. Up to this length a code fits 13 bits.
 */
const LONGEST_CODED_LINE = 5;

export interface Tables extends Board {
  /** At `cell * 8`: the cells above, left, right and below, and then -1. */
  beside: Int16Array;
  /**
   * At `tile * cells + cell`, what the tile adds there, 13 bits each from the lowest: to the code
   * of its own row, to that of its own column, and to the distances from home.
   */
  shares: Int32Array;
  /** By tile: its own row, and in the next byte its own column, as lines. */
  homeLines: Uint16Array;
  /** By code: the slides that the line's conflicts add. Longer lines have no codes. */
  detoursOf: Uint8Array | undefined;
}

export function buildTables(board: Board): Tables {
  const { width, height, tiles, home, solvable } = board;
  const cells = tiles.length;
  const longest = Math.max(width, height);
  const coded = longest <= LONGEST_CODED_LINE;
  const base = longest + 1;
  const rowOf = (cell: number): number => Math.floor(cell / width);
  const columnOf = (cell: number): number => cell % width;

  const beside = new Int16Array(cells * 8).fill(-1);
  const shares = new Int32Array(cells * cells);
  for (let cell = 0; cell < cells; cell++) {
    const around = [...tiles.keys()].filter((other) => distance(cell, other, width) === 1);
    beside.set(around, cell * 8);
    const [row, column] = [rowOf(cell), columnOf(cell)];
    for (let tile = 1; tile < cells; tile++) {
      const [homeRow, homeColumn] = [rowOf(home[tile]), columnOf(home[tile])];
      const inRow = coded && row === homeRow ? (homeColumn + 1) * base ** column : 0;
      const inColumn = coded && column === homeColumn ? (homeRow + 1) * base ** row : 0;
      const away = distance(cell, home[tile], width);
      shares[tile * cells + cell] = inRow | (inColumn << 13) | (away << 26);
    }
  }
  const homeLines = Uint16Array.from(
    home,
    (cell) => rowOf(cell) | ((height + columnOf(cell)) << 8),
  );
  const detoursOf = coded ? detoursByCode(longest) : undefined;
  return { width, height, tiles, home, solvable, beside, shares, homeLines, detoursOf };
}

function detoursByCode(length: number): Uint8Array {
  const base = length + 1;
  return new Uint8Array(base ** length).map((_, code) => {
    let sorting = 0;
    for (let rest = code; rest > 0; rest = Math.floor(rest / base)) {
      if (rest % base > 0) sorting = sortIn(sorting, rest % base);
    }
    return sorting >> 16;
  });
}

export function firstCodes(tables: Tables): Uint16Array {
  const { width, height, tiles, shares, homeLines } = tables;
  const codes = new Uint16Array(height + width);
  tiles.forEach((tile, cell) => {
    const share = shares[tile * tiles.length + cell];
    codes[homeLines[tile] & 255] += share & 8191;
    codes[homeLines[tile] >> 8] += (share >> 13) & 8191;
  });
  return codes;
}
