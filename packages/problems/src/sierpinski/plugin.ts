import { definePlugin } from "backtrail";
import { figureSchema, refuse } from "./figure.ts";
import { problem } from "./problem.ts";
import { read } from "./read.ts";
import { svg, text } from "./render.ts";
import { verify } from "./verify.ts";
import { describe, draw } from "./words.ts";

export type { Figure, Point, Triangle } from "./figure.ts";
export { problem } from "./problem.ts";

export default definePlugin({
  name: "sierpinski",
  summary: "The filled triangles of the Sierpinski triangle of order n",
  input: figureSchema,
  flags: { size: { type: "string", help: "the side of the whole triangle (default 1)" } },
  maxFileMb: 1,
  read,
  question: "all",
  problem,
  refuse,
  verify,
  describe,
  draw,
  text,
  svg,
  examples: [
    { name: "order 3", text: "3", status: "solved", count: 27 },
    { name: "order 6", text: "6", status: "solved", count: 729 },
    { name: "one triangle", text: "0", status: "solved", count: 1 },
  ],
});
