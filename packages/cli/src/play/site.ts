import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "backtrail";
import { causeOf } from "../system.ts";

/** Files by their path in the site, such as "chunks/a.js". No request ever reaches the disk. */
export type Files = ReadonlyMap<string, Uint8Array | string>;

/** The prebuilt page. This code runs from dist/, or under test from its source. */
export function readSite(): Files {
  const path = import.meta.url.endsWith(".ts") ? "../../../../dist/playground/" : "playground/";
  const folder = fileURLToPath(new URL(path, import.meta.url));
  if (!existsSync(folder)) throw new UsageError("the playground is not built: run npm run build");
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    files.map((file) => [relative(folder, file).replaceAll(sep, "/"), readFileSync(file)]),
  );
}

/** The site, whose page opens on this built-in plugin unless its address names another. */
export function openingOn(site: Files, plugin: string): Files {
  const page = String(site.get("index.html")).replace("<body>", `<body data-plugin="${plugin}">`);
  return new Map(site).set("index.html", page);
}

export function writeSite(files: Files, folder: string): void {
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0) {
      throw new Error("is not empty, and nothing in it will be overwritten");
    }
    for (const [path, content] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === "ENOTDIR";
    throw new UsageError(`${folder}: ${isFile ? "is not a folder" : causeOf(error)}`);
  }
}
