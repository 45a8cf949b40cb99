// Builds the benchmark suite against dist/, so that it measures the code that ships, and runs it.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("../", import.meta.url));
const suite = join(root, "packages/bench/src/suite");

if (!process.argv.includes("--no-build")) {
  execFileSync(process.execPath, ["scripts/build.js"], { cwd: root, stdio: ["ignore", 2, 2] });
}

// Under node_modules, the built cases find the peers that they import.
const cache = join(root, "packages/bench/node_modules/.cache");
mkdirSync(cache, { recursive: true });
const outdir = mkdtempSync(join(cache, "bench-"));
process.on("exit", () => rmSync(outdir, { recursive: true }));

const cases = readdirSync(join(suite, "cases")).filter((file) => /(?<!\.test)\.ts$/.test(file));
await build({
  entryPoints: ["main.ts", "child.ts", ...cases.map((file) => `cases/${file}`)].map((file) =>
    join(suite, file),
  ),
  outdir,
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
  plugins: [
    {
      name: "built-package",
      setup(bundler) {
        bundler.onResolve({ filter: /^(backtrail($|\/)|#(engine|node)$)/ }, ({ path }) => ({
          path: import.meta.resolve(path),
          external: true,
        }));
      },
    },
  ],
});

const { main } = await import(pathToFileURL(join(outdir, "main.js")).href);
process.exitCode = await main(root);
