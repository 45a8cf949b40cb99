// The command needs nothing installed beside a plugin, but an editor and `tsc` need the types. Where
// they are missing, small packages under node_modules/@types point to this installation's. A real
// package comes first once it is installed. Links would not do: npm runs their install scripts.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The entry points that a plugin is likely to import. */
const IMPORTED = { backtrail: [".", "./games", "./immer", "./problems"], zod: [".", "./mini"] };

function manifestOf(name: string, from: string): string | undefined {
  try {
    return createRequire(from).resolve(`${name}/package.json`);
  } catch {
    return undefined;
  }
}

function writePointers(folder: string, manifest: string, entries: string[]): void {
  const targets = JSON.parse(readFileSync(manifest, "utf8")).exports;
  const exports: Record<string, { types: string }> = {};
  mkdirSync(folder, { recursive: true });
  for (const entry of entries) {
    const types = `${entry === "." ? "./index" : entry}.d.ts`;
    const module = join(dirname(manifest), targets[entry].types.replace(/\.d\.c?ts$/, ".js"));
    writeFileSync(join(folder, types), `export * from ${JSON.stringify(module)};\n`);
    exports[entry] = { types };
  }
  writeFileSync(join(folder, "package.json"), `${JSON.stringify({ type: "module", exports })}\n`);
}

/** Gives the folder that it wrote to, if any types were missing for this file. */
export function supplyTypes(file: string): string | undefined {
  const types = join(dirname(file), "node_modules/@types");
  const missing = Object.entries(IMPORTED).filter(
    ([name]) => !manifestOf(name, file) && !existsSync(join(types, name)),
  );
  for (const [name, entries] of missing) {
    writePointers(join(types, name), manifestOf(name, import.meta.url)!, entries);
  }
  return missing.length > 0 ? types : undefined;
}
