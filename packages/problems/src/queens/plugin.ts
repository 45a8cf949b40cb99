import { definePlugin } from "backtrail";
import { placeByFormula } from "./formula.ts";
import { isSize, type Placement, problem, SIZE_RULE } from "./problem.ts";
import { read } from "./read.ts";
import { svg, text } from "./render.ts";
import { verify } from "./verify.ts";
import { describe, draw, whyNot } from "./words.ts";

export { type Placement, problem } from "./problem.ts";

/** Past this size the search can need millions of nodes for its first placement. */
const LARGEST_QUICK_SEARCH = 21;

export default definePlugin<number, Placement, number>({
  name: "queens",
  summary: "Place n queens on an n × n board so that none attacks another",
  // One number needs no schema library, and loading one would double the command's start-up.
  input: {
    "~standard": {
      validate: (value) => (isSize(value) ? { value } : { issues: [{ message: SIZE_RULE }] }),
    },
  },
  maxFileMb: 1,
  read,
  problem,
  methods: {
    formula: {
      questions: ["solve"],
      run(size) {
        const answer = placeByFormula(size);
        return answer ? { status: "solved", answer } : { status: "infeasible" };
      },
    },
  },
  auto: (size, question) =>
    question === "solve" && size > LARGEST_QUICK_SEARCH ? "formula" : undefined,
  verify,
  describe,
  whyNot,
  draw,
  text,
  svg,
  examples: [
    { name: "a chessboard", text: "8", status: "solved", count: 92 },
    { name: "six queens", text: "6", status: "solved", count: 4 },
    { name: "too small a board", text: "3", status: "infeasible", count: 0 },
    { name: "a bad start", text: "17", status: "solved" },
  ],
});
