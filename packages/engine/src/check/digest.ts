import { isObject } from "../state/containers.ts";
import { show } from "../support/show.ts";
import { isList, partsOf } from "./snapshot.ts";

export interface Likeness {
  /** Objects that stand for themselves, by number. With it, the order of sets and keys counts too. */
  identities?: ReadonlyMap<object, number>;
  /** The order of arrays does not count. */
  shuffled?: boolean;
}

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
export function digest(root: unknown, { identities, shuffled }: Likeness = {}): number {
  const known = new Map<object, number>();
  const ofObject = (object: object): number => {
    const parts = isList(object) ? object : partsOf(object);
    const isKeyed = !isList(object) && !(object instanceof Set);
    const digests: number[] = [];
    for (let at = 0; at < parts.length; at++) {
      const first = ofValue(parts[at]);
      digests.push(isKeyed ? new Hash().number(first).number(ofValue(parts[++at])).value : first);
    }
    if (isList(object) ? shuffled : !identities) digests.sort((left, right) => left - right);
    const hash = new Hash().text(isKeyed ? "{" : isList(object) ? "[" : "(");
    for (const each of digests) hash.number(each);
    return hash.value;
  };
  const ofValue = (value: unknown): number => {
    if (typeof value === "number") return value;
    if (typeof value === "function") return Math.PI;
    if (!isObject(value)) return new Hash().text(typeof value).text(String(value)).value;
    const identity = identities?.get(value);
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
      const inner = place + (isList(found) ? `[${key}]` : `.${key}`);
      return difference(inner, ours[key], theirs[key], depth + 1);
    }
  }
  return `${place} is ${show(found)}, not ${show(expected)}`;
}
