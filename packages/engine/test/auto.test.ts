import { describe, expect, test } from "vitest";
import { best, count, cursor, defineProblem, defineStrategy, solutions, solve } from "backtrail";
import { assignment, dice, range, replay, ring, scattered, seating, tour } from "./optimisation.ts";

const nearest = (distance, stop) =>
  Math.min(...distance[stop].filter((_, other) => other !== stop));
const boundedTour = defineProblem({
  ...tour,
  prepare: ({ distance }) => ({
    distance,
    least: distance.map((_, stop) => nearest(distance, stop)),
  }),
  minimize: {
    ...tour.minimize,
    remainingBound: ({ visited }, { least }) =>
      least.reduce((sum, each, stop) => (visited[stop] ? sum : sum + each), least[0]),
  },
});

describe("auto", () => {
  test("leaves a quick proof to the search that makes it", () => {
    const [auto, dfs] = ["auto", "dfs"].map((strategy) => solve(tour, scattered(8), { strategy }));
    expect([auto.strategy, auto.moves, auto.stats.nodes]).toEqual([
      "dfs",
      dfs.moves,
      dfs.stats.nodes,
    ]);
  });

  test("anneals where a proof is out of reach, and still has astar's bound", () => {
    const keyed = defineProblem({ ...boundedTour, key: ["at", "visited"] });
    const input = scattered(40);
    const auto = solve(keyed, input, { limit: { nodes: 30_000 } });
    expect(auto.strategy).toBe("anneal");
    expect(auto.bound).toBeGreaterThan(cursor(keyed, input).bound);
    expect(auto.bound).toBeLessThan(auto.cost);
  });

  test.each([
    ["dfs", boundedTour, 10],
    ["dp", defineProblem({ ...tour, key: ["at", "visited"] }), 11],
  ])("proves in four times the nodes what %s proves alone", (strategy, problem, size) => {
    const { cost, stats } = solve(problem, scattered(size), { strategy });
    const limit = { nodes: 4 * stats.nodes };
    expect(solve(problem, scattered(size), { limit })).toMatchObject({ status: "optimal", cost });
  });

  test("goes by the time limit where the node limit is far out of reach", () => {
    const { strategy, cost } = solve(tour, ring(40), { limit: { ms: 600, nodes: 1e12 } });
    expect(strategy).toBe("anneal");
    expect(cost).toBeLessThan(1.5 * ring(40).shortest);
  });

  test("anneals at once for a limit that asks for a good answer", () => {
    const input = ring(40);
    const { reason, stats } = solve(tour, input, { limit: { cost: 1.5 * input.shortest } });
    expect(reason).toBe("cost");
    expect(stats.nodes).toBeLessThan(100_000);
  });

  test("notices that states repeat though there is no key", () => {
    const input = scattered(13);
    const limit = { nodes: 2_000_000 };
    const result = solve(tour, input, { limit });
    expect(result).toMatchObject({ status: "optimal", strategy: "dp" });
    expect(replay(tour, input, result.moves)).toBe(result.cost);
  });

  // Each pays at the goal for something that a key would not see, and only the last order gets it.
  const [one, other] = [{ kind: "twin" }, { kind: "twin" }];
  test.each([
    [
      "the order of a Set",
      () => new Set(),
      (held, move) => held.add("abc"[move]),
      (held) => [...held][0] === "b",
    ],
    [
      "the order of keys",
      () => ({}),
      (held, move) => (held["abc"[move]] = 1),
      (held) => Object.keys(held)[0] === "b",
    ],
    [
      "which twin it holds",
      () => [],
      (held, move) => (held[0] ??= move === 0 ? one : other),
      (held) => held[0] === other,
    ],
  ])("merges no states that differ in %s", (_, make, note, pays) => {
    const problem = defineProblem({
      initial: () => ({ depth: 0, held: make() }),
      moves: (_, offer) => [0, 1].forEach((move) => offer(move)),
      apply(state, move) {
        note(state.held, move);
        if (state.depth++ === 0) note(state.held, 1 - move);
      },
      isGoal: ({ depth }) => depth === 1500,
      maximize: { score: ({ held }) => (pays(held) ? 1 : 0) },
    });
    expect(solve(problem, null, { limit: { nodes: 1_000_000 } })).toMatchObject({
      status: "optimal",
      strategy: "dp",
      cost: 1,
    });
  });

  test("does not anneal a problem whose undo may restore something outside the state", () => {
    const used = new Set();
    const outside = defineProblem({
      initial: () => ({ depth: 0 }),
      moves: (_, offer) => range(12).forEach((item) => used.has(item) || offer(item)),
      apply(state, item) {
        state.depth++;
        used.add(item);
      },
      undo(state, item) {
        state.depth--;
        used.delete(item);
      },
      isGoal: ({ depth }) => depth === 12,
      minimize: { cost: ({ depth }, item) => depth * item },
    });
    const result = solve(outside, null, { limit: { nodes: 50_000 } });
    expect([result.strategy, new Set(result.moves).size]).toEqual(["dfs", 12]);
  });

  test("bears endless lazy moves and endless branches, which a bound cuts", () => {
    const endless = defineProblem({
      initial: () => ({ depth: 0, sum: 0 }),
      *lazyMoves() {
        for (let step = 1; ; step++) yield step;
      },
      apply(state, step) {
        state.depth++;
        state.sum += step;
      },
      isGoal: ({ depth, sum }) => depth >= 30 && sum % 7 === 0,
      minimize: { cost: (_, step) => step, remainingBound: ({ depth }) => Math.max(0, 30 - depth) },
    });
    expect(solve(endless, null, { limit: { nodes: 3000 } })).toMatchObject({
      reason: "nodes",
      cost: 35,
    });
  });
});

