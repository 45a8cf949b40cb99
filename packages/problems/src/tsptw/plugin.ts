import { definePlugin } from "backtrail";
import { tableFlags } from "../shared/table/flags.ts";
import { tsptwInput } from "./input.ts";
import { PLACES } from "./places.ts";
import { problem } from "./problem.ts";
import { readTsptw } from "./read.ts";
import { toursToText, tourToSvg } from "./render.ts";
import { verifyTour } from "./verify.ts";
import { describe, draw, whyNot } from "./words.ts";

export type { TsptwAnswer, TsptwInput } from "./input.ts";
export { problem };

export default definePlugin({
  name: "tsptw",
  summary: "Find the shortest round trip that reaches each customer within a time window",
  input: tsptwInput,
  flags: {
    round: {
      type: "string",
      help: "none (default), down or nearest: for distances between coordinates",
    },
    column: tableFlags(PLACES).column,
  },
  maxFileMb: 64,
  read: readTsptw,
  problem,
  verify: verifyTour,
  describe,
  whyNot,
  draw,
  unit: () => "in travel time",
  text: toursToText,
  svg: tourToSvg,
  examples: [
    {
      name: "four customers",
      text: "5\n0 4 7 6 3\n4 0 3 8 6\n7 3 0 5 9\n6 8 5 0 4\n3 6 9 4 0\n0 60\n15 30\n0 25\n20 40\n0 10",
      status: "optimal",
      cost: 19,
      count: 4,
    },
    {
      name: "wide windows",
      text: "6\n0 4 7 6 3 5\n4 0 3 8 6 2\n7 3 0 5 9 4\n6 8 5 0 4 7\n3 6 9 4 0 8\n5 2 4 7 8 0\n0 90\n10 40\n0 35\n12 45\n0 40\n18 45",
      status: "optimal",
      cost: 22,
      count: 98,
    },
    {
      name: "a detour is quicker",
      text: "3\n0 0.1 9\n0.1 0 0.2\n0.4 0.2 0\n0 20\n0 20\n0 0.3",
      status: "optimal",
      cost: 0.7,
      count: 1,
    },
    {
      name: "two places at once",
      text: "3\n0 5 5\n5 0 5\n5 5 0\n0 50\n5 8\n5 8",
      status: "infeasible",
      count: 0,
    },
    {
      name: "eleven customers, by annealing",
      text: "x,y,earliest,latest\n50,50,0,999\n2,83,300,530\n37,79,100,330\n83,22,300,530\n56,57,0,230\n89,21,400,630\n39,38,400,630\n43,86,300,530\n7,4,100,330\n91,55,300,530\n79,90,0,230\n53,96,400,630",
      flags: { round: "nearest" },
      status: "optimal",
      cost: 466,
      count: 1193,
      strategy: "anneal",
    },
  ],
});
