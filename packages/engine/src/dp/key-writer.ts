import { ProblemError } from "../contract/errors.ts";
import { show, showCall } from "../support/show.ts";
import type { MemoLimits } from "./limits.ts";

// A 32-bit integer stands for itself. The lowest few are tags instead, each with a fixed or a
// stated number of words behind it, so that no two lists of arguments are written alike.
const FLOAT = -0x80000000;
const STRING = FLOAT + 1;
const BIGINT = FLOAT + 2;
const LONG_BIGINT = FLOAT + 3;
const ARRAY = FLOAT + 4;
const TYPED_ARRAY = FLOAT + 5;
const OBJECT = FLOAT + 6;
const FIRST_CONSTANT = FLOAT + 7;
const CONSTANTS: unknown[] = [false, true, undefined, null, NaN];
const LAST_TAG = FIRST_CONSTANT + CONSTANTS.length - 1;

const MOST_WORDS = 2 ** 31 - 1;
const DEEPEST_NESTING = 1000;
/** Half of what a Map can hold. */
const STRINGS_A_MAP = 2 ** 23;
const STRING_BYTES = 56;
/** A longer string is often a slice of another, and takes no room of its own. */
const LONGEST_COUNTED = 1024;

const float = /* @__PURE__ */ new Float64Array(1);
const bigint = new BigInt64Array(float.buffer);
const halves = new Int32Array(float.buffer);

function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Writes arguments by value. As in a Map, NaN equals itself and -0 equals 0. */
export class KeyWriter {
  words = new Int32Array(0);
  private end = 0;
  private readonly strings = [new Map<string, number>()];
  private readonly limits: MemoLimits;

  constructor(limits: MemoLimits) {
    this.limits = limits;
  }

  /** Writes from `start` on, and returns where the key ends. */
  write(args: unknown[], start: number): number {
    this.end = start;
    for (const value of args) this.value(value, args, 0);
    return this.end;
  }

  private value(value: unknown, args: unknown[], depth: number): void {
    if (typeof value === "number") {
      if ((value | 0) === value && value > LAST_TAG) return this.word(value);
      if (Number.isNaN(value)) return this.word(LAST_TAG);
      float[0] = value;
      this.wide(FLOAT);
    } else if (typeof value === "string") {
      this.string(STRING, value);
    } else if (typeof value === "bigint") {
      bigint[0] = value;
      if (bigint[0] === value) this.wide(BIGINT);
      else this.string(LONG_BIGINT, value.toString(32));
    } else if (typeof value === "boolean" || value === undefined || value === null) {
      this.word(FIRST_CONSTANT + CONSTANTS.indexOf(value));
    } else if (depth > DEEPEST_NESTING) {
      throw new ProblemError(
        `${showCall(args)} has an argument that contains itself, or is over ${DEEPEST_NESTING} levels deep`,
      );
    } else {
      this.container(value, args, depth + 1);
    }
  }

  private container(value: unknown, args: unknown[], depth: number): void {
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
      const items = value as ArrayLike<unknown>;
      if (Array.isArray(value)) this.word(ARRAY);
      else this.string(TYPED_ARRAY, value.constructor.name);
      this.word(items.length);
      for (let index = 0; index < items.length; index++) this.value(items[index], args, depth);
      return;
    }
    const object = value as Record<string, unknown>;
    if (
      typeof value !== "object" ||
      !isPlain(object) ||
      Object.getOwnPropertySymbols(object).length > 0
    ) {
      throw new ProblemError(
        `${showCall(args)} cannot be keyed by value, because of ${show(value)}; ` +
          "use numbers, strings, booleans, bigints, and arrays or plain objects of those",
      );
    }
    const names = Object.keys(object).sort();
    this.word(OBJECT);
    this.word(names.length);
    for (const name of names) {
      this.word(this.intern(name));
      this.value(object[name], args, depth);
    }
  }

  private wide(tag: number): void {
    this.word(tag);
    this.word(halves[0]);
    this.word(halves[1]);
  }

  private string(tag: number, text: string): void {
    this.word(tag);
    this.word(this.intern(text));
  }

  /** A long string that is passed along unchanged is stored once and hashed once. */
  private intern(text: string): number {
    const { strings } = this;
    for (const known of strings) {
      const id = known.get(text);
      if (id !== undefined) return id;
    }
    this.limits.keep(STRING_BYTES + Math.min(text.length, LONGEST_COUNTED));
    if (strings[strings.length - 1].size === STRINGS_A_MAP) strings.push(new Map());
    const last = strings[strings.length - 1];
    const id = (strings.length - 1) * STRINGS_A_MAP + last.size;
    last.set(text, id);
    return id;
  }

  private word(word: number): void {
    if (this.end === this.words.length) this.grow();
    this.words[this.end++] = word;
  }

  private grow(): void {
    const length = Math.max(16, this.words.length * 2);
    if (length > MOST_WORDS) this.limits.outgrow();
    const words = this.limits.allocate(
      length * 4,
      this.words.byteLength,
      () => new Int32Array(length),
    );
    words.set(this.words);
    this.words = words;
  }
}
