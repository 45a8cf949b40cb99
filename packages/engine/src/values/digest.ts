import { show } from "../support/show.ts";
import { contentsOf, type Contents } from "./contents.ts";
import { ARRAY, RECORD, type Parts } from "./kinds.ts";
import { isObject } from "./objects.ts";
import { Walker } from "./walker.ts";

export interface Likeness {
  /** A number for an object that stands for itself. */
  identify?(object: object): number | undefined;
  /** Whose order counts: that of all objects, of none, or by default of arrays alone, as in a key. */
  order?: "all" | "lists" | "none";
  /** Looks no deeper than this, and spends no time on what few objects have, such as `list[-1]`. */
  depth?: number;
}

const real = /* @__PURE__ */ new Float64Array(1);
const halves = /* @__PURE__ */ (() => new Int32Array(real.buffer))();

/** Sums up values in 53 bits. Equal sums are a strong hint and no proof, so no result may rest on them. */
export class Hasher extends Walker {
  /** How many words it has hashed. */
  work = 0;
  private readonly identify: Likeness["identify"];
  private readonly depth: number;

  constructor({ identify, order = "lists", depth = Infinity }: Likeness = {}) {
    super();
    this.identify = identify;
    this.order = order;
    this.depth = depth;
    this.remembers = depth === Infinity;
  }

  of(value: unknown): number {
    this.begin();
    this.write(value);
    return this.sum();
  }

  ofFields(record: Record<string, unknown>, fields: readonly string[]): number {
    this.begin();
    for (let index = 0; index < fields.length; index++) this.write(record[fields[index]]);
    return this.sum();
  }

  protected scalar(value: unknown): void {
    if (typeof value === "number") {
      if ((value | 0) === value) return this.push(value);
      real[0] = Number.isNaN(value) ? NaN : value;
      this.push(halves[0]);
      return this.push(halves[1]);
    }
    if (typeof value === "boolean") return this.push(value ? 0x51ed270b : 0x2545f491);
    const start = this.end;
    const text = typeof value === "string" ? value : textOf(value);
    this.push(typeof value === "string" ? -1 : -2);
    for (let at = 0; at < text.length; at++) this.push(text.charCodeAt(at));
    this.close(start);
  }

  protected close(start: number): void {
    const { words, end } = this;
    let low = 0x243f6a88;
    let high = 0x13198a2e + end - start;
    for (let at = start; at < end + 2; at++) {
      const word = at < end ? words[at] : 1;
      const mixed = Math.imul(low ^ word, 0x9e3779b1);
      low = ((mixed ^ (mixed >>> 15)) + high) | 0;
      high = Math.imul((high + word + (mixed >>> 13)) | 0, 0x85ebca6b);
      high ^= high >>> 16;
    }
    this.work += end - start;
    this.end = start;
    this.push(low);
    this.push(high);
  }

  protected override atom(object: object): boolean {
    const identity = this.open.length < this.depth ? this.identify?.(object) : -1;
    if (identity === undefined) return false;
    this.push(0x6a09e667);
    this.push(identity);
    return true;
  }

  protected override read(object: object): Contents {
    if (this.remembers) return contentsOf(object);
    if (Array.isArray(object) || ArrayBuffer.isView(object))
      return { kind: ARRAY, parts: object as Parts };
    return contentsOf(
      object,
      Object.getPrototypeOf(object) === Object.prototype ? RECORD : undefined,
    );
  }

  private sum(): number {
    this.close(0);
    return (this.words[1] >>> 11) * 2 ** 32 + (this.words[0] >>> 0);
  }
}

/** Two calls of `initial` make functions that are alike, but are not the same. */
function textOf(value: unknown): string {
  if (typeof value === "function") return value.name;
  if (typeof value === "bigint") return `n${value.toString(32)}`;
  return isObject(value) ? "object" : String(value);
}

/** A number that equal values share. */
export function digest(value: unknown, likeness?: Likeness): number {
  return new Hasher(likeness).of(value);
}

/** The innermost place at which two unequal values differ, as "state.loads[2] is 5, not 3". */
export function difference(place: string, found: unknown, expected: unknown, depth = 0): string {
  if (isObject(found) && isObject(expected) && depth < 8) {
    const [ours, theirs] = [found, expected] as Record<string, unknown>[];
    const keys = Object.keys(theirs);
    const key = keys.find((each) => digest(ours[each]) !== digest(theirs[each]));
    if (key !== undefined && keys.length === Object.keys(ours).length) {
      const inner = place + (Symbol.iterator in found ? `[${key}]` : `.${key}`);
      return difference(inner, ours[key], theirs[key], depth + 1);
    }
  }
  return `${place} is ${show(found)}, not ${show(expected)}`;
}
