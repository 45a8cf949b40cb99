import { expect, test } from "vitest";
import {
  best,
  count,
  createSearch,
  cursor,
  defineProblem,
  evaluate,
  sample,
  solve,
} from "backtrail";
import { inBothLoops } from "./modes.ts";
import { queens, threeBits } from "./small.ts";

const SOLVERS = ["dfs", "dp", "astar", "idastar", "beam", "lds", "restarts"];
const zero = () => 0;

inBothLoops(() => {
  test.each([
    [{ cost: () => NaN, remainingBound: () => -9 }, /"cost" returned NaN/],
    [{ cost: () => undefined, remainingBound: () => -9 }, /"cost" returned NaN, or no number/],
    [{ cost: () => -Infinity, remainingBound: zero }, /"cost" returned an infinitely good/],
    [{ cost: zero, finalCost: () => NaN, remainingBound: zero }, /"finalCost" returned NaN/],
    [{ cost: zero, remainingBound: () => NaN }, /"remainingBound" returned NaN/],
    [{ score: () => NaN, scoreBound: zero }, /"score" returned NaN/],
  ])("a bad number from the objective is an error: %#", (minimize, message) => {
    for (const strategy of SOLVERS)
      expect(() => solve(threeBits({ minimize }), 0, { strategy }), strategy).toThrow(message);
  });

  test("a missing bound is unknown, and an infinite one a dead end", () => {
    const cost = (state, move) => (state.depth === 2 ? -10 * move : move);
    for (const strategy of SOLVERS) {
      expect(
        solve(threeBits({ minimize: { cost, remainingBound: () => undefined } }), 0, { strategy })
          .cost,
      ).toBe(-10);
      expect(
        solve(threeBits({ maximize: { cost, remainingBound: () => undefined } }), 0, { strategy })
          .cost,
      ).toBe(2);
      expect(
        solve(threeBits({ maximize: { cost, remainingBound: () => -Infinity } }), 0, { strategy })
          .status,
      ).toBe("infeasible");
    }
  });

  test("a cyclic problem's costs must be non-negative and minimised", () => {
    for (const strategy of ["dfs", "astar"]) {
      expect(() =>
        solve(threeBits({ cyclic: true, minimize: { cost: () => -1 } }), 0, { strategy }),
      ).toThrow(/must not be negative/);
    }
    expect(() => solve(threeBits({ cyclic: true, maximize: { cost: zero } }), 0)).toThrow(
      /cannot "maximize"/,
    );
  });

  test("dp reports a cycle that was not declared", () => {
    const problem = threeBits({
      apply: (state) => void (state.depth = state.depth === 1 ? -1 : state.depth),
    });
    expect(() => count(problem, 0, { strategy: "dp" })).toThrow(/cyclic: true/);
    expect(() => solve(problem, 0, { strategy: "dp" })).toThrow(/cyclic: true/);
  });

  test("the root can be a goal", () => {
    const problem = threeBits({
      isGoal: () => true,
      minimize: { cost: zero, finalCost: () => 4, remainingBound: zero },
    });
    for (const strategy of SOLVERS)
      expect(solve(problem, 0, { strategy })).toMatchObject({
        status: "optimal",
        moves: [],
        cost: 4,
      });
    for (const strategy of ["dfs", "dp"])
      expect(sample(problem, 0, 1, { strategy })).toMatchObject({
        count: 1n,
        solutions: [{ moves: [] }],
      });
  });

  test("integer costs are exact up to 2^53, and tiny costs are told apart", () => {
    const big = {
      cost: (state, move) => (state.depth === 0 ? 2 ** 53 - 4 : 1 - move),
      remainingBound: zero,
    };
    const tiny = { cost: (_, move) => (2 - move) * 1e-15, remainingBound: zero };
    for (const strategy of SOLVERS) {
      expect(solve(threeBits({ minimize: big }), 0, { strategy }).cost).toBe(2 ** 53 - 4);
      expect(solve(threeBits({ minimize: tiny }), 0, { strategy }).moves).toEqual([1, 1, 1]);
    }
  });

  test("dominance weighs the cost so far, and keeps every state that is not beaten", () => {
    // Three ways to the same place; only the middle one is both quick enough and cheap.
    const ways = [
      { time: 1, cost: 9 },
      { time: 9, cost: 1 },
      { time: 5, cost: 5 },
    ];
    const problem = defineProblem({
      initial: () => ({ leg: 0, time: 0 }),
      moves: (state, offer) =>
        (state.leg === 0 ? ways : [{ time: 1, cost: 0 }]).forEach((way) => offer(way)),
      apply(state, way) {
        state.leg++;
        state.time += way.time;
        if (state.leg === 2 && state.time > 6) return false;
      },
      isGoal: (state) => state.leg === 2,
      minimize: { cost: (_, way) => way.cost, remainingBound: zero },
      dominance: { time: "less" },
    });
    for (const strategy of SOLVERS) expect(solve(problem, 0, { strategy }).cost).toBe(5);
    expect(count(problem, 0).count).toBe(2n);
  });
});

test.each([
  [() => solve(queens, 4, { stratgy: "dfs" }), /unknown option "stratgy"; did you mean "strategy"/],
  [() => solve(queens, 4, { strategy: "dsf" }), /unknown strategy "dsf"; did you mean "dfs"/],
  [() => solve(queens, 4, { limit: { node: 5 } }), /unknown limit "node"; did you mean "nodes"/],
  [() => solve(queens, 4, { limit: { ms: NaN } }), /"ms" must be a number/],
  [() => solve(queens, 4, { betterThan: 3 }), /needs a problem with "minimize"/],
  [() => solve(queens, 4, { atMost: 2 }), /"atMost" means nothing to "solve"/],
  [() => count(queens, 4, { atMost: 0 }), /"atMost" must be a whole number, 1 or more/],
  [() => best(threeBits({ minimize: { cost: zero } }), 0, 0), /whole number from 1/],
  [() => evaluate(queens, 4, {}), /a semiring is/],
  [() => createSearch(queens, 4).step(0), /1 or more/],
  [() => cursor(queens, 4).pop(), /at the root/],
  [() => cursor(queens, 4).answer(), /not at a goal/],
  [
    () => defineProblem({ ...queens, minimise: {} }),
    /unknown member "minimise"; did you mean "minimize"/,
  ],
  [
    () => defineProblem({ ...queens, minimize: { cost: zero, bound: zero } }),
    /unknown member "bound"/,
  ],
  [() => defineProblem({ ...queens, isGoal: undefined }), /"isGoal" must be of type function/],
  [() => defineProblem({ ...queens, lazyMoves: () => [] }), /exactly one of/],
  [
    () =>
      defineProblem({
        ...queens,
        *moves() {
          yield 1;
        },
      }),
    /call it "lazyMoves"/,
  ],
  [() => defineProblem({ ...queens, isGoal: async () => false }), /"isGoal" is async/],
  [
    () => solve({ ...queens, key: ["column"] }, 4),
    /unknown field "column"; did you mean "columns"/,
  ],
  [() => solve({ ...queens, initial: () => [0] }, 4), /must return a plain object/],
  [() => solve({ ...queens, initial: () => 0 }, 4), /must return a plain object/],
])("a mistake is named: %#", (call, message) => expect(call).toThrow(message));