describe("the first answer", () => {
  const SIDE = 300;
  const left = ({ x, y }) => 2 * (SIDE - 1) - x - y;
  const toll = (x, y) => 1 + ((x * x + 3 * y + x * y) % 7 === 0);
  const crossing = {
    initial: () => ({ x: 0, y: 0 }),
    moves({ x, y }, offer) {
      if (x > 0) offer("west");
      if (y > 0) offer("north");
      if (x < SIDE - 1) offer("east");
      if (y < SIDE - 1) offer("south");
    },
    apply(state, way) {
      state.x += (way === "east") - (way === "west");
      state.y += (way === "south") - (way === "north");
    },
    isGoal: (state) => left(state) === 0,
    cyclic: true,
  };

  test.each(["remainingBound", "guide"])("of a cyclic problem goes straight by its %s", (name) => {
    const problem = defineProblem({
      ...crossing,
      minimize: { cost: ({ x, y }) => toll(x, y), [name]: left },
    });
    const { moves, cost } = solve(problem, null, { limit: { nodes: 3 * SIDE } });
    expect(replay(problem, null, moves)).toBe(cost);
    expect(cost).toBeLessThan(1.15 * solve(problem, null, { strategy: "astar" }).cost);
  });

  test("under a limit is the greedy one, where there is a bound", () => {
    const costs = [];
    solve(boundedTour, ring(40), {
      limit: { nodes: 2000 },
      onImproved: ({ cost }) => costs.push(cost),
    });
    expect(costs[0]).toBe(ring(40).shortest);
  });
});

