import { fstatSync } from "node:fs";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  EISDIR: "is a folder, not a file",
  EEXIST: "a file has the name of one of its folders",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EBUSY: "is open in another program",
  ENAMETOOLONG: "the name is too long",
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? "";
}

/** Why a call to the file system failed, in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? (error as Error).message;
}

/** Blocks the thread, to wait on a pipe that another program has made non-blocking. */
export function pause(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** `node:tty` brings in all of `node:net`, so it is loaded only for what may be a terminal. */
export function isTerminal(descriptor: number): boolean {
  return (
    fstatSync(descriptor).isCharacterDevice() &&
    process.getBuiltinModule("node:tty").isatty(descriptor)
  );
}
