import type { Graph } from "./graph.ts";
import type { TurnOf } from "./part-search.ts";
import { problem } from "./problem.ts";

/** The rules take a clause for each edge and color. */
const MOST_CLAUSES = 1_000_000;
const GROWTH = 4;
/** DSATUR alone is as good on a part that is this small, or this dense. */
const MOST_PLAIN = 40;
const MOST_DENSITY = 0.2;

export function suitsLearning({ neighbours }: Graph, part: readonly number[]): boolean {
  const degrees = part.reduce((sum, vertex) => sum + neighbours[vertex].length, 0);
  return part.length > MOST_PLAIN && degrees < MOST_DENSITY * part.length ** 2;
}

/**
 * DSATUR is quickest on dense graphs, and learning on sparse ones, where a failure has a small cause
 * far up the tree. They take turns that last about equally long, and grow.
 */
export const searchOrLearn: TurnOf = async ({ edges, colors }, turn) => {
  if (edges.length * colors > MOST_CLAUSES) return { model: problem, nodes: Infinity };
  const size = GROWTH ** (turn >> 1);
  if (turn % 2 === 0) return { model: problem, nodes: 100_000 * size };
  return { model: (await import("./rules.ts")).rules, nodes: 5000 * size, weight: 20 };
};
