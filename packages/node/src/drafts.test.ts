import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { replaceFile } from "./drafts.ts";
import { scratch } from "./fixtures/runs.ts";

test("a writer loses nothing if its draft is cleared away under it", async () => {
  const file = scratch("run.json");
  const folder = dirname(file);
  // It is written in several turns of the event loop.
  const text = "x".repeat(2 ** 21);
  const written = replaceFile(file, text);
  while (readdirSync(folder).length === 0) await setImmediate();
  const [draft] = readdirSync(folder);
  expect(draft).toMatch(/\.tmp$/);
  rmSync(join(folder, draft));
  await written;
  expect(readdirSync(folder)).toEqual(["run.json"]);
  expect(readFileSync(file, "utf8") === text).toBe(true);
});
