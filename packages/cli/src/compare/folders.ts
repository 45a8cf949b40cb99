import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "backtrail";
import { causeOf } from "../system.ts";

const NOT_AN_INSTANCE =
  /^(\.|~\$|(optima\.tsv|node_modules|thumbs\.db|desktop\.ini|__macosx)$|(readme|licen[cs]e)(\.|$))|\.(md|html|svg)$/i;

function kindOf(path: string): "folder" | "file" | undefined {
  try {
    const stats = statSync(path);
    return stats.isDirectory() ? "folder" : stats.isFile() ? "file" : undefined;
  } catch {
    return undefined;
  }
}

/** In the order of a file browser, n9 before n10. Links to folders are not followed. */
function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_AN_INSTANCE.test(name))
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : kindOf(path) === "file" ? [path] : [];
    });
}

function instancesIn(folder: string, others: readonly string[]): string[] {
  let files: string[];
  try {
    files = filesIn(folder).filter((file) => !others.includes(resolve(file)));
  } catch (error) {
    throw new InputError(`${(error as NodeJS.ErrnoException).path ?? folder}: ${causeOf(error)}`);
  }
  if (files.length === 0) throw new InputError(`${folder}: the folder holds no input files`);
  return files;
}

/** Puts its files in the place of each folder, leaving out `others`: the command's own files. */
export function expandFolders(words: readonly string[], others: readonly string[]): string[] {
  // Among other words, `.` is an empty cell, and a number is a number even beside a folder of that name.
  if (!words.every((word) => kindOf(word) && !/^\d+$/.test(word))) return [...words];
  const absolute = others.map((path) => resolve(path));
  const files = words.flatMap((word) =>
    kindOf(word) === "folder" ? instancesIn(word, absolute) : [word],
  );
  // `folder/*` brings the table of optima along, and `./` keeps a file named 8 from being a word.
  const instances = files.filter(
    (file) => files.length === 1 || !/(^|[\\/])optima\.tsv$/.test(file),
  );
  return instances.map((file) => (/^[\d.]+$/.test(file) ? `./${file}` : file));
}
