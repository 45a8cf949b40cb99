// Bundles the workspace into dist/. `--types` adds the declarations and the standalone packages.
// `--if-stale` does nothing where such a build is up to date.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import buildPlayground from "./build-playground.js";
import buildStandalone from "./build-standalone.js";
import { embedHighs } from "./embed-highs.js";
import generate, { pluginNames } from "./generate.js";
import { inRoot, isBuilt, root, writeModules } from "./workspace.js";

/** The files that run as child processes or workers. */
function processEntries(folder) {
  return readdirSync(inRoot(folder), { recursive: true })
    .filter((file) => file.endsWith(".entry.ts"))
    .map((file) => [basename(file, ".ts"), join(folder, file)]);
}

function entryPoints() {
  return [
    ["index", "packages/engine/src/index.ts"],
    ["games", "packages/engine/src/games/index.ts"],
    ["immer", "packages/engine/src/immer.ts"],
    ["internal", "packages/engine/src/internal.ts"],
    ["constraints", "packages/constraints/src/index.ts"],
    ["problems", "packages/problems/src/index.ts"],
    ["bench", "packages/bench/src/index.ts"],
    ["node", "packages/node/src/index.ts"],
    ["node-internal", "packages/node/src/internal.ts"],
    ["cache", "packages/node/src/cache.ts"],
    ["cli", "packages/cli/src/main.ts"],
    ...pluginNames().map((name) => [`problems/${name}`, `packages/problems/src/${name}/plugin.ts`]),
    ...["node", "bench", "cli"].flatMap((name) => processEntries(`packages/${name}/src`)),
  ].map(([out, file]) => ({ in: file, out }));
}

/**
 * As the ninety files that it ships in, zod takes Node three times as long to load as to start. The
 * sniffer would install two decoders that are never used.
 */
const INLINED = /^(backtrail(\/.*)?|zod\/mini|encoding-sniffer\/sniffer)$/;

const externalLibraries = {
  name: "external-libraries",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.#/]/ }, ({ path, kind }) =>
      kind === "entry-point" || INLINED.test(path) ? undefined : { external: true },
    );
  },
};

/** One build with splitting, so that every entry point shares one instance of the engine. */
function modules() {
  return build({
    absWorkingDir: root,
    tsconfig: "tsconfig.base.json",
    entryPoints: entryPoints(),
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    // Left for the user's bundler to choose: the build of csv-parse for Node needs `Buffer`.
    external: ["#csv-parse"],
    plugins: [embedHighs, externalLibraries],
    write: false,
    metafile: true,
    logLevel: "warning",
  });
}

/** The licence of each package that has code in the bundle. */
function licences({ metafile }) {
  const folders = Object.keys(metafile.inputs).flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const texts = [...new Set(folders)].map((folder) => {
    const file = readdirSync(inRoot(folder)).find((name) => /^licen[cs]e/i.test(name));
    return `${basename(folder)}\n\n${readFileSync(inRoot(folder, file), "utf8")}`;
  });
  writeFileSync(
    inRoot("dist/THIRD-PARTY-LICENSES.txt"),
    texts.toSorted((a, b) => a.localeCompare(b)).join("\n\n"),
  );
}

function declarations() {
  const tsc = inRoot("node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", inRoot("scripts/tsconfig.types.json")], {
    stdio: "inherit",
  });
}

if (process.argv.includes("--if-stale") && isBuilt()) process.exit();
rmSync(inRoot("dist"), { recursive: true, force: true });
mkdirSync(inRoot("dist"));
generate();
const [, bundle] = await Promise.all([buildPlayground(), modules()]);
writeModules(bundle);
licences(bundle);
copyFileSync(inRoot("packages/cli/src/scaffold/template.ts"), inRoot("dist/template.txt"));
if (process.argv.includes("--types")) {
  declarations();
  await buildStandalone();
}
