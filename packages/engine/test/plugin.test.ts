import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { definePlugin, InputError, run } from "backtrail";
import { contestants, readInstances, resultToJson } from "#engine";
import { stairs } from "./small.ts";

const climb = (changes = {}) =>
  definePlugin({
    name: "climb",
    summary: "The fewest strides up a staircase",
    input: z.int().check(z.gte(0, "must not be negative")),
    problem: { ...stairs, minimize: { cost: () => 1 } },
    verify(steps, strides) {
      if (strides.reduce((sum, stride) => sum + stride, 0) !== steps)
        throw new Error("misses the top");
      return strides.length;
    },
    ...changes,
  });
const withMethod = (questions, answer, more = {}) =>
  climb({ methods: { mine: { questions, run: answer, ...more } } });
const mine = { strategy: "mine" };

describe("run", () => {
  test("answers each question", async () => {
    expect(await run(climb(), 4)).toMatchObject({
      plugin: "climb",
      question: "solve",
      status: "optimal",
      answer: [2, 2],
      cost: 2,
    });
    expect(await run(climb(), 4, { question: "count" })).toMatchObject({
      status: "complete",
      count: 5n,
      strategy: "dp",
    });
    expect(
      (await run(climb(), 4, { question: "best", n: 3 })).solutions.map(({ cost }) => cost),
    ).toEqual([2, 3, 3]);
    expect((await run(climb(), 4, { question: "sample", n: 7 })).solutions).toHaveLength(7);
    expect((await run(climb(), 2, { question: "all" })).solutions).toEqual([
      { answer: [1, 1], cost: 2 },
      { answer: [2], cost: 1 },
    ]);
  });

  test("streams a list, and says when a limit cut it short", async () => {
    const found = [];
    const result = await run(climb(), 30, {
      question: "all",
      limit: { nodes: 100 },
      onSolution: async (one) => void found.push(one),
    });
    expect(result).toMatchObject({
      status: "stopped",
      reason: "nodes",
      atLeast: BigInt(found.length),
    });
    expect(found.length).toBeGreaterThan(10);
  });

  test("applies the plugin's schema, refusal, limit and explanation", async () => {
    await expect(run(climb(), -1)).rejects.toThrow(new InputError("must not be negative"));
    await expect(run(climb({ refuse: () => "too tall" }), 1)).rejects.toThrow("too tall");
    const limited = climb({ limit: { nodes: 2 } });
    expect((await run(limited, 9, { limit: { nodes: undefined } })).status).toBe("stopped");
    expect((await run(limited, 9, { limit: { nodes: 99 } })).status).toBe("optimal");
    const blocked = climb({ problem: { ...stairs, moves() {} }, explain: () => "no legs" });
    expect(await run(blocked, 1)).toMatchObject({ status: "infeasible", reason: "no legs" });
  });

  test("auto takes the plugin's pick where it applies, and loads a method once", async () => {
    let loads = 0;
    const halves = {
      questions: ["solve"],
      supports: (steps) => steps % 2 === 0,
      load: async () => loads++,
      run: (steps) => ({ status: "optimal", answer: Array(steps / 2).fill(2), cost: steps / 2 }),
    };
    const plugin = climb({ methods: { halves }, auto: () => "halves" });
    const picks = await Promise.all([2, 3, 4].map((steps) => run(plugin, steps)));
    expect([picks.map(({ strategy }) => strategy), loads]).toEqual([["halves", "dp", "halves"], 1]);
    expect((await run(plugin, 4, { betterThan: 2 })).status).toBe("none-better");
    await expect(run(plugin, 3, { strategy: "halves" })).rejects.toThrow(
      /does not support this input; use dfs, dp/,
    );
    await expect(run(plugin, 3, { strategy: "halfs" })).rejects.toThrow(/did you mean "halves"/);
    expect(
      contestants(plugin, 4, "count")
        .filter(({ refusal }) => !refusal)
        .map(({ name }) => name),
    ).toEqual(["dfs", "dp"]);
  });

  test("a method is held to atMost", async () => {
    const plugin = withMethod(["count"], () => ({ status: "complete", count: 5n }));
    expect(await run(plugin, 4, { ...mine, question: "count", atMost: 2 })).toMatchObject({
      status: "capped",
      count: 2n,
    });
  });

  test.each([
    [{ status: "optimal", answer: [2], cost: 1 }, /failed "verify": misses the top/],
    [{ status: "optimal", answer: [2, 2], cost: 1 }, /said to cost 1, but "verify" gives 2/],
    [{ status: "solved", answer: [2, 2] }, /it is "optimal" or else "stopped"/],
    [{ status: "optimal" }, /without "answer"/],
    [[2, 2], /with a "status" among/],
  ])("a method's wrong outcome is loud: %#", async (outcome, message) => {
    await expect(
      run(
        withMethod(["solve"], () => outcome),
        4,
        mine,
      ),
    ).rejects.toThrow(message);
  });

  test("a verify that returns false rejects the answer", async () => {
    await expect(run(climb({ verify: () => false }), 4)).rejects.toThrow(/returned false/);
  });

  test("JSON holds counts and rich answers whole", () => {
    const answer = { big: 2n ** 64n, bytes: Uint8Array.of(1), set: new Set(["a"]) };
    expect(
      JSON.stringify(resultToJson({ status: "solved", answer, count: 3n, cost: undefined })),
    ).toBe(
      '{"status":"solved","answer":{"big":"18446744073709551616","bytes":[1],"set":["a"]},"count":"3"}',
    );
  });
});

