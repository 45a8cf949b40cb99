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
const COLLECTION = FLOAT + 7;
const INSTANCE = FLOAT + 8;
const FIRST_CONSTANT = FLOAT + 9;
const CONSTANTS: unknown[] = [false, true, undefined, null, NaN];
const LAST_TAG = FIRST_CONSTANT + CONSTANTS.length - 1;

const MOST_WORDS = 2 ** 31 - 1;
const DEEPEST_NESTING = 1000;
/** Half of what a Map can hold. */
const STRINGS_A_MAP = 2 ** 23;
const STRING_BYTES = 56;
/** A longer string is often a slice of another, and takes no room of its own. */
const LONGEST_COUNTED = 1024;

const hiding = /* @__PURE__ */ new WeakMap<object, boolean>();
const float = /* @__PURE__ */ new Float64Array(1);
const bigint = new BigInt64Array(float.buffer);
const halves = new Int32Array(float.buffer);

function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** True unless its properties are all that it holds: not so for `#private` fields, or a built-in such as a RegExp. */
function hidesContents(object: object): boolean {
  for (
    let at = Object.getPrototypeOf(object) as object;
    Object.getPrototypeOf(at) !== null;
    at = Object.getPrototypeOf(at) as object
  ) {
    if (!hiding.has(at))
      hiding.set(
        at,
        /\.#[\p{ID_Start}_$]|\[native code\]|_private(Get|Add)|classPrivate/u.test(
          String(at.constructor),
        ),
      );
    if (hiding.get(at)) return true;
  }
  return Object.getOwnPropertyNames(object).length !== Object.keys(object).length;
}

function unkeyable(args: unknown[], value: unknown): ProblemError {
  return new ProblemError(
    `${showCall(args)} cannot be keyed by value, because of ${show(value)}; ` +
      "use scalars, and arrays, objects, Sets or Maps of those, or give the memo a `key`",
  );
}

export function changedArgument(args: unknown[]): ProblemError {
  return new ProblemError(
    `an argument of an unfinished call was changed, and is now ${showCall(args)}; ` +
      "hand self a new array or object instead of changing one",
  );
}

function compareRuns(one: Int32Array, other: Int32Array): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return one.length - other.length || (at < one.length ? one[at] - other[at] : 0);
}

/** Writes arguments by value. As in a Map, NaN equals itself and -0 equals 0. */
export class KeyWriter {
  words = new Int32Array(0);
  private end = 0;
  private readonly strings = [new Map<string, number>()];
  private readonly limits: MemoLimits;

  private classes: Map<unknown, number> | undefined;
  private readonly spellsOut: boolean;

  /** One that `spellsOut` its strings keeps none of them. */
  constructor(limits: MemoLimits, spellsOut = false) {
    this.spellsOut = spellsOut;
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
    } else if (typeof value !== "object") {
      throw unkeyable(args, value);
    } else if (depth > DEEPEST_NESTING) {
      throw new ProblemError(
        `${showCall(args)} has an argument that contains itself, or is over ${DEEPEST_NESTING} levels deep; give the memo a \`key\``,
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
    const isRecord = isPlain(object);
    if (!isRecord) this.identity(object.constructor);
    if (value instanceof Set || value instanceof Map) this.unordered(value, args, depth);
    else if (value instanceof Date) this.value(value.getTime(), args, depth);
    else if (!isRecord && hidesContents(object)) throw unkeyable(args, value);
    if (Object.getOwnPropertySymbols(object).length > 0) throw unkeyable(args, value);
    const names = Object.keys(object).sort();
    this.word(OBJECT);
    this.word(names.length);
    for (const name of names) {
      this.text(name);
      this.value(object[name], args, depth);
    }
  }

  /** The members are sorted by their words, so that their order does not count. */
  private unordered(
    collection: Set<unknown> | Map<unknown, unknown>,
    args: unknown[],
    depth: number,
  ): void {
    this.word(COLLECTION);
    this.word(collection.size);
    const start = this.end;
    const ends = Array.from(collection as Iterable<unknown>, (member) => {
      this.value(member, args, depth);
      return this.end;
    });
    if (this.end - start === ends.length) return void this.words.subarray(start, this.end).sort();
    const runs = ends.map((end, index) => this.words.slice(ends[index - 1] ?? start, end));
    this.end = start;
    for (const run of runs.sort(compareRuns)) for (const word of run) this.word(word);
  }

  /** Objects of two classes differ, whatever they hold. */
  private identity(constructor: unknown): void {
    const classes = (this.classes ??= new Map());
    if (!classes.has(constructor)) classes.set(constructor, classes.size);
    this.word(INSTANCE);
    this.word(classes.get(constructor)!);
  }

  private wide(tag: number): void {
    this.word(tag);
    this.word(halves[0]);
    this.word(halves[1]);
  }

  private string(tag: number, text: string): void {
    this.word(tag);
    this.text(text);
  }

  private text(text: string): void {
    if (!this.spellsOut) return this.word(this.intern(text));
    this.word(text.length);
    for (let at = 0; at < text.length; at += 2)
      this.word(text.charCodeAt(at) | (text.charCodeAt(at + 1) << 16));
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
