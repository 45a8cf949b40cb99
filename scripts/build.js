// Bundles the workspace into dist/. `--types` adds the declarations.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import generate, { pluginNames } from "./generate.js";

const root = fileURLToPath(new URL("../", import.meta.url));
const inRoot = (...parts) => join(root, ...parts);

/** The files that run as child processes or workers. */
function processEntries(folder) {
  if (!existsSync(inRoot(folder))) return [];
  return readdirSync(inRoot(folder), { recursive: true })
    .filter((file) => file.endsWith(".entry.ts"))
    .map((file) => [basename(file, ".ts"), join(folder, file)]);
}

function entryPoints() {
  return [
    ["index", "packages/engine/src/index.ts"],
    ["internal", "packages/engine/src/internal.ts"],
    ["problems", "packages/problems/src/index.ts"],
    ["bench", "packages/bench/src/index.ts"],
    ["node", "packages/node/src/index.ts"],
    ["cli", "packages/cli/src/main.ts"],
    ...pluginNames().map((name) => [`problems/${name}`, `packages/problems/src/${name}/plugin.ts`]),
    ...["node", "bench", "cli"].flatMap((name) => processEntries(`packages/${name}/src`)),
  ]
    .filter(([, file]) => existsSync(inRoot(file)))
    .map(([out, file]) => ({ in: file, out }));
}

/** One build with splitting, so that every entry point shares one instance of the engine. */
async function bundle() {
  await build({
    absWorkingDir: root,
    entryPoints: entryPoints(),
    outdir: "dist",
    tsconfig: "tsconfig.base.json",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    packages: "external",
    logLevel: "warning",
  });
}

async function playground() {
  const script = inRoot("scripts/build-playground.js");
  if (existsSync(script)) await (await import(pathToFileURL(script).href)).default();
}

function declarations() {
  const tsc = inRoot("node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", inRoot("scripts/tsconfig.types.json")], {
    stdio: "inherit",
  });
}

rmSync(inRoot("dist"), { recursive: true, force: true });
await generate();
await Promise.all([bundle(), playground()]);
copyFileSync(inRoot("packages/cli/src/scaffold/template.ts"), inRoot("dist/template.txt"));
if (process.argv.includes("--types")) declarations();
