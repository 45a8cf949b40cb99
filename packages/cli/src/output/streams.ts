// Writes block until the reader has taken them, so a slow pipe holds the search back and nothing
// piles up in memory.
import { writeSync } from "node:fs";
import { UsageError } from "backtrail";
import { causeOf, codeOf, isTerminal, pause } from "../system.ts";
import { harmlessText } from "./harmless.ts";

const STDOUT = 1;
const STDERR = 2;
const closed = new Set<number>();
let hasStatusLine = false;

function write(descriptor: number, text: string): void {
  if (process.platform === "win32" && isTerminal(descriptor)) {
    // Only the stream speaks Unicode to a Windows console.
    (descriptor === STDOUT ? process.stdout : process.stderr).write(text);
    return;
  }
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length && !closed.has(descriptor);) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      if (codeOf(error) === "EAGAIN") pause(1);
      else if (descriptor === STDERR || /^(EPIPE|ECONNRESET|EOF)$/.test(codeOf(error))) {
        closed.add(descriptor);
      } else throw new UsageError(`cannot write the output: ${causeOf(error)}`);
    }
  }
}

/** Shows a line on stderr that the next one, or any output, replaces. For terminals only. */
export function showStatus(line: string): void {
  write(STDERR, `\r${line}\x1b[K`);
  hasStatusLine = line !== "";
}

export function clearStatus(): void {
  if (hasStatusLine) showStatus("");
}

export function print(text: string): void {
  clearStatus();
  write(STDOUT, `${harmlessText(text)}\n`);
}

export function warn(text: string): void {
  clearStatus();
  write(STDERR, `${harmlessText(text)}\n`);
}

/** Whether whoever read stdout has left, as `head` does. */
export function readerHasLeft(): boolean {
  return closed.has(STDOUT);
}
