import { defineProblem } from "backtrail";
import { findClique } from "./clique.ts";
import { fringe, type Graph, toGraph } from "./graph.ts";
import { type ColoringAnswer, type ColoringInput, MOST_VERTICES } from "./input.ts";

export interface State {
  /** Each vertex's color from 1, or 0 while it has none. */
  colors: Uint16Array;
  /** For each vertex without a color: how many colors its neighbours have, then how many have none. */
  urgency: Int32Array;
  colored: number;
  used: number;
}

export interface Data extends Graph {
  mostColors: number;
  cliqueSize: number;
  /** The vertex to color at each step, or -1 where the most urgent one is. */
  fixedOrder: Int32Array;
  /** The vertices that are picked by urgency. */
  core: Uint16Array;
}

/** Above any vertex, color or degree. A move is `vertex * SPAN + color`. */
const BITS = 14;
const SPAN = 1 << BITS;

export const partsOf = (move: number): [vertex: number, color: number] => [
  move >> BITS,
  move & (SPAN - 1),
];

// Scratch space, which no callback reads before it has written it.
const taken = new Uint8Array(MOST_VERTICES + 2);
const blocked = new Int32Array(Math.ceil(MOST_VERTICES / 32));

/**
 * Graph coloring by DSATUR. A vertex takes a color already in use or the first new one, so each
 * way to divide the vertices is one solution, whatever its colors are called.
 */
export const problem = defineProblem<State, Data, ColoringInput, number, ColoringAnswer>({
  prepare(input, limits) {
    limits?.check();
    const graph = toGraph(input);
    const clique = findClique(graph, limits);
    const first = new Set(clique);
    const last = fringe(graph, clique.length).filter((vertex) => !first.has(vertex));
    const fixedOrder = new Int32Array(graph.size).fill(-1);
    fixedOrder.set(clique);
    fixedOrder.set(last, graph.size - last.length);
    const fixed = new Set(fixedOrder);
    const core = Uint16Array.from(graph.neighbours.keys()).filter((vertex) => !fixed.has(vertex));
    const mostColors = Math.min(input.colors ?? graph.size, graph.size);
    return { ...graph, mostColors, cliqueSize: clique.length, fixedOrder, core };
  },
  initial: ({ size, neighbours }) => ({
    colors: new Uint16Array(size),
    urgency: Int32Array.from(neighbours, ({ length }) => length),
    colored: 0,
    used: 0,
  }),
  moves(state, offer, data) {
    const { colors, used } = state;
    const vertex = nextVertex(state, data);
    const around = data.neighbours[vertex];
    const highest = Math.min(used + 1, data.mostColors);
    for (let color = 1; color <= highest; color++) taken[color] = 0;
    for (let index = 0; index < around.length; index++) taken[colors[around[index]]] = 1;
    for (let color = 1; color <= highest; color++) if (!taken[color]) offer(vertex * SPAN + color);
  },
  apply(state, move, data) {
    const color = move & (SPAN - 1);
    tellNeighbours(state, move >> BITS, color, 1, data);
    state.colors[move >> BITS] = color;
    state.colored++;
    if (color > state.used) state.used = color;
  },
  undo(state, move, data) {
    state.colors[move >> BITS] = 0;
    state.colored--;
    if (tellNeighbours(state, move >> BITS, move & (SPAN - 1), -1, data) === 0) state.used--;
  },
  isGoal: ({ colored }, { size }) => colored === size,
  minimize: {
    score: ({ used }) => used,
    scoreBound: ({ used }, { cliqueSize }) => Math.max(used, cliqueSize),
  },
  answer: ({ colors }) => renumber(colors),
});

export function nextVertex(state: State, { fixedOrder, core }: Data): number {
  const fixed = fixedOrder[state.colored];
  return fixed >= 0 ? fixed : mostUrgent(state, core);
}

function mostUrgent({ colors, urgency }: State, core: Uint16Array): number {
  let [best, highest] = [-1, -1];
  for (let index = 0; index < core.length; index++) {
    const vertex = core[index];
    if (urgency[vertex] > highest && colors[vertex] === 0) {
      best = vertex;
      highest = urgency[vertex];
    }
  }
  return best;
}

/** Updates urgencies as a vertex takes a color or gives it up. Returns how many others have it. */
function tellNeighbours(
  { colors, urgency }: State,
  vertex: number,
  color: number,
  sign: number,
  { size, words, adjacency, neighbours }: Data,
): number {
  let others = 0;
  for (let word = 0; word < words; word++) blocked[word] = 0;
  for (let other = 0; other < size; other++) {
    if (colors[other] !== color) continue;
    others++;
    const few = neighbours[other];
    if (few.length < words) {
      for (let index = 0; index < few.length; index++) blocked[few[index] >> 5] |= 1 << few[index];
    } else {
      for (let word = 0; word < words; word++) blocked[word] |= adjacency[other * words + word];
    }
  }
  const around = neighbours[vertex];
  for (let index = 0; index < around.length; index++) {
    const other = around[index];
    if (colors[other] !== 0) continue;
    urgency[other] += sign * (((~blocked[other >> 5] >> other) & 1) * SPAN - 1);
  }
  return others;
}

/** Numbers colors in the order that they appear, so that equal divisions give equal answers. */
export function renumber(colors: Iterable<number>): ColoringAnswer {
  const numbers = new Map<number, number>();
  return Array.from(colors, (color) => {
    const number = numbers.get(color) ?? numbers.size + 1;
    numbers.set(color, number);
    return number;
  });
}
