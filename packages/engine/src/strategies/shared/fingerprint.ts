import { isObject } from "../../state/containers.ts";

/** A value with more levels than this, as one that leads back to itself has, gets no fingerprint. */
const MOST_DEPTH = 12;
const MOST_OBJECTS = 1 << 14;

const real = /* @__PURE__ */ new Float64Array(1);
const halves = /* @__PURE__ */ (() => new Int32Array(real.buffer))();

/**
 * Sums up values in 52 bits, by their contents and in their order. Equal fingerprints are a strong
 * hint and no proof, so nothing that a result claims may rest on them.
 */
export class Fingerprint {
  /** The objects that count by identity, each with its number. */
  readonly known = new Map<object, number>();
  private low = 0;
  private high = 0;
  private objects = 0;

  /** NaN where the value is too tangled. */
  of(value: unknown): number {
    this.low = this.high = this.objects = 0;
    this.add(value, 0);
    return this.sum();
  }

  ofFields(state: Record<string, unknown>, fields: readonly string[]): number {
    this.low = this.high = this.objects = 0;
    for (let index = 0; index < fields.length; index++) this.add(state[fields[index]], 0);
    return this.sum();
  }

  private sum(): number {
    return this.objects > MOST_OBJECTS ? NaN : (this.high >>> 12) * 2 ** 32 + (this.low >>> 0);
  }

  private mix(word: number): void {
    const low = Math.imul(this.low ^ word, 0x9e3779b1);
    const high = Math.imul((this.high + word) | 0, 0x85ebca6b);
    this.low = ((low ^ (low >>> 15)) + 1) | 0;
    this.high = high ^ (high >>> 13) ^ low;
  }

  private add(value: unknown, depth: number): void {
    if (typeof value === "number") this.addNumber(value);
    else if (typeof value === "boolean") this.mix(value ? 0x51ed270b : 0x2545f491);
    else if (isObject(value)) this.addObject(value, depth);
    else {
      const text = typeof value === "function" ? value.name : String(value);
      for (let index = 0; index < text.length; index++) this.mix(text.charCodeAt(index));
      this.mix(~text.length);
    }
  }

  private addNumber(value: number): void {
    if ((value | 0) === value) return this.mix(value);
    real[0] = value;
    this.mix(halves[0]);
    this.mix(halves[1]);
  }

  private addObject(value: object, depth: number): void {
    const number = this.known.size > 0 ? this.known.get(value) : undefined;
    if (number !== undefined) return this.mix(number ^ 0x6a09e667);
    if (depth === MOST_DEPTH) this.objects = MOST_OBJECTS;
    if (++this.objects > MOST_OBJECTS) return;
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const list = value as unknown[];
      for (let index = 0; index < list.length; index++) this.add(list[index], depth + 1);
    } else if (value instanceof Set || value instanceof Map) {
      for (const member of value) this.add(member, depth + 1);
    } else {
      for (const name in value) this.add(Reflect.get(value, name), depth + 1);
    }
    this.mix(0x3c6ef372);
  }
}
