import { describe, expect, test } from "vitest";
import {
  best,
  defineProblem,
  explore,
  ProblemError,
  solutions,
  solve,
  UsageError,
} from "backtrail";
import { Random } from "../src/support/random.ts";
import { inBothLoops } from "./modes.ts";

const range = (size) => [...Array(size).keys()];
const ascending = (one, other) => one - other;
const names = (paths) => paths.map((moves) => moves.join()).sort();

/** Edges may be free, parallel, or loops. Costs are in tenths where it `isFractional`. */
function randomGraph(seed) {
  const random = new Random(seed);
  const below = (size) => Math.floor(random.fraction() * size);
  const size = 2 + below(7);
  const least = below(2);
  const edges = range(size + below(3 * size)).map((id) => ({
    id,
    from: below(size),
    to: below(size),
    cost: least + below(3),
  }));
  const finals = range(size).map((at) => (below(at === 0 ? 30 : 4) === 0 ? below(3) : -1));
  const graph = { size, edges, finals, unit: below(3) === 0 ? 0.1 : 1 };
  // Optimistic, but not consistent.
  const rests = range(size).map((at) => Math.min(...goalPaths(graph, at).map(({ cost }) => cost)));
  return { ...graph, bounds: rests.map((rest) => (rest < Infinity ? below(rest + 1) : below(9))) };
}

/** Every path that repeats no node, in depth-first order. */
function pathsFrom({ edges, finals }, at, seen = [at], moves = [], cost = 0) {
  const here = { at, seen, moves, cost };
  if (finals[at] >= 0) return [here];
  const onward = edges.filter(({ from, to }) => from === at && !seen.includes(to));
  return [
    here,
    ...onward.flatMap((edge) =>
      pathsFrom(
        { edges, finals },
        edge.to,
        [...seen, edge.to],
        [...moves, edge.id],
        cost + edge.cost,
      ),
    ),
  ];
}

function goalPaths(graph, from = 0) {
  return pathsFrom(graph, from)
    .filter(({ at }) => graph.finals[at] >= 0)
    .map((path) => ({ ...path, cost: path.cost + graph.finals[path.at] }));
}

function walker(initial, read, write, more = {}) {
  const problem = defineProblem({
    initial,
    moves(state, offer, { edges }) {
      const out = edges.filter(({ from }) => from === read(state));
      for (const { id } of state.isMirrored ? out.reverse() : out) offer(id);
    },
    apply: (state, id, { edges }) => void write(state, edges[id].to),
    isGoal: (state, { finals }) => finals[read(state)] >= 0,
    minimize: {
      cost: (_, id, { edges, unit }) => edges[id].cost * unit,
      finalCost: (state, { finals, unit }) => finals[read(state)] * unit,
      remainingBound: (state, { bounds, unit }) => bounds[read(state)] * unit,
    },
    cyclic: true,
    ...more,
  });
  const stateAt = (at) => {
    const state = initial();
    write(state, at);
    return state;
  };
  return { problem, read, stateAt };
}

const walkers = () => ({
  flat: walker(
    () => ({ at: 0 }),
    (state) => state.at,
    (state, to) => (state.at = to),
  ),
  typed: walker(
    () => ({ at: new Uint8Array(1) }),
    ({ at }) => at[0],
    ({ at }, to) => (at[0] = to),
  ),
  "in place": walker(
    () => ({ at: { x: [0] } }),
    ({ at }) => at.x[0],
    ({ at }, to) => (at.x[0] = to),
  ),
  replaced: walker(
    () => ({ at: new Set([0]) }),
    ({ at }) => [...at][0],
    (state, to) => (state.at = new Set([to])),
  ),
  // Equal keys offer their moves in other orders.
  "a key function": walker(
    () => ({ at: 0, isMirrored: false, trail: [] }),
    (state) => state.at,
    (state, to) => {
      state.at = to;
      state.isMirrored = !state.isMirrored;
      state.trail.push(to);
    },
    { key: ({ at }) => [at] },
  ),
});

/** The nodes on a best walk, and whether those can go round. */
function bestWalks(graph, costs, least) {
  const rests = range(graph.size).map((at) =>
    Math.min(...goalPaths(graph, at).map(({ cost }) => cost)),
  );
  const nodes = range(graph.size).filter((at) => costs[at] + rests[at] === least);
  const free = graph.edges.filter(
    ({ cost, from, to }) => cost === 0 && from !== to && graph.finals[from] < 0,
  );
  const goesRound = free.some(
    ({ from, to }) =>
      nodes.includes(from) &&
      pathsFrom({ ...graph, edges: free }, to).some(({ at }) => at === from),
  );
  return { nodes, goesRound };
}