describe("guide", () => {
  const roll = dice(5);
  const items = range(40).map(() => ({ weight: 10 + roll(90), value: 10 + roll(90) }));
  const sack = defineProblem({
    initial: () => ({ next: 0, room: 600 }),
    moves: ({ next, room }, offer) =>
      (items[next].weight <= room ? [1, 0] : [0]).forEach((taken) => offer(taken)),
    apply(state, taken) {
      state.room -= taken * items[state.next++].weight;
    },
    isGoal: ({ next }) => next === items.length,
    maximize: { cost: ({ next }, taken) => taken * items[next].value },
  });
  const guidedBy = (guide) => defineProblem({ ...sack, maximize: { ...sack.maximize, guide } });

  test("ranks a beam's states", () => {
    const options = { strategy: "beam", limit: { nodes: 600 } };
    const optimum = solve(sack, null, { strategy: "dp" }).cost;
    const guided = guidedBy(
      ({ next, room }) => room * 1.3 * Math.min(1, (items.length - next) / 10),
    );
    expect(solve(guided, null, options).cost).toBeGreaterThan(0.97 * optimum);
  });

  test("proves nothing by the states that it passes over, even at an infinite cost", () => {
    const price = (depth, move) => (move === 8 ? Infinity : ((move + 1) * (depth + 3)) % 11);
    const misled = defineProblem({
      initial: () => ({ depth: 0, code: 0 }),
      moves: (_, offer) => [0, 1, 8, 2, 3, 4, 5, 6, 7].forEach((move) => offer(move)),
      apply(state, move) {
        state.depth++;
        state.code = 9 * state.code + move;
      },
      isGoal: ({ depth }) => depth === 3,
      minimize: { cost: ({ depth }, move) => price(depth, move), guide: ({ code }) => 99 * code },
    });
    const least = (depth) => Math.min(...range(9).map((move) => price(depth, move)));
    expect(solve(misled, null, { strategy: "beam" })).toMatchObject({
      status: "optimal",
      cost: least(0) + least(1) + least(2),
    });
  });

  test("must give a number", () => {
    expect(() =>
      solve(
        guidedBy(() => undefined),
        null,
        { strategy: "beam" },
      ),
    ).toThrow(/"guide" returned NaN/);
  });
});

describe("with neither a bound nor a guide, auto", () => {
  // Jobs in fixed windows, so that the best choice of them follows by a recurrence.
  const roll = dice(3);
  const jobs = range(120)
    .map(() => ({ from: roll(2000), pay: 1 + roll(50) }))
    .map((job) => ({ ...job, to: job.from + 5 + roll(60) }));
  const most = Array(2100).fill(0);
  for (let time = 2000; time >= 0; time--) {
    const starting = jobs.filter(({ from }) => from === time);
    most[time] = Math.max(most[time + 1], ...starting.map(({ pay, to }) => pay + most[to]));
  }
  const day = {
    initial: () => ({ clock: { now: 0 }, earned: 0, taken: [] }),
    moves: ({ clock }, offer) => jobs.forEach((job) => job.from >= clock.now && offer(job)),
    apply(state, job) {
      state.clock.now = job.to;
      state.earned += job.pay;
      state.taken.push(job);
    },
    isGoal: ({ clock }) => jobs.every(({ from }) => from < clock.now),
  };

  test.each([
    ["cost", { cost: (_, job) => job.pay }],
    ["score", { score: ({ earned }) => earned }],
  ])("prices the time that a solution uses up, for a %s", (_, maximize) => {
    const problem = defineProblem({ ...day, maximize });
    const options = { limit: { nodes: 20_000 } };
    const [result, again] = [0, 1].map(() => solve(problem, null, options));
    expect(result.cost).toBeGreaterThan(0.97 * most[0]);
    expect(replay(problem, null, result.moves)).toBe(result.cost);
    expect(again.moves).toEqual(result.moves);
  });
});

