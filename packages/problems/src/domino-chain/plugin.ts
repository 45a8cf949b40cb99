import { definePlugin } from "backtrail";
import { hierholzer } from "./hierholzer.ts";
import { obstacle } from "./obstacle.ts";
import { pairings } from "./pairings.ts";
import { problem } from "./problem.ts";
import { read } from "./read.ts";
import { svg, text } from "./render.ts";
import { inputSchema, partsOf, toGraph } from "./tiles.ts";
import { verify } from "./verify.ts";
import { describe, draw, whyNot } from "./words.ts";

export { problem } from "./problem.ts";
export type { Chain, DominoInput, Tile, Tiles } from "./tiles.ts";

/** The search looks for a bridge before each move, which is quadratic at worst. */
const MOST_TILES_TO_SEARCH = 2000;

export default definePlugin({
  name: "domino-chain",
  summary: "Lay every domino in one line, with matching halves touching",
  input: inputSchema,
  flags: { ring: { type: "boolean", help: "close the chain: its two ends must match as well" } },
  maxFileMb: 8,
  read: (text, { ring }) => (ring === true ? { tiles: read(text), ring } : read(text)),
  problem,
  methods: {
    pairings: { questions: ["count", "sample"], run: pairings },
    hierholzer: {
      questions: ["solve"],
      run(tiles) {
        const answer = hierholzer(tiles);
        return answer ? { status: "solved", answer } : { status: "infeasible" };
      },
    },
  },
  auto(input, question) {
    if (question === "count" || question === "sample") return "pairings";
    return question === "solve" && partsOf(input).tiles.length > MOST_TILES_TO_SEARCH
      ? "hierholzer"
      : undefined;
  },
  explain: (tiles) => obstacle(toGraph(tiles)),
  verify,
  describe,
  whyNot,
  draw,
  text,
  svg,
  examples: [
    { name: "two of each", text: "1-2 1-2 2-3 2-3 3-1 3-1 3-4", status: "solved" },
    { name: "four tiles", text: "1-4 1-6 2-6 3-4", status: "solved", count: 2 },
    { name: "repeats and doubles", text: "1-2 2-1 2-2 2-3 3-1 1-1", status: "solved", count: 24 },
    { name: "a whole set", text: "double-2", status: "solved", count: 12 },
    { name: "a ring", text: "1-2 2-3 3-1", flags: { ring: true }, status: "solved", count: 6 },
    {
      name: "a line that does not close",
      text: "1-2 2-3",
      flags: { ring: true },
      status: "infeasible",
      count: 0,
    },
    { name: "two rings", text: "1-2 2-3 3-1 4-5 5-6 6-4", status: "infeasible", count: 0 },
  ],
});
