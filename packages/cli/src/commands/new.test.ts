// These run the built command.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backtrail, folder, root } from "../fixtures/command.ts";

test("a new plugin runs and type-checks in an empty folder", async () => {
  const cwd = folder();
  expect((await backtrail("new coins", { cwd })).code).toBe(0);
  const { stdout } = await backtrail("./coins.ts 63 1 5 21 25 --json", { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ plugin: "coins", cost: 3, answer: [21, 21, 21] });
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const flags = ["--strict", "--noEmit", "--module", "nodenext"];
  expect(
    execFileSync(process.execPath, [tsc, ...flags, "coins.ts"], { cwd, encoding: "utf8" }),
  ).toBe("");
});

test("it passes check, until its bound is spoilt", async () => {
  const cwd = folder();
  await backtrail("new puzzles/coins.ts", { cwd });
  expect((await backtrail("check puzzles/coins.ts", { cwd })).code).toBe(0);
  const file = join(cwd, "puzzles/coins.ts");
  writeFileSync(file, readFileSync(file, "utf8").replace("Math.ceil(", "2 * Math.ceil("));
  const { stdout, code } = await backtrail("check puzzles/coins.ts 12 1 4 --json", { cwd });
  const failed = JSON.parse(stdout).laws.filter(({ status }) => status === "failed");
  expect(failed.map(({ law }) => law).join()).toContain("bound");
  expect(code).toBe(1);
});

test("it never overwrites, and refuses a name that is none", async () => {
  const cwd = folder({ "coins.ts": "mine" });
  expect(await backtrail("new coins", { cwd })).toMatchObject({
    code: 2,
    stderr: "backtrail: coins.ts is already there, and is left as it is\n",
  });
  expect(readFileSync(join(cwd, "coins.ts"), "utf8")).toBe("mine");
  expect((await backtrail(["new", 'a"b'], { cwd })).code).toBe(2);
});
