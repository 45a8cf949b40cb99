import { definePlugin, type Method } from "backtrail";
import { type Hand, handSchema, type Straight, straightFrom } from "./hand.ts";
import { bitmask, elimination, type FindStart, gaps } from "./methods.ts";
import { problem } from "./problem.ts";
import { read, split } from "./read.ts";
import { explain, svg, text } from "./render.ts";
import { verify } from "./verify.ts";
import { describe, draw, why } from "./words.ts";

export type { Hand, Straight, StraightRule } from "./hand.ts";
export { problem } from "./problem.ts";

function method(findStart: FindStart): Method<Hand, Straight> {
  return {
    questions: ["solve"],
    run({ ranks, rule }) {
      const start = findStart(ranks, rule);
      if (start === undefined) return { status: "infeasible" };
      return { status: "solved", answer: straightFrom(start, ranks) };
    },
  };
}

export default definePlugin({
  name: "straight",
  summary: "Do five cards make a straight, with jokers wild?",
  input: handSchema,
  flags: {
    rule: {
      type: "string",
      help: "ace-low (default), ace-high (10 J Q K A too) or wrap (J Q K A 2 too)",
    },
  },
  maxFileMb: 16,
  split,
  read,
  problem,
  methods: { elimination: method(elimination), gaps: method(gaps), bitmask: method(bitmask) },
  explain,
  verify,
  describe,
  why,
  draw,
  text,
  svg,
  examples: [
    { name: "two jokers", text: "A 3 joker joker 5", status: "solved", count: 1 },
    { name: "open at both ends", text: "7 8 9 10 joker", status: "solved", count: 2 },
    { name: "ace high", text: "10 J Q K A", flags: { rule: "ace-high" }, status: "solved" },
    { name: "too far apart", text: "2 3 4 joker 8", status: "infeasible", count: 0 },
  ],
});