inBothLoops(() => {
  describe.each(Object.keys(walkers()))(
    "on random cyclic graphs, with state that is %s",
    (kind) => {
      const graphs = range(70).map((seed) => randomGraph(4000 + seed));

      test("explore agrees with brute force, however it is cut short", () => {
        const { problem, read, stateAt } = walkers()[kind];
        let [endless, tied] = [0, 0];
        for (const [seed, graph] of graphs.entries()) {
          const units = (cost) => Math.round(cost / graph.unit);
          const all = pathsFrom(graph, 0);
          const costs = range(graph.size).map((node) =>
            Math.min(...all.filter(({ at }) => at === node).map(({ cost }) => cost)),
          );
          const least = Math.min(...goalPaths(graph).map(({ cost }) => cost));
          const cheapest = goalPaths(graph).filter(({ cost }) => cost === least);
          const most = seed % 5;
          for (const options of [{}, { maxCost: most * graph.unit }, { limit: { nodes: most } }]) {
            const map = explore(problem, graph, options);
            const known = [...map.states()].map(read);
            const reached = range(graph.size).filter(
              (at) => costs[at] <= ("maxCost" in options ? most : 99),
            );
            if (!options.limit) expect(map.status).toBe("complete");
            if (map.status === "complete") expect(known.toSorted(ascending)).toEqual(reached);
            expect(map.size).toBe(known.length);
            expect(known.map((at) => costs[at])).toEqual(
              reached
                .map((at) => costs[at])
                .sort(ascending)
                .slice(0, map.size),
            );
            for (const at of range(graph.size)) {
              const [cost, path] = [map.costTo(stateAt(at)), map.pathTo(stateAt(at))];
              if (!known.includes(at)) expect([cost, path]).toEqual([undefined, undefined]);
              else {
                expect(units(cost)).toBe(costs[at]);
                expect(all.find(({ moves }) => moves.join() === path.join())).toMatchObject({
                  at,
                  cost: costs[at],
                });
              }
            }
            const { optimal } = map;
            if (!optimal) {
              expect(
                least === Infinity ||
                  map.status === "stopped" ||
                  ("maxCost" in options && least > most),
              ).toBe(true);
              continue;
            }
            const { nodes, goesRound } = bestWalks(graph, costs, least);
            expect(units(optimal.cost)).toBe(least);
            expect(optimal.count).toBe(goesRound ? undefined : BigInt(cheapest.length));
            expect([...optimal.states()].map(read).sort(ascending)).toEqual(nodes);
            expect(names([...optimal.paths()].map(({ moves }) => moves))).toEqual(
              names(cheapest.map(({ moves }) => moves)),
            );
            endless += Number(goesRound);
            tied += Number(cheapest.length > 1);
          }
        }
        expect(Math.min(endless, tied)).toBeGreaterThan(0);
      });

      test("best and solutions give the paths that repeat no state", () => {
        const { problem } = walkers()[kind];
        for (const [seed, graph] of graphs.entries()) {
          const paths = goalPaths(graph);
          const costOf = new Map(paths.map(({ moves, cost }) => [moves.join(), cost]));
          for (const k of [1, 3, 40]) {
            const found = best(problem, graph, k).solutions;
            const wanted = [...costOf.values()].sort(ascending).slice(0, k);
            expect(found.map(({ cost }) => Math.round(cost / graph.unit))).toEqual(wanted);
            expect(found.map(({ moves }) => costOf.get(moves.join()))).toEqual(wanted);
            expect(new Set(names(found.map(({ moves }) => moves))).size).toBe(wanted.length);
          }
          const betterThan = (seed % 9) * graph.unit;
          const below = [...solutions(problem, graph, { betterThan })];
          expect(names(below.map(({ moves }) => moves))).toEqual(
            names(paths.filter(({ cost }) => cost < seed % 9).map(({ moves }) => moves)),
          );
          expect(below).toEqual([...solutions(problem, graph, { betterThan, strategy: "dfs" })]);
        }
      });
    },
  );
});

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const open = {
  initial: () => ({ x: 0, y: 0 }),
  moves: (_, offer) => STEPS.forEach((_, step) => offer(step)),
  apply(state, step, { size }) {
    state.x += STEPS[step][0];
    state.y += STEPS[step][1];
    if (Math.max(Math.abs(state.x), Math.abs(state.y)) > size) return false;
  },
  isGoal: ({ x, y }, { goal }) => x === goal && y === goal,
  cyclic: true,
};
const grid = defineProblem({ ...open, minimize: { cost: () => 1 } });

test("the 8-puzzle has 181,440 boards, of which two lie 31 moves from a corner", () => {
  const eight = defineProblem({
    initial: () => ({ tiles: Uint8Array.from(range(9)), blank: 0 }),
    moves({ blank }, offer) {
      if (blank % 3 > 0) offer(blank - 1);
      if (blank % 3 < 2) offer(blank + 1);
      if (blank > 2) offer(blank - 3);
      if (blank < 6) offer(blank + 3);
    },
    apply(state, cell) {
      state.tiles[state.blank] = state.tiles[cell];
      state.tiles[(state.blank = cell)] = 0;
    },
    isGoal: () => false,
  });
  const map = explore(eight, undefined);
  const farthest = [...map.states()].slice(-3);
  expect([map.status, map.size, map.optimal]).toEqual(["complete", 181_440, undefined]);
  expect(farthest.map((state) => map.costTo(state))).toEqual([30, 31, 31]);
  expect(map.pathTo(farthest[2])).toHaveLength(31);
  expect(map.costTo({ tiles: [256, 1, 2, 3, 4, 5, 6, 7, 8], blank: 0 })).toBeUndefined();
});

