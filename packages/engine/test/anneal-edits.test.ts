// Previews of a score, ruin and recreate, edits of jobs, and the insertion of what a start lacks.
import { describe, expect, test } from "vitest";
import { defineProblem, solve } from "backtrail";
import { Run } from "../src/model/run.ts";
import { Annealer } from "../src/strategies/anneal/annealer.ts";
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

  const watched = (problem, isGoal) => {
    const seen = { others: 0 };
    const score = (state) => ((seen.others += !isGoal(state)), apart(state.teamOf));
    const { cost, moves } = anneal({ ...problem, minimize: { score } }, null, 40_000);
    expect(replay(problem, null, moves)).toBe(cost);
    return seen.others;
  };

  test("sees only goals where one pair must be kept apart", () => {
    const moves = ({ teamOf, sizes }, offer) =>
      byStudent.moves(
        { sizes },
        (team) => (teamOf.length === 12 && teamOf[0] === team) || offer(team),
      );
    expect(watched({ ...byStudent, moves }, ({ teamOf }) => teamOf[0] !== teamOf[12])).toBe(0);
  });

  test("sees only goals where one move must come before another", () => {
    const moves = ({ teamOf }, offer) =>
      bySeat.moves({ teamOf }, (student) => (student === 9 && teamOf[5] < 0) || offer(student));
    expect(watched({ ...bySeat, moves }, ({ teamOf }) => teamOf[5] <= teamOf[9])).toBe(0);
  });

  test("sees only goals where a field holds the last move", () => {
    const noting = {
      ...byStudent,
      initial: () => ({ ...byStudent.initial(), last: -1 }),
      apply: (state, team) => byStudent.apply(state, (state.last = team)),
    };
    expect(watched(noting, ({ teamOf, last }) => last === teamOf[47])).toBe(0);
  });

  test.each([
    ["throws", () => JSON.parse("")],
    ["is NaN", () => NaN],
    ["is too good", () => -1000],
  ])("that %s where a rule too rare to be seen is broken changes no answer", (_, broken) => {
    // No trial meets this rule, and the best answers break it.
    const isBarred = (teamOf) => [12, 24, 36].every((other) => teamOf[other] === teamOf[0]);
    let calls = 0;
    const ruled = {
      ...byStudent,
      moves: ({ teamOf, sizes }, offer) =>
        byStudent.moves(
          { sizes },
          (team) => (teamOf.length === 36 && isBarred([...teamOf, team])) || offer(team),
        ),
      minimize: { score: ({ teamOf }) => (isBarred(teamOf) ? (calls++, broken()) : apart(teamOf)) },
    };
    const { cost, moves, reason } = anneal(ruled, null, 120_000);
    expect(calls).toBeGreaterThan(0);
    expect([reason, isBarred(moves), replay(ruled, null, moves)]).toEqual(["nodes", false, cost]);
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

describe("jobs of several steps, each with several ways", () => {
  // Each job is on time only in its turn, and only if all its steps go the quick way.
  const turns = range(8).map((job) => (job * 5) % 8);
  const steps = turns.map((_, job) =>
    range(3).map((step) =>
      range(3).map((way) => ({ job, minutes: way === (job + step) % 3 ? 1 : 3 })),
    ),
  );
  const shop = defineProblem({
    initial: () => ({ time: 0, next: new Uint8Array(8) }),
    moves: ({ next }, offer) =>
      next.forEach((step, job) => steps[job][step]?.forEach((way) => offer(way))),
    apply(state, { job, minutes }) {
      state.time += minutes;
      state.next[job]++;
    },
    isGoal: ({ next }) => next.every((step) => step === 3),
    minimize: {
      cost: ({ time, next }, { job, minutes }) =>
        next[job] < 2 ? 0 : Math.max(0, time + minutes - 3 * (turns[job] + 1)),
    },
  });

  test("are known by when they are on offer", () => {
    const run = new Run(shop, steps, {});
    const annealer = new Annealer(run, run.meter(1));
    const { walker, path, chains } = annealer;
    annealer.follow([], "cheapest");
    chains.survey(walker, path);
    const idsOf = (ways) => ways.map((way) => walker.ids.of(way));
    for (const ids of steps.flat().map(idsOf))
      expect(ids.map((id) => chains.waysOf(id))).toEqual([ids, ids, ids]);
    const heads = steps.map((job) => [...new Set(idsOf(job.flat()).map(chains.headOf))]);
    expect([heads.flat().length, new Set(heads.flat()).size]).toEqual([8, 8]);
  });

  test("all end on time", () => {
    expect(anneal(shop, steps, 100_000).cost).toBe(0);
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
