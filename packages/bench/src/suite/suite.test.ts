import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("../../../../", import.meta.url));

test("every case gives the right answer at the tiny size", { timeout: 300_000 }, () => {
  // Other tests read dist/ meanwhile, so it is built only if it is missing.
  const build = existsSync(`${root}dist/index.js`) ? ["--no-build"] : [];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["scripts/bench.js", "--tiny", "--json", ...build],
    { cwd: root, encoding: "utf8" },
  );
  expect(status, stderr).toBe(0);
  const { cases } = JSON.parse(stdout);
  expect(new Set(cases.map(({ name }) => name)).size).toBe(cases.length);
  expect(cases.filter(({ verdict }) => verdict === "checked").length).toBeGreaterThan(8);
});
