import { defineProblem } from "backtrail";
import { type Board, toBoard } from "./board.ts";
import { estimate, lowers, type Slides, slideTables } from "./estimate.ts";
import type { SlidingAnswer, SlidingInput } from "./input.ts";

interface State {
  tiles: Uint8Array;
  blank: number;
  /** Where the blank was before, since it never goes straight back. At first, where it is. */
  previous: number;
  /** The bound on the slides still needed, kept up slide by slide. */
  left: number;
}

interface Data {
  board: Board;
  slides: Slides;
}

/**
 * The sliding puzzle on any rectangle. A move has all that `undo` needs: from the lowest byte, the
 * cell whose tile slides, the state's `previous`, and whether the bound goes down.
 */
export const problem = defineProblem<State, Data, SlidingInput, number, SlidingAnswer>({
  prepare(input) {
    const board = toBoard(input);
    return { board, slides: slideTables(board) };
  },
  initial({ board }) {
    const blank = board.tiles.indexOf(0);
    return { tiles: board.tiles.slice(), blank, previous: blank, left: estimate(board) };
  },
  moves({ tiles, blank, previous }, offer, { board, slides }) {
    if (!board.solvable) return;
    for (let slide = blank * 4; slide < blank * 4 + 4; slide++) {
      const cell = slides.from[slide];
      if (cell < 0 || cell === previous) continue;
      offer(cell | (previous << 8) | (lowers(slides, tiles, slide, tiles[cell]) << 16));
    }
  },
  apply(state, move) {
    slideFrom(state, move & 255);
    state.left += 1 - 2 * (move >> 16);
  },
  undo(state, move) {
    slideFrom(state, state.previous);
    state.previous = (move >> 8) & 255;
    state.left -= 1 - 2 * (move >> 16);
  },
  isGoal: ({ left }) => left === 0,
  minimize: { cost: () => 1, remainingBound: ({ left }) => left },
  cyclic: true,
  answer(_, moves, { board }) {
    const replay = { tiles: board.tiles.slice(), blank: board.tiles.indexOf(0), previous: 0 };
    return moves.map((move) => {
      slideFrom(replay, move & 255);
      return replay.tiles[replay.previous];
    });
  },
});

function slideFrom(state: Omit<State, "left">, cell: number): void {
  const { tiles, blank } = state;
  tiles[blank] = tiles[cell];
  tiles[cell] = 0;
  state.previous = blank;
  state.blank = cell;
}
