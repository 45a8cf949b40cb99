import { definePlugin } from "backtrail";
import { tableFlags } from "../shared/table/flags.ts";
import { tsptwInput } from "./input.ts";
import { PLACES } from "./places.ts";
import { problem } from "./problem.ts";
import { readTsptw } from "./read.ts";
import { toursToText, tourToSvg } from "./render.ts";
import { verifyTour } from "./verify.ts";
import { describe, draw } from "./words.ts";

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
      name: "eighteen customers, by annealing",
      text: "x,y,earliest,latest\n50,50,0,1200\n38,13,0,700\n61,19,200,900\n8,2,0,700\n70,37,200,900\n28,66,0,700\n46,35,300,1000\n13,33,0,700\n3,82,0,700\n34,24,100,800\n39,37,0,700\n11,77,100,800\n85,49,100,800\n31,22,300,1000\n60,35,0,700\n70,38,0,700\n37,73,0,700\n97,65,100,800\n52,54,0,700",
      flags: { round: "nearest" },
      strategy: "anneal",
    },
  ],
});
