import { definePlugin } from "backtrail";
import { fitsCover, polyominoAsCover } from "./cover.ts";
import { obstacleOf } from "./obstacle.ts";
import { kindsOf } from "./pieces.ts";
import { polyomino } from "./problem.ts";
import { read } from "./read.ts";
import { svg, text } from "./render.ts";
import { schema } from "./schema.ts";
import { cellsOf } from "./shape.ts";
import { verify } from "./verify.ts";

export type { PolyominoAnswer, PolyominoInput } from "./pieces.ts";
export { polyomino };

export default definePlugin({
  name: "polyomino",
  summary: "Tile a board with the pentominoes, or with pieces that you draw",
  input: schema,
  flags: {
    orientation: {
      type: "string",
      help: "free (pieces turn and flip; the default), one-sided (they only turn) or fixed",
    },
  },
  read,
  problem: polyomino,
  methods: {
    "exact-cover": {
      questions: ["solve", "count", "all", "sample"],
      supports: fitsCover,
      problem: polyominoAsCover,
    },
  },
  // Where no piece comes twice, states seldom recur, and a table of them costs more than it saves.
  auto: (input, question) =>
    question !== "sample" &&
    kindsOf(input).every(({ copies, spare }) => copies.length === 1 && spare === undefined)
      ? "dfs"
      : undefined,
  explain: (input) => obstacleOf(cellsOf(input.board), kindsOf(input)),
  verify,
  text,
  svg,
  examples: [
    { name: "pentominoes", text: "3x20", status: "solved", count: 8 },
    { name: "dominoes", text: "4x4 dominoes any", status: "solved", count: 36 },
    {
      name: "a drawn board and pieces",
      text: "####\n#.##\n####\n\nLLL  TTT  V\nL     T   VV",
      status: "solved",
    },
    { name: "no tiling", text: "4x5 tetrominoes", status: "infeasible", count: 0 },
  ],
});
