// These run the built command.
import { join } from "node:path";
import { expect, test } from "vitest";
import { backtrail, folder, jsonLines, root } from "../fixtures/command.ts";

const digits = join(root, "packages/cli/src/fixtures/digits.ts");

test("--start goes on from an earlier run's JSON, however the shell saved it", async () => {
  const { stdout } = await backtrail(`${digits} 60 --strategy anneal --node-limit 20000 --json`);
  const [earlier] = jsonLines(stdout);
  const cwd = folder({
    "plain.json": stdout,
    "pretty.json": JSON.stringify(earlier, null, 2).replaceAll("\n", "\r\n"),
    "utf16.json": Buffer.from(`\ufeff${stdout}`, "utf16le"),
  });
  const costAfter = async (flags) =>
    JSON.parse(
      (await backtrail(`${digits} 60 --strategy dfs --node-limit 130 --json ${flags}`, { cwd }))
        .stdout,
    ).cost;
  expect(await costAfter("")).not.toBe(earlier.cost);
  for (const name of ["plain", "pretty", "utf16"])
    expect(await costAfter(`--start ${name}.json`)).toBe(earlier.cost);
});

test.each([
  [undefined, /old\.json: no such file/],
  ['{"plugin":"digits","moves":[]}\n{oops', /old\.json, line 2: this is not what --json prints/],
  ['{"plugin":"queens","moves":[]}', /holds a result of queens, not of digits/],
  ["[0, 1]", /holds no result of --json/],
  [
    '{"plugin":"digits","moves":[]}\n{"plugin":"digits","moves":[]}',
    /holds 2 results, for 1 instance/,
  ],
])("--start refuses %s", async (text, message) => {
  const cwd = folder(text === undefined ? {} : { "old.json": text });
  const { stderr, code } = await backtrail(`${digits} 4 --start old.json`, { cwd });
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test("--shuffle draws the answer from --seed", async () => {
  const answerOf = async (seed) =>
    JSON.parse((await backtrail(`solve queens 12 --shuffle --seed ${seed} --json`)).stdout).answer;
  const [one, same, other] = await Promise.all([1, 1, 2].map(answerOf));
  expect(same).toEqual(one);
  expect(other).not.toEqual(one);
});

test("--start takes an answer that has no moves as the one to beat", async () => {
  const saved = (answer) => JSON.stringify({ plugin: "digits", answer });
  const cwd = folder({ "zeros.json": saved(Array(40).fill(0)), "short.json": saved([0]) });
  const from = (file, flags) =>
    backtrail(`${digits} 40 --start ${file}.json --json ${flags}`, { cwd });
  expect(JSON.parse((await from("zeros", "--strategy dfs --node-limit 99")).stdout)).toMatchObject({
    status: "stopped",
    cost: 0,
  });
  expect(JSON.parse((await from("zeros", "--strategy dp")).stdout)).toMatchObject({
    status: "optimal",
    cost: 0,
  });
  expect((await from("short", "--strategy dp")).stderr).toMatch(/does not fit this input/);
});

test("--start keeps a constraint model's plan when the input changes", async () => {
  const talks = join(root, "packages/cli/src/fixtures/talks.ts");
  const first = await backtrail(`${talks} ABCD --shuffle --seed 3 --json`);
  const cwd = folder({ "plan.json": first.stdout });
  const { stdout, stderr } = await backtrail(`${talks} DCB --start plan.json --json`, { cwd });
  const { hours, rooms } = JSON.parse(first.stdout).answer;
  expect([JSON.parse(stdout).answer, stderr]).toEqual([
    { hours: hours.slice(1).reverse(), rooms: rooms.slice(1).reverse() },
    "",
  ]);
});
