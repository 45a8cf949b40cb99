// Builds the playground's static files into dist/playground.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { embedHighs } from "./embed-highs.js";
import generate, { pluginNames } from "./generate.js";
import { root } from "./workspace.js";

const outdir = join(root, "dist/playground");

/** What a user's plugin imports. Built with the worker, they share its engine. */
function sharedModules() {
  return {
    "modules/backtrail": "packages/engine/src/index.ts",
    "modules/backtrail/games": "packages/engine/src/games/index.ts",
    "modules/backtrail/immer": "packages/engine/src/immer.ts",
    "modules/backtrail/constraints": "packages/constraints/src/index.ts",
    "modules/backtrail/problems": "packages/problems/src/index.ts",
    ...Object.fromEntries(
      pluginNames().map((name) => [
        `modules/backtrail/problems/${name}`,
        `packages/problems/src/${name}/plugin.ts`,
      ]),
    ),
  };
}

/** The bundle holds copies of libraries, whose licences ask to go with them. */
function licenses(inputs) {
  const folders = inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [".", ...new Set(folders.sort())]
    .map((folder) => {
      const read = (file) => readFileSync(join(root, folder, file), "utf8");
      const { name, version, license } = JSON.parse(read("package.json"));
      const files = readdirSync(join(root, folder)).filter((file) => /^licen[cs]e/i.test(file));
      return [`${name} ${version} (${license})`, ...files.map(read)].join("\n\n");
    })
    .join(`\n${"-".repeat(80)}\n`);
}

export default async function buildPlayground() {
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: {
      page: "packages/playground/src/page/main.tsx",
      style: "packages/playground/src/page/styles/index.css",
      worker: "packages/playground/src/worker/main.ts",
      ...sharedModules(),
    },
    outdir,
    chunkNames: "chunks/[name]-[hash]",
    tsconfig: "tsconfig.base.json",
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    format: "esm",
    target: ["chrome114", "firefox115", "safari16.4"],
    plugins: [embedHighs],
    logLevel: "warning",
  });
  cpSync(join(root, "packages/playground/public"), outdir, { recursive: true });
  writeFileSync(join(outdir, "licenses.txt"), licenses(Object.keys(metafile.inputs)));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  generate();
  await buildPlayground();
}
