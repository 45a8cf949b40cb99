// Bundles the workspace into dist/. `--types` adds the declarations.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import generate, { pluginNames } from "./generate.js";

const root = fileURLToPath(new URL("../", import.meta.url));
const inRoot = (...parts) => join(root, ...parts);

/** The files that run as child processes or workers. */
function processEntries(folder) {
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
  ].map(([out, file]) => ({ in: file, out }));
}

const COMMON = {
  absWorkingDir: root,
  tsconfig: "tsconfig.base.json",
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  metafile: true,
  logLevel: "warning",
};

/** Copies these packages into the bundle, and leaves the others to be loaded at run time. */
function inlining(...names) {
  const isOurs = (path) => /^backtrail(\/|$)/.test(path);
  const resolve = ({ path, kind }) =>
    kind === "entry-point" || isOurs(path) || names.includes(path) ? undefined : { external: true };
  return {
    name: "inlining",
    setup: (bundler) => bundler.onResolve({ filter: /^[^.#/]/ }, resolve),
  };
}

/** One build with splitting, so that every entry point shares one instance of the engine. */
function modules() {
  // As the ninety files that it ships in, zod takes Node three times as long to load as to start.
  const plugins = [inlining("zod/mini")];
  return build({ ...COMMON, entryPoints: entryPoints(), outdir: "dist", splitting: true, plugins });
}

function launcher() {
  return build({
    ...COMMON,
    entryPoints: ["packages/cli/src/launch.ts"],
    format: "cjs",
    logOverride: { "empty-import-meta": "silent" },
    outfile: "dist/launch.cjs",
  });
}

/** What a question to a built-in plugin never reaches, and commander's slow way to run programs. */
function isLeftOut({ path, importer }) {
  if (importer === inRoot("packages/cli/src/commands/index.ts")) return true;
  if (importer === inRoot("packages/cli/src/plugins.ts")) return path === "backtrail/node";
  return path === "node:child_process" && importer.includes("commander");
}

const questionsOnly = {
  name: "questions-only",
  setup(bundler) {
    const empty = { path: "empty", namespace: "left-out" };
    bundler.onResolve({ filter: /./ }, (request) => (isLeftOut(request) ? empty : undefined));
    bundler.onLoad({ filter: /./, namespace: "left-out" }, () => ({ contents: "" }));
  },
};

/** The command as one function, with a hash at its end. packages/cli/src/launch.ts says why. */
async function script() {
  const result = await build({
    ...COMMON,
    entryPoints: ["packages/cli/src/main.ts"],
    format: "iife",
    globalName: "command",
    define: { "import.meta": "importMeta" },
    minifyWhitespace: true,
    lineLimit: 200,
    supported: { "dynamic-import": false },
    plugins: [questionsOnly, inlining("zod/mini", "commander", "immer", "ts-pattern")],
    write: false,
  });
  const code = `(function (require, importMeta) {\n${result.outputFiles[0].text}return command;\n});`;
  const hash = createHash("sha256").update(code).digest("hex");
  writeFileSync(inRoot("dist/command.js"), `${code}\n// ${hash}\n`);
  return result;
}

/** The licence of each package that has code in the bundles. */
function licences(results) {
  const folders = results
    .flatMap(({ metafile }) => Object.keys(metafile.inputs))
    .flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const texts = [...new Set(folders)].map((folder) => {
    const file = readdirSync(inRoot(folder)).find((name) => /^licen[cs]e/i.test(name));
    return `${basename(folder)}\n\n${readFileSync(inRoot(folder, file), "utf8")}`;
  });
  writeFileSync(
    inRoot("dist/THIRD-PARTY-LICENSES.txt"),
    texts.toSorted((a, b) => a.localeCompare(b)).join("\n\n"),
  );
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
mkdirSync(inRoot("dist"));
generate();
const [, ...bundles] = await Promise.all([playground(), modules(), launcher(), script()]);
licences(bundles);
copyFileSync(inRoot("packages/cli/src/scaffold/template.ts"), inRoot("dist/template.txt"));
if (process.argv.includes("--types")) declarations();
