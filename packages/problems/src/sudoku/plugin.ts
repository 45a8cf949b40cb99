import { definePlugin, type Question } from "backtrail";
import { sudokuByBands } from "./bands.ts";
import { sudokuAsCover } from "./cover.ts";
import { problem } from "./problem.ts";
import { read, split } from "./read.ts";
import { svg, text } from "./render.ts";
import { schema } from "./schema.ts";
import { verify } from "./verify.ts";
import { describe, draw, why, whyNot } from "./words.ts";

export type { SudokuInput } from "./grid.ts";
export type { Grid as SudokuAnswer } from "./grid.ts";
export { problem };

const questions: Question[] = ["solve", "count", "all", "sample"];

export default definePlugin({
  name: "sudoku",
  summary: "Fill a 4×4, 9×9 or 16×16 sudoku, or count its solutions",
  input: schema,
  maxFileMb: 64,
  read,
  split,
  problem,
  methods: {
    bands: {
      questions,
      supports: ({ grid }) => grid.length === 9 || "it is for 9×9 grids only",
      problem: sudokuByBands,
    },
    "exact-cover": { questions, problem: sudokuAsCover },
  },
  auto: ({ grid }, question) =>
    grid.length === 9 && questions.includes(question) ? "bands" : undefined,
  verify,
  describe,
  why,
  whyNot,
  draw,
  text,
  svg,
  examples: [
    {
      name: "one that takes guessing",
      text: ".5......8\n749.8..6.\n8..3...4.\n......1..\n2.69..7..\n...42.69.\n..3......\n9...47...\n...19....",
      status: "solved",
      count: 1,
    },
    {
      name: "one line",
      text: "5..2.1..93.9..7....7.6....5....4..288.......1..5...4....4..2.6.9.......4.27......",
      status: "solved",
      count: 1,
    },
    {
      name: "a drawn grid",
      text: "1 . | . .\n. . | 2 .\n----+----\n. 3 | . .\n. . | . 4",
      status: "solved",
      count: 1,
    },
    { name: "an empty 4×4 grid", text: "................", status: "solved", count: 288 },
    { name: "no solution", text: "12....3.........", status: "infeasible", count: 0 },
  ],
});
