// These run the built command.
import { expect, test } from "vitest";
import { backtrail, folder, root } from "./fixtures/command.ts";

const EXAMPLE = `${root}examples/own-strategy.ts`;

const strategyFile = (name, body) => `import { defineStrategy } from "backtrail";
export default defineStrategy({ name: "${name}", *search(cursor, control) {
  ${body}
} });`;
const LAST = `while (!cursor.isGoal()) cursor.push(cursor.moves().at(-1)); control.report();`;
const SACK = ["knapsack", "4 10\n10 5\n40 4\n30 6\n50 3"];

function withFile(body, ...args) {
  const cwd = folder({ "own.ts": strategyFile("own", body) });
  return backtrail([...args, "--strategy", "./own.ts"], { cwd });
}

test("the example solves, is compared and is checked", async () => {
  const solved = await backtrail(["queens", "8", "--strategy", EXAMPLE]);
  expect(solved.stdout).toMatch(/solved \(fewest-moves, /);
  const args = ["compare", ...SACK, "--strategy", `dfs,${EXAMPLE}`, "--repeats", "1", "--json"];
  const { rows } = JSON.parse((await backtrail(args)).stdout);
  expect(Object.fromEntries(rows.map((row) => [row.strategy, row.cost]))).toEqual({
    dfs: 90,
    "fewest-moves": 90,
  });
  expect((await backtrail(["check", "knapsack", "--strategy", EXAMPLE])).code).toBe(0);
});

test("a false proof fails check and compare", async () => {
  const hasty = `${LAST} return "exhausted";`;
  expect(await withFile(hasty, "check", ...SACK)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/solve by own finds a cost of 0/),
  });
  expect(
    await withFile(hasty, "compare", ...SACK, "--repeats", "1", "--strategy", "dfs"),
  ).toMatchObject({ code: 1, stdout: expect.stringMatching(/called 0 optimal, but dfs found 90/) });
});

test("an end without a proof, a limit and a throw are each told", async () => {
  expect(await withFile(LAST, ...SACK)).toMatchObject({
    code: 3,
    stdout: expect.stringMatching(/\nended without a proof: /),
  });
  expect(await withFile("for (;;) cursor.moves();", ...SACK, "--time-limit", "0.01")).toMatchObject(
    { code: 3, stdout: expect.stringMatching(/^stopped by the time limit/) },
  );
  expect(await withFile(`throw new RangeError("mine");`, ...SACK)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/RangeError: mine\n {2}at own.ts:3/),
  });
});

test.for([
  ["queens 4 --strategy ./none.ts", 2, /none.ts: no such strategy file/],
  ["queens 4 --strategy one", 2, /did you mean .\/one.ts/],
  ["queens 4 --strategy ./empty.ts", 1, /exports no strategy/],
  ["compare queens 4 --strategy ./one.ts --strategy ./two.ts", 2, /called "own", as another/],
  ["solve queens 4 --strategy ./one.ts --threads 2", 2, /only a depth-first search/],
])("%s is refused", async ([line, code, message]) => {
  const cwd = folder({
    "one.ts": strategyFile("own", ""),
    "two.ts": strategyFile("own", ""),
    "empty.ts": "export {};",
  });
  expect(await backtrail(line, { cwd })).toMatchObject({
    code,
    stderr: expect.stringMatching(message),
  });
});
