import { type Thread, UsageError } from "backtrail";
import type { Address } from "../scale/protocol.ts";
import { ifUnlocked } from "./lock.ts";

/** The log's header. When it is full, its next round starts, and what was unread is lost. */
const [LOCK, ROUND, END] = [0, 1, 2];
const HEADER_BYTES = 16;
const MOST_NUMBERS = 1 << 18;
/** The fields of a message. */
const [SENDER, LENGTH, BODY] = [0, 1, 2];

export function newLog(): SharedArrayBuffer {
  return new SharedArrayBuffer(HEADER_BYTES + 8 * MOST_NUMBERS);
}

export function threadAt({ index, count, log }: Address): Thread {
  const header = new Int32Array(log, 0, HEADER_BYTES / 4);
  const numbers = new Float64Array(log, HEADER_BYTES);
  const read = { round: 0, end: 0 };

  function append(message: readonly number[]): void {
    if (header[END] + BODY + message.length > MOST_NUMBERS) {
      header[ROUND]++;
      header[END] = 0;
    }
    numbers.set([index, message.length], header[END]);
    numbers.set(message, header[END] + BODY);
    header[END] += BODY + message.length;
  }

  function unread(): Float64Array[] {
    const messages: Float64Array[] = [];
    let at = read.round === header[ROUND] ? read.end : 0;
    for (; at < header[END]; at += BODY + numbers[at + LENGTH]) {
      if (numbers[at + SENDER] !== index)
        messages.push(numbers.slice(at + BODY, at + BODY + numbers[at + LENGTH]));
    }
    [read.round, read.end] = [header[ROUND], at];
    return messages;
  }

  return {
    index,
    count,
    send(message) {
      if (!Array.isArray(message) || message.some((part) => typeof part !== "number"))
        throw new UsageError("thread.send takes an array of numbers");
      if (BODY + message.length <= MOST_NUMBERS) ifUnlocked(header, LOCK, () => append(message));
    },
    receive: () => ifUnlocked(header, LOCK, unread) ?? [],
  };
}
