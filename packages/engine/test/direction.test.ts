import { best, check, count, definePlugin, defineProblem, run, solve } from "backtrail";
import { expect, test } from "vitest";
import * as z from "zod";

/** Picks one of the numbers. */
const pick = defineProblem({
  initial: () => ({ picked: 0 }),
  moves: (_, offer) => [5, 9, 2].forEach((number) => offer(number)),
  apply(state, number) {
    state.picked = number;
  },
  isGoal: ({ picked }) => picked > 0,
  answer: ({ picked }) => picked,
  minimize: { score: ({ picked }) => picked },
  direction: ({ goal }) => goal,
});

test("the input decides which way the objective goes, or that there is none", () => {
  expect(solve(pick, { goal: "minimize" })).toMatchObject({ status: "optimal", cost: 2 });
  expect(solve(pick, { goal: "maximize" })).toMatchObject({ status: "optimal", cost: 9 });
  expect(solve(pick, {})).toMatchObject({ status: "solved", answer: 5, cost: 0 });
  expect(solve(pick, { goal: "maximize" }, { betterThan: 9 }).status).toBe("none-better");
  expect(best(pick, { goal: "maximize" }, 2).solutions.map(({ cost }) => cost)).toEqual([9, 5]);
  expect(count(pick, {}).count).toBe(3n);
});

test("what needs an objective is refused for an input that has none", () => {
  expect(() => best(pick, {}, 2)).toThrow(/objective|minimize/);
  expect(() => solve(pick, {}, { betterThan: 3 })).toThrow(/betterThan/);
  expect(() => solve(pick, { goal: "up" })).toThrow('"direction" returned "up"');
  expect(() => defineProblem({ ...pick, minimize: undefined })).toThrow("needs an objective");
});

test("a plugin's methods and its check follow the direction", async () => {
  const plugin = definePlugin({
    name: "pick",
    summary: "Pick a number",
    input: z.object({ goal: z.enum(["minimize", "maximize"]).optional() }),
    problem: pick,
    methods: {
      known: {
        questions: ["solve"],
        run: ({ goal }) =>
          goal
            ? { status: "optimal", answer: goal === "maximize" ? 9 : 2 }
            : { status: "solved", answer: 5 },
      },
    },
    verify: ({ goal }, picked) => (goal ? picked : 0),
    examples: [
      { input: { goal: "maximize" }, status: "optimal", cost: 9 },
      { input: { goal: "minimize" }, status: "optimal", cost: 2 },
      { input: {}, status: "solved", count: 3 },
    ],
  });
  const result = await run(plugin, { goal: "maximize" }, { strategy: "known", betterThan: 8 });
  expect(result).toMatchObject({ status: "optimal", cost: 9 });
  expect((await check(plugin)).ok).toBe(true);
});
