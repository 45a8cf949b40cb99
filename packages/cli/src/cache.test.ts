// These run the built command.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import module from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backtrail, folder } from "./fixtures/command.ts";

const counted = { code: 0, stderr: "", stdout: expect.stringMatching(/^2 solutions/) };

test.runIf(module.enableCompileCache)(
  "compiled code is kept, and damage to it does no harm",
  async () => {
    const cache = folder();
    expect(await backtrail("count queens 4", { cache })).toMatchObject(counted);
    const files = readdirSync(cache, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name));
    expect(files.length).toBeGreaterThan(5);
    for (const file of files) {
      const bytes = readFileSync(file);
      writeFileSync(file, bytes.fill(0xa5, bytes.length >> 1, (bytes.length * 3) >> 2));
    }
    expect(await backtrail("count queens 4", { cache })).toMatchObject(counted);
  },
);

test("the command runs where nothing can be cached", async () => {
  const cache = join(folder({ file: "" }), "file");
  expect(await backtrail("count queens 4", { cache })).toMatchObject(counted);
});
