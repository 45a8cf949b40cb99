import { bitset, defineProblem } from "backtrail";
import { leastTravel } from "./bound.ts";
import { toTicks } from "./clock.ts";
import type { TsptwAnswer, TsptwInput } from "./input.ts";
import { buildTables, reachesAll, type Tables } from "./tables.ts";

export interface State {
  at: number;
  /** When service starts there, in ticks. */
  time: number;
  /** The customers still to visit, and the way back to the depot. */
  unvisited: Uint32Array;
  /** The sum of their prices, kept up for the bound. */
  prices: number;
}

/** The travelling salesperson with time windows. A move is the next node to visit. */
export const problem = defineProblem<State, Tables, TsptwInput, number, TsptwAnswer>({
  prepare: buildTables,
  initial({ size, earliest, bound }) {
    const unvisited = bitset.full(size);
    bitset.remove(unvisited, 0);
    const prices = bound.prices.reduce((sum, price) => sum + price, 0);
    return { at: 0, time: earliest[0], unvisited, prices };
  },
  moves({ at, time, unvisited }, offer, tables) {
    const { size, successors, travel, earliest, latest } = tables;
    const words = unvisited.length;
    for (let word = 0; word < words; word++) {
      let bits = unvisited[word] & successors[at * words + word];
      for (; bits !== 0; bits &= bits - 1) {
        const next = word * 32 + 31 - Math.clz32(bits & -bits);
        const start = Math.max(earliest[next], time + travel[at * size + next]);
        if (start <= latest[next] && reachesAll(tables, unvisited, next, start)) offer(next);
      }
    }
  },
  apply(state, next, { size, travel, earliest, bound }) {
    state.time = Math.max(earliest[next], state.time + travel[state.at * size + next]);
    state.at = next;
    bitset.remove(state.unvisited, next);
    state.prices -= bound.prices[next];
  },
  isGoal: ({ at }, { end }) => at === end,
  minimize: {
    cost: ({ at }, next, { size, travel, scale }) => travel[at * size + next] / scale,
    remainingBound: ({ at, time, prices }, { bound, scale }) =>
      leastTravel(bound, at, time, prices) / scale,
  },
  key: ["at", "time", "unvisited"],
  dominance: { time: "less" },
  answer: (_, moves, tables) => schedule([0, ...moves], tables),
});

/** The search waits wherever that merges states, so arrivals come from the input's own windows. */
export function schedule(
  nodes: number[],
  { size, original, travel, input, scale }: Tables,
): TsptwAnswer {
  const tour = nodes.map((node) => original[node]);
  let time = 0;
  const arrivals = nodes.map((node, stop) => {
    const opens = toTicks(input.windows[tour[stop]][0], scale);
    const arrival = stop === 0 ? opens : time + travel[nodes[stop - 1] * size + node];
    time = Math.max(arrival, opens);
    return arrival / scale;
  });
  return { tour, arrivals };
}
