import { definePlugin } from "backtrail";
import { grouped } from "../shared/text.ts";
import { findClique } from "./clique.ts";
import { decodeBinary } from "./dimacs.ts";
import { toGraph } from "./graph.ts";
import { type ColoringInput, coloringInput } from "./input.ts";
import { searchOrLearn, suitsLearning } from "./learn.ts";
import { colorByParts, divide } from "./parts.ts";
import { problem } from "./problem.ts";
import { readGraph } from "./read.ts";
import {
  coloringsToText,
  coloringToSvg,
  isTooLargeToDraw,
  MOST_EDGES_DRAWN,
  MOST_VERTICES_DRAWN,
  nameOf,
} from "./render.ts";
import { LEAST_SCOUTED } from "./scouts.ts";
import { verifyColoring } from "./verify.ts";
import { describe, draw, whyNot } from "./words.ts";

export type { ColoringAnswer, ColoringInput } from "./input.ts";
export { problem };

function explain(input: ColoringInput): string {
  const clique = findClique(toGraph(input)).sort((one, other) => one - other);
  const cause = `the graph needs more colors than ${input.colors}`;
  if (clique.length <= (input.colors ?? Infinity)) return cause;
  return `${cause}: the vertices ${clique.map((vertex) => nameOf(input, vertex + 1)).join(" ")} are all neighbours`;
}

/** No limit reaches `auto`, and to divide a larger graph could take longer than the run may. */
const MOST_EDGES_DIVIDED = 250_000;

const FIVE_CYCLE = "p edge 5 5\ne 1 2\ne 2 3\ne 3 4\ne 4 5\ne 5 1";
const GROTZSCH = [
  "p edge 11 20",
  "e 1 2\ne 2 3\ne 3 4\ne 4 5\ne 5 1",
  "e 6 2\ne 6 5\ne 7 3\ne 7 1\ne 8 4\ne 8 2\ne 9 5\ne 9 3\ne 10 1\ne 10 4",
  "e 11 6\ne 11 7\ne 11 8\ne 11 9\ne 11 10",
].join("\n");

export default definePlugin({
  name: "graph-coloring",
  summary: "Color a graph with the fewest colors, so that neighbours differ",
  input: coloringInput,
  flags: {
    colors: { type: "string", help: "the most colors that may be used" },
    ignoreLoops: { type: "boolean", help: "skip edges that join a vertex to itself" },
  },
  maxFileMb: 100,
  decode: decodeBinary,
  read: readGraph,
  problem,
  methods: {
    parts: { questions: ["solve"], run: (input, request) => colorByParts(input, request) },
    learn: {
      questions: ["solve"],
      run: (input, request) => colorByParts(input, request, searchOrLearn),
    },
  },
  auto(input, question) {
    if (question !== "solve" || input.edges.length > MOST_EDGES_DIVIDED) return undefined;
    const { graph, parts } = divide(input);
    if (parts.some((part) => suitsLearning(graph, part))) return "learn";
    return parts.length > 1 || parts[0]?.length >= LEAST_SCOUTED ? "parts" : undefined;
  },
  refuse: (input, { svg }) =>
    svg && isTooLargeToDraw(input)
      ? `a picture can show at most ${MOST_VERTICES_DRAWN} vertices and ${grouped(MOST_EDGES_DRAWN)} edges`
      : undefined,
  explain,
  verify: verifyColoring,
  describe,
  whyNot,
  draw,
  unit: () => ["color", "colors"],
  text: coloringsToText,
  svg: coloringToSvg,
  examples: [
    {
      name: "Grötzsch's graph, with no triangle",
      text: GROTZSCH,
      status: "optimal",
      cost: 4,
      flags: { colors: "4" },
    },
    { name: "a ring of five", text: FIVE_CYCLE, status: "optimal", cost: 3, count: 11 },
    {
      name: "a wheel",
      text: "c A hub, and a rim of five\np edge 6 10\ne 1 2\ne 2 3\ne 3 4\ne 4 5\ne 5 1\ne 6 1\ne 6 2\ne 6 3\ne 6 4\ne 6 5",
      flags: { colors: "4" },
      status: "optimal",
      cost: 4,
      count: 5,
    },
    {
      name: "too few colors",
      text: FIVE_CYCLE,
      flags: { colors: "2" },
      status: "infeasible",
      count: 0,
    },
  ],
});
