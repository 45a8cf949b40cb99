// Writes the source files that are derived from others: the catalog of plugins and the loops as text.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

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

function write(path, body) {
  const file = new URL(path, root);
  const text = `// Written by scripts/generate.js.\n${body}`;
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
}

export default function generate() {
  write("packages/problems/src/catalog.generated.ts", catalog());
}

if (process.argv[1] === fileURLToPath(import.meta.url)) generate();
