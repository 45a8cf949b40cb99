import type { Meter } from "../run/budget.ts";
import { Records } from "../tables/records.ts";
import { isContainer, isObject } from "./containers.ts";

/** A packed value is an int32 as it stands, unless its top four bits are these: then it is an id. */
export const ID_TAG = -6;
const NUMBER_ID = 1 << 27;
const ID_MASK = NUMBER_ID - 1;
/** Below V8's limit of 2^24 entries in a Map. */
const MAP_SIZE = 1 << 23;
const ENTRY_BYTES = 192;
/** What the word of any container decodes to: whoever needs the container itself keeps it. */
const SOME_OBJECT = {};

/** Gives each value one 32-bit word, the same for equal values, and the value back for a word. */
export class Interner {
  private readonly values: unknown[] = [];
  private readonly scalars = [new Map<unknown, number>()];
  private readonly contents = [new Map<unknown, number>()];
  private readonly known = new WeakMap<object, number>();
  private readonly open = new Set<object>();
  private numbers: { table: Records; bits: Int32Array; real: Float64Array } | undefined;
  private readonly meter: Meter;
  private readonly inPlace: boolean;

  /** With `inPlace`, objects are mutated, so a word cannot be remembered by an object's identity. */
  constructor(meter: Meter, inPlace: boolean) {
    this.meter = meter;
    this.inPlace = inPlace;
  }

  encode(value: unknown): number {
    if (typeof value === "number") {
      return (value | 0) === value && value >> 28 !== ID_TAG ? value | 0 : this.encodeNumber(value);
    }
    if (isObject(value) && isContainer(value)) return this.encodeContainer(value);
    return this.intern(this.scalars, value, value);
  }

  decode(word: number): unknown {
    if (word >> 28 !== ID_TAG) return word;
    const id = word & ID_MASK;
    return word & NUMBER_ID ? this.numbers!.table.cost(id) : this.values[id];
  }

  /** A word for this very value: a move must come back with its identity. */
  keep(value: unknown): number {
    return isObject(value) ? this.add(value, ENTRY_BYTES) : this.encode(value);
  }

  /** For a field outside the key, whose objects need not be compared. */
  encodeLoosely(value: unknown): number {
    return this.encode(isObject(value) ? SOME_OBJECT : value);
  }

  private encodeNumber(value: number): number {
    if (!this.numbers) {
      const real = new Float64Array(1);
      const bits = new Int32Array(real.buffer);
      const shape = { packed: bits, width: 2, keyStart: 0, keyEnd: 2 };
      this.numbers = { table: new Records(shape, this.meter), bits, real };
    }
    const { table, real } = this.numbers;
    real[0] = Number.isNaN(value) ? NaN : value;
    let id = table.find();
    if (id < 0) id = table.add(value);
    if (id > ID_MASK) this.meter.exhaust();
    return (ID_TAG << 28) | NUMBER_ID | id;
  }

  private encodeContainer(container: object): number {
    let word = this.known.get(container);
    if (word !== undefined) return word;
    if (this.open.has(container)) {
      // An object that contains itself has no finite description, so it stands for itself.
      word = this.add(SOME_OBJECT, ENTRY_BYTES);
      this.known.set(container, word);
      return word;
    }
    this.open.add(container);
    const description = this.describe(container);
    this.open.delete(container);
    word = this.known.get(container) ?? this.intern(this.contents, description, SOME_OBJECT);
    if (!this.inPlace) this.known.set(container, word);
    return word;
  }

  /** The order of a Set's members, and of a Map's or an object's keys, does not count. */
  private describe(container: object): string {
    const encode = (value: unknown): number => this.encode(value);
    if (Array.isArray(container)) return `[${Array.from(container, encode).join()}`;
    if (container instanceof Set) return `(${Int32Array.from(container, encode).sort().join()}`;
    const isMap = container instanceof Map;
    const entries: [unknown, unknown][] = isMap ? [...container] : Object.entries(container);
    const pairs = entries.map(([key, value]) => `${encode(key)}:${encode(value)}`);
    return `${isMap ? "<" : "{"}${pairs.sort().join()}`;
  }

  private intern(maps: Map<unknown, number>[], key: unknown, value: unknown): number {
    for (const map of maps) {
      const word = map.get(key);
      if (word !== undefined) return word;
    }
    if (maps[maps.length - 1].size === MAP_SIZE) maps.push(new Map());
    const word = this.add(value, ENTRY_BYTES + (typeof key === "string" ? key.length * 4 : 0));
    maps[maps.length - 1].set(key, word);
    return word;
  }

  private add(value: unknown, bytes: number): number {
    this.meter.take(bytes);
    if (this.values.length > ID_MASK >> 1) this.meter.exhaust();
    return (ID_TAG << 28) | (this.values.push(value) - 1);
  }
}
