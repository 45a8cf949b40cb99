// Previews of a score, ruin and recreate, and the insertion of what a start lacks.
import { describe, expect, test } from "vitest";
import { defineProblem, solve } from "backtrail";
import { dice, range, replay, scattered, tour } from "./optimisation.ts";

const anneal = (problem, input, nodes, options = {}) =>
  solve(defineProblem(problem), input, { strategy: "anneal", limit: { nodes }, ...options });

describe("a score of the finished assignment", () => {
  // The 12 families of 4 are apart in 0 pairs at best.
  const apart = (teamOf) =>
    range(48).reduce(
      (sum, one) =>
        sum + [12, 24, 36].filter((step) => teamOf[one] !== teamOf[(one + step) % 48]).length,
      0,
    );
  const byStudent = {
    initial: () => ({ teamOf: [], sizes: range(12).fill(0) }),
    moves: ({ sizes }, offer) => sizes.forEach((size, team) => size < 4 && offer(team)),
    apply({ teamOf, sizes }, team) {
      teamOf.push(team);
      sizes[team]++;
    },
    isGoal: ({ teamOf }) => teamOf.length === 48,
    minimize: { score: ({ teamOf }) => apart(teamOf) },
  };
  const bySeat = {
    ...byStudent,
    initial: () => ({ teamOf: new Int8Array(48).fill(-1), seated: 0 }),
    moves: ({ teamOf }, offer) => teamOf.forEach((team, student) => team < 0 && offer(student)),
    apply(state, student) {
      state.teamOf[student] = state.seated++ >> 2;
    },
    isGoal: ({ seated }) => seated === 48,
  };

  test.each(Object.entries({ byStudent, bySeat }))(
    "is asked more often than lists are replayed, %s",
    (_, problem) => {
      let [scores, goals] = [0, 0];
      const counting = {
        ...problem,
        apply(state, move) {
          problem.apply(state, move);
          if (problem.isGoal(state)) goals++;
        },
        minimize: { score: ({ teamOf }) => (scores++, apart(teamOf)) },
      };
      const { cost, moves } = anneal(counting, null, 120_000);
      expect(scores).toBeGreaterThan(1.25 * goals);
      expect([cost, replay(problem, null, moves)]).toEqual([0, 0]);
    },
  );

  test("sees no list that its other fields are out of step with", () => {
    const sumOf = (teamOf) => teamOf.reduce((sum, team, at) => sum + team * at * at, 0);
    let wrong = 0;
    const summed = {
      ...byStudent,
      initial: () => ({ ...byStudent.initial(), sum: 0 }),
      apply(state, team) {
        state.sum += team * state.teamOf.length ** 2;
        byStudent.apply(state, team);
      },
      minimize: { score: ({ teamOf, sum }) => ((wrong += sum !== sumOf(teamOf)), apart(teamOf)) },
    };
    anneal(summed, null, 40_000);
    expect(wrong).toBe(0);
  });

  test("may be read from a frozen list", () => {
    const frozen = {
      ...byStudent,
      apply(state, team) {
        state.teamOf = Object.freeze([...state.teamOf, team]);
        state.sizes[team]++;
      },
    };
    const { cost, moves } = anneal(frozen, null, 10_000);
    expect(replay(frozen, null, moves)).toBe(cost);
  });
});

/** Vans that each carry three parcels, to stops that close. */
function deliveries(size, seed) {
  const { distance } = scattered(size + 1, seed);
  const roll = dice(seed);
  const closes = distance[0].map((way) => way + roll(900));
  return {
    initial: () => ({ at: 0, time: 0, load: 0, left: 2 ** (size + 1) - 2 }),
    moves({ at, time, load, left }, offer) {
      for (const stop of range(size + 1))
        if ((left >> stop) & 1 && load < 3 && time + distance[at][stop] <= closes[stop])
          offer(stop);
      if (at !== 0) offer(0);
    },
    apply(state, stop) {
      state.time = stop && state.time + distance[state.at][stop];
      state.load = stop && state.load + 1;
      state.left &= ~(1 << (state.at = stop));
    },
    isGoal: ({ at, left }) => at === 0 && left === 0,
    minimize: { cost: ({ at }, stop) => distance[at][stop] },
  };
}

test.each([1, 2, 3])("rounds from a depot are as short as dp proves, with seed %i", (seed) => {
  const problem = deliveries(13, seed);
  const { cost, moves } = anneal(problem, null, 40_000);
  expect(replay(problem, null, moves)).toBe(cost);
  expect(cost).toBe(solve(defineProblem(problem), null, { strategy: "dp" }).cost);
});

test.each([1, 2, 3])("a stop that a start lacks goes where it adds least, with seed %i", (seed) => {
  const input = scattered(30, seed);
  const { moves } = anneal(tour, input, 20_000);
  const start = moves.toSpliced(9, 1);
  const least = Math.min(
    ...range(29).map((at) => replay(tour, input, start.toSpliced(at, 0, moves[9]))),
  );
  expect(solve(tour, input, { start, limit: { nodes: 1500 } }).cost).toBeLessThanOrEqual(least);
});

// Each mark is held for one move, changed by the next, and then let go of.
test.each(
  Object.entries({
    "an array": [() => [0], (held) => held[0], (held, mark) => (held[0] = mark)],
    "a name on an array": [() => [0], (held) => held[-1], (held, mark) => (held[-1] = mark)],
    "a Set": [
      () => new Set(),
      (held) => [...held][0],
      (held, mark) => (held.clear(), held.add(mark)),
    ],
    "a record": [() => ({ mark: 0 }), (held) => held.mark, (held, mark) => (held.mark = mark)],
  }),
)("a replay restores an object that passes through %s", (_, [make, read, write]) => {
  const marks = range(20).map(() => ({ uses: 0 }));
  const passing = {
    ...tour,
    initial: (input) => ({ ...tour.initial(input), held: make() }),
    apply(state, stop) {
      tour.apply(state, stop);
      if (read(state.held)) read(state.held).uses++;
      write(state.held, stop % 3 === 0 ? marks[stop] : 0);
    },
  };
  anneal(passing, scattered(20), 20_000);
  expect(marks).toEqual(range(20).map(() => ({ uses: 0 })));
});
