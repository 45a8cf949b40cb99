// The tutorial's blocks add to two files, so they are tried here as those files.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { backtrail, folder, jsonLines, root } from "../packages/cli/src/fixtures/command.ts";
import { Project } from "./support/project.ts";

const page = readFileSync(`${root}docs/tutorial.md`, "utf8");
const [plain, ways, ...blocks] = Array.from(
  page.matchAll(/^```ts.*\n([^]*?)^```/gm),
  ([, code]) => code,
);
const CLAIM = /^(.+); \/\/ => (.+)$/gm;
const plugin = blocks.join("\n").replace(CLAIM, "");
const ASSERT = 'import assert from "node:assert/strict";';

test("every way to restore takes the nodes that the page says", () => {
  // The first block's own claims are held by docs.test.ts.
  const model = plain.slice(0, plain.indexOf("const result"));
  const asserting = ways.replace(CLAIM, "assert.deepEqual($1, $2);");
  expect(asserting).toContain("assert.");
  const project = new Project();
  onTestFinished(() => project.remove());
  project.write("plain.ts", [ASSERT, model, asserting].join("\n"));
  const jiti = `${root}node_modules/jiti/lib/jiti-cli.mjs`;
  execFileSync(process.execPath, [jiti, "plain.ts"], { cwd: project.folder });
});

test("each step takes the nodes that the page says, and the plugin keeps the laws", async () => {
  const asserting = blocks.join("\n").replace(CLAIM, "assert.deepEqual($1, $2);");
  expect(asserting.match(/assert\./g)).toHaveLength(4);
  const cwd = folder({ "shoot.ts": `${ASSERT}\n${asserting}` });
  const { code, stdout, stderr } = await backtrail("check ./shoot.ts", { cwd });
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/\n14 passed\n/);
});

test("compare finds the same cost by every strategy", async () => {
  const cwd = folder({ "shoot.ts": plugin });
  const { stdout } = await backtrail(
    "compare ./shoot.ts --repeats 1 --strategy dfs,dp,astar --json",
    { cwd },
  );
  expect(jsonLines(stdout)[0].rows.map(({ cost }) => cost)).toEqual([118, 118, 118]);
});

test("check catches the bound that the page has the reader break", async () => {
  const broken = plugin.replace(/(remainingBound[^]*?return sum)/, "$1 + 1");
  const { code, stdout } = await backtrail("check ./shoot.ts", {
    cwd: folder({ "shoot.ts": broken }),
  });
  expect([code, stdout]).toEqual([1, expect.stringContaining("FAILED bound")]);
});
