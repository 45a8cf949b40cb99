import { defineProblem } from "backtrail";
import type { Cities } from "../../baselines/shortest-tour.ts";

/** Cities scattered by the minimal standard generator, the same on every run. */
export function scatterCities(size: number): Cities {
  let seed = 1;
  const coordinate = (): number => (seed = (seed * 48_271) % 2_147_483_647) % 1000;
  const places = Array.from({ length: size }, () => [coordinate(), coordinate()]);
  const rows = places.map(([x, y]) =>
    places.map(([toX, toY]) => Math.round(Math.hypot(x - toX, y - toY))),
  );
  const cheapest = rows.map((row, city) => Math.min(...row.filter((_, other) => other !== city)));
  return { size, distance: Int32Array.from(rows.flat()), cheapest: Int32Array.from(cheapest) };
}

export const tour = defineProblem({
  initial: ({ size, cheapest }: Cities) => ({
    city: 0,
    unvisited: (1 << size) - 2,
    atLeast: cheapest.reduce((sum, way) => sum + way),
  }),
  moves(state, offer) {
    for (let open = state.unvisited; open; open &= open - 1) offer(31 - Math.clz32(open & -open));
  },
  apply(state, next, { cheapest }) {
    state.atLeast -= cheapest[state.city];
    state.unvisited ^= 1 << next;
    state.city = next;
  },
  isGoal: (state) => state.unvisited === 0,
  minimize: {
    cost: (state, next, { size, distance }) => distance[state.city * size + next],
    finalCost: (state, { size, distance }) => distance[state.city * size],
    remainingBound: (state) => state.atLeast,
  },
});
