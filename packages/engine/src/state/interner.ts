import { ProblemError } from "../contract/errors.ts";
import type { Meter } from "../support/meter.ts";
import { Records } from "../tables/records.ts";
import { childrenOf, isContainer, isObject } from "./containers.ts";
import { Recent } from "./recent.ts";
import { bytesOf } from "./size.ts";

/** A packed value is an int32 as it stands, unless its top four bits are these: then it is an id. */
export const ID_TAG = -6;
const NUMBER_ID = 1 << 27;
const ID_MASK = NUMBER_ID - 1;
/** Below V8's limit of 2^24 entries in a Map. */
const MAP_SIZE = 1 << 23;
const ENTRY_BYTES = 192;
/** What the word of any container decodes to: whoever needs the container itself keeps it. */
const SOME_OBJECT = {};

/** V8 hashes a longer string by its length alone, and a bigint by its low 64 bits. */
const HASHED_LENGTH = 16_000;

function loopInKey(): ProblemError {
  return new ProblemError(
    'with "undo", a key cannot hold an object that leads back to itself; keep indexes instead',
  );
}

/** Gives each value one 32-bit word, the same for equal values, and the value back for a word. */
export class Interner {
  private readonly values: unknown[] = [];
  private readonly scalars = [new Map<unknown, number>()];
  private readonly contents = [new Map<unknown, number>()];
  private readonly known = new Recent<number>();
  /** An object that leads back to itself has no finite description, so it stands for itself. */
  private readonly looped = new Map<object, number>();
  /** The containers of the value that is being encoded. One that is still open has no word. */
  private readonly met = new Map<object, number | undefined>();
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
    if (typeof value === "bigint" && BigInt.asIntN(64, value) !== value) {
      return this.intern(this.contents, `n${value.toString(32)}`, value);
    }
    if (typeof value === "string" && value.length > HASHED_LENGTH) {
      return this.intern(this.contents, `"${value}`, value);
    }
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

  /** Children first, on a stack of its own, since a linked list may be long. */
  private encodeContainer(root: object): number {
    const known = this.wordOf(root);
    if (known !== undefined) return known;
    if (!(root instanceof Map) && !childrenOf(root).some(isObject)) return this.settle(root);
    const { met } = this;
    const pending = [root];
    for (let container = pending.at(-1); container; container = pending.at(-1)) {
      if (!met.has(container) && this.wordOf(container) === undefined) {
        met.set(container, undefined);
        this.pushChildren(container, pending);
        continue;
      }
      pending.pop();
      if (this.wordOf(container) === undefined) met.set(container, this.settle(container));
    }
    const word = this.wordOf(root)!;
    met.clear();
    return word;
  }

  /** For a container whose children all have words. */
  private settle(container: object): number {
    const word = this.intern(this.contents, this.describe(container), SOME_OBJECT);
    if (!this.inPlace) this.known.set(container, word);
    return word;
  }

  private wordOf(container: object): number | undefined {
    return this.met.get(container) ?? this.looped.get(container) ?? this.known.get(container);
  }

  private pushChildren(container: object, pending: object[]): void {
    const keys = container instanceof Map ? [...container.keys()] : [];
    for (const list of [keys, childrenOf(container)]) {
      for (const child of list) {
        if (!isObject(child) || !isContainer(child) || this.wordOf(child) !== undefined) continue;
        if (!this.met.has(child)) pending.push(child);
        else if (this.inPlace) throw loopInKey();
        else this.looped.set(child, this.add(SOME_OBJECT, ENTRY_BYTES));
      }
    }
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
    if (typeof key === "string" && key.length > HASHED_LENGTH) {
      return this.intern(maps, this.abridge(key), value);
    }
    for (const map of maps) {
      const word = map.get(key);
      if (word !== undefined) return word;
    }
    if (maps[maps.length - 1].size === MAP_SIZE) maps.push(new Map());
    const bytes = bytesOf(key) * 2 + (value === key ? 0 : bytesOf(value));
    const word = this.add(value, ENTRY_BYTES + bytes);
    maps[maps.length - 1].set(key, word);
    return word;
  }

  /** A shorter text that only this one gives: the words of its pieces. */
  private abridge(text: string): string {
    const words: number[] = [];
    const entries = this.values.length;
    for (let at = 0; at < text.length; at += HASHED_LENGTH) {
      words.push(this.encode(text.slice(at, at + HASHED_LENGTH)));
    }
    // A new piece is a slice, which keeps the whole text alive.
    if (this.values.length > entries) this.meter.take(bytesOf(text));
    return `+${words.join()}`;
  }

  private add(value: unknown, bytes: number): number {
    this.meter.take(bytes);
    if (this.values.length > ID_MASK >> 1) this.meter.exhaust();
    return (ID_TAG << 28) | (this.values.push(value) - 1);
  }
}
