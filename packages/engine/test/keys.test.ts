import { expect, test } from "vitest";
import {
  best,
  check,
  count,
  cursor,
  defineProblem,
  explore,
  sample,
  solutions,
  solve,
} from "backtrail";
import { inBothLoops } from "./modes.ts";

const JOBS = [7, 5, 4, 4, 3, 3, 2];
const sorted = (loads) => [...loads].sort((one, other) => one - other);

function machines(key, loads = () => [0, 0, 0]) {
  return defineProblem({
    initial: () => ({ next: 0, loads: loads() }),
    moves: (state, offer) => state.loads.forEach((_, machine) => offer(machine)),
    apply(state, machine, jobs) {
      if ((state.loads[machine] += jobs[state.next++]) > 12) return false;
    },
    isGoal: (state, jobs) => state.next === jobs.length,
    minimize: {
      score: (state) => Math.max(...state.loads),
      scoreBound: (state) => Math.max(...state.loads),
    },
    answer: (state) => [...state.loads],
    key,
  });
}

const KEYS = {
  "an array": ({ loads }) => sorted(loads),
  "a string": ({ loads }) => sorted(loads).join(),
  "a number": ({ loads }) => sorted(loads).reduce((sum, load) => sum * 2 ** 16 + load),
  "a record with a Map": ({ loads }, jobs) => ({ jobs, by: new Map(sorted(loads).entries()) }),
  "a typed array": ({ loads }) => Int32Array.from(loads).sort(),
};

inBothLoops(() => {
  test.each(Object.keys(KEYS))(
    "a key that is %s merges mirror images, and changes no answer",
    (name) => {
      for (const loads of [undefined, () => new Int32Array(3)]) {
        const [plain, keyed] = [machines(undefined, loads), machines(KEYS[name], loads)];
        const [all, merged] = [plain, keyed].map((problem) =>
          count(problem, JOBS, { strategy: "dp" }),
        );
        expect(merged.count).toBe(count(plain, JOBS).count);
        expect(merged.stats.states * 3).toBeLessThan(all.stats.states);
        for (const strategy of ["auto", "dfs", "dp", "astar", "beam"]) {
          const { cost, moves } = solve(keyed, JOBS, { strategy });
          const made = [0, 1, 2].map((machine) =>
            JOBS.reduce((sum, job, at) => sum + (moves[at] === machine ? job : 0), 0),
          );
          expect([cost, Math.max(...made)]).toEqual([10, 10]);
        }
        const costs = (problem, strategy) =>
          best(problem, JOBS, 60, { strategy }).solutions.map(({ cost }) => cost);
        expect(costs(keyed, "dp")).toEqual(costs(plain, "dfs"));
        for (const { answer } of sample(keyed, JOBS, 5).solutions)
          expect(Math.max(...answer)).toBeLessThan(13);
      }
    },
  );

  test("a key function may give one of the state's own objects", () => {
    expect(
      count(
        machines(({ loads }) => loads),
        JOBS,
      ).count,
    ).toBe(count(machines(), JOBS).count);
  });
});

test("a key function that returns nothing is an error", () => {
  expect(() =>
    count(
      machines(() => {}),
      JOBS,
    ),
  ).toThrow(/"key" returned undefined/);
});

test("check holds a key function to its law", async () => {
  const broken = async (key) =>
    (await check(machines(key), { inputs: [JOBS.slice(0, 5)] })).laws
      .filter(({ status }) => status === "failed")
      .map(({ law }) => law);
  expect(await broken(KEYS["an array"])).toEqual([]);
  expect(await broken(({ next, loads }) => [next, loads[0]])).toContain("key");
  expect(await broken(({ loads }) => loads.sort())).toContain("read-only");
});

test("a first state of false is a dead end to every question", async () => {
  const never = defineProblem({
    ...machines(["next", "loads"]),
    initial: (jobs) => jobs.length < 3 && { next: 0, loads: [0] },
  });
  for (const strategy of ["auto", "dfs", "dp", "astar", "beam", "anneal"])
    expect(solve(never, JOBS, { strategy }).status).toBe("infeasible");
  expect([best(never, JOBS, 2).status, sample(never, JOBS, 1).status]).toEqual([
    "infeasible",
    "infeasible",
  ]);
  expect([count(never, JOBS).count, explore(never, JOBS).size]).toEqual([0n, 0]);
  expect([[...solutions(never, JOBS)], cursor(never, JOBS).moves()]).toEqual([[], []]);
  expect(solve(never, [1, 2]).cost).toBe(3);
  expect((await check(never, { inputs: [JOBS] })).ok).toBe(true);
});
