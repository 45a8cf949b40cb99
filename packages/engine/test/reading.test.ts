import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { best, count, definePlugin, run, sample, solutions, solve } from "backtrail";
import { readInstances, resultToJson } from "#engine";
import { stairs } from "./small.ts";

const climb = (changes = {}) =>
  definePlugin({
    name: "climb",
    summary: "Up a staircase",
    input: z.int(),
    problem: stairs,
    verify() {},
    ...changes,
  });
const noticesOf = async (...given) => (await readInstances(...given)).map(({ notices }) => notices);

describe("notices", () => {
  const read = (text, _flags, _parts, reading) => {
    if (text.includes("~")) reading.notice("took ~ for exactly", { line: 1 });
    return Number(text.match(/\d+/)[0]);
  };

  test("belong to their instance, and name the line in the whole file", async () => {
    const plugin = climb({ read, split: (text) => text.match(/^~?\d+ steps$/gm) });
    expect(await noticesOf(plugin, ["3 steps\n\n~4 steps\n"])).toEqual([
      [],
      ["line 3: took ~ for exactly"],
    ]);
  });

  test("tell of the lines that split left out, but for rules and comments", async () => {
    const plugin = climb({ read, split: (text) => text.match(/^\d+ steps$/gm) });
    const [first] = await noticesOf(plugin, ["3 steps\n---\n# two\n5 stpes\n4 steps\nend"]);
    expect(first).toEqual(['passed over line 4 ("5 stpes") and 1 more, outside any instance']);
  });

  test("are counted from the hundredth on", async () => {
    const chatty = climb({
      read(_text, _flags, _parts, reading) {
        for (let line = 1; line <= 130; line++) reading.notice("odd", { line });
        return 1;
      },
    });
    const [notices] = await noticesOf(chatty, ["x"]);
    expect(notices.slice(99)).toEqual(["line 100: odd", "and 30 more notices"]);
  });

  test("are in the JSON only where there are any", async () => {
    const result = await run(climb(), 2);
    expect(resultToJson(result, ["odd"]).notices).toEqual(["odd"]);
    expect(resultToJson(result, [])).not.toHaveProperty("notices");
  });
});

describe("JSON", () => {
  const input = z.strictObject({ steps: z.int(), note: z.optional(z.string()) });
  const plugin = climb({ input, read: () => ({}) });

  test("may write null for what is absent", async () => {
    expect(await readInstances(plugin, ['{"steps": 3, "note": null}'])).toMatchObject([
      { input: { steps: 3 }, notices: ["null counts as left out, in note"] },
    ]);
    const nullable = climb({ input: z.object({ note: z.nullable(z.string()) }) });
    expect(await readInstances(nullable, ['{"note": null}'])).toMatchObject([
      { input: { note: null }, notices: [] },
    ]);
  });

  test("does not repeat a key in silence", async () => {
    expect(
      await noticesOf(plugin, ['{"steps": 3, "note": "{\\"steps\\": }",\n"steps": 4}']),
    ).toEqual([['line 2: the key "steps" is there twice, and only the last counts']]);
  });

  test.each([
    ['{"steps": "3"}', 'steps: "3" is text'],
    ['// a note\n{"steps": 3}', "not valid JSON, which has no comments"],
    ['/* a\nnote */ {"steps": 3}', "not valid JSON, which has no comments"],
  ])("%j is refused by its cause", async (text, message) => {
    await expect(readInstances(plugin, [text])).rejects.toThrow(message);
  });
});

describe("limits", () => {
  test("reach a reader that checks them", async () => {
    const endless = climb({
      read(_text, _flags, _parts, reading) {
        for (;;) reading.check();
      },
    });
    await expect(readInstances(endless, ["x"], {}, 5)).rejects.toMatchObject({
      name: "LimitError",
      reason: "time",
    });
  });

  const endless = {
    ...stairs,
    minimize: { cost: () => 1 },
    prepare(_steps, limits) {
      for (;;) limits.check();
    },
  };
  const options = { limit: { ms: 5 } };

  test("reach a prepare that checks them, under each question", () => {
    const stopped = { status: "stopped", reason: "time", stats: { nodes: 0 } };
    expect(solve(endless, 4, options)).toMatchObject({ ...stopped, strategy: "dfs" });
    expect(solve(endless, 4, options)).not.toHaveProperty("bound");
    expect(best(endless, 4, 2, options)).toMatchObject({ ...stopped, solutions: [] });
    expect(count(endless, 4, options)).toMatchObject({ ...stopped, atLeast: 0n });
    expect(sample(endless, 4, 1, options)).toMatchObject(stopped);
    expect(() => [...solutions(endless, 4, options)]).toThrow(/time/);
    expect(solve(endless, 4, { signal: { aborted: true }, strategy: "beam" })).toMatchObject({
      reason: "aborted",
      strategy: "beam",
    });
  });

  test("are not handed to a second parameter that has a default", () => {
    expect(count({ ...stairs, prepare: (steps, times = 2) => steps * times }, 2).count).toBe(5n);
  });
});
