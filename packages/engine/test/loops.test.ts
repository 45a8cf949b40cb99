import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const source = fileURLToPath(new URL("../src/", import.meta.url));
const oxlint = fileURLToPath(new URL("../../../node_modules/oxlint/bin/oxlint", import.meta.url));

/** The names that a function's text uses without declaring them, standard globals aside. */
function freeNames(text) {
  const folder = mkdtempSync(join(tmpdir(), "backtrail-loop-"));
  writeFileSync(join(folder, "loop.js"), `export default ${text}`);
  try {
    execFileSync(
      process.execPath,
      [oxlint, "-A", "all", "-D", "no-undef", "-f", "unix", "loop.js"],
      { cwd: folder },
    );
    return [];
  } catch (error) {
    return [...String(error.stdout).matchAll(/'(\w+)' is not defined/g)]
      .map(([, name]) => name)
      .concat("failed");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("a free name is noticed", () => {
  expect(freeNames("function loop(given) { return Math.min(given, stray); }")).toContain("stray");
});

test.each(
  readdirSync(source, { recursive: true }).filter((file) => file.endsWith(".loop.generated.ts")),
)("%s refers to nothing outside itself", async (file) =>
  expect(freeNames((await import(join(source, file))).source)).toEqual([]),
);
