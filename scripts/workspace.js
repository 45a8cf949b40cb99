// What the scripts need to know of the workspace.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../", import.meta.url));
export const inRoot = (...parts) => join(root, ...parts);
export const readJson = (...parts) => JSON.parse(readFileSync(inRoot(...parts), "utf8"));

/** The packages that can be installed without `backtrail`, with the file in src/ of each entry point. */
export const STANDALONE = {
  engine: { index: "index", games: "games/index", immer: "immer" },
  constraints: { index: "standalone" },
};

/** The file that a name such as `backtrail/node` or `#engine` stands for, from the root. */
export function sourceOf(specifier) {
  const { paths } = readJson("tsconfig.base.json").compilerOptions;
  for (const [name, [file]] of Object.entries(paths)) {
    const match = new RegExp(`^${name.replace("*", "(.+)")}$`).exec(specifier);
    if (match) return file.slice("./".length).replace("*", match[1]);
  }
  return undefined;
}

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^(node_modules|dist)$|\.tgz$/.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? sourcesIn(path) : path;
    });
}

/** Whether a build with types is newer than all that it is made from. */
export function isBuilt() {
  const outputs = [".", ...Object.keys(STANDALONE).map((name) => `packages/${name}`)];
  const builtAt = Math.min(...outputs.map((folder) => changedAt(inRoot(folder, "dist/types"))));
  const sources = [
    ...["package.json", "pnpm-lock.yaml"].map((file) => inRoot(file)),
    ...["scripts", "packages"].flatMap((folder) => sourcesIn(inRoot(folder))),
  ];
  return existsSync(inRoot("node_modules")) && sources.every((path) => changedAt(path) < builtAt);
}

/**
 * esbuild has an entry point import each chunk that it reaches, in case the chunk has side effects.
 * None has, and a user's bundler, being told so by the manifest, would warn of each such import.
 */
const BARE_IMPORT = /^import "\.\.?\/chunk-\w+\.js";\n/gm;

/** esbuild turns a module's `const` into `var`, which V8 then loads and checks at every use. */
const CONSTANT = /^var (?=([A-Z][A-Z_\d]*|\[[A-Z_\d, ]+\]) = )/gm;

export function writeModules({ outputFiles }) {
  for (const { path, text } of outputFiles) {
    if (text === "") continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.replace(BARE_IMPORT, "").replace(CONSTANT, "const "));
  }
}
