import { ProblemError } from "../contract/errors.ts";
import type { Meter } from "../support/meter.ts";
import { Records } from "../tables/records.ts";
import { Sequences } from "../tables/sequences.ts";
import { isObject } from "../values/objects.ts";
import { Keys } from "./keys.ts";
import type { Live } from "./live.ts";
import { bytesOf } from "./size.ts";

/** A packed value is an int32 as it stands, unless its top four bits are these: then it is an id. */
export const ID_TAG = -6;
const NUMBER_ID = 1 << 27;
const ID_MASK = NUMBER_ID - 1;
export const OBJECT_ID = 1 << 26;
/** Below V8's limit of 2^24 entries in a Map. */
const MAP_SIZE = 1 << 23;
const ENTRY_BYTES = 192;
/** What the word of any object decodes to: whoever needs the object itself keeps it. */
const SOME_OBJECT = {};

/** V8 hashes a longer string by its length alone, and a bigint by its low 64 bits. */
const HASHED_LENGTH = 16_000;

/** Gives each value one 32-bit word, the same for equal values, and the value back for a word. */
export class Interner {
  private readonly values: unknown[] = [];
  private readonly scalars = [new Map<unknown, number>()];
  private readonly contents = [new Map<unknown, number>()];
  private keys: Keys | undefined;
  private sequences: Sequences | undefined;
  private numbers: { table: Records; bits: Int32Array; real: Float64Array } | undefined;
  private readonly meter: Meter;
  private readonly mergesZeros: boolean;

  /** Unless it `mergesZeros`, -0 has a word of its own, and so comes back as it was. */
  constructor(meter: Meter, { mergesZeros = false } = {}) {
    this.meter = meter;
    this.mergesZeros = mergesZeros;
  }

  /** These two go round the packing of a key, where the state or a move has led to objects. */
  begin(live: Live): void {
    if (!live.layout.keyOf) this.keysOf(live);
  }

  end({ layout, packed }: Live): void {
    const at = layout.dominance.length * 2;
    if (!layout.keyOf && layout.keyWords > 0) packed[at] = this.keys!.withChanges(packed[at]);
  }

  encode(value: unknown): number {
    if (typeof value === "number") {
      const isWord = Object.is(value, value | 0)
        ? value >> 28 !== ID_TAG
        : value === 0 && this.mergesZeros;
      return isWord ? value | 0 : this.encodeNumber(value);
    }
    if (isObject(value)) return this.keys!.of(value);
    if (typeof value === "function" && this.keys) value = this.keys.likeOf(value);
    if (typeof value === "bigint" && BigInt.asIntN(64, value) !== value) {
      return this.intern(this.contents, `n${value.toString(32)}`, value);
    }
    if (typeof value === "string" && value.length > HASHED_LENGTH) {
      return this.intern(this.contents, `"${value}`, value);
    }
    return this.intern(this.scalars, value, value);
  }

  /** The word of what a `key` function gave. */
  encodeKey(value: unknown, live: Live): number {
    if (value === undefined)
      throw new ProblemError('"key" returned undefined; is a `return` missing?');
    if (!isObject(value)) return this.encode(value === 0 ? 0 : value);
    const keys = this.keysOf(live);
    return keys.withChanges(keys.of(value));
  }

  decode(word: number): unknown {
    if (word >> 28 !== ID_TAG) return word;
    const id = word & ID_MASK;
    if (word & NUMBER_ID) return this.numbers!.table.cost(id);
    return word & OBJECT_ID ? SOME_OBJECT : this.values[id];
  }

  /** A word for this very value: a move must come back with its identity. */
  keep(value: unknown): number {
    return isObject(value) ? this.add(value, ENTRY_BYTES) : this.encode(value);
  }

  /** For a field outside the key, whose objects need not be compared. */
  encodeLoosely(value: unknown): number {
    return isObject(value) ? (ID_TAG << 28) | OBJECT_ID : this.encode(value);
  }

  encodeSequence(words: Int32Array, from: number, to: number): number {
    const id = (this.sequences ??= new Sequences(this.meter)).numberOf(words, from, to);
    if (id >= OBJECT_ID) this.meter.exhaust();
    return (ID_TAG << 28) | OBJECT_ID | id;
  }

  unique(): number {
    return this.add(SOME_OBJECT, ENTRY_BYTES);
  }

  private keysOf(live: Live): Keys {
    return (this.keys ??= new Keys(this, this.meter)).start(live);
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
    if (this.values.length === OBJECT_ID) this.meter.exhaust();
    return (ID_TAG << 28) | (this.values.push(value) - 1);
  }
}
