// One model can be written in many ways, and each should get as good an answer.
import { describe, expect, test } from "vitest";
import { defineProblem, solve } from "backtrail";
import { channels, masts, range, replay, ring, scattered, tour } from "./optimisation.ts";

const anneal = (problem, input, nodes, options = {}) =>
  solve(defineProblem(problem), input, { strategy: "anneal", limit: { nodes }, ...options });

/** `wrap` makes a richer move, and `unwrap` gets the plain one back. */
const withMoves = (problem, wrap, unwrap) => ({
  ...problem,
  moves: (state, offer, data) =>
    problem.moves(state, (move) => offer(wrap(move, state, data)), data),
  apply: (state, move, data) => problem.apply(state, unwrap(move), data),
  minimize: {
    ...problem.minimize,
    cost: (state, move, data) => problem.minimize.cost(state, unwrap(move), data),
  },
});

/** The state keeps the total so far, and the objective is a score. */
function withTotal(problem) {
  const { cost, finalCost = () => 0 } = problem.minimize;
  return {
    ...problem,
    initial: (data) => ({ ...problem.initial(data), total: 0 }),
    apply(state, move, data) {
      state.total += cost(state, move, data);
      return problem.apply(state, move, data);
    },
    minimize: { score: (state, data) => state.total + finalCost(state, data) },
  };
}

function expectBest(problem, input, nodes, best) {
  const { cost, moves } = anneal(problem, input, nodes);
  expect([cost, replay(defineProblem(problem), input, moves)]).toEqual([best, best]);
}

describe("a tour is within 6% of the plain model's", () => {
  const input = scattered(100);
  const plain = anneal(tour, input, 60_000).cost;
  const legs = withMoves(
    tour,
    (to, { at }) => ({ from: at, to }),
    ({ to }) => to,
  );
  test.each(
    Object.entries({
      "where a move is a leg": legs,
      "where it is a leg, which allows tests": {
        ...legs,
        allows: ({ at, visited }, { from, to }) => from === at && !visited[to],
      },
      "where it comes with its length": withMoves(
        tour,
        (to, { at }, { distance }) => [distance[at][to], to],
        ([, to]) => to,
      ),
      "where it comes with its rank among those left": withMoves(
        tour,
        (to, { visited }) => ({ rank: visited.slice(0, to).filter((each) => !each).length, to }),
        ({ to }) => to,
      ),
    }),
  )("%s", (_, problem) => {
    const { cost, moves } = anneal(problem, input, 60_000);
    expect(replay(problem, input, moves)).toBe(cost);
    expect(cost).toBeLessThan(1.06 * plain);
  });
});

describe("the channels that cost nothing are found", () => {
  const isTaken = ({ chosen }, name, { near }) =>
    near[chosen.length].some((other) => other % 5 === 0 && name === `channel ${chosen[other]}`);
  const { cost } = channels.minimize;
  test.each(
    Object.entries({
      "where a move names its mast": withMoves(
        channels,
        (name, { chosen }) => ({ mast: chosen.length, name }),
        ({ name }) => name,
      ),
      "where apply refuses a clash": {
        ...channels,
        apply: (state, name, data) => !isTaken(state, name, data) && channels.apply(state, name),
      },
      "where a clash costs Infinity": {
        ...channels,
        minimize: { cost: (...given) => (isTaken(...given) ? Infinity : cost(...given)) },
      },
    }),
  )("%s", (_, problem) => expectBest(problem, masts(80, 8), 200_000, 0));
});

test("moves that differ only late, and in a field that seemed idle, are still told apart", () => {
  const problem = {
    initial: () => ({ step: 0 }),
    moves({ step }, offer) {
      for (const side of range(2)) {
        offer({ step, side, toll: 1 + side });
        if (step >= 280 && step % 2 === side) offer({ step, side, toll: 1 + side, isFree: true });
      }
    },
    apply(state) {
      state.step++;
    },
    isGoal: ({ step }) => step === 300,
    minimize: { cost: (_, { toll, isFree }) => (isFree ? 0 : toll) },
  };
  expectBest(problem, null, 20_000, 280);
});

test("a score of fractions is reported to its last bit", () => {
  const { distance } = ring(40);
  const input = { distance: distance.map((row) => row.map((length) => length / 7)) };
  const summed = withTotal(tour);
  const problem = {
    ...summed,
    initial: (data) => ({ ...summed.initial(data), total: 1e3 / 3 }),
  };
  const costs = [];
  const onImproved = ({ cost, moves }) =>
    costs.push([cost, replay(defineProblem(problem), input, moves)]);
  for (const seed of range(4)) anneal(problem, input, 20_000, { seed, onImproved });
  expect(costs.length).toBeGreaterThan(4);
  for (const [cost, replayed] of costs) expect(cost).toBe(replayed);
});
