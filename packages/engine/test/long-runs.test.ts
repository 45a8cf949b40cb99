import { expect, test } from "vitest";
import { count, defineProblem, solve } from "backtrail";
import { threeBits } from "./small.ts";

test("idastar does not stride from a corridor deep into a wide tree", () => {
  const funnel = defineProblem({
    initial: () => ({ depth: 0, turns: 0 }),
    moves(state, offer, corridor) {
      offer(0);
      if (state.depth >= corridor) offer(1);
    },
    apply(state, turn) {
      state.depth++;
      state.turns += turn;
    },
    isGoal: (state, corridor) => state.turns === 8 && state.depth === corridor + 8,
    minimize: { cost: () => 1, remainingBound: () => 0 },
  });
  for (const corridor of [100, 140, 200, 300, 1000]) {
    const result = solve(funnel, corridor, { strategy: "idastar", limit: { nodes: 1e6 } });
    expect(result).toMatchObject({ status: "optimal", cost: corridor + 8 });
  }
});

test("idastar looks for cycles again when they turn up late", () => {
  // A tree with no cycles, whose last leaf leads to two rooms with 100 doors between them.
  const rooms = defineProblem({
    initial: () => ({ at: 1 }),
    moves({ at }, offer) {
      if (at < 0) for (let door = 0; door < 100; door++) offer(-3 - at);
      else if (at < 2 ** 14) [at * 2, at * 2 + 1].forEach((child) => offer(child));
      else if (at === 2 ** 15 - 1) offer(-1);
    },
    apply(state, to) {
      state.at = to;
    },
    isGoal: () => false,
    cyclic: true,
  });
  const result = solve(rooms, null, { strategy: "idastar", limit: { nodes: 5e6 } });
  expect(result.status).toBe("infeasible");
});

test("a slow onProgress leaves the search most of the time", () => {
  let last = 0;
  const gaps = [];
  const signal = { aborted: false };
  count(threeBits({ isGoal: (state) => state.depth === 60 }), null, {
    signal,
    onProgress({ nodes }) {
      gaps.push(nodes - last);
      last = nodes;
      for (const end = performance.now() + 110; performance.now() < end;);
      signal.aborted = gaps.length === 3;
    },
  });
  expect(gaps[2]).toBeGreaterThan(4096);
});

test("callbacks may use `this`", () => {
  const problem = defineProblem({
    initial: () => ({ depth: 0 }),
    moves(state, offer) {
      if (!this.isGoal(state)) offer(1);
    },
    apply(state) {
      state.depth += this.initial().depth + 1;
    },
    isGoal(state) {
      return state.depth === this.initial().depth + 3;
    },
    minimize: {
      cost: () => 2,
      remainingBound(state) {
        return (3 - state.depth) * this.cost();
      },
    },
  });
  for (const strategy of ["dfs", "dp", "astar"]) {
    expect(solve(problem, null, { strategy })).toMatchObject({ status: "optimal", cost: 6 });
  }
});

test.each([
  ["numbers", (stride) => stride],
  ["objects", (stride) => ({ valueOf: () => stride })],
])("an undeclared cycle is an error, with %s for moves", (_, moveOf) => {
  const clock = defineProblem({
    initial: () => ({ hour: 0 }),
    moves: (_state, offer) => [5, 1].forEach((stride) => offer(moveOf(stride))),
    apply(state, stride) {
      state.hour = (state.hour + stride) % 12;
    },
    isGoal: () => false,
  });
  for (const ask of [solve, count]) {
    expect(() => ask(clock, null, { limit: { nodes: 1e6 } })).toThrow(/within 12 moves.*cyclic/);
  }
});
