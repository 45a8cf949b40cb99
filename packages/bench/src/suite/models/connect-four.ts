import { defineGame, type Game } from "backtrail/games";
import {
  boardAfter,
  drop,
  emptyBoard,
  evaluation,
  FOURS_THROUGH,
  offerColumns,
  scoreOfWin,
  WIN,
  type Board,
} from "../../baselines/connect-four-rules.ts";

/** Pons's scores are the mover's. */
const rangeAfter = (stones: number): [number, number] => {
  const odd = stones & 1;
  return [-scoreOfWin(stones + 1 - odd) | 0, scoreOfWin(stones + odd)];
};
const scoreOfLast = (stones: number): number =>
  stones % 2 === 1 ? scoreOfWin(stones - 1) : -scoreOfWin(stones - 1);

/** Its input is the columns played so far. */
export const scoredFlat: Game<Board, number[]> = defineGame({
  initial: (played: number[]) => boardAfter(played),
  player: ({ stones }) => stones & 1,
  moves: offerColumns,
  apply: drop,
  outcome: ({ won, stones }) => (won !== 0 ? scoreOfLast(stones) : stones === 42 ? 0 : undefined),
  range: ({ stones }) => rangeAfter(stones),
  key: ["mineLeft", "mineRight", "theirsLeft", "theirsRight"],
});

interface Grid {
  columns: number[][];
  stones: number;
  isWon: boolean;
}

/** The bare rules, which know nothing of threats. */
export const scoredInArrays: Game<Grid, unknown> = defineGame({
  initial: (): Grid => ({ columns: [[], [], [], [], [], [], []], stones: 0, isWon: false }),
  player: ({ stones }) => stones % 2,
  moves({ columns }, offer) {
    for (const column of [3, 2, 4, 1, 5, 0, 6]) if (columns[column].length < 6) offer(column);
  },
  apply(state, column) {
    const { columns } = state;
    const player = state.stones++ % 2;
    const row = columns[column].push(player) - 1;
    state.isWon = FOURS_THROUGH[6 * column + row].some((four) =>
      four.every((cell) => columns[Math.floor(cell / 6)][cell % 6] === player),
    );
  },
  outcome: ({ isWon, stones }) => (isWon ? scoreOfLast(stones) : stones === 42 ? 0 : undefined),
  range: ({ stones }) => rangeAfter(stones),
});

/** For matches. A sooner win is worth more. */
export const played: Game<Board, unknown> = defineGame({
  initial: emptyBoard,
  player: ({ stones }) => stones & 1,
  moves: offerColumns,
  apply: drop,
  outcome: ({ won, stones }) =>
    won !== 0 ? (stones & 1 ? 1 : -1) * (WIN + 42 - stones) : stones === 42 ? 0 : undefined,
  evaluate: (board) => (board.stones & 1 ? 0 - evaluation(board) : evaluation(board)),
  range: ({ stones }) => [stones - WIN - 41, WIN + 41 - stones],
  key: ["mineLeft", "mineRight", "theirsLeft", "theirsRight"],
});
