import { definePlugin } from "backtrail";
import { cardsSchema } from "./hand.ts";
import { problem } from "./problem.ts";
import { read } from "./read.ts";
import { svg, text } from "./render.ts";
import { verify } from "./verify.ts";
import { describe, draw, whyNot } from "./words.ts";

export type { Cards, Fifteen } from "./hand.ts";
export { problem } from "./problem.ts";

export default definePlugin({
  name: "cribbage",
  summary: "Every set of cards in a hand that sums to 15",
  input: cardsSchema,
  maxFileMb: 1,
  read,
  question: "all",
  problem,
  verify,
  describe,
  whyNot,
  draw,
  text,
  svg,
  examples: [
    { name: "three fifteens", text: "5S AH 9S 6H 5H", status: "solved", count: 3 },
    { name: "the best hand", text: "5C 5D 5H 5S JC", status: "solved", count: 8 },
    { name: "the whole hand", text: "AS 2S 3S 4S 5S", status: "solved", count: 1 },
    { name: "all even", text: "2C 4D 6H 8S QC", status: "infeasible", count: 0 },
    { name: "threes and sixes", text: "3S 3H 3D 3C 6S 6H 6D 6C", status: "solved", count: 40 },
  ],
});
