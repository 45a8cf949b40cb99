import { constraints } from "backtrail/constraints";
import { findClique } from "./clique.ts";
import { toGraph } from "./graph.ts";
import type { ColoringInput } from "./input.ts";

/** Graph coloring as rules. A clique takes the first colors, so that few renamings are searched. */
export const rules = constraints((m, input: ColoringInput) => {
  const graph = toGraph(input);
  const clique = findClique(graph);
  const colors = m.ints(graph.size, 1, input.colors ?? graph.size);
  clique.forEach((vertex, place) => m.require(colors[vertex].eq(place + 1)));
  graph.neighbours.forEach((around, vertex) => {
    for (const other of around) if (other < vertex) m.require(colors[vertex].ne(colors[other]));
  });
  m.minimize(m.max([0, ...colors]));
  return colors;
});
