// These run the built command.
import { readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backtrail, folder } from "./fixtures/command.ts";

const counted = { code: 0, stderr: "", stdout: expect.stringMatching(/^2 solutions/) };

test("compiled code is kept, used again, and replaced once it is stale or cut short", async () => {
  const cache = folder();
  const file = join(cache, "backtrail/queens.v8");
  const inodeAfterRun = async () => {
    expect(await backtrail("count queens 4", { cache })).toMatchObject(counted);
    return statSync(file).ino;
  };
  const first = await inodeAfterRun();
  expect(await inodeAfterRun()).toBe(first);

  writeFileSync(
    file,
    readFileSync(file, "latin1").replace(/[\da-f]{64}/, "0".repeat(64)),
    "latin1",
  );
  const second = await inodeAfterRun();
  expect(second).not.toBe(first);

  truncateSync(file, 5000);
  expect(await inodeAfterRun()).not.toBe(second);
});

test("the command runs where nothing can be cached", async () => {
  const cache = join(folder({ file: "" }), "file");
  expect(await backtrail("count queens 4", { cache })).toMatchObject(counted);
});
