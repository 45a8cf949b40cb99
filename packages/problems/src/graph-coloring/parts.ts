import { type MethodRequest, type Outcome, solve } from "backtrail";
import { findClique } from "./clique.ts";
import { fringe, type Graph, toGraph } from "./graph.ts";
import type { ColoringAnswer, ColoringInput } from "./input.ts";
import { PartSearch, type TurnOf } from "./part-search.ts";
import { problem, renumber } from "./problem.ts";

interface Division {
  graph: Graph;
  cliqueSize: number;
  /** The vertices that can wait until all others have a color. */
  last: number[];
  /** The connected parts that the others form. */
  parts: number[][];
}

export function divide(input: ColoringInput): Division {
  const graph = toGraph(input);
  const cliqueSize = findClique(graph).length;
  const last = fringe(graph, cliqueSize);
  const placed = new Uint8Array(graph.size);
  for (const vertex of last) placed[vertex] = 1;
  const parts: number[][] = [];
  for (let first = 0; first < graph.size; first++) {
    if (placed[first]) continue;
    placed[first] = 1;
    const part = [first];
    for (const vertex of part) {
      for (const other of graph.neighbours[vertex]) {
        if (!placed[other]) part.push(other);
        placed[other] = 1;
      }
    }
    parts.push(part);
  }
  return { graph, cliqueSize, last, parts };
}

function subgraph({ neighbours }: Graph, part: number[]): ColoringInput {
  const numbers = new Map(part.map((vertex, index) => [vertex, index + 1]));
  const edges: [number, number][] = [];
  for (const [vertex, number] of numbers) {
    for (const other of neighbours[vertex]) {
      const otherNumber = numbers.get(other) ?? 0;
      if (otherNumber > number) edges.push([number, otherNumber]);
    }
  }
  return { vertices: part.length, edges };
}

/** Puts the parts' colorings together, and colors the remaining vertices. */
function assemble({ graph, last, parts }: Division, answers: ColoringAnswer[]): ColoringAnswer {
  const colors = new Uint16Array(graph.size);
  parts.forEach((part, index) => {
    part.forEach((vertex, place) => (colors[vertex] = answers[index][place]));
  });
  return fillIn(graph, colors, last);
}

/** Gives each of the vertices its first free color. */
function fillIn(graph: Graph, colors: Uint16Array, vertices: Iterable<number>): ColoringAnswer {
  for (const vertex of vertices) {
    const taken = new Set(graph.neighbours[vertex].map((other) => colors[other]));
    let color = 1;
    while (taken.has(color)) color++;
    colors[vertex] = color;
  }
  return renumber(colors);
}

/** How far past the time limit a first descent may go. */
const GRACE_MS = 100;

/** With no limit on colors, the search's first descent ends in a coloring. If time runs out, first fit does. */
function firstColoring(input: ColoringInput, msLeft: number): ColoringAnswer {
  const limit = {
    nodes: input.vertices + 2,
    ms: msLeft < Infinity ? Math.max(0, msLeft + GRACE_MS) : undefined,
  };
  const result = solve(problem, input, { strategy: "dfs", limit });
  if ("answer" in result && result.answer) return result.answer;
  const graph = toGraph(input);
  return fillIn(graph, new Uint16Array(graph.size), graph.neighbours.keys());
}

const colorsIn = (answer: ColoringAnswer): number => new Set(answer).size;

/**
 * Searches each connected part alone. One search over all of them would try every coloring of an
 * easy part again each time that it failed in a hard one.
 */
export async function colorByParts(
  input: ColoringInput,
  request: MethodRequest<ColoringAnswer>,
  turnOf: TurnOf = async () => ({ model: problem, nodes: Infinity }),
): Promise<Outcome<ColoringAnswer>> {
  const { options, budget } = request;
  const division = divide(input);
  const inputs = division.parts.map((part) => subgraph(division.graph, part));
  const answers = inputs.map((part) => firstColoring(part, budget.msLeft));
  const allowed = (input.colors ?? Infinity) + 1;
  const tooMany = Math.min(allowed, Math.ceil(options.betterThan ?? Infinity));
  // A part is searched until it is proved, or needs no more colors than another does.
  const standing = { bound: division.cliqueSize, tooMany: (): number => tooMany };

  function whole(): { answer: ColoringAnswer; cost: number } {
    const answer = assemble(division, answers);
    const found = { answer, cost: colorsIn(answer) };
    if (found.cost < tooMany) budget.report(found);
    return found;
  }

  whole();
  budget.reportBound(() => standing.bound);
  const worstFirst = [...answers.keys()].sort(
    (one, other) => colorsIn(answers[other]) - colorsIn(answers[one]),
  );
  const search = new PartSearch(request, turnOf);
  for (const index of worstFirst) {
    let colors = colorsIn(answers[index]);
    standing.tooMany = (): number => Math.min(tooMany, colors);
    const reason = await search.run(inputs[index], standing, (answer) => {
      if (colorsIn(answer) >= colors) return;
      answers[index] = renumber(answer);
      colors = colorsIn(answer);
      whole();
    });
    if (reason) return { status: "stopped", reason };
  }
  const best = whole();
  if (best.cost < tooMany) return { status: "optimal", ...best };
  return { status: options.betterThan === undefined ? "infeasible" : "none-better" };
}
