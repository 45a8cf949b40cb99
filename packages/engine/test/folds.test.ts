import { expect, test } from "vitest";
import { count, defineProblem, evaluate, sample, semirings, solutions, solve } from "backtrail";
import { queens, stairs } from "./small.ts";

test("counts are exact beyond 2^53", () => {
  const fibonacci101 = 573147844013817084101n;
  expect(count(stairs, 100).count).toBe(fibonacci101);
  expect(evaluate(stairs, 100, semirings.count()).value).toBe(fibonacci101);
});

test("the ready-made semirings", () => {
  expect(
    evaluate(
      stairs,
      9,
      semirings.minPlus(() => 1),
    ).value,
  ).toBe(5);
  expect(
    evaluate(
      stairs,
      9,
      semirings.maxPlus(() => 1),
    ).value,
  ).toBe(9);
  // With two kinds of long stride, the Jacobsthal numbers.
  expect(
    evaluate(
      stairs,
      6,
      semirings.count((_, stride) => stride),
    ).value,
  ).toBe(43n);
  // A coin picks the stride; the chance of landing on step n is (2 + (-1/2)^n) / 3.
  expect(
    evaluate(
      stairs,
      5,
      semirings.probability(() => 0.5),
    ).value,
  ).toBeCloseTo((2 - 1 / 32) / 3, 12);
  expect(
    evaluate(
      queens,
      3,
      semirings.minPlus(() => 1),
    ).value,
  ).toBe(Infinity);
  expect(() =>
    evaluate(
      stairs,
      3,
      semirings.minPlus(() => NaN),
    ),
  ).toThrow(/NaN/);
});

test.each(["dp", "dfs"])(
  "a sample under %s is uniform, though the tree is lopsided",
  (strategy) => {
    const draws = 17_000;
    const seen = new Map();
    for (const { moves } of sample(stairs, 8, draws, { strategy, seed: 7 }).solutions) {
      seen.set(moves.join(), (seen.get(moves.join()) ?? 0) + 1);
    }
    expect(seen.size).toBe(34);
    const expected = draws / 34;
    const chiSquared = [...seen.values()].reduce(
      (sum, times) => sum + (times - expected) ** 2 / expected,
      0,
    );
    // The 0.1% and 99.9% points for 33 degrees of freedom.
    expect(chiSquared).toBeGreaterThan(13.4);
    expect(chiSquared).toBeLessThan(63.9);
  },
);

test("a sample is uniform among more than 2^53 solutions, and follows its seed", () => {
  const draw = (seed) => sample(stairs, 150, 1000, { seed }).solutions.map(({ moves }) => moves);
  const drawn = draw(1);
  // The first and the last stride are each short with a chance of 1/φ.
  for (const index of [0, -1])
    expect(drawn.filter((moves) => moves.at(index) === 1).length / 1000).toBeCloseTo(0.618, 1);
  expect(draw(1)).toEqual(drawn);
  expect(draw(2)).not.toEqual(drawn);
});

test("solutions under dp walks into no dead end twice", () => {
  const expanded = [];
  const problem = defineProblem({
    initial: () => ({ left: 60 }),
    moves(state, offer) {
      expanded.push(state.left);
      if (state.left > 2) [1, 2].forEach((stride) => offer(stride));
      if (state.left === 60) offer(60);
    },
    apply: (state, stride) => void (state.left -= stride),
    isGoal: (state) => state.left === 0,
  });
  expect([...solutions(problem, 0, { strategy: "dp" })].map(({ moves }) => moves)).toEqual([[60]]);
  expect(expanded).toHaveLength(60);
});

test("tables stay right while their index is rebuilt in slices", () => {
  const grid = defineProblem({
    initial: (side) => ({ right: side, down: side }),
    moves(state, offer) {
      if (state.right > 0) offer(0);
      if (state.down > 0) offer(1);
    },
    apply: (state, isDown) => void (state[isDown ? "down" : "right"] -= 1),
    isGoal: (state) => state.right + state.down === 0,
  });
  let paths = 1n;
  for (let step = 1n; step <= 300n; step++) paths = (paths * (300n + step)) / step;
  const stats = { states: 301 * 301 - 1 };
  expect(count(grid, 300, { strategy: "dp" })).toMatchObject({ count: paths, stats });
  expect(solve(grid, 300, { strategy: "bfs" })).toMatchObject({ status: "solved", stats });
});
