import { defineProblem } from "backtrail";
import { areAdjacent, type Graph, toGraph } from "./graph.ts";
import type { ColoringAnswer, ColoringInput } from "./input.ts";

interface State {
  /** For each vertex: 1 more than its neighbours without a color, or 0 once it has one. */
  open: Uint16Array;
  used: number;
  /** The vertices without a color, and the edges among them. */
  vertices: number;
  edges: number;
}

/** A sparse graph has far too many classes to list. */
const MOST_STEPS = 3000;
const MOST_OFFERED = 24;

/**
 * Coloring a whole class at a time, after Leighton's RLF: a good class leaves few edges behind. It
 * offers only some classes, so it is for `beam` to find colorings with, and proves nothing.
 */
export const byClasses = defineProblem<
  State,
  Graph & ColoringInput,
  ColoringInput,
  number[],
  ColoringAnswer
>({
  prepare: (input) => ({ ...input, ...toGraph(input) }),
  initial: ({ size, neighbours }) => ({
    open: Uint16Array.from(neighbours, ({ length }) => length + 1),
    used: 0,
    vertices: size,
    edges: neighbours.reduce((sum, { length }) => sum + length, 0) / 2,
  }),
  moves({ open, used }, offer, data) {
    if (used < (data.colors ?? Infinity))
      for (const members of heavyClasses(open, data)) offer(members);
  },
  apply(state, members, { neighbours }) {
    const { open } = state;
    for (const vertex of members) {
      state.edges -= open[vertex] - 1;
      open[vertex] = 0;
      for (const other of neighbours[vertex]) if (open[other] > 0) open[other]--;
    }
    state.vertices -= members.length;
    state.used++;
  },
  isGoal: ({ vertices }) => vertices === 0,
  // States of one layer have as many colors, so the guide need only rank what is left.
  minimize: { cost: () => 1, guide: ({ edges }) => edges },
  key: ["open", "used"],
  answer(_, classes, { size }) {
    const colors = Array<number>(size);
    classes.forEach((members, index) => members.forEach((vertex) => (colors[vertex] = index + 1)));
    return colors;
  },
});

/** The classes that take away the most edges, of those with the busiest vertex that a short search meets. */
function heavyClasses(open: Uint16Array, graph: Graph): number[][] {
  const found: { members: number[]; weight: number }[] = [];
  const members: number[] = [];
  let steps = MOST_STEPS;
  function grow(candidates: number[], weight: number, choices: number): void {
    const least = found.length === MOST_OFFERED ? found[MOST_OFFERED - 1].weight : 0;
    if (candidates.length === 0 && weight > least) {
      const rank = found.findLastIndex((other) => other.weight >= weight) + 1;
      found.splice(rank, 0, { members: members.slice(), weight });
      if (found.length > MOST_OFFERED) found.pop();
    }
    let ahead = candidates.reduce((sum, vertex) => sum + open[vertex], 0);
    for (
      let index = 0;
      index < choices && weight + ahead > least && (index === 0 || steps > 0);
      index++
    ) {
      const vertex = candidates[index];
      const rest = candidates.filter(
        (other, at) => at > index && !areAdjacent(graph, vertex, other),
      );
      steps--;
      members.push(vertex);
      grow(rest, weight + open[vertex], rest.length);
      members.pop();
      ahead -= open[vertex];
    }
  }
  const uncolored = [...open.keys()].filter((vertex) => open[vertex] > 0);
  grow(
    uncolored.sort((one, other) => open[other] - open[one]),
    0,
    1,
  );
  return found.map((each) => each.members);
}
