import { count, solve } from "backtrail";
import { constraints, findConflict } from "backtrail/constraints";
import { expect, test } from "vitest";
import { randomModel, unlessRefused } from "./fixtures/random-models.ts";

const SEEDS = 200 * Number(process.env.PROPERTY_SCALE ?? 1);
const problem = constraints((m, { build, ...options }) => build(m, options));
const modelOf = (seed, most) =>
  randomModel(seed, ({ rule }, { list, int }) => list(1, most, () => rule(int(1, 3))));

test("count, dfs and learn agree with enumeration on random models", () => {
  let feasible = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const { build, solutions, objective, sense } = modelOf(seed, 3);
    const costs = solutions.map((values) => Number(objective.value(values)) + 0);
    const optimum = Math[sense.slice(0, 3)](...costs);
    unlessRefused(() => {
      expect(count(problem, { build }).count, `seed ${seed}`).toBe(BigInt(solutions.length));
      for (const strategy of ["dfs", "learn"]) {
        const result = solve(problem, { build, optimizes: true }, { strategy });
        const expected =
          solutions.length > 0 ? { status: "optimal", cost: optimum } : { status: "infeasible" };
        expect(result, `seed ${seed}, ${strategy}`).toMatchObject(expected);
        if (result.answer) expect(solutions.map(String)).toContain(String(result.answer));
      }
      if (solutions.length > 0) feasible++;
    });
  }
  expect(feasible).toBeGreaterThan(SEEDS / 4);
});

test("a conflict cannot hold, and can without any one of its rules", () => {
  let joint = 0;
  for (let seed = 0; seed < SEEDS / 2; seed++) {
    const { build, rules, keeping, solutions } = randomModel(seed, ({ rule }, { list, int }) =>
      list(4, 8, () => rule(int(0, 1))),
    );
    unlessRefused(() => {
      const { status, labels } = findConflict(problem, { build });
      expect(status, `seed ${seed}`).toBe(solutions.length > 0 ? "feasible" : "infeasible");
      if (status === "feasible") return;
      const named = labels.map((label) => rules[label.split(" ")[1]]);
      expect(keeping(named), `seed ${seed}`).toEqual([]);
      for (const rule of named)
        expect(
          keeping(named.filter((other) => other !== rule)).length,
          `seed ${seed}`,
        ).toBeGreaterThan(0);
      if (named.length > 1) joint++;
    });
  }
  expect(joint).toBeGreaterThan(10);
});
