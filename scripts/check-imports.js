// Checks that each package imports only what its manifest declares, and each layer of the engine
// only what it may, and that no folders import each other in a circle.
// Usage: node scripts/check-imports.js [ROOT]
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { extname, join, posix, resolve } from "node:path";
import { build } from "esbuild";
import { circles } from "./circles.js";
import { inRoot, sourceOf, STANDALONE } from "./workspace.js";

/**
 * What a manifest cannot say of a package's source. `node`: it may import Node's modules.
 * `internal`: it may import `#engine`, `#node` and `#bench`. `lazily`: only by `import()`, or for
 * types. `unshipped`: the folders that may import its devDependencies. `onlyIn`: the one file that
 * may import a library.
 */
const RULES = {
  engine: {
    onlyIn: { immer: "src/immer.ts" },
    lazily: ["@exodus/bytes", "chardet"],
    // Only `#engine` leads to it, so @backtrail/engine ships without it.
    unshipped: /^src\/plugin\/decode\.ts$/,
  },
  constraints: {},
  problems: { lazily: ["highs", "encoding-sniffer", "fflate", "numfmt", "saxes"] },
  node: { node: true, internal: true, lazily: ["jiti", "bullmq", "ioredis"] },
  bench: { node: true, internal: true, unshipped: /^src\/(suite|baselines)\// },
  playground: { internal: true },
  cli: { node: true, internal: true },
};

/** The engine's folders. Each imports only those before it. */
const LAYERS =
  "contract support values tables state model loops graph strategies questions plugin check games".split(
    " ",
  );
/** These stand beside the search, on the first three layers alone. */
const ASIDE = ["dp", "cover"];

const TESTS = /^test\/|\.test\.tsx?$/;

const root = resolve(process.argv[2] ?? inRoot());

/** ROOT need hold only the manifests in which it differs from the workspace. */
function manifestOf(folder) {
  const file = [root, inRoot()].map((base) => join(base, folder, "package.json")).find(existsSync);
  return JSON.parse(readFileSync(file, "utf8"));
}

const packageName = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

/** esbuild drops imports of types, so they are handed to it as the lazy imports that they are. */
function withTypeImports(source) {
  const inline = source.match(/\bimport\("\.[^"]+"\)/g) ?? [];
  const declared = source.replace(
    /^(?:import|export) type [^;=]*? from ("[^"]+");/gm,
    "import($1);",
  );
  return [declared, ...inline].join(";\n");
}

async function importsOf(file) {
  const { metafile } = await build({
    stdin: {
      contents: withTypeImports(readFileSync(file, "utf8")),
      loader: extname(file).slice(1),
    },
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
    bundle: true,
    external: ["*"],
    format: "esm",
    write: false,
    metafile: true,
    logLevel: "error",
  });
  const all = Object.values(metafile.outputs).flatMap(({ imports }) => imports);
  return new Map(all.map((each) => [`${each.kind} ${each.path}`, each])).values();
}

function isExported(name, file) {
  return Object.values(manifestOf(`packages/${name}`).exports).some((target) => {
    const pattern = target["backtrail-source"] ?? target;
    return new RegExp(`^${pattern.replaceAll(".", "\\.").replace("*", ".+")}$`).test(`./${file}`);
  });
}

/** `file` is from the package's folder. */
function fault(name, file, { path, kind }) {
  const { node, internal, lazily = [], unshipped, onlyIn = {} } = RULES[name];
  const isTest = TESTS.test(file);
  if (path.startsWith(".")) {
    const isOutside = posix.join(posix.dirname(file), path).startsWith("..");
    return isOutside && !isTest ? "reaches outside its package" : undefined;
  }
  const refusal = `is not allowed in packages/${name}`;
  if (isBuiltin(path)) return node || isTest ? undefined : refusal;

  const [, owner, target] = /^packages\/([^/]+)\/(.+)/.exec(sourceOf(path)) ?? [];
  if (owner && (isTest || owner === name)) return undefined;
  if (target === "src/internal.ts" && !internal) return refusal;
  if (owner && !isExported(owner, target)) return `is not exported by packages/${owner}`;

  const manifest = manifestOf(`packages/${name}`);
  const imported = owner
    ? `@backtrail/${owner}`
    : packageName(manifest.imports?.[path]?.default ?? path);
  // A standalone package is built with its siblings inside it, so its users install none of them.
  const isForDevelopment = isTest || unshipped?.test(file) || (owner && name in STANDALONE);
  const { dependencies, peerDependencies, devDependencies } = manifest;
  const declared = {
    ...dependencies,
    ...peerDependencies,
    ...(isForDevelopment && devDependencies),
  };
  if (!(imported in declared)) return `needs ${imported} in packages/${name}/package.json`;
  if (!isTest && (onlyIn[imported] ?? file) !== file)
    return `may be imported only by ${onlyIn[imported]}`;
  const isTooEager = !isTest && lazily.includes(imported) && kind !== "dynamic-import";
  return isTooEager ? "may be imported only lazily" : undefined;
}

/** `backtrail` is installed from git without the workspace, so it repeats what the packages need. */
function manifestFaults(name) {
  const whole = manifestOf(".");
  const { version, dependencies, devDependencies } = manifestOf(`packages/${name}`);
  const known = { ...whole.dependencies, ...whole.devDependencies };
  const differing = Object.entries({ ...devDependencies, ...dependencies }).filter(
    ([library, range]) =>
      library in known
        ? known[library] !== range
        : library in { ...dependencies } && !range.startsWith("workspace:"),
  );
  if (version !== whole.version) differing.push(["version", version]);
  return differing.map(([key, value]) => `"${key}": "${value}" is not so in the root's manifest`);
}

/** Both paths are from the engine's src/. Its entry points, which lie in no folder, may import all. */
function layerFault(file, target) {
  const [from, to] = [file, target].map((path) => (path.includes("/") ? path.split("/")[0] : ""));
  if (from === to) return undefined;
  if (target === "loops/stack.ts") return "is private to loops/";
  if (from === "") return undefined;
  if (![...LAYERS, ...ASIDE].includes(from)) return `is imported by ${from}/, which is no layer`;
  const below = LAYERS.slice(0, ASIDE.includes(from) ? 3 : LAYERS.indexOf(from));
  return below.includes(to) ? undefined : `is not in a layer that ${from}/ may import`;
}

function sourceFiles(name) {
  return ["src", "test"]
    .filter((folder) => existsSync(join(root, "packages", name, folder)))
    .flatMap((folder) =>
      readdirSync(join(root, "packages", name, folder), { recursive: true }).map((file) =>
        posix.join(folder, file.replaceAll("\\", "/")),
      ),
    )
    .filter((file) => /\.tsx?$/.test(file) && !/\.d\.ts$|\/fixtures\//.test(file));
}

function report(line) {
  console.error(line);
  process.exitCode = 1;
}

for (const name of readdirSync(join(root, "packages"))) {
  if (!RULES[name]) throw new Error(`packages/${name} has no rules in scripts/check-imports.js`);
  for (const message of manifestFaults(name)) report(`packages/${name}/package.json: ${message}`);
  const inner = [];
  for (const file of sourceFiles(name)) {
    const from = file.slice("src/".length);
    for (const imported of await importsOf(join(root, "packages", name, file))) {
      let message = fault(name, file, imported);
      if (!message && imported.path.startsWith(".") && !TESTS.test(file)) {
        const to = posix.join(posix.dirname(from), imported.path);
        if (name === "engine") message = layerFault(from, to);
        if (!message) inner.push([from, to]);
      }
      if (message) report(`packages/${name}/${file}: "${imported.path}" ${message}`);
    }
  }
  for (const circle of circles(inner)) {
    const steps = circle.map(([from, to]) => `${from} imports ${to}`);
    report(`packages/${name} has a circle between folders: ${steps.join(", ")}`);
  }
}