test("a count beyond 2^53 is exact, and its paths come one at a time", () => {
  const { optimal } = explore(defineProblem(open), { size: 40, goal: 40 });
  expect(optimal.count).toBe(107_507_208_733_336_176_461_620n);
  expect(optimal.paths().next().value.cost).toBe(80);
});

test("an endless space ends at a limit, with costs that are final", () => {
  for (const limit of [{ nodes: 5000 }, { memoryMb: 1 }, { ms: 5 }]) {
    const map = explore(grid, { size: Infinity, goal: 3 }, { limit });
    expect(map.status).toBe("stopped");
    const wrong = [...map.states()].filter(
      ({ x, y }) => x < 0 && map.costTo({ x, y }) !== Math.abs(x) + Math.abs(y),
    );
    expect(wrong).toEqual([]);
    if (!limit.ms) expect(map.optimal.count).toBe(20n);
  }
});

test("best and solutions map no more of an endless space than they need", () => {
  const input = { size: Infinity, goal: 3 };
  const { status, solutions: found } = best(grid, input, 21);
  expect([status, found.map(({ cost }) => cost)]).toEqual(["optimal", [...Array(20).fill(6), 8]]);
  expect([...solutions(grid, input, { betterThan: 7 })]).toHaveLength(20);
});

test("where the map does not fit, plain search takes over", () => {
  const wide = defineProblem({
    initial: () => ({ at: 0, ballast: new Int32Array(2000) }),
    moves: ({ at }, offer) => range(at === 0 ? 300 : 1).forEach((move) => offer(move + 1)),
    apply: (state, move) => void (state.at = state.at === 0 ? move : -1),
    isGoal: ({ at }) => at < 0,
    minimize: { cost: (_, move) => move },
    cyclic: true,
  });
  const limit = { memoryMb: 1 };
  const result = best(wide, undefined, 3, { limit });
  expect([result.strategy, ...result.solutions.map(({ cost }) => cost)]).toEqual(["dfs", 2, 3, 4]);
  expect([...solutions(wide, undefined, { limit, betterThan: 250 })]).toHaveLength(248);
});

test("a state may be a record of a linked graph, and a move one of its roads", () => {
  const cities = range(50).map((id) => ({ id, roads: [] }));
  for (const city of cities)
    for (const hop of [1, 7, 49])
      city.roads.push({ to: cities[(city.id + hop) % 50], km: hop === 7 ? 9 : 2 });
  const trip = defineProblem({
    initial: (cities) => ({ at: cities[0] }),
    moves: ({ at }, offer) => at.roads.forEach((road) => offer(road)),
    apply: (state, road) => void (state.at = road.to),
    isGoal: ({ at }) => at.id === 15,
    minimize: { cost: (_, road) => road.km },
    cyclic: true,
  });
  const map = explore(trip, cities);
  expect([map.size, map.optimal.cost, map.optimal.count]).toEqual([50, 20, 3n]);
  expect([...map.states()].every(({ at }) => cities.includes(at))).toBe(true);
  expect(map.pathTo({ at: cities[7] })[0]).toBe(cities[0].roads[1]);
  expect(best(trip, cities, 4).solutions.map(({ cost }) => cost)).toEqual([20, 20, 20, 24]);
  expect(solve(trip, cities).cost).toBe(20);
});

test("what explore cannot do is an error", () => {
  const input = { size: 2, goal: 2 };
  const map = explore(grid, input);
  expect(() => map.costTo({ x: 1 })).toThrow(/lacks the field "y"/);
  expect(() => map.pathTo({ x: 1, y: 1, z: 1 })).toThrow(UsageError);
  expect(() => explore(grid, input, { strategy: "dfs" })).toThrow(UsageError);
  expect(() => explore(grid, input, { maxCost: -1 })).toThrow(/"maxCost" must be/);
  const acyclic = { ...open, cyclic: false };
  expect(() => explore({ ...acyclic, maximize: { cost: () => 1 } }, input)).toThrow(UsageError);
  expect(() => explore({ ...acyclic, minimize: { cost: () => -1 } }, input)).toThrow(ProblemError);
});

test("a state that holds one object twice is found again", () => {
  const shared = defineProblem({
    initial() {
      const dials = [{ at: 0 }, { at: 0 }];
      return { tag: [[0]], pair: [], dials, held: dials[0] };
    },
    moves: (_, offer) => [0, 1].forEach((dial) => offer(dial)),
    apply(state, dial) {
      state.held = state.dials[dial];
      state.held.at = (state.held.at + 1) % 3;
      const note = { dial: [dial] };
      state.pair = [note, note];
      state.tag = [[dial]];
    },
    isGoal: () => false,
  });
  const map = explore(shared);
  const costs = [...map.states()].map((state) => map.costTo(state));
  expect([costs.length, costs.includes(undefined), costs.at(-1)]).toEqual([19, false, 5]);
});
