import { type FlagValues, type Reading } from "backtrail";
import { readInteger } from "../shared/numbers.ts";
import { refuseJson, UNHEARD } from "../shared/reading.ts";
import { readAdjacencyList, readLabelledMatrix } from "./adjacency.ts";
import { readDimacs } from "./dimacs.ts";
import { readEdgeList, readEdgeTable } from "./edge-list.ts";
import { Edges, Lines } from "./edges.ts";
import type { ColoringInput } from "./input.ts";
import { isMatrix, readMatrix } from "./matrix.ts";

/** It cannot be an edge from a vertex named c, p or e. */
const DIMACS_LINE =
  /^[ \t"]*(?:c(?: \S+){2} \D|e[ \t,;"]+\d+[ \t,;"]+\d|p[ \t,;"]+(?:edges?\b|col\b|\w+[ \t,;"]+\d))/im;

/** A DIMACS file, a list of edges, or an adjacency list or matrix. */
export function readGraph(
  written: string,
  flags: FlagValues = {},
  _parts?: readonly string[],
  reading: Reading = UNHEARD,
): ColoringInput {
  // A name is one vertex, however its accents are encoded.
  const text = written.normalize();
  refuseJson(text);
  const edges = new Edges(flags.ignoreLoops === true, reading);
  const isDimacs = DIMACS_LINE.test(text.slice(0, 2 ** 20));
  const read = isDimacs ? readDimacs : isMatrix(text) ? readMatrix : readEdgeList;
  const graph =
    readLabelledMatrix(text, edges, reading) ??
    (isDimacs
      ? undefined
      : (readEdgeTable(text, edges, reading) ?? readAdjacencyList(text, edges, reading))) ??
    read(new Lines(text, isDimacs, reading), edges, reading);
  if (typeof flags.colors !== "string") return graph;
  return { ...graph, colors: readInteger({ text: flags.colors }, "--colors", { min: 1 }) };
}
