import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import { basename, dirname, resolve } from "node:path";
import { UsageError } from "backtrail";
import { type BuildResult, context, type Message } from "esbuild";
import { sharedImports } from "./imports.ts";
import type { Files } from "./site.ts";

/** A user's plugin, bundled with its imports for the page's worker. */
export interface PluginFile {
  readonly name: string;
  /** Why it does not compile, as it was last saved. */
  errors(): string[];
  /** plugin.json, which tells the page of it, and plugin.js. */
  files(): Files;
  /** Where a place in the bundle lies in the user's own files. */
  place(line: number, column: number): string | undefined;
  close(): Promise<void>;
}

function describe({ text, location }: Message): string {
  if (location === null) return text;
  const { file, line, column, lineText } = location;
  return `${file}:${line}:${column + 1}: ${text}\n  ${lineText.trim().slice(0, 200)}`;
}

export async function openPluginFile(
  path: string,
  site: Files,
  { watched }: { watched: boolean },
): Promise<PluginFile> {
  if (!/\.[cm]?[jt]s$/.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(`${path}: no such plugin file (its name ends in .ts or .js)`);
  }
  const name = basename(path);
  let errors: string[] = [];
  let files: Files = new Map();
  let map: string | undefined;

  function take(result: BuildResult): void {
    const output = (ending: string): string | undefined =>
      result.outputFiles?.find((file) => file.path.endsWith(ending))?.text;
    const code = output(".js") ?? "";
    map = output(".map");
    errors = result.errors.map(describe);
    const version = createHash("sha256")
      .update(JSON.stringify([code, map, errors]))
      .digest("hex");
    files = new Map([
      ["plugin.json", JSON.stringify({ name, version: version.slice(0, 16), errors, watched })],
      ["plugin.js", code],
    ]);
  }

  const bundler = await context({
    absWorkingDir: dirname(resolve(path)),
    entryPoints: [resolve(path)],
    outfile: "bundled/plugin.js",
    write: false,
    bundle: true,
    format: "esm",
    target: "es2022",
    sourcemap: "external",
    sourcesContent: false,
    // A readable bundle would give away the paths of the user's machine.
    minify: !watched,
    logLevel: "silent",
    plugins: [sharedImports(site), { name: "take", setup: (build): void => build.onEnd(take) }],
  });
  await bundler.rebuild().catch((error: unknown) => {
    if (errors.length === 0) throw error;
  });
  if (watched) await bundler.watch();

  return {
    name,
    errors: () => errors,
    files: () => files,
    place(line, column): string | undefined {
      if (map === undefined) return undefined;
      const origin = new SourceMap(JSON.parse(map) as SourceMapPayload).findOrigin(line, column);
      if (!("fileName" in origin)) return undefined;
      return `${origin.fileName.replace(/^\.\.\//, "")}:${origin.lineNumber}`;
    },
    close: () => bundler.dispose(),
  };
}
