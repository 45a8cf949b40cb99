import { readFile } from "node:fs/promises";
import { decodeFile } from "#engine";
import { InputError } from "backtrail";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file",
  EISDIR: "is a folder, not a file",
  EACCES: "permission denied",
};

/** A file that belongs to no plugin, in any of the encodings that inputs may have. */
export async function readText(file: string): Promise<string> {
  try {
    return (await decodeFile({}, await readFile(file))).text;
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(`${file}: ${CAUSES[code] ?? message}`);
  }
}
