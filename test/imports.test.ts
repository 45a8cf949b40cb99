import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { folder, root } from "../packages/cli/src/fixtures/command.ts";

function faults(files) {
  const script = `${root}scripts/check-imports.js`;
  const { status, stderr } = spawnSync(process.execPath, [script, folder(files)], {
    encoding: "utf8",
  });
  return { status, lines: stderr.split("\n").filter(Boolean).sort() };
}

test("the import check catches each kind of breach", () => {
  expect(
    faults({
      "packages/engine/src/a.ts": `import { readFileSync } from "fs";`,
      "packages/engine/src/b.ts": `import type { ZodType } from "zod";`,
      "packages/engine/src/c.ts": `import "immer";`,
      "packages/engine/src/immer.ts": `import "immer";`,
      "packages/node/src/a.ts": `export * from "backtrail/problems/queens";`,
      "packages/problems/src/a.ts": `await import("#engine"); import "#node";`,
      "packages/problems/src/b.ts": `import "../../engine/src/a.ts";`,
      "packages/problems/src/c.ts": `import highs from "highs";`,
      "packages/problems/src/d.ts": `import "fast-check";`,
      "packages/problems/test/a.ts": `import "fast-check"; import "#engine"; import "immer";`,
    }),
  ).toEqual({
    status: 1,
    lines: [
      `packages/engine/src/a.ts: "fs" is not allowed in packages/engine`,
      `packages/engine/src/b.ts: "zod" needs zod in packages/engine/package.json`,
      `packages/engine/src/c.ts: "immer" may be imported only by src/immer.ts`,
      `packages/node/src/a.ts: "backtrail/problems/queens" needs @backtrail/problems in packages/node/package.json`,
      `packages/problems/src/a.ts: "#engine" is not allowed in packages/problems`,
      `packages/problems/src/a.ts: "#node" is not allowed in packages/problems`,
      `packages/problems/src/b.ts: "../../engine/src/a.ts" reaches outside its package`,
      `packages/problems/src/c.ts: "highs" may be imported only lazily`,
      `packages/problems/src/d.ts: "fast-check" needs fast-check in packages/problems/package.json`,
      `packages/problems/test/a.ts: "immer" needs immer in packages/problems/package.json`,
    ],
  });
});

test("a manifest must export what is imported of it, and agree with the root's", () => {
  const manifest = {
    version: "0.0.1",
    exports: { "./other": "./src/other.ts" },
    dependencies: { jiti: "1.0.0", "left-out": "1.0.0" },
    devDependencies: { "for-tests": "1.0.0" },
  };
  expect(
    faults({
      "packages/node/package.json": JSON.stringify(manifest),
      "packages/cli/src/a.ts": `import "backtrail/node";`,
    }).lines,
  ).toEqual([
    `packages/cli/src/a.ts: "backtrail/node" is not exported by packages/node`,
    `packages/node/package.json: "jiti": "1.0.0" is not so in the root's manifest`,
    `packages/node/package.json: "left-out": "1.0.0" is not so in the root's manifest`,
    `packages/node/package.json: "version": "0.0.1" is not so in the root's manifest`,
  ]);
});

test("it passes what the rules allow", () => {
  const allowed = `import "backtrail"; import "zod/mini"; import "./b.ts"; await import("highs");`;
  expect(faults({ "packages/problems/src/a.ts": allowed })).toEqual({ status: 0, lines: [] });
});

test("the engine's layers import only downward, for types too", () => {
  const files = {
    "model/run.ts": `import type { Pass } from "../loops/pass.ts"; import "../state/live.ts";`,
    "state/live.ts": `export type Run = import("../model/run.ts").Run;`,
    "tables/heap.ts": `import { type Live } from "../state/live.ts";`,
    "support/show.ts": `import "../index.ts";`,
    "dp/memo.ts": `import "../support/show.ts"; import "../tables/heap.ts";`,
    "loops/pass.ts": `import "./stack.ts"; import "../model/run.ts";`,
    "strategies/dfs.ts": `import "../loops/pass.ts"; import "../loops/stack.ts";`,
    "extras/more.ts": `import "../support/show.ts";`,
    "index.ts": `export * from "./dp/memo.ts";`,
  };
  const inEngine = Object.entries(files).map(([name, text]) => [
    `packages/engine/src/${name}`,
    text,
  ]);
  const { lines } = faults(Object.fromEntries(inEngine));
  expect(lines.map((line) => line.replace("packages/engine/src/", ""))).toEqual([
    `dp/memo.ts: "../tables/heap.ts" is not in a layer that dp/ may import`,
    `extras/more.ts: "../support/show.ts" is imported by extras/, which is no layer`,
    `model/run.ts: "../loops/pass.ts" is not in a layer that model/ may import`,
    `state/live.ts: "../model/run.ts" is not in a layer that state/ may import`,
    `strategies/dfs.ts: "../loops/stack.ts" is private to loops/`,
    `support/show.ts: "../index.ts" is not in a layer that support/ may import`,
    `tables/heap.ts: "../state/live.ts" is not in a layer that tables/ may import`,
  ]);
});

test("a circle between folders is found once, at any depth and through a file", () => {
  expect(
    faults({
      "packages/node/src/a/one.ts": `import "../b/one.ts";`,
      "packages/node/src/b/two.ts": `import "../c/one.ts";`,
      "packages/node/src/c/two.ts": `import type { Two } from "../a/two.ts";`,
      "packages/cli/src/page/help.ts": `await import("./commands/list.ts");`,
      "packages/cli/src/page/commands/new.ts": `import "../help.ts";`,
      "packages/bench/src/index.ts": `import "./a/one.ts";`,
      "packages/bench/src/a/one.ts": `import "../shared.ts";`,
    }).lines,
  ).toEqual([
    "packages/cli has a circle between folders: page/commands/new.ts imports page/help.ts, page/help.ts imports page/commands/list.ts",
    "packages/node has a circle between folders: a/one.ts imports b/one.ts, b/two.ts imports c/one.ts, c/two.ts imports a/two.ts",
  ]);
});
