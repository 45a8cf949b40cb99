import { InputError, run } from "backtrail";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readInstances } from "#engine";
import plugin from "./plugin.ts";
import { unitsOf } from "./texts.ts";

const METHODS = ["memo", "tabulate", "bit-parallel"];
const letters = (alphabet, maxLength) =>
  fc.string({ unit: fc.constantFrom(...alphabet), maxLength, size: "max" });
const read = async (parts, flags) => (await readInstances(plugin, parts, flags))[0].input;

function levenshtein(from, to) {
  let row = Array.from({ length: to.length + 1 }, (_, j) => j);
  for (let i = 1; i <= from.length; i++) {
    const next = [i];
    for (let j = 1; j <= to.length; j++) {
      next[j] = Math.min(
        row[j] + 1,
        next[j - 1] + 1,
        row[j - 1] + Number(from[i - 1] !== to[j - 1]),
      );
    }
    row = next;
  }
  return row[to.length];
}

async function shown(input) {
  return plugin.text([(await run(plugin, input)).answer], input);
}

test("every method and strategy finds the textbook distance", async () => {
  const agree = async (from, to) => {
    for (const strategy of [...METHODS, "dp", "astar", "dfs"]) {
      const { status, cost } = await run(plugin, { from, to }, { strategy });
      expect([status, cost]).toEqual(["optimal", levenshtein(from, to)]);
    }
  };
  await fc.assert(fc.asyncProperty(letters("abc", 9), letters("abc", 9), agree), {
    seed: 1,
    numRuns: 60,
  });
});

test("bit-parallel is right across words, bands and moved blocks", async () => {
  const block = letters("abcdefgh", 200);
  const agree = async (a, b, c, d) => {
    for (const [from, to] of [
      [a + b + c, b + d + c],
      [a + b, b + a],
      [a, c],
      [a + c + d, `${a}x${c}${d}y`],
    ]) {
      const { cost } = await run(plugin, { from, to }, { strategy: "bit-parallel" });
      expect(cost).toBe(levenshtein(from, to));
    }
  };
  await fc.assert(fc.asyncProperty(block, block, block, block, agree), { seed: 2, numRuns: 40 });
});

test("long texts that differ little are aligned without a table", async () => {
  const from = Array.from({ length: 12_000 }, (_, index) => index).join();
  const to = from.replace("777,", "").replace("9000", "9x00");
  expect(await run(plugin, { from, to })).toMatchObject({ strategy: "bit-parallel", cost: 5 });
  await expect(run(plugin, { from, to }, { strategy: "tabulate" })).rejects.toThrow(
    "100,000,000 cells",
  );
});

test.each(METHODS)("%s stops at a limit", async (strategy) => {
  const input = { from: "ab".repeat(300), to: "cb".repeat(300) };
  for (const [reason, options] of [
    ["nodes", { limit: { nodes: 50 } }],
    ["aborted", { signal: AbortSignal.abort() }],
  ]) {
    expect(await run(plugin, input, { strategy, ...options })).toMatchObject({
      status: "stopped",
      reason,
    });
  }
});

test.each([
  ["caf\u00e9", "cafe\u0301", 0],
  ["café", "cafe", 1],
  ["😀", "😃", 1],
  ["a👨‍👩‍👧b", "ab", 1],
  ["🇫🇷🇩🇪", "🇩🇪", 1],
  ["", "한국", 2],
])("%s is %s after %i edits of whole characters", async (from, to, cost) => {
  expect(await run(plugin, { from, to })).toMatchObject({ cost });
});

test("a long text is cut into the same characters as a short one", () => {
  const pieces = ["a", "x\u0301", "👍🏽", "👨‍👩‍👧", "🇫🇷", "\r\n", `q${"\u0323".repeat(300)}`];
  const same = (units) => {
    expect(unitsOf(units.join(""))).toEqual(units);
  };
  const units = fc.array(fc.constantFrom(...pieces), { minLength: 150, maxLength: 200 });
  fc.assert(fc.property(units, same), { seed: 3, numRuns: 10 });
});

test("two words, two lines, two files and JSON are read alike", async () => {
  const json = '{ "from": "kitten", "to": "sitting" }';
  for (const parts of [
    ["kitten", "sitting"],
    ["kitten\tsitting\n"],
    ["\ufeffkitten \r\n\r\nsitting"],
    ["kitten\r\n", "sitting"],
    [json],
  ]) {
    expect(await read(parts)).toEqual({ from: "kitten", to: "sitting" });
  }
  expect(await read(["", "a b"])).toEqual({ from: "", to: "a b" });
  expect(await read([json, "{}"])).toEqual({ from: json, to: "{}" });
});

test.each([
  [["one"], {}, "found 1 word"],
  [["a\nb\nc"], {}, "found 3 lines"],
  [["a", "b", "c"], {}, "put a phrase in quotes"],
  [["a", "b"], { by: "bytes" }, 'not "bytes"'],
  [['{"from":"a", "to":"b"}'], { by: "words" }, "put their values in the JSON"],
  [['{"from":"a", "too":"b"}'], {}, "to: expected a text"],
  [["a".repeat(1_000_001), "b"], {}, "at most 1,000,000"],
])("bad input %# is refused", async (parts, flags, message) => {
  await expect(read(parts, flags)).rejects.toThrow(InputError);
  await expect(read(parts, flags)).rejects.toThrow(message);
});

test("verify refuses columns that misspell a text or hide an edit", () => {
  const input = { from: "a", to: "b" };
  expect(() => plugin.verify(input, [{ edit: "keep", from: "a", to: "b" }])).toThrow(
    "wrongly marked",
  );
  expect(() => plugin.verify(input, [{ edit: "delete", from: "a" }])).toThrow('text "to"');
});

test("an alignment is shown in columns, or as changed lines", async () => {
  expect(await shown({ from: "kitten", to: "sitting" })).toBe(
    "kitten-\nsitting\n~   ~ +\n2 replacements, 1 insertion",
  );
  expect(await shown({ from: "日本\u001b", to: "a本" })).toBe(
    "日本\ufffd\na 本-\n~   -\n1 replacement, 1 deletion",
  );
  expect(await shown({ from: `${"a".repeat(80)}b`, to: "a".repeat(80) })).toMatch(
    /^from character 73:\na{8}b\n/,
  );
  expect(await shown({ from: "a\nb\n\nc\n", to: "a\nB\nc", by: "lines" })).toMatch(
    /^- 2 {2}b\n.*\+ 2 {2}B\n/s,
  );
  expect(plugin.svg([[{ edit: "insert", to: "<b>" }]])).toContain("&lt;b&gt;");
});
