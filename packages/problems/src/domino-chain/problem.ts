import { defineProblem } from "backtrail";
import { NONE, strandingTurn } from "./bridge.ts";
import { starts } from "./obstacle.ts";
import { type Chain, type DominoInput, type TileGraph, toChain, toGraph } from "./tiles.ts";

export interface Line {
  laid: number;
  /** The vertex at the open end. */
  end: number;
  /** How many tiles of each kind are still to lay. */
  left: Int32Array;
}

type Data = TileGraph & { starts: number[] };

/**
 * A move is a turn, so equal tiles and a flipped double are one move. Every move that is offered
 * leads to a chain (Fleury's rule), so the search meets no dead end.
 */
export const problem = defineProblem<Line, Data, DominoInput, number, Chain>({
  prepare(input) {
    const graph = toGraph(input);
    return { ...graph, starts: starts(graph) };
  },
  initial: ({ copies }) => ({ laid: 0, end: NONE, left: Int32Array.from(copies) }),
  moves({ end, left }, offer, data) {
    if (end !== NONE) offerTurns(end, left, offer, data);
    else for (const start of data.starts) offerTurns(start, left, offer, data);
  },
  apply(state, turn, { from }) {
    state.laid++;
    state.left[turn >> 1]--;
    state.end = from[turn ^ 1];
  },
  undo(state, turn, { from }) {
    state.laid--;
    state.left[turn >> 1]++;
    state.end = state.laid === 0 ? NONE : from[turn];
  },
  isGoal: (state, { tileCount }) => state.laid === tileCount,
  answer: (_state, turns, data) => toChain(turns, data),
});

function offerTurns(
  vertex: number,
  left: Int32Array,
  offer: (turn: number) => void,
  graph: TileGraph,
): void {
  const stranding = strandingTurn(vertex, left, graph);
  for (const turn of graph.turnsAt[vertex]) {
    if (left[turn >> 1] > 0 && turn !== stranding) offer(turn);
  }
}
