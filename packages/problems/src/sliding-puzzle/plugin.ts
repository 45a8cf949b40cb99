import { definePlugin, type Plugin, type Question } from "backtrail";
import { toBoard } from "./board.ts";
import { deepen } from "./deepen.ts";
import { estimate } from "./estimate.ts";
import { type SlidingAnswer, type SlidingInput, slidingInput } from "./input.ts";
import { problem } from "./problem.ts";
import { readBoard, splitBoards } from "./read.ts";
import { slidesToSvg, slidesToText } from "./render.ts";
import { verifySlides } from "./verify.ts";
import { describe, draw, whyNot } from "./words.ts";

export type { SlidingAnswer, SlidingInput } from "./input.ts";
export { problem };

/** Up to this many cells, a table of the boards reached stays small. */
const MOST_CELLS_FOR_A_TABLE = 9;
/** From this far out no proof is in reach, and `idastar` would have no answer to show either. */
const HOPELESS_ESTIMATE = 60;

function pickStrategy(input: SlidingInput, question: Question): string | undefined {
  if (question !== "solve") return question === "best" ? "deepening" : undefined;
  const board = toBoard(input);
  // On a narrow board the bound is weak, and many ways lead to each board.
  const isNarrow = Math.min(board.width, board.height) <= 2;
  if (isNarrow || board.tiles.length <= MOST_CELLS_FOR_A_TABLE) return undefined;
  return board.tiles.length > 16 && estimate(board) >= HOPELESS_ESTIMATE ? "beam" : "idastar";
}

function explain(input: SlidingInput): string {
  const cause = "no slides lead from this board to the goal";
  if (input.goalBoard) return cause;
  const isOtherGoalLast = input.goal !== "blank-last";
  const other = toBoard({ ...input, goal: isOtherGoalLast ? "blank-last" : "blank-first" });
  const advice = "if you aim for another board, give it with --goal";
  if (!other.solvable) return `${cause}; ${advice}`;
  return isOtherGoalLast
    ? `${cause} 0 1 2 …, but with --blank-last there is a solution; ${advice}`
    : `${cause} 1 2 … 0, but without --blank-last there is a solution; ${advice}`;
}

const plugin: Plugin<SlidingInput, SlidingAnswer, SlidingInput> = definePlugin({
  name: "sliding-puzzle",
  summary: "Put the tiles of a 15-puzzle, or of any rectangle, in order in the fewest slides",
  input: slidingInput,
  flags: {
    blankLast: { type: "boolean", help: "aim for 1 2 3 … with the blank last, not 0 1 2 …" },
    goal: { type: "string", help: 'aim for this board, such as "1 2 3 / 8 0 4 / 7 6 5"' },
    width: { type: "string", help: "the tiles in a row, for a rectangle typed on one line" },
  },
  maxFileMb: 16,
  split: splitBoards,
  read: readBoard,
  problem,
  methods: {
    deepening: { questions: ["best"], run: (input, request) => deepen(plugin, input, request) },
  },
  auto: pickStrategy,
  explain,
  verify: verifySlides,
  describe,
  whyNot,
  draw,
  unit: () => ["slide", "slides"],
  text: slidesToText,
  svg: slidesToSvg,
  examples: [
    {
      name: "eight tiles",
      text: "1 4 2\n6 _ 5\n7 3 8",
      status: "optimal",
      cost: 6,
      strategy: "idastar",
    },
    {
      name: "a rectangle, blank last",
      text: "4 1 3 / 2 0 5",
      flags: { blankLast: true },
      status: "optimal",
      cost: 5,
    },
    {
      name: "a goal of your own",
      text: "2 8 3 / 1 6 4 / 7 0 5",
      flags: { goal: "1 2 3 / 8 0 4 / 7 6 5" },
      status: "optimal",
      cost: 5,
    },
    { name: "two tiles swapped", text: "0 2 1 3", status: "infeasible" },
  ],
});

export default plugin;
