import { definePlugin, type Question } from "backtrail";
import { fitsCover, polyominoAsCover } from "./cover.ts";
import { obstacleOf } from "./obstacle.ts";
import { kindsOf, type PolyominoInput } from "./pieces.ts";
import { problem } from "./problem.ts";
import { read } from "./read.ts";
import { svg, text } from "./render.ts";
import { schema } from "./schema.ts";
import { boundsOf, cellsOf } from "./shape.ts";
import { verify } from "./verify.ts";
import { describe, draw, why, whyNot } from "./words.ts";

export type { PolyominoAnswer, PolyominoInput } from "./pieces.ts";
export { problem };

/** Past this width, a gap that nothing fits is left too long before the scan comes back to it. */
const WIDE = 10;

function auto(input: PolyominoInput, question: Question): string | undefined {
  const { height, width } = boundsOf(cellsOf(input.board));
  const isWide = Math.min(height, width) > WIDE;
  if (question === "solve" && isWide && fitsCover(input) === true) return "exact-cover";
  // Where no piece comes twice, a table of states costs more than it saves.
  const repeats = kindsOf(input).some(
    ({ copies, spare }) => copies.length > 1 || spare !== undefined,
  );
  return repeats || question === "sample" ? undefined : "dfs";
}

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
  maxFileMb: 1,
  read,
  problem,
  methods: {
    "exact-cover": {
      questions: ["solve", "count", "all", "sample"],
      supports: fitsCover,
      problem: polyominoAsCover,
    },
  },
  auto,
  explain: (input) => obstacleOf(cellsOf(input.board), kindsOf(input)),
  verify,
  describe,
  why,
  whyNot,
  draw,
  text,
  svg,
  examples: [
    {
      name: "four pentominoes",
      text: "#####\n#####\n#####\n#####\n\nLLLL  PP  U U  YYYY\nL     PP  UUU   Y\n      P",
      status: "solved",
      count: 4,
    },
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
