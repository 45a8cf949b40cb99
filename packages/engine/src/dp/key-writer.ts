import { ProblemError } from "../contract/errors.ts";
import { show, showCall } from "../support/show.ts";
import { contentsOf, type Contents } from "../values/contents.ts";
import { ARRAY, innerKind, NAMED_ARRAY, REFLECTED, type Parts } from "../values/kinds.ts";
import { FIRST_FREE_TAG, Walker } from "../values/walker.ts";
import type { MemoLimits } from "./limits.ts";

// A 32-bit integer stands for itself. The lowest few are tags instead, each with a fixed or a
// stated number of words behind it, so that no two lists of arguments are written alike.
const FLOAT = FIRST_FREE_TAG;
const STRING = FLOAT + 1;
const BIGINT = FLOAT + 2;
const LONG_BIGINT = FLOAT + 3;
const FIRST_CONSTANT = FLOAT + 4;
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

/** Writes arguments by value. As in a Map, NaN equals itself and -0 equals 0. */
export class KeyWriter extends Walker {
  protected override remembers = false;
  private args: unknown[] = [];
  private readonly strings = [new Map<string, number>()];
  private readonly limits: MemoLimits;

  private classes: Map<unknown, number> | undefined;
  private readonly spellsOut: boolean;

  /** One that `spellsOut` its strings keeps none of them. */
  constructor(limits: MemoLimits, spellsOut = false) {
    super();
    this.spellsOut = spellsOut;
    this.limits = limits;
  }

  /** Writes from `start` on, and returns where the key ends. */
  writeKey(args: unknown[], start: number): number {
    this.args = args;
    this.begin(start);
    for (const value of args) this.write(value);
    return this.end;
  }

  protected scalar(value: unknown): void {
    if (typeof value === "number") {
      if ((value | 0) === value && value > LAST_TAG) return this.push(value);
      if (Number.isNaN(value)) return this.push(LAST_TAG);
      float[0] = value;
      this.wide(FLOAT);
    } else if (typeof value === "string") {
      this.string(STRING, value);
    } else if (typeof value === "bigint") {
      bigint[0] = value;
      if (bigint[0] === value) this.wide(BIGINT);
      else this.string(LONG_BIGINT, value.toString(32));
    } else if (typeof value === "boolean" || value === undefined || value === null) {
      this.push(FIRST_CONSTANT + CONSTANTS.indexOf(value));
    } else {
      throw unkeyable(this.args, value);
    }
  }

  protected close(): void {}

  protected override read(object: object): Contents {
    if (this.open.length === DEEPEST_NESTING) {
      throw new ProblemError(
        `${showCall(this.args)} has an argument that contains itself, or is over ${DEEPEST_NESTING} levels deep; give the memo a \`key\``,
      );
    }
    if (Array.isArray(object) && Object.values(object).length === object.length)
      return { kind: ARRAY, parts: object as Parts };
    const contents = contentsOf(object);
    if (contents.kind !== REFLECTED) return contents;
    // A getter counts by what it gives.
    const values = Reflect.ownKeys(object).flatMap((key) => [key, Reflect.get(object, key)]);
    return { kind: NAMED_ARRAY, parts: [...values, ...(innerKind(object)?.read(object) ?? [])] };
  }

  protected override classOf(constructor: unknown): void {
    const classes = (this.classes ??= new Map());
    if (!classes.has(constructor)) classes.set(constructor, classes.size);
    this.push(classes.get(constructor)!);
  }

  protected override grow(length: number): Int32Array<ArrayBuffer> {
    if (length > MOST_WORDS) this.limits.outgrow();
    return this.limits.allocate(length * 4, this.words.byteLength, () => new Int32Array(length));
  }

  private wide(tag: number): void {
    this.push(tag);
    this.push(halves[0]);
    this.push(halves[1]);
  }

  private string(tag: number, text: string): void {
    this.push(tag);
    this.text(text);
  }

  private text(text: string): void {
    if (!this.spellsOut) return this.push(this.intern(text));
    this.push(text.length);
    for (let at = 0; at < text.length; at += 2)
      this.push(text.charCodeAt(at) | (text.charCodeAt(at + 1) << 16));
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
}
