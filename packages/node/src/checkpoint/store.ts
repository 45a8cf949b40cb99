import { readFile, realpath, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { UsageError } from "backtrail";
import { clearDrafts, replaceFile } from "../drafts.ts";

/** Where a run's checkpoint is kept. */
export interface Store {
  /** For messages. */
  readonly place: string;
  load(): Promise<string | undefined>;
  /** Replaces the text whole, or not at all. */
  save(text: string): Promise<void>;
  /** True if a save that fails while the run goes on is to be borne, since the next may succeed. */
  readonly isRemote?: boolean;
  /** For a store that keeps only runs that can go on. */
  discard?(): Promise<void>;
}

function refusal(verb: string, path: string, error: unknown): UsageError {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new UsageError(
    `cannot ${verb} ${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`,
  );
}

export async function fileStore(path: string): Promise<Store> {
  // A rename would replace a link, not the file that it leads to.
  const target = await realpath(path).catch(() => resolve(path));
  let isTidy = false;
  return {
    place: path,
    async load() {
      try {
        if (!(await stat(target)).isFile()) throw new Error("it is not a file");
        // Unlike `readFile`, this drops the byte-order mark that an editor may have added.
        return new TextDecoder().decode(await readFile(target));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
        throw refusal("read", path, error);
      }
    },
    async save(text) {
      if (!isTidy) await clearDrafts(target, text);
      isTidy = true;
      try {
        await replaceFile(target, text);
      } catch (error) {
        throw refusal("write", path, error);
      }
    },
  };
}
