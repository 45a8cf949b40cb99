import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { InputError } from "backtrail";
import { causeOf, codeOf, pause } from "../system.ts";

const MAX_MEGABYTES = 256;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

function readToEnd(descriptor: number): Uint8Array {
  const tooLarge = `it is over the limit of ${MAX_MEGABYTES} MB`;
  if (fstatSync(descriptor).size > MAX_BYTES) throw new Error(tooLarge);
  const buffer = Buffer.allocUnsafe(2 ** 16);
  const chunks: Uint8Array[] = [];
  for (let total = 0; total <= MAX_BYTES;) {
    try {
      const length = readSync(descriptor, buffer);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(buffer.subarray(0, length)));
      total += length;
    } catch (error) {
      if (codeOf(error) === "EOF") return Buffer.concat(chunks);
      if (codeOf(error) !== "EAGAIN") throw error;
      pause(5);
    }
  }
  throw new Error(tooLarge);
}

/** All of a file or a pipe. `-` is standard input. */
export function readBytes(path: string): Uint8Array {
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    return readToEnd(descriptor);
  } catch (error) {
    throw new InputError(causeOf(error));
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}
