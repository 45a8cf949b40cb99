// Checks that each package and each layer of the engine imports only what it may, and that no
// folders import each other in a circle. Usage: node scripts/check-imports.js [ROOT]
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, extname, join, posix, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { circles } from "./circles.js";

const ENGINE = ["backtrail", "#engine"];
const PROBLEMS = ["backtrail/problems", "#catalog"];
const NODE = "node:";

/** `lazily` lists what may be imported only by `import()`, or for its types. */
const RULES = {
  engine: { may: ["ts-pattern"] },
  constraints: { may: ["backtrail"] },
  problems: {
    may: ["backtrail", "backtrail/constraints", "zod", "csv-parse"],
    lazily: ["highs", "fflate", "saxen"],
  },
  node: { may: [...ENGINE, NODE, "ts-pattern"], lazily: ["jiti", "bullmq", "ioredis"] },
  bench: {
    may: [
      ...ENGINE,
      ...PROBLEMS,
      "backtrail/constraints",
      "backtrail/node",
      "backtrail/bench",
      NODE,
    ],
    libraries: true,
  },
  playground: { may: [...ENGINE, ...PROBLEMS], libraries: true },
  cli: {
    may: [...ENGINE, ...PROBLEMS, "backtrail/node", "backtrail/bench", NODE],
    libraries: true,
  },
};

/** The engine's folders. Each imports only those before it. */
const LAYERS =
  "contract support tables state model loops graph strategies questions plugin check".split(" ");
/** These stand beside the search, on the first two layers alone. */
const ASIDE = ["dp", "cover"];

const root = resolve(process.argv[2] ?? fileURLToPath(new URL("../", import.meta.url)));
const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const declared = { ...manifest.dependencies, ...manifest.devDependencies };

/** The name under which a specifier stands in the rules. */
function ruleName(specifier) {
  if (isBuiltin(specifier)) return NODE;
  const parts = specifier.split("/");
  return parts.slice(0, /^(@|backtrail\/)/.test(specifier) ? 2 : 1).join("/");
}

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

function fault(name, file, { path, kind }) {
  if (path.startsWith(".")) {
    const isInside = !relative(join(root, "packages", name), join(dirname(file), path)).startsWith(
      "..",
    );
    return isInside ? undefined : "reaches outside its package";
  }
  const { may, lazily = [], libraries } = RULES[name];
  const imported = ruleName(path);
  if (may.includes(imported) || (libraries && imported in declared)) return undefined;
  if (!lazily.includes(imported)) return `is not allowed in packages/${name}`;
  return kind === "dynamic-import" ? undefined : "may be imported only lazily";
}

/** Both paths are from the engine's src/. Its entry points, which lie in no folder, may import all. */
function layerFault(file, target) {
  const [from, to] = [file, target].map((path) => (path.includes("/") ? path.split("/")[0] : ""));
  if (from === to) return undefined;
  if (target === "loops/stack.ts") return "is private to loops/";
  if (from === "") return undefined;
  if (![...LAYERS, ...ASIDE].includes(from)) return `is imported by ${from}/, which is no layer`;
  const below = LAYERS.slice(0, ASIDE.includes(from) ? 2 : LAYERS.indexOf(from));
  return below.includes(to) ? undefined : `is not in a layer that ${from}/ may import`;
}

function sourceFiles(name) {
  const folder = join(root, "packages", name, "src");
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/\.(test|d)\.ts$|(^|[\\/])fixtures[\\/]/.test(file))
    .map((file) => join(folder, file));
}

function report(line) {
  console.error(line);
  process.exitCode = 1;
}

for (const name of readdirSync(join(root, "packages"))) {
  if (!RULES[name]) throw new Error(`packages/${name} has no rules in scripts/check-imports.js`);
  const inner = [];
  for (const file of sourceFiles(name)) {
    const from = relative(join(root, "packages", name, "src"), file).replaceAll("\\", "/");
    for (const imported of await importsOf(file)) {
      let message = fault(name, file, imported);
      if (!message && imported.path.startsWith(".")) {
        const to = posix.join(posix.dirname(from), imported.path);
        if (name === "engine") message = layerFault(from, to);
        if (!message) inner.push([from, to]);
      }
      if (message) report(`${relative(root, file)}: "${imported.path}" ${message}`);
    }
  }
  for (const circle of circles(inner)) {
    const steps = circle.map(([from, to]) => `${from} imports ${to}`);
    report(`packages/${name} has a circle between folders: ${steps.join(", ")}`);
  }
}
