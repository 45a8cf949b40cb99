import { accessSync, constants, fstatSync, type Stats, statSync, writeFileSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { UsageError } from "backtrail";
import { causeOf } from "../system.ts";

/** What two names of one file have in common, through links too. */
function identity(stats: Stats | undefined): string | undefined {
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

function writing<Value>(path: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

/** Refuses, before any work is done, a file that cannot be written or that is one of the inputs. */
export function checkOutputs(paths: readonly string[], inputPaths: readonly string[]): void {
  if (paths.length === 0) return;
  const inputs = [...new Set(inputPaths)].map((path) => statSync(path, { throwIfNoEntry: false }));
  const read = new Set([...inputs, fstatSync(0)].flatMap((stats) => identity(stats) ?? []));
  const written = new Set<string>();
  for (const path of paths) {
    if (path === "") throw new UsageError("an output file's name is empty");
    const stats = writing(path, () => statSync(path, { throwIfNoEntry: false }));
    const file = identity(stats) ?? resolve(path);
    if (read.has(file)) throw new UsageError(`${path} is an input, so it is not overwritten`);
    if (written.has(file)) throw new UsageError(`${path} is named for two outputs`);
    written.add(file);
    if (stats?.isDirectory()) throw new UsageError(`cannot write ${path}: it is a folder`);
    const folder = path.endsWith("/") ? path : dirname(path);
    if (!statSync(folder, { throwIfNoEntry: false })) {
      throw new UsageError(`cannot write ${path}: there is no folder ${folder}`);
    }
    writing(path, () => accessSync(stats ? path : folder, constants.W_OK));
  }
}

/** `--svg plan.png` would write a file that nothing opens, and `--svg a.txt b.txt` lose an input. */
export function checkEnding(kind: "svg" | "csv" | "html", path: string | undefined): void {
  if (path === undefined || ["", `.${kind}`].includes(extname(path).toLowerCase())) return;
  throw new UsageError(`--${kind} writes a .${kind} file, so it cannot be named ${path}`);
}

export function writeOutput(path: string, text: string): void {
  writing(path, () => writeFileSync(path, text));
}
