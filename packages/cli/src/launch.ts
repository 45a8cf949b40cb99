// Loading and compiling modules takes Node longer than it takes to start, and it keeps no compiled
// code for them. So the build also makes the command one plain script, which V8 can cache. That
// script has its own copy of the engine, and is used only where no code of the user's is loaded:
// for a question to a built-in plugin. This file is built as CommonJS.
import { existsSync, readFileSync, renameSync, rm, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import type { Question } from "backtrail";
import { cacheFolder } from "backtrail/node";
import type { main } from "./main.ts";

const QUESTIONS: string[] = ["solve", "best", "count", "all", "sample"] satisfies Question[];

function builtInPlugin([first, second]: string[]): string | undefined {
  const name = (QUESTIONS.includes(first) ? second : first) ?? "";
  return /^[a-z][a-z\d-]*$/.test(name) && existsSync(join(__dirname, `problems/${name}.js`))
    ? name
    : undefined;
}

/** V8 checks only a source's length, so a cache begins with a stamp of what it was made from. */
function readCache(path: string, stamp: string): Buffer | undefined {
  try {
    const bytes = readFileSync(path);
    return bytes.toString("utf8", 0, stamp.length) === stamp
      ? bytes.subarray(stamp.length)
      : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(path: string, stamp: string, code: Buffer): void {
  const draft = `${path}.${process.pid}`;
  try {
    writeFileSync(draft, Buffer.concat([Buffer.from(stamp), code]));
    renameSync(draft, path);
  } catch {
    // The next run is only slower for it.
    rm(draft, () => {});
  }
}

async function runScript(plugin: string, args: string[]): Promise<number> {
  const filename = join(__dirname, "command.js");
  const source = readFileSync(filename, "utf8");
  const hash = source.slice(source.lastIndexOf(" ") + 1);
  const stamp = `${process.version} ${process.arch} ${hash}`;
  const folder = cacheFolder();
  const path = `${folder}/${plugin}.v8`;
  const cachedData = folder === undefined ? undefined : readCache(path, stamp);
  const script = new Script(source, { filename, cachedData });
  const importMeta = { url: pathToFileURL(filename).href };
  const command: { main: typeof main } = script.runInThisContext()(require, importMeta);
  const exitCode = await command.main(args);
  // Saved after a real run, the cache also holds the functions that were compiled on the way.
  const isStale = cachedData === undefined || script.cachedDataRejected;
  if (folder !== undefined && isStale && exitCode === 0 && !args.includes("--help")) {
    writeCache(path, stamp, script.createCachedData());
  }
  return exitCode;
}

/** Runs the command in the way that starts soonest, and gives its exit code. */
export async function launch(args: string[]): Promise<number> {
  const plugin = builtInPlugin(args);
  if (plugin !== undefined) return runScript(plugin, args);
  const modules: { main: typeof main } = await import(
    pathToFileURL(join(__dirname, "cli.js")).href
  );
  return modules.main(args);
}
