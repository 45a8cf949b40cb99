// A file is replaced by way of a draft beside it, so that a write that fails or is killed halfway
// does not cost what was there.
import { randomUUID } from "node:crypto";
import { lstat, open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/** What follows the file's name. Earlier baselines had a process id there. */
const DRAFT_ENDING = /^\.([\da-f]{8}|\d+)\.tmp$/;
/** Every stored format names itself within this many bytes. */
const HEAD_BYTES = 32;
const MOST_TRIES = 3;

export async function replaceFile(path: string, text: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    const draft = `${path}.${randomUUID().slice(0, 8)}.tmp`;
    try {
      await writeFile(draft, text, { flush: true });
      return await rename(draft, path);
    } catch (error) {
      await rm(draft, { force: true }).catch(() => {});
      // Another process may have cleared the draft away, since none can tell that its writer lives.
      if ((error as NodeJS.ErrnoException).code !== "ENOENT" || tries === MOST_TRIES) throw error;
    }
  }
}

async function beginsAs(path: string, text: string): Promise<boolean> {
  if (!(await lstat(path)).isFile()) return false;
  const file = await open(path);
  try {
    // A draft may end anywhere, and a power cut may leave zeros for what was not yet written.
    const { buffer } = await file.read(Buffer.alloc(HEAD_BYTES));
    return text.startsWith(buffer.toString().replaceAll("\0", ""));
  } finally {
    await file.close();
  }
}

/** Removes what killed writers left beside a file: whatever is named as a draft and begins as `text`. */
export async function clearDrafts(path: string, text: string): Promise<void> {
  const [folder, name] = [dirname(path), basename(path)];
  for (const other of await readdir(folder).catch(() => [])) {
    if (!other.startsWith(name) || !DRAFT_ENDING.test(other.slice(name.length))) continue;
    const draft = join(folder, other);
    if (await beginsAs(draft, text).catch(() => false)) await rm(draft).catch(() => {});
  }
}