describe("reading", () => {
  const reader = climb({
    split: (text) => text.split("\n").filter(Boolean),
    read(text, { times = 1 }) {
      if (!/^\d+ steps$/.test(text)) throw new InputError("not a staircase", { line: 1 });
      return parseInt(text) * times;
    },
  });
  const inputs = async (...given) => (await readInstances(...given)).map(({ input }) => input);

  test("takes words, JSON, flags and files of many", async () => {
    expect(await inputs(reader, ["3", "steps"], { times: "2" })).toEqual([6]);
    expect(await inputs(reader, ["\uFEFF3 steps\r\n\r\n4\r\n"])).toEqual([3, 4]);
  });

  test("names the line in the whole file", async () => {
    await expect(inputs(reader, ["3 steps\n\n3 steps\nfour"])).rejects.toMatchObject({
      line: 4,
      message: "not a staircase",
    });
    await expect(inputs(climb(), ['{\n"a": 1,\n}'])).rejects.toMatchObject({ line: 3 });
    await expect(inputs(reader, [" \n"])).rejects.toThrow("the input is empty");
  });
});

test("betterThan holds a method that leaves its cost to verify", async () => {
  const plugin = withMethod(["solve"], () => ({ status: "optimal", answer: [2, 2] }));
  expect((await run(plugin, 4, { ...mine, betterThan: 2 })).status).toBe("none-better");
  expect((await run(plugin, 4, { ...mine, betterThan: 3 })).cost).toBe(2);
});

test.each([
  [z.int().check(z.lte(20)), 80, "must be at most 20"],
  [z.number().check(z.gt(0)), 0, "must be more than 0"],
  [z.int(), 0.5, "expected a whole number"],
  [z.array(z.int()).check(z.minLength(1)), [], "must have at least 1 item"],
  [z.strictObject({ size: z.string() }), {}, "size: expected a value of type string"],
  [z.strictObject({}), { sise: 1 }, 'unknown field "sise"'],
  [z.enum(["up", "down"]), "left", 'must be one of "up", "down"'],
])("a schema without messages still says what is wrong (%#)", async (input, raw, message) => {
  await expect(run(climb({ input }), raw)).rejects.toThrow(message);
});

test("words given to a plugin that takes JSON only are told so", async () => {
  await expect(readInstances(climb(), ["a", "b"])).rejects.toThrow('climb has no "read"');
});
