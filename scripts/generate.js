// Writes the source files that are derived from others: the catalog of plugins, the lists of
// strategies and the loops as text.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";

const root = new URL("../", import.meta.url);

export function pluginNames() {
  const folder = new URL("packages/problems/src/", root);
  return readdirSync(folder)
    .filter((name) => existsSync(new URL(`${name}/plugin.ts`, folder)))
    .sort();
}

function catalog() {
  const rows = pluginNames().map((name) => `  "${name}": () => import("./${name}/plugin.ts"),\n`);
  return `import type { Plugin } from "backtrail";

export const catalog: Record<string, () => Promise<{ default: Plugin }>> = {\n${rows.join("")}};\n`;
}

function writeStrategies(engine) {
  const registry = readFileSync(new URL(`${engine}strategies/registry.ts`, root), "utf8");
  const names = [...registry.matchAll(/^export \{ (\w+) \}/gm)].map(([, name]) => name);
  // The public type of a strategy's name lies above the registry, and so cannot import it.
  write(
    `${engine}contract/strategy-names.generated.ts`,
    `export const STRATEGY_NAMES = ${JSON.stringify(names)} as const;\n`,
  );
  // The registry's namespace would do, but it keeps every strategy in any bundle of the engine.
  const list = names.join(", ");
  write(
    `${engine}strategies/built-in.generated.ts`,
    `import { ${list} } from "./registry.ts";\n\nexport const BUILT_IN = [${list}];\n`,
  );
}

// Done here and not by `toString` at run time, which minifiers and coverage tools break.
function loopText(path) {
  const { code } = transformSync(readFileSync(new URL(path, root), "utf8"), { loader: "ts" });
  if (!code.startsWith("export function ") || code.split(/^\S/m).length !== 3) {
    throw new Error(`${path} must hold one exported function and nothing else but types`);
  }
  const text = transformSync(code.replace("export ", ""), { minifyWhitespace: true }).code.trim();
  return `export const source: string = ${JSON.stringify(text)};\n`;
}

function write(path, body) {
  const file = new URL(path, root);
  const text = `// Written by scripts/generate.js.\n${body}`;
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
}

export default function generate() {
  write("packages/problems/src/catalog.generated.ts", catalog());
  const engine = "packages/engine/src/";
  writeStrategies(engine);
  for (const file of readdirSync(new URL(engine, root), { recursive: true })) {
    const path = engine + file.replaceAll("\\", "/");
    if (path.endsWith(".loop.ts")) write(path.replace(/ts$/, "generated.ts"), loopText(path));
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) generate();
