import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createSearch, defineProblem, ProblemError, solve, UsageError } from "backtrail";
import { bruteForce, cases, pathProblem } from "./graphs.ts";
import {
  assignment,
  dice,
  machines,
  range,
  replay,
  ring,
  rota,
  scattered,
  seating,
  tour,
} from "./optimisation.ts";

const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
const SEED = Number(process.env.PROPERTY_SEED ?? 0);
const EPSILON = 1e-6;

const anneal = (problem, input, nodes, options = {}) =>
  solve(problem, input, { strategy: "anneal", limit: { nodes }, ...options });
const withoutTime = ({ stats, ...rest }) => ({ ...rest, nodes: stats.nodes });

function forAll(runs, check) {
  fc.assert(
    fc.property(cases, fc.nat(1000), ([shape, graph], seed) => {
      fc.pre(shape.objective !== "none");
      const totals = bruteForce(graph, shape.objective).map(({ cost }) => shape.sign * cost);
      const problem = pathProblem(shape);
      /** Whatever a result says is true. */
      const expectSound = (result) => {
        const least = Math.min(...totals);
        if (result.moves) expect(replay(problem, graph, result.moves)).toBeCloseTo(result.cost, 6);
        if (result.status === "optimal") expect(shape.sign * result.cost).toBeCloseTo(least, 6);
        if (result.status === "infeasible") expect(totals).toEqual([]);
        if (result.bound !== undefined)
          expect(shape.sign * result.bound).toBeLessThanOrEqual(least + EPSILON);
      };
      check({ shape, graph, problem, totals, seed, expectSound });
    }),
    { seed: SEED, numRuns: runs * SCALE },
  );
}

describe("on random problems", () => {
  test("anneal ends by itself, and all that it reports is true", () => {
    const found = [];
    forAll(80, ({ shape, graph, problem, totals, seed, expectSound }) => {
      const result = solve(problem, graph, { strategy: "anneal", seed, onImproved: expectSound });
      expectSound(result);
      if (result.status === "stopped") expect(result.reason).toBe("incomplete");
      if (totals.length > 0 && !shape.cyclic) found.push(result.moves !== undefined);
    });
    // It is incomplete, so once in very many it misses a lone solution among dead ends.
    expect(found.filter(Boolean).length).toBeGreaterThan(0.99 * found.length);
  });

  test("so it is under any node limit, where auto anneals too", () =>
    forAll(60, ({ graph, problem, seed, expectSound }) => {
      for (const strategy of ["anneal", "auto"]) {
        for (const nodes of [0, 1, 3, 10, 40, 300]) {
          const result = solve(problem, graph, { strategy, seed, limit: { nodes } });
          expect(result.stats.nodes).toBeLessThanOrEqual(nodes);
          expectSound(result);
        }
      }
    }));

  test("no guide, however wrong, leads to a false proof or bound", () =>
    forAll(60, ({ shape, graph, problem, totals, seed, expectSound }) => {
      const direction = shape.sign === 1 ? "minimize" : "maximize";
      const guide = ({ fuel, worst }) =>
        [-50, 3, 1e6, Infinity, -Infinity][(seed + fuel + 2 * worst) % 5];
      const guided = defineProblem({ ...problem, [direction]: { ...problem[direction], guide } });
      for (const strategy of ["beam", "auto", "anneal"]) {
        for (const nodes of [2, 5, 11, 5000])
          expectSound(solve(guided, graph, { strategy, seed, limit: { nodes } }));
      }
      expect(solve(guided, graph, { strategy: "beam" }).status).toBe(
        totals.length > 0 ? "optimal" : "infeasible",
      );
    }));

  test("a start that is invalid, partial or for another input does no harm", () =>
    forAll(60, ({ graph, problem, totals, seed, expectSound }) => {
      const roll = dice(seed + 1);
      const good = solve(problem, graph).moves ?? [];
      const junk = range(roll(8)).map(() => [roll(40), roll(4), null, "x", { move: 1 }][roll(5)]);
      for (const start of [
        good,
        good.slice(0, roll(4)),
        good.toReversed(),
        junk,
        [...junk, ...good],
      ]) {
        expectSound(solve(problem, graph, { start, strategy: "anneal", limit: { nodes: 200 } }));
        for (const strategy of ["auto", "dfs", "beam", "lds"]) {
          const result = solve(problem, graph, { start, strategy });
          expect(result.status).toBe(totals.length > 0 ? "optimal" : "infeasible");
          expectSound(result);
        }
      }
    }));
});

