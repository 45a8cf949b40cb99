// What `request.budget` does for a method.
import { definePlugin, defineProblem, run, solve, solveAsync } from "backtrail";
import knapsack from "backtrail/problems/knapsack";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { queens } from "./small.ts";

/** Name a number below the input. The answer is its own cost. */
function numbers(method, direction = "maximize") {
  return definePlugin({
    name: "numbers",
    summary: "Name a number",
    input: z.number(),
    problem: defineProblem({
      initial: () => ({ named: -1 }),
      moves: (_, offer, end) => Array.from({ length: end }, (_, number) => offer(number)),
      apply: (state, number) => void (state.named = number),
      isGoal: ({ named }) => named >= 0,
      answer: ({ named }) => named,
      ...(direction && { [direction]: { score: ({ named }) => named } }),
    }),
    methods: { own: { questions: ["solve", "best", "count"], run: method } },
    auto: () => "own",
    verify: (_, answer) => answer,
  });
}

function climb(end, { budget }) {
  budget.reportBound(end);
  for (let answer = 0; ; answer = (answer + 1) % end) {
    budget.spend();
    budget.report({ answer, cost: answer });
  }
}

test("a limit gives the best answer, the bound and the nodes", async () => {
  const costs = [];
  const result = await run(numbers(climb), 50, {
    limit: { nodes: 4 },
    onImproved: ({ cost }) => costs.push(cost),
  });
  expect(result).toMatchObject({
    status: "stopped",
    reason: "nodes",
    answer: 3,
    cost: 3,
    bound: 50,
    stats: { nodes: 4 },
  });
  expect(costs).toEqual([0, 1, 2, 3]);
  expect(await run(numbers(climb), 50, { limit: { ms: 20 } })).toMatchObject({ reason: "time" });
});

test("what is kept follows the objective, betterThan and the question", async () => {
  const limit = { nodes: 9 };
  expect(await run(numbers(climb, "minimize"), 50, { limit })).toMatchObject({ cost: 0, bound: 0 });
  expect(await run(numbers(climb), 50, { limit, betterThan: 8 })).not.toHaveProperty("answer");
  expect(await run(numbers(climb, null), 50, { limit })).toMatchObject({
    status: "solved",
    answer: 0,
  });
  const { solutions } = await run(numbers(climb), 50, { limit, question: "best", n: 3 });
  expect(solutions.map(({ cost }) => cost)).toEqual([8, 7, 6]);
});

test("a pause lets a signal be heard, and progress is shown meanwhile", async () => {
  const controller = new AbortController();
  const shown = [];
  const plugin = numbers(async (_, { budget }) => {
    budget.report({ answer: 7 });
    budget.reportBound(() => 9);
    for (;;) await budget.pause();
  });
  const onProgress = (progress) => {
    shown.push(progress);
    setTimeout(() => controller.abort());
  };
  expect(await run(plugin, 10, { signal: controller.signal, onProgress })).toMatchObject({
    reason: "aborted",
    cost: 7,
  });
  expect(shown[0]).toMatchObject({ strategy: "own", cost: 7, bound: 9 });
});

test("memory is held to the caller's limit and the method's own", async () => {
  const holding = (mostMb) =>
    numbers((_, { budget }) => {
      budget.hold(3 * 2 ** 20, mostMb);
      return { status: "optimal", answer: 0, cost: 0 };
    });
  const results = [
    await run(holding(), 1),
    await run(holding(), 1, { limit: { memoryMb: 2 } }),
    await run(holding(2), 1),
  ];
  expect(results.map(({ reason }) => reason)).toEqual([undefined, "memory", "memory"]);
});

test.for([solve, solveAsync])("inner searches share one limit: %#", async (inner) => {
  const plugin = numbers(async (_, { budget }) => {
    for (;;) {
      const result = await budget.delegate((rest) => inner(queens, 3, rest));
      if (result.status === "stopped") return result;
    }
  });
  expect(await run(plugin, 1, { limit: { nodes: 100 } })).toMatchObject({
    reason: "nodes",
    stats: { nodes: 100 },
  });
  expect((await run(plugin, 1, { limit: { ms: 10 } })).reason).toBe("time");
});

test("random numbers follow the seed", async () => {
  const plugin = numbers((end, { budget }) => ({
    status: "stopped",
    reason: "incomplete",
    answer: Math.floor(budget.random() * end),
  }));
  const [one, again, other] = await Promise.all(
    [1, 1, 2].map(async (seed) => (await run(plugin, 1e6, { seed })).answer),
  );
  expect([one === again, one === other]).toEqual([true, false]);
});

test.for([
  [(budget) => budget.spend(0.5), "solve", /"own" spent 0.5 nodes/],
  [(budget) => budget.report(3), "solve", /reported 3; it may report \{ answer, cost \}/],
  [(budget) => budget.report({ answer: 1, cost: NaN }), "solve", /reported the cost NaN/],
  [(budget) => budget.report({ answer: 1 }), "count", /means nothing to "count"/],
])("a misuse is named: %#", async ([misuse, question, message]) => {
  await expect(
    run(
      numbers((_, { budget }) => misuse(budget)),
      5,
      { question },
    ),
  ).rejects.toThrow(message);
});

test("a program may build the request, and a plain method still answers at once", () => {
  const request = { question: "solve", n: 1, options: { limit: { nodes: 3 } } };
  expect(numbers(climb).methods.own.run(50, request)).toMatchObject({ status: "stopped", cost: 2 });
});

test("a method may hand its request on to another, with other options", async () => {
  const items = [
    { value: 10, weight: 5 },
    { value: 7, weight: 4, quantity: 2 },
  ];
  const hurried = (input, request) =>
    knapsack.methods.core.run(input, {
      ...request,
      options: { ...request.options, signal: { aborted: true } },
    });
  const plugin = definePlugin({
    ...knapsack,
    methods: { core: { questions: ["solve"], run: hurried } },
  });
  expect(await run(plugin, { items, capacity: 8 })).toMatchObject({ reason: "aborted", cost: 10 });
});
