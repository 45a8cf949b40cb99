import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const { paths } = JSON.parse(
  readFileSync(new URL("tsconfig.base.json", import.meta.url), "utf8"),
).compilerOptions;

// Tests lie outside tsconfig.json's files, so its paths reach them as aliases.
const alias = Object.entries(paths).map(([name, [file]]) => ({
  find: new RegExp(`^${name.replace("*", "(.+)")}$`),
  replacement: fileURLToPath(new URL(file, import.meta.url)).replace("*", "$1"),
}));

/** The slow tests, which start browsers, servers or a process for each benchmark. */
const SYSTEM = [
  "test/playground/*.test.ts",
  "test/embedding/browser.test.ts",
  "test/scaling/*.test.ts",
  "packages/bench/src/suite/suite.test.ts",
];

export default defineConfig({
  resolve: { alias },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["packages/**/*.test.ts", "test/**/*.test.ts"],
          exclude: [...SYSTEM, "**/node_modules/**"],
        },
      },
      { extends: true, test: { name: "system", include: SYSTEM } },
    ],
    globalSetup: "scripts/generate.js",
    // Many tests wait for a process or a browser, so no core is kept for the runner.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
