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
      "packages/node/src/a.ts": `export * from "backtrail/problems/queens";`,
      "packages/problems/src/a.ts": `await import("#engine");`,
      "packages/problems/src/b.ts": `import "../../engine/src/a.ts";`,
      "packages/problems/src/c.ts": `import highs from "highs";`,
    }),
  ).toEqual({
    status: 1,
    lines: [
      `packages/engine/src/a.ts: "fs" is not allowed in packages/engine`,
      `packages/engine/src/b.ts: "zod" is not allowed in packages/engine`,
      `packages/node/src/a.ts: "backtrail/problems/queens" is not allowed in packages/node`,
      `packages/problems/src/a.ts: "#engine" is not allowed in packages/problems`,
      `packages/problems/src/b.ts: "../../engine/src/a.ts" reaches outside its package`,
      `packages/problems/src/c.ts: "highs" may be imported only lazily`,
    ],
  });
});

test("it passes what the rules allow", () => {
  const allowed = `import "backtrail"; import "zod/mini"; import "./b.ts"; await import("highs");`;
  expect(faults({ "packages/problems/src/a.ts": allowed })).toEqual({ status: 0, lines: [] });
});
