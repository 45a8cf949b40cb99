import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { openPluginFile } from "./plugin-file.ts";
import { writeSite } from "./site.ts";

const site = new Map([["modules/backtrail.js", "the engine"]]);
const folder = mkdtempSync(join(tmpdir(), "backtrail-play-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function open(name, source, watched = false) {
  writeFileSync(join(folder, name), source);
  const file = await openPluginFile(join(folder, name), site, { watched });
  onTestFinished(() => file.close());
  return file;
}

test("bundles its own imports and zod, leaves the engine out, and names no path", async () => {
  writeFileSync(join(folder, "part.ts"), 'export const part: string = "from a part";');
  const file = await open(
    "whole.ts",
    `import { solve } from "backtrail"; import * as z from "zod/mini";
     import { part } from "./part.ts"; export default [solve, z.int(), part];`,
  );
  const code = file.files().get("plugin.js");
  expect(file.errors()).toEqual([]);
  expect(code).toContain("from a part");
  expect(code.match(/from ?"[^"]*"/g)).toEqual(['from"./modules/backtrail.js"']);
  expect(code).not.toContain("node_modules");
});

test("a CommonJS file shares the engine too", async () => {
  const file = await open("old.cjs", 'module.exports = require("backtrail").solve;');
  expect(file.files().get("plugin.js")).toContain('from"./modules/backtrail.js"');
});

test.each([
  ["\nconst = 1;", "bad.ts:2:7: Expected identifier"],
  ['import "./absent.ts";', 'bad.ts:1:8: Could not resolve "./absent.ts"'],
  ['import "node:fs";', "bad.ts:1:8: node:fs cannot be imported in the playground"],
  ['import "backtrail/node";', "bad.ts:1:8: backtrail/node cannot be imported in the playground"],
])("says where %j does not compile", async (source, error) => {
  expect((await open("bad.ts", source)).errors()).toEqual([expect.stringContaining(error)]);
});

test("maps a place in the bundle to the user's own line", async () => {
  writeFileSync(join(folder, "thrower.ts"), "\n\nexport function f(): void {\n  throw 1;\n}");
  const file = await open("caller.ts", 'export { f } from "./thrower.ts";', true);
  const lines = file.files().get("plugin.js").split("\n");
  const line = lines.findIndex((text) => text.includes("throw 1"));
  expect(file.place(line + 1, lines[line].indexOf("throw") + 1)).toBe("thrower.ts:4");
  expect(() => file.place(NaN, -1)).not.toThrow();
});

test("a missing file is a usage error", async () => {
  await expect(openPluginFile("./absent.ts", site, { watched: true })).rejects.toThrow(
    "./absent.ts: no such plugin file",
  );
});

test("the site is never written over other files", () => {
  const out = join(folder, "new", "site");
  writeSite(site, out);
  expect(() => writeSite(new Map([["modules/backtrail.js", "other"]]), out)).toThrow(
    "is not empty",
  );
  expect(() => writeSite(site, join(out, "modules/backtrail.js"))).toThrow("is not a folder");
  expect(readFileSync(join(out, "modules/backtrail.js"), "utf8")).toBe("the engine");
});
