// Models whose moves give slot after slot a value, with costs between pairs of slots.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createSearch, defineProblem, solve } from "backtrail";
import { board, channels, dice, masts, mesh, range, replay } from "./optimisation.ts";

const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
const SEED = Number(process.env.PROPERTY_SEED ?? 0);
const SEEDS = [0, 1, 2];

const annealing = (nodes, seed) => ({ strategy: "anneal", seed, limit: { nodes } });

test.each(SEEDS)("finds the channels that cost nothing, with seed %i", (seed) => {
  const input = masts(80, 8);
  const { cost, moves } = solve(channels, input, annealing(100_000, seed));
  expect([cost, replay(channels, input, moves)]).toEqual([0, 0]);
});

test("lays a scrambled grid out again, where values can only be swapped", () => {
  const costs = SEEDS.map((seed) => solve(board, mesh(5), annealing(150_000, seed)).cost);
  expect(Math.min(...costs)).toBe(mesh(5).wires.flat().length);
});

test("repeats under a node limit, however it is stepped", () => {
  const options = annealing(40_000, 3);
  const search = createSearch(board, mesh(5), options);
  for (let nodes = 1; !search.step(nodes);) nodes = 1 + ((nodes * 7) % 500);
  expect(search.result.moves).toEqual(solve(board, mesh(5), options).moves);
});

/** Its first half has costs by pairs alone, and its second has whatever `twists` name. */
function twisted(size, values, twists, seed) {
  const roll = dice(seed + 1);
  const weights = range(size).map((slot) => range(slot).map(() => (roll(3) ? 0 : roll(9) - 2)));
  const between = range(values).map(() => range(values).map(() => roll(5) / 4));
  const has = (twist, { length }) => 2 * length >= size && twists.includes(twist);
  const isRun = (chosen, value) => chosen.at(-1) === value && chosen.at(-2) === value;
  return defineProblem({
    initial: () => ({ chosen: [] }),
    moves({ chosen }, offer) {
      for (const value of range(values))
        if (!(has("not offered", chosen) && isRun(chosen, value))) offer(value);
      if (has("new values", chosen)) offer(values * chosen.length + chosen.at(-1));
    },
    apply({ chosen }, value) {
      if (has("refused", chosen) && value === chosen[0]) return false;
      chosen.push(value);
    },
    isGoal: ({ chosen }) =>
      chosen.length === size || (has("early goals", chosen) && isRun(chosen, chosen[1])),
    minimize: {
      cost({ chosen }, value) {
        if (has("infinite", chosen) && value === chosen[2] && value === chosen[3]) return Infinity;
        return chosen.reduce(
          (sum, other, at) =>
            sum + weights[chosen.length][at] * between[value % values][other % values],
          has("by threes", chosen) && isRun(chosen, value) ? 7 : 0,
        );
      },
      finalCost: ({ chosen }) => (has("final", chosen) ? 5 * new Set(chosen.slice(-9)).size : 0),
    },
  });
}

test("what the forecast lacks never makes a reported solution wrong", () => {
  const twists = fc.subarray([
    "not offered",
    "new values",
    "refused",
    "early goals",
    "infinite",
    "by threes",
    "final",
  ]);
  const shapes = [fc.integer({ min: 8, max: 70 }), fc.integer({ min: 4, max: 9 }), twists];
  fc.assert(
    fc.property(...shapes, fc.nat(1000), (size, values, names, seed) => {
      const problem = twisted(size, values, names, seed);
      const expectTrue = ({ moves, cost }) => expect(replay(problem, null, moves)).toBe(cost);
      expectTrue(solve(problem, null, { ...annealing(30_000, seed), onImproved: expectTrue }));
    }),
    { seed: SEED, numRuns: 20 * SCALE },
  );
});
