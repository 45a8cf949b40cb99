import type { Meter } from "../support/meter.ts";
import { Records, shareOfRepeats } from "./records.ts";

/** What `open` and `lookUp` find: nothing, a key that is still open, a number, or the index of a box. */
export const ABSENT = 0;
export const OPEN = 1;
export const NUMBER = 2;
export const BOX = 3;

/** A number for each key. Keys are opened and closed in the order of a stack. */
export interface Values {
  readonly size: number;
  readonly repeats: number;
  /** Of the key that was last found. */
  readonly value: number;
  /** Of the packed key. */
  lookUp(): number;
  /** As `lookUp`, but a key that is absent is added, and is then open. */
  open(): number;
  close(kind: number, value: number): void;
  /** While this gives true, call it again before anything else. */
  reindex(): boolean;
}

export function valuesOf(packed: Int32Array, width: number, meter: Meter): Values {
  return new (width <= 2 ? InlineValues : RecordValues)(packed, width, meter);
}

/** For long keys, which a table with free slots would hold twice over. */
class RecordValues implements Values {
  value = 0;
  private readonly records: Records;
  private readonly opened: number[] = [];

  constructor(packed: Int32Array, width: number, meter: Meter) {
    this.records = new Records({ packed, width, keyStart: 0, keyEnd: width, buckets: 2 }, meter);
  }

  get size(): number {
    return this.records.size;
  }

  get repeats(): number {
    return this.records.repeats;
  }

  lookUp(): number {
    const id = this.records.find();
    if (id < 0) return ABSENT;
    this.value = this.records.cost(id);
    return this.records.move(id);
  }

  open(): number {
    const kind = this.lookUp();
    if (kind === ABSENT) this.opened.push(this.records.add(0, -1, OPEN));
    return kind;
  }

  close(kind: number, value: number): void {
    this.records.update(this.opened.pop()!, value, kind);
  }

  reindex(): boolean {
    return this.records.reindex();
  }
}

const SLOT = 4;
const FIRST_BITS = 5;
/** So many slots are moved in about a millisecond. */
const SLICE = 1 << 15;
// A slot's last word is the high half of its number, flipped so that these, which no number has, are small.
const FLIP = 0x7ffc_0000;
const real = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Open addressing for keys of two words, each beside its value, so that a lookup waits for memory once. */
class InlineValues implements Values {
  size = 0;
  value = 0;
  private slots = new Int32Array(SLOT << FIRST_BITS);
  private hits = 0;
  private bits = FIRST_BITS;
  /** The larger table that is being filled, and how far the move has come. */
  private larger: Int32Array<ArrayBuffer> | undefined = undefined;
  private moved = 0;
  /** The slots of the open keys. */
  private readonly opened: number[] = [];
  private readonly packed: Int32Array;
  private readonly width: number;
  private readonly meter: Meter;

  constructor(packed: Int32Array, width: number, meter: Meter) {
    this.packed = packed;
    this.width = width;
    this.meter = meter;
  }

  get repeats(): number {
    return shareOfRepeats(this.hits, this.size);
  }

  lookUp(): number {
    const { packed, width } = this;
    return this.read(
      find(this.slots, this.bits, width > 0 ? packed[0] : 0, width > 1 ? packed[1] : 0),
    );
  }

  open(): number {
    if (this.size > 11 << (this.bits - 4)) this.outgrow();
    const { slots, packed, width } = this;
    const first = width > 0 ? packed[0] : 0;
    const second = width > 1 ? packed[1] : 0;
    const at = find(slots, this.bits, first, second);
    if (slots[at + 3] !== ABSENT) {
      this.hits++;
      return this.read(at);
    }
    slots[at] = first;
    slots[at + 1] = second;
    slots[at + 3] = OPEN;
    this.opened.push(at);
    this.size++;
    return ABSENT;
  }

  close(kind: number, value: number): void {
    const { slots } = this;
    const at = this.opened.pop()!;
    real.setFloat64(0, value === value ? value : NaN, true);
    slots[at + 2] = kind === BOX ? value : real.getInt32(0, true);
    slots[at + 3] = kind === BOX ? BOX : real.getInt32(4, true) ^ FLIP;
  }

  reindex(slice = SLICE): boolean {
    const { slots, larger, opened } = this;
    if (!larger) return false;
    const bits = this.bits + 1;
    const end = Math.min(slots.length, this.moved + slice * SLOT);
    for (let from = this.moved; from < end; from += SLOT) {
      if (slots[from + 3] === ABSENT) continue;
      const to = find(larger, bits, slots[from], slots[from + 1]);
      larger[to] = slots[from];
      larger[to + 1] = slots[from + 1];
      larger[to + 2] = slots[from + 2];
      larger[to + 3] = slots[from + 3];
    }
    this.moved = end;
    if (end < slots.length) return true;
    opened.forEach((at, depth) => (opened[depth] = find(larger, bits, slots[at], slots[at + 1])));
    this.meter.used -= slots.byteLength;
    this.slots = larger;
    this.bits = bits;
    this.larger = undefined;
    this.moved = 0;
    return false;
  }

  private read(at: number): number {
    const low = this.slots[at + 2];
    const high = this.slots[at + 3];
    this.value = low;
    if (high >= 0 && high <= BOX) return high;
    real.setInt32(0, low, true);
    real.setInt32(4, high ^ FLIP, true);
    this.value = real.getFloat64(0, true);
    return NUMBER;
  }

  /** A large table is moved between nodes, in slices, so that the event loop is not held up. */
  private outgrow(): void {
    const { length } = this.slots;
    if (length >= 2 ** 30) this.meter.exhaust();
    this.larger ??= this.meter.allocate(Int32Array, length * 2);
    if (1 << this.bits <= SLICE || this.size > 7 << (this.bits - 3)) this.reindex(2 ** 28);
  }
}

/** Slots go by a hash's high bits, so a move to a larger table reads and writes in order. */
function find(slots: Int32Array, bits: number, first: number, second: number): number {
  const mixed = Math.imul(first, 0x85ebca6b) ^ Math.imul(second, 0xc2b2ae35);
  const mask = (SLOT << bits) - 1;
  let at = (Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1) >>> (32 - bits)) << 2;
  while (slots[at + 3] !== ABSENT && (slots[at] !== first || slots[at + 1] !== second))
    at = (at + SLOT) & mask;
  return at;
}
