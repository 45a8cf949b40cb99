import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { InputError } from "backtrail";
import { causeOf, codeOf, pause } from "../system.ts";

const MAX_MEGABYTES = 256;

/** 0 at the end of the file. */
function readSome(descriptor: number, buffer: Uint8Array, offset: number): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer, offset, buffer.length - offset, null);
    } catch (error) {
      if (codeOf(error) === "EOF") return 0;
      if (codeOf(error) !== "EAGAIN") throw error;
      pause(5);
    }
  }
}

function readToEnd(descriptor: number, megabytes: number): Uint8Array {
  const most = megabytes * 2 ** 20;
  const { size } = fstatSync(descriptor);
  // A pipe has no size, so the buffer grows.
  let buffer = Buffer.allocUnsafe(size > most ? 0 : size + 2 ** 16);
  for (let total = 0; Math.max(size, total) <= most;) {
    if (total === buffer.length) buffer = Buffer.concat([buffer], 2 * total);
    const length = readSome(descriptor, buffer, total);
    if (length === 0) return buffer.subarray(0, total);
    total += length;
  }
  throw new Error(`it is over the limit of ${megabytes} MB`);
}

/** All of a file or a pipe. `-` is standard input. */
export function readBytes(path: string, megabytes = MAX_MEGABYTES): Uint8Array {
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    return readToEnd(descriptor, Math.min(megabytes, MAX_MEGABYTES));
  } catch (error) {
    throw new InputError(causeOf(error));
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}
