// Checks that each package imports only what it may. Usage: node scripts/check-imports.js [ROOT]
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, extname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ENGINE = ["backtrail", "#engine"];
const PROBLEMS = ["backtrail/problems", "#catalog"];
const NODE = "node:";

/** `lazily` lists what may be imported only by `import()`, or for its types. */
const RULES = {
  engine: { may: ["immer", "ts-pattern"] },
  problems: { may: ["backtrail", "zod", "csv-parse", "read-excel-file"], lazily: ["highs"] },
  node: { may: [...ENGINE, NODE, "ts-pattern"], lazily: ["jiti", "bullmq", "ioredis"] },
  bench: {
    may: [...ENGINE, ...PROBLEMS, "backtrail/node", "backtrail/bench", NODE],
    libraries: true,
  },
  playground: { may: [...ENGINE, ...PROBLEMS], libraries: true },
  cli: {
    may: [...ENGINE, ...PROBLEMS, "backtrail/node", "backtrail/bench", NODE],
    libraries: true,
  },
};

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
  return source.replace(/^(?:import|export) type [^;=]*? from ("[^"]+");/gm, "import($1);");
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
  return Object.values(metafile.outputs).flatMap(({ imports }) => imports);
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

function sourceFiles(name) {
  const folder = join(root, "packages", name, "src");
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/\.(test|d)\.ts$|(^|[\\/])fixtures[\\/]/.test(file))
    .map((file) => join(folder, file));
}

for (const name of readdirSync(join(root, "packages"))) {
  if (!RULES[name]) throw new Error(`packages/${name} has no rules in scripts/check-imports.js`);
  for (const file of sourceFiles(name)) {
    for (const imported of await importsOf(file)) {
      const message = fault(name, file, imported);
      if (!message) continue;
      console.error(`${relative(root, file)}: "${imported.path}" ${message}`);
      process.exitCode = 1;
    }
  }
}
