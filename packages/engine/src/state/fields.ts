import type { Interner } from "./interner.ts";
import { badDominance, type Layout, type State } from "./layout.ts";
import type { Live } from "./live.ts";

/**
 * A stack slot is an int32 in `words`. In a wide stack, any other value leaves one of these marks there, and lies at
 * the same index of `boxes` or `floats`. They differ in the last bit only, so one test finds both.
 */
export const BOXED = -0x7ead_bef0;
export const FLOAT = -0x7ead_beef;

/**
 * What a loop does to a state's fields. This is the shared form: in a private loop each call is
 * replaced by the code in macros.ts, so call them with plain names as arguments.
 */
export class Fields {
  readonly layout: Layout;
  /** How many words of typed arrays a frame holds, after its values. */
  readonly blockSize: number;

  constructor(layout: Layout, blockSize = 0) {
    this.layout = layout;
    this.blockSize = blockSize;
  }

  put(value: unknown, at: number, words: Int32Array, floats: Float64Array, boxes: unknown[]): void {
    if (typeof value !== "number") {
      words[at] = BOXED;
      while (boxes.length < at) boxes.push(undefined);
      boxes[at] = value;
    } else if (Object.is(value, value | 0) && (value | 1) !== FLOAT) {
      words[at] = value;
    } else {
      words[at] = FLOAT;
      floats[at] = value;
    }
  }

  get(at: number, words: Int32Array, floats: Float64Array, boxes: unknown[]): unknown {
    const word = words[at];
    return (word | 1) !== FLOAT ? word : word === FLOAT ? floats[at] : boxes[at];
  }

  save(state: State, at: number, words: Int32Array, floats: Float64Array, boxes: unknown[]): void {
    for (const field of this.layout.values) this.put(state[field], at++, words, floats, boxes);
  }

  restore(
    state: State,
    at: number,
    words: Int32Array,
    floats: Float64Array,
    boxes: unknown[],
  ): void {
    for (const field of this.layout.values) state[field] = this.get(at++, words, floats, boxes);
  }

  /** A narrow stack holds int32s alone, and so needs no marks. */
  areNarrow(state: State): boolean {
    for (const field of this.layout.values) {
      const value = state[field];
      if (typeof value !== "number" || !Object.is(value, value | 0)) return false;
    }
    return true;
  }

  saveNarrow(state: State, at: number, words: Int32Array): void {
    for (const field of this.layout.values) words[at++] = state[field] as number;
  }

  /** A private loop reads the values into locals here, once for many calls of `restoreHeld`. */
  hold(_at: number, _words: Int32Array): void {}

  restoreHeld(state: State, at: number, words: Int32Array): void {
    for (const field of this.layout.values) state[field] = words[at++];
  }

  saveBlock(block: Int32Array, at: number, words: Int32Array): void {
    at += this.layout.values.length;
    for (let index = 0; index < this.blockSize; index++) words[at + index] = block[index];
  }

  restoreBlock(block: Int32Array, at: number, words: Int32Array): void {
    at += this.layout.values.length;
    for (let index = 0; index < this.blockSize; index++) block[index] = words[at + index];
  }

  clone(state: State): State {
    return { ...state };
  }

  copy(from: State, to: State): void {
    for (const field of this.layout.names) to[field] = from[field];
  }

  holdsObject(state: State): boolean {
    return this.layout.holdsObject(state);
  }

  /** For an image. */
  pushValues(state: State, list: unknown[]): void {
    for (const field of this.layout.values) list.push(state[field]);
  }

  takeValues(state: State, list: readonly unknown[], at: number): void {
    for (const field of this.layout.values) state[field] = list[at++];
  }

  lostView(state: State, views: readonly unknown[]): boolean {
    return this.layout.typed.some((field, index) => state[field] !== views[index]);
  }

  /** Dominance fields are signed so that less is better. */
  packKey(
    state: State,
    packed: Int32Array,
    reals: Float64Array,
    interner: Interner,
    live: Live,
    data: unknown,
  ): void {
    const { dominance, keyValues, keyOf } = this.layout;
    for (let index = 0; index < dominance.length; index++) {
      const { field, sign } = dominance[index];
      reals[index] = sign * this.measure(state[field], field);
    }
    let at = dominance.length * 2;
    if (keyOf) packed[at] = interner.encodeKey(keyOf(state, data), live);
    for (const field of keyValues) packed[at++] = interner.encode(state[field]);
  }

  packRest(state: State, packed: Int32Array, at: number, interner: Interner): void {
    for (const field of this.layout.restValues) packed[at++] = interner.encodeLoosely(state[field]);
  }

  unpack(
    state: State,
    packed: Int32Array,
    reals: Float64Array,
    at: number,
    interner: Interner,
  ): void {
    const { dominance, keyValues, restValues } = this.layout;
    dominance.forEach(({ field, sign, isBoolean }, index) => {
      state[field] = isBoolean ? reals[index] !== 0 : sign * reals[index];
    });
    let keyAt = dominance.length * 2;
    for (const field of keyValues) state[field] = interner.decode(packed[keyAt++]);
    for (const field of restValues) state[field] = interner.decode(packed[at++]);
  }

  measure(value: unknown, field: string): number {
    if (typeof value === "boolean") return Number(value);
    if (typeof value !== "number" || Number.isNaN(value)) throw badDominance(field);
    return value;
  }
}
