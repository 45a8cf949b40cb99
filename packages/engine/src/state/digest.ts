import { show } from "../support/show.ts";
import { isObject } from "./containers.ts";
import { exactKind } from "./classify.ts";
import { ARRAY, MAP, RECORD, SET, TYPED_ARRAY } from "./kinds.ts";

export interface Likeness {
  /** A number for an object that stands for itself. With it, the order of sets and keys counts too. */
  identify?(object: object): number | undefined;
  /** No order counts, not even that of arrays. */
  shuffled?: boolean;
  /** Told how many values it looks at, as it goes. */
  onValues?(values: number): void;
}

/** What lies deeper is not told apart, so that a long chain cannot overflow the stack. */
const DEEPEST = 500;

const real = /* @__PURE__ */ new Float64Array(1);
const halves = new Int32Array(real.buffer);

/** Two lanes of 32 bits, of which 53 are kept: among a million values, none should collide. */
class Hash {
  private low = 0x243f6a88;
  private high = 0x13198a2e;

  number(value: number): this {
    real[0] = Number.isNaN(value) ? NaN : value + 0;
    return this.word(halves[0]).word(halves[1]);
  }

  text(text: string): this {
    for (let at = 0; at < text.length; at++) this.word(text.charCodeAt(at));
    return this.word(-1);
  }

  get value(): number {
    this.word(1).word(2);
    return (this.high >>> 11) * 2 ** 32 + (this.low >>> 0);
  }

  private word(word: number): this {
    const low = Math.imul(this.low ^ word, 0x9e3779b1);
    const high = Math.imul(this.high + word + (low >>> 13), 0x85ebca6b);
    this.low = ((low ^ (low >>> 15)) + this.high) | 0;
    this.high = high ^ (high >>> 16);
    return this;
  }
}

/** A number that equal values share. By default they are equal as the engine's keys are. */
export function digest(root: unknown, { identify, shuffled, onValues }: Likeness = {}): number {
  const known = new Map<object, number>();
  let depth = 0;
  const ofObject = (object: object): number => {
    const kind = exactKind(object);
    if (!kind || depth === DEEPEST) return Math.SQRT2;
    const parts = kind.view(object);
    onValues?.(parts.length);
    const isKeyed = kind === RECORD || kind === MAP;
    const isList = kind === ARRAY || kind === TYPED_ARRAY;
    const hash = new Hash().text(isKeyed ? "{" : kind === SET ? "(" : "[");
    const isSorted = isList ? shuffled : (isKeyed || kind === SET) && (shuffled || !identify);
    const digests: number[] = [];
    depth++;
    for (let at = 0; at < parts.length; at++) {
      const first = ofValue(parts[at]);
      const each = isKeyed ? new Hash().number(first).number(ofValue(parts[++at])).value : first;
      if (isSorted) digests.push(each);
      else hash.number(each);
    }
    depth--;
    for (const each of digests.sort((left, right) => left - right)) hash.number(each);
    return hash.value;
  };
  const ofValue = (value: unknown): number => {
    if (typeof value === "number") return value;
    if (typeof value === "function") return Math.PI;
    if (!isObject(value)) {
      const text = typeof value === "bigint" ? value.toString(32) : String(value);
      onValues?.(text.length >> 3);
      return new Hash().text(typeof value).text(text).value;
    }
    const identity = identify?.(value);
    if (identity !== undefined) return new Hash().text("#").number(identity).value;
    if (!known.has(value)) {
      // What an object that contains itself finds there.
      known.set(value, Math.E);
      known.set(value, ofObject(value));
    }
    return known.get(value) as number;
  };
  return new Hash().number(ofValue(root)).value;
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
