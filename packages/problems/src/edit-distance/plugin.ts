import { definePlugin, memo, tabulate } from "backtrail";
import * as z from "zod/mini";
import { grouped } from "../shared/text.ts";
import { objectError } from "../shared/validate.ts";
import { bitParallel } from "./bit-parallel.ts";
import { svg } from "./picture.ts";
import { problem } from "./problem.ts";
import { read } from "./read.ts";
import { methodOf } from "./recurrence.ts";
import { text } from "./render.ts";
import { LONGEST_TEXT, UNITS } from "./texts.ts";
import { verify } from "./verify.ts";
import { describe, draw } from "./words.ts";

export { type Alignment, type Column, problem } from "./problem.ts";
export type { Texts } from "./texts.ts";

/** Up to here a whole table is filled before the other method has warmed up. */
const LARGEST_QUICK_TABLE = 100_000;

const side = z
  .string("expected a text")
  .check(
    z.maxLength(LONGEST_TEXT, `a text may be at most ${grouped(LONGEST_TEXT)} characters long`),
  );

export default definePlugin({
  name: "edit-distance",
  summary: "Turn one text into another with the fewest insertions, deletions and replacements",
  input: z.strictObject(
    {
      from: side,
      to: side,
      by: z.optional(z.enum(UNITS, "expected characters, words or lines")),
    },
    { error: objectError('{ "from": "kitten", "to": "sitting" }') },
  ),
  flags: {
    by: { type: "string", help: "what one edit changes: characters (default), words or lines" },
  },
  files: 2,
  maxFileMb: 16,
  read,
  problem,
  methods: {
    memo: methodOf(memo),
    tabulate: methodOf(tabulate),
    "bit-parallel": { questions: ["solve"], run: bitParallel },
  },
  auto({ from, to }, question) {
    if (question !== "solve") return undefined;
    return (from.length + 1) * (to.length + 1) <= LARGEST_QUICK_TABLE ? "tabulate" : "bit-parallel";
  },
  verify,
  describe,
  draw,
  unit: () => ["edit", "edits"],
  text,
  svg,
  examples: [
    { name: "two words", text: "kitten sitting", status: "optimal", cost: 3, count: 19_825 },
    { name: "accents", text: "crème creme", status: "optimal", cost: 1, count: 1683 },
    {
      name: "word by word",
      text: "the quick brown fox\nthe slow brown dog barks",
      flags: { by: "words" },
      status: "optimal",
      cost: 3,
    },
  ],
});
