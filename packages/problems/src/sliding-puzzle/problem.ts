import { defineProblem } from "backtrail";
import { distance, toBoard } from "./board.ts";
import { detoursIn, estimate } from "./estimate.ts";
import type { SlidingAnswer, SlidingInput } from "./input.ts";
import { buildTables, firstCodes, type Tables } from "./tables.ts";

export interface State {
  tiles: Uint8Array;
  blank: number;
  /** Where the blank was before, since it never goes straight back. At first, where it is. */
  previous: number;
  /** The bound on the slides still needed, and each line's code, kept up slide by slide. */
  left: number;
  codes: Uint16Array;
}

/**
 * The sliding puzzle on any rectangle. A move is the cell whose tile slides. It has no `undo`, since
 * the engine restores these few words faster than a slide can be taken back.
 */
export const problem = defineProblem<State, Tables, SlidingInput, number, SlidingAnswer>({
  prepare: (input) => buildTables(toBoard(input)),
  initial(tables) {
    const blank = tables.tiles.indexOf(0);
    const codes = firstCodes(tables);
    return { tiles: tables.tiles.slice(), blank, previous: blank, left: estimate(tables), codes };
  },
  moves({ blank, previous }, offer, { solvable, beside }) {
    if (!solvable) return;
    for (let index = blank << 3, cell = beside[index]; cell >= 0; cell = beside[++index]) {
      if (cell !== previous) offer(cell);
    }
  },
  apply(state, cell, tables) {
    const { tiles, codes, blank } = state;
    state.left += slide(tiles, codes, cell, blank, tables);
    state.previous = blank;
    state.blank = cell;
  },
  isGoal: (state) => state.left === 0,
  minimize: { cost: () => 1, remainingBound: (state) => state.left },
  cyclic: true,
  answer(_, moves, tables) {
    const tiles = tables.tiles.slice();
    return moves.map((cell) => {
      const tile = tiles[cell];
      tiles[tiles.indexOf(0)] = tile;
      tiles[cell] = 0;
      return tile;
    });
  },
});

/** Slides a tile, and returns the change in the bound. Only its own two lines' conflicts can change. */
function slide(
  tiles: Uint8Array,
  codes: Uint16Array,
  from: number,
  to: number,
  tables: Tables,
): number {
  const { shares, homeLines, detoursOf } = tables;
  if (detoursOf === undefined) return slideInLongLines(tiles, from, to, tables);
  const tile = tiles[from];
  tiles[to] = tile;
  tiles[from] = 0;
  const row = homeLines[tile] & 255;
  const column = homeLines[tile] >> 8;
  const before = codes[row] | (codes[column] << 13);
  const after = before - shares[tile * tiles.length + from] + shares[tile * tiles.length + to];
  codes[row] = after & 8191;
  codes[column] = (after >> 13) & 8191;
  const detours = detoursOf[after & 8191] + detoursOf[(after >> 13) & 8191];
  return (after >> 26) + detours - detoursOf[before & 8191] - detoursOf[before >> 13];
}

function slideInLongLines(tiles: Uint8Array, from: number, to: number, tables: Tables): number {
  const { width, home, homeLines } = tables;
  const tile = tiles[from];
  const crossed = Math.abs(from - to) === width ? homeLines[tile] & 255 : homeLines[tile] >> 8;
  const before = distance(from, home[tile], width) + detoursIn(tables, tiles, crossed);
  tiles[to] = tile;
  tiles[from] = 0;
  return distance(to, home[tile], width) + detoursIn(tables, tiles, crossed) - before;
}
