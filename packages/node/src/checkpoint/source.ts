import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, resolve } from "node:path";
import { digest } from "./digest.ts";

const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.\.?(?:\/[^"'\n]*)?)["']/g;
const ENDINGS = [".ts", ".mts", ".cts", ".tsx", ".js", ".mjs", ".cjs", ".json"];

function locate(path: string): string | undefined {
  const candidates = [
    path,
    path.replace(/js$/, "ts"),
    ...ENDINGS.flatMap((ending) => [path + ending, `${path}/index${ending}`]),
  ];
  return candidates.find((candidate) => {
    try {
      return statSync(candidate).isFile();
    } catch {
      return false;
    }
  });
}

/**
 * A digest of a plugin's file and those that it imports by relative paths, wherever they lie.
 * A built-in plugin has none, since its text changes with each build.
 */
export function sourceDigest(source: string): string | undefined {
  if (!isAbsolute(source)) return undefined;
  const files = new Set([realpathSync(source)]);
  const digests: string[] = [];
  for (const file of files) {
    const text = readFileSync(file, "utf8").replaceAll("\r\n", "\n");
    digests.push(digest(text));
    for (const [, specifier] of text.matchAll(RELATIVE_IMPORT)) {
      const imported = locate(resolve(dirname(file), specifier));
      if (imported) files.add(realpathSync(imported));
    }
  }
  return digest(digests.join());
}
