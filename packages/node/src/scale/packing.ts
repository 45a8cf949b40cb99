// Plain data as text, for checkpoints and the cluster. Unlike V8's own format, it is the same on every
// runtime. devalue may change its format, so its version is pinned and a stored file guards it.
import { types } from "node:util";
import { UsageError } from "backtrail";
import { parse, stringify } from "devalue";
import type { Solved } from "./protocol.ts";

type Entries = [length: number | null, entries: [string, unknown][]];

/** Whether devalue would refuse an object's members, or drop those of an array that have names. */
function isIrregular(value: unknown): value is object {
  if (Array.isArray(value)) return /\D/.test(Object.keys(value).at(-1) ?? "");
  if (Object.prototype.toString.call(value) !== "[object Object]") return false;
  return (
    ![null, Object.prototype].includes(Object.getPrototypeOf(value) as object | null) ||
    Object.hasOwn(value as object, "__proto__") ||
    Object.getOwnPropertySymbols(value).length > 0
  );
}

const REDUCERS = {
  Buffer: (value: unknown) => Buffer.isBuffer(value) && [value.toString("base64")],
  Shared: (value: unknown) =>
    types.isTypedArray(value) && value.buffer instanceof SharedArrayBuffer && [value.slice()],
  Entries: (value: unknown): Entries | false =>
    isIrregular(value) && [Array.isArray(value) ? value.length : null, Object.entries(value)],
};

const REVIVERS = {
  Buffer: ([text]: [string]) => Buffer.from(text, "base64"),
  Shared: ([copy]: [unknown]) => copy,
  Entries([length, entries]: Entries): object {
    const members = Object.fromEntries(entries);
    if (length === null) return members;
    const array = Object.assign([], { length });
    return Object.defineProperties(array, Object.getOwnPropertyDescriptors(members));
  },
};

export function pack(value: unknown): string {
  try {
    return stringify(value, REDUCERS);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UsageError("the data is nested too deeply to be shared out or saved");
  }
}

export function unpack(text: string): unknown {
  return parse(text, REVIVERS);
}

export interface PackedSolved {
  cost: number;
  answer: string;
}

export function packSolved({ cost, answer }: Solved): PackedSolved {
  return { cost, answer: pack(answer) };
}

export function unpackSolved({ cost, answer }: PackedSolved, read = unpack): Solved {
  if (typeof cost !== "number") throw new TypeError("a solution has no cost");
  return { cost, answer: read(answer) };
}