describe("anneal finds the known best", () => {
  test.each([
    ["tour", tour, ring(60), 60_000, ring(60).shortest],
    ["seating", seating, { tables: 6, seats: 6 }, 150_000, 6 * 15],
    ["assignment", assignment, { jobs: 35, agents: 7 }, 100_000, 35],
  ])("of a %s", (_, problem, input, nodes, cost) => {
    const result = anneal(problem, input, nodes);
    expect(result.cost).toBe(cost);
    expect(replay(problem, input, result.moves)).toBe(cost);
  });

  test("where moves point into the state", () => {
    const times = range(4).flatMap((part) => [
      50 + part,
      30 - 2 * part,
      15 + 3 * part,
      5 - 2 * part + 20,
    ]);
    const { answer, cost } = anneal(machines, { count: 4, times }, 100_000);
    expect([Math.max(...answer), answer.reduce((sum, load) => sum + load)]).toEqual([
      cost,
      4 * 120,
    ]);
    expect(cost).toBeLessThanOrEqual(122);
  });

  test("of a scattered tour, as dp proves it", () => {
    const input = scattered(12);
    expect(anneal(tour, input, 30_000).cost).toBe(solve(tour, input, { strategy: "dp" }).cost);
  });
});

test("it works toward a first solution where first moves lead to dead ends", () => {
  const { moves, cost } = anneal(rota, 90, 60_000);
  expect(replay(rota, 90, moves)).toBe(cost);
});

test("a reordering that was taken on trust and is not allowed is never reported", () => {
  // A rule about three neighbours, which most edits do not meet.
  const input = ring(60);
  const fussy = defineProblem({
    ...tour,
    moves: ({ at, visited }, offer) =>
      visited.forEach(
        (isDone, stop) => isDone || (at === 13 && stop === 26 && !visited[39]) || offer(stop),
      ),
  });
  const onImproved = ({ moves, cost }) => expect(replay(fussy, input, moves)).toBe(cost);
  for (const seed of [0, 1, 2])
    expect(anneal(fussy, input, 40_000, { seed, onImproved }).cost).toBeLessThan(
      1.1 * input.shortest,
    );
});

test("a key that leaves something out costs it time, and not the truth", () => {
  const forgetful = defineProblem({ ...tour, key: ["at"] });
  const input = scattered(30);
  const { moves, cost } = anneal(forgetful, input, 30_000);
  expect(replay(tour, input, moves)).toBe(cost);
});

test.each(["anneal", "auto"])(
  "%s repeats under a node limit, however it is stepped",
  (strategy) => {
    const options = { strategy, seed: 3, limit: { nodes: 30_000 } };
    const input = scattered(40);
    const whole = withoutTime(solve(tour, input, options));
    const search = createSearch(tour, input, options);
    for (let nodes = 1; !search.step(nodes);) nodes = 1 + ((nodes * 7) % 500);
    expect(withoutTime(search.result)).toEqual(whole);
    expect(whole.strategy).toBe("anneal");
    const costsWith = (seed) => {
      const costs = [];
      solve(tour, input, { ...options, seed, onImproved: ({ cost }) => costs.push(cost) });
      return costs;
    };
    expect(costsWith(4)).not.toEqual(costsWith(3));
  },
);

test("it ends early on a tiny input, whatever the limit", () => {
  const result = solve(tour, scattered(5), { strategy: "anneal", limit: { ms: 60_000 } });
  expect(result).toMatchObject({ status: "stopped", reason: "incomplete" });
  expect(result.stats.nodes).toBeLessThan(30_000);
});

test("it is a proof when a solution meets the root's bound", () => {
  const input = ring(30);
  const step = input.shortest / 30;
  const remainingBound = ({ visited }) => step * (1 + visited.filter((isDone) => !isDone).length);
  const bounded = defineProblem({ ...tour, minimize: { ...tour.minimize, remainingBound } });
  expect(anneal(bounded, input, 1e6)).toMatchObject({ status: "optimal", cost: input.shortest });
});

test("it needs an objective", () => {
  const plain = defineProblem({ ...tour, minimize: undefined });
  expect(() => anneal(plain, ring(5), 100)).toThrow(UsageError);
});

describe("allows", () => {
  test("spares most calls of moves", () => {
    const callsWith = (allows) => {
      let calls = 0;
      const moves = (state, offer, data) => {
        calls++;
        tour.moves(state, offer, data);
      };
      expect(anneal(defineProblem({ ...tour, moves, allows }), ring(40), 50_000).cost).toBe(
        ring(40).shortest,
      );
      return calls;
    };
    expect(callsWith(({ visited }, stop) => !visited[stop])).toBeLessThan(callsWith(undefined) / 2);
  });

  test("that says yes too often is an error, and no answer", () => {
    const few = defineProblem({
      ...seating,
      maximize: { cost: (_, table) => (table === 1 ? 1 : 0) },
      apply(state, table) {
        state.tables[table].push(state.next++);
      },
      allows: () => true,
    });
    expect(() => anneal(few, { tables: 3, seats: 4 }, 50_000)).toThrow(ProblemError);
    expect(() => anneal(few, { tables: 3, seats: 4 }, 50_000)).toThrow(
      /"allows" said yes to the move \d/,
    );
  });
});