describe("start", () => {
  const first = { strategy: "dfs", limit: { nodes: 200 } };
  const input = ring(30);
  const { moves } = solve(tour, input, { strategy: "anneal", limit: { nodes: 30_000 } });

  test("is the first solution, for any strategy", () => {
    const costs = [];
    solve(tour, input, { ...first, start: moves, onImproved: ({ cost }) => costs.push(cost) });
    expect(costs).toEqual([input.shortest]);
  });

  test("passes over a stop that is gone, and adds one that is new", () => {
    const fewer = { distance: input.distance.slice(0, 29).map((row) => row.slice(0, 29)) };
    const without = moves.filter((stop) => stop !== 29);
    expect(solve(tour, fewer, { ...first, start: moves }).moves).toEqual(without);
    expect(
      replay(tour, input, solve(tour, input, { ...first, start: without }).moves),
    ).toBeLessThan(2 * input.shortest);
  });

  test("keeps each value in its slot, where one no longer fits", () => {
    const start = range(36)
      .map((guest) => guest % 6)
      .with(7, 99);
    const result = solve(seating, { tables: 6, seats: 6 }, { ...first, start });
    expect(result.moves.filter((table, guest) => table !== guest % 6).length).toBeLessThanOrEqual(
      2,
    );
  });

  test("is one solution, by the reading that fits it better", () => {
    const hours = range(30).map((job) => 1 + ((job * 37) % 41));
    const shop = defineProblem({
      initial: () => ({ next: 0, machines: range(3).map((id) => ({ id, load: 0 })) }),
      moves: ({ machines }, offer) => machines.forEach((machine) => offer(machine)),
      apply(state, machine) {
        machine.load += hours[state.next++];
      },
      isGoal: ({ next }) => next === hours.length,
      minimize: { score: ({ machines }) => Math.max(...machines.map(({ load }) => load)) },
    });
    const start = solve(shop, null, { limit: { nodes: 5000 } });
    for (const limit of [{ solutions: 1 }, { nodes: hours.length + 1 }])
      expect(solve(shop, null, { start, limit }).cost).toBe(start.cost);
  });

  test("knows object moves by value", () => {
    const start = range(14).map((job) => ({ agent: (job * 3) % 7, job }));
    expect(
      solve(assignment, { jobs: 14, agents: 7 }, { strategy: "dfs", limit: { nodes: 30 }, start })
        .cost,
    ).toBe(14);
  });

  test("solves a problem with no objective at once", () => {
    const plain = defineProblem({ ...tour, minimize: undefined });
    expect(solve(plain, input, { start: moves })).toMatchObject({ status: "solved", moves });
  });

  test("is for solve, and is a result or a list", () => {
    expect(() => count(tour, input, { start: moves })).toThrow(/"start" means nothing to "count"/);
    expect(() => solve(tour, input, { start: "first" })).toThrow(/must be an earlier result/);
  });
});

describe("shuffle", () => {
  const orders = defineProblem({
    initial: (size) => ({ left: range(size) }),
    lazyMoves: ({ left }) => left,
    apply(state, item) {
      state.left = state.left.filter((other) => other !== item);
    },
    isGoal: ({ left }) => left.length === 0,
  });
  const greedy = defineStrategy({
    name: "greedy",
    search(cursor, control) {
      while (!cursor.isGoal()) cursor.push(cursor.moves()[0]);
      control.report();
    },
  });

  test.each(["auto", "dp", "bfs", "beam", "lds", "restarts", greedy])(
    "draws an order from the seed, under %s",
    (strategy) => {
      const drawn = (seed) => solve(orders, 3, { strategy, shuffle: true, seed }).moves.join("");
      expect(new Set(range(60).map(drawn)).size).toBe(6);
      expect(drawn(7)).toBe(drawn(7));
    },
  );

  test("changes the order of a list, and not what is in it", () => {
    const listed = (options) =>
      [...solutions(orders, 4, options)].map(({ moves }) => moves.join(""));
    expect(listed({ shuffle: true })).not.toEqual(listed({}));
    expect(new Set(listed({ shuffle: true }))).toEqual(new Set(listed({})));
  });

  test("changes no optimum", () => {
    const costs = (options) =>
      best(boundedTour, scattered(7), 5, options).solutions.map(({ cost }) => cost);
    expect(costs({ shuffle: true, seed: 2 })).toEqual(costs({}));
    for (const strategy of ["dfs", "dp", "astar", "idastar", "beam", "lds", "restarts"]) {
      expect(solve(boundedTour, scattered(7), { strategy, shuffle: true }).cost).toBe(costs({})[0]);
    }
  });
});
