import type { Meter } from "../support/meter.ts";

/** Where states come from, and which of their words count. */
export interface RecordShape {
  /** The state to look up or add is always the one in here. */
  packed: Int32Array;
  /** How many of its words are stored. */
  width: number;
  /** The words before the key, if any, are dominance fields: doubles, where less is better. */
  keyStart: number;
  keyEnd: number;
  /** Buckets for each record, at the least: more are faster, at 4 to 8 bytes each. Default: 1. */
  buckets?: number;
}

/** A record that makes a state needless. One that `dominates` differs from it in a dominance field. */
export interface Rival {
  record: number;
  dominates: boolean;
}

// A record is three links, a double for its cost, and the state's words. A page starts with a spare
// word and the stride is even, so the doubles are aligned.
const NEXT = 1;
const PARENT = 2;
const MOVE = 3;
const COST = 4;
const HEADER = 6;
const END = -1;
const RETIRED = -2;
const PAGE_WORDS = 1 << 18;
const FIRST_RECORDS = 16;
/** So many records are indexed in about a millisecond. */
const REINDEX_SLICE = 1 << 14;

/** The part of a table's keys that were there already, once there have been enough to tell. */
export function shareOfRepeats(hits: number, size: number): number {
  return hits + size < 2000 ? NaN : hits / (hits + size);
}

/**
 * Packed states, each with a cost, a parent and a move, found by their whole key. Records lie in
 * pages, so growing copies next to nothing. A hash chain holds every record of a key, which makes
 * it that key's Pareto list too.
 */
export class Records {
  size = 0;
  private hits = 0;
  private readonly pages: Int32Array[] = [];
  private readonly realPages: Float64Array[] = [];
  private heads = new Int32Array(FIRST_RECORDS).fill(END);
  /** The next, larger index, and the record up to which it is built. */
  private nextHeads: Int32Array<ArrayBuffer> | undefined = undefined;
  private reindexed = -1;
  /** Records before this one are out of the index. */
  private indexedFrom = 0;
  private capacity = 0;
  /** Of the key that was last looked up. */
  private hash = 0;
  private readonly stride: number;
  private readonly shift: number;
  private readonly mask: number;
  private readonly packed: Int32Array;
  private readonly reals: Float64Array;
  private readonly width: number;
  private readonly keyStart: number;
  private readonly keyEnd: number;
  private readonly buckets: number;
  private readonly meter: Meter;

  constructor({ packed, width, keyStart, keyEnd, buckets = 1 }: RecordShape, meter: Meter) {
    this.packed = packed;
    this.reals = new Float64Array(packed.buffer, 0, keyStart >> 1);
    this.width = width;
    this.keyStart = keyStart;
    this.keyEnd = keyEnd;
    this.buckets = buckets;
    this.meter = meter;
    this.stride = HEADER + width - (width & 1);
    const pageWords = Math.min(PAGE_WORDS, meter.limit / 64);
    this.shift = Math.max(0, Math.floor(Math.log2(pageWords / this.stride)));
    this.mask = (1 << this.shift) - 1;
  }

  /** The newest record with the packed state's key, or -1. */
  find(): number {
    const hash = (this.hash = this.hashKey(this.packed, 0));
    let id = this.heads[hash & (this.heads.length - 1)];
    while (id !== END) {
      const page = this.pages[id >> this.shift];
      const at = (id & this.mask) * this.stride;
      if (this.hasKey(page, at)) break;
      id = page[at + NEXT];
    }
    if (id !== END) this.hits++;
    return id;
  }

  get repeats(): number {
    return shareOfRepeats(this.hits, this.size);
  }

  /** False if a record makes the packed state needless at this cost. Retires those that it beats. */
  admits(cost: number): boolean {
    const { reals, heads } = this;
    const hash = (this.hash = this.hashKey(this.packed, 0));
    const bucket = hash & (heads.length - 1);
    let previous = END;
    for (let id = heads[bucket]; id !== END;) {
      const page = this.pages[id >> this.shift];
      const at = (id & this.mask) * this.stride;
      const next = page[at + NEXT];
      let beats = false;
      if (this.hasKey(page, at)) {
        this.hits++;
        const old = this.realPages[id >> this.shift];
        let loses = old[(at + COST) >> 1] <= cost;
        beats = cost <= old[(at + COST) >> 1];
        for (let index = 0; index < reals.length; index++) {
          const other = old[((at + HEADER) >> 1) + index];
          if (reals[index] < other) loses = false;
          else if (reals[index] > other) beats = false;
        }
        if (loses) return false;
      }
      if (beats) {
        page[at + NEXT] = RETIRED;
        if (previous === END) heads[bucket] = next;
        else this.set(previous, NEXT, next);
      } else previous = id;
      id = next;
    }
    return true;
  }

  /** The record for which `admits` has just given false. */
  rival(cost: number): Rival | undefined {
    const { reals, heads } = this;
    for (let id = heads[this.hash & (heads.length - 1)]; id !== END; id = this.get(id, NEXT)) {
      const at = (id & this.mask) * this.stride;
      if (!this.hasKey(this.pages[id >> this.shift], at) || this.cost(id) > cost) continue;
      const old = this.realPages[id >> this.shift].subarray((at + HEADER) >> 1);
      if (reals.some((value, index) => value < old[index])) continue;
      return { record: id, dominates: reals.some((value, index) => value > old[index]) };
    }
    return undefined;
  }

  /** Stores the packed state, whose key `find` or `admits` has just looked up. */
  add(cost: number, parent = END, move = 0): number {
    const id = this.size;
    if (id === this.capacity) this.grow();
    if ((id - this.indexedFrom) * this.buckets >= this.heads.length) this.outgrowIndex();
    const { packed, width, heads, hash } = this;
    const page = this.pages[id >> this.shift];
    const at = (id & this.mask) * this.stride;
    const bucket = hash & (heads.length - 1);
    this.realPages[id >> this.shift][(at + COST) >> 1] = cost;
    page[at + NEXT] = heads[bucket];
    page[at + PARENT] = parent;
    page[at + MOVE] = move;
    for (let index = 0; index < width; index++) page[at + HEADER + index] = packed[index];
    heads[bucket] = id;
    this.size = id + 1;
    return id;
  }

  /**
   * A large index is rebuilt between nodes, in slices, so that the event loop is not held up. While
   * this gives true, call it again before anything else.
   */
  reindex(slice = REINDEX_SLICE): boolean {
    const heads = this.nextHeads;
    if (!heads) return false;
    if (this.reindexed < 0) {
      heads.fill(END);
      this.reindexed = this.indexedFrom;
    }
    const end = Math.min(this.size, this.reindexed + slice);
    for (let id = this.reindexed; id < end; id++) {
      const page = this.pages[id >> this.shift];
      const at = (id & this.mask) * this.stride;
      if (page[at + NEXT] === RETIRED) continue;
      const bucket = this.hashKey(page, at + HEADER) & (heads.length - 1);
      page[at + NEXT] = heads[bucket];
      heads[bucket] = id;
    }
    this.reindexed = end;
    if (end < this.size) return true;
    this.heads = heads;
    this.nextHeads = undefined;
    this.reindexed = -1;
    return false;
  }

  /** Takes out the newest record, which is always at the head of its chain. */
  pop(): void {
    const id = --this.size;
    const hash = this.hashKey(
      this.pages[id >> this.shift],
      (id & this.mask) * this.stride + HEADER,
    );
    this.heads[hash & (this.heads.length - 1)] = this.get(id, NEXT);
  }

  /** Makes a record the packed state. */
  load(id: number): void {
    const { packed, width } = this;
    const page = this.pages[id >> this.shift];
    const at = (id & this.mask) * this.stride + HEADER;
    for (let index = 0; index < width; index++) packed[index] = page[at + index];
  }

  cost(id: number): number {
    return this.realPages[id >> this.shift][((id & this.mask) * this.stride + COST) >> 1];
  }

  parent(id: number): number {
    return this.get(id, PARENT);
  }

  move(id: number): number {
    return this.get(id, MOVE);
  }

  isRetired(id: number): boolean {
    return this.get(id, NEXT) === RETIRED;
  }

  update(id: number, cost: number, move: number): void {
    this.realPages[id >> this.shift][((id & this.mask) * this.stride + COST) >> 1] = cost;
    this.set(id, MOVE, move);
  }

  /** Stores the packed state over a record with the same key. */
  replace(id: number, cost: number, parent: number, move: number): void {
    const { packed, width } = this;
    this.update(id, cost, move);
    this.set(id, PARENT, parent);
    for (let index = this.keyEnd; index < width; index++)
      this.set(id, HEADER + index, packed[index]);
  }

  /**
   * Of the records from `from` on, keeps only those in `kept`, which is in rising order, and
   * renumbers them from `from`. Everything then leaves the index.
   */
  compact(from: number, kept: ArrayLike<number>): void {
    const { stride, shift, mask, pages } = this;
    for (let index = 0; index < kept.length; index++) {
      const source = pages[kept[index] >> shift];
      const sourceAt = (kept[index] & mask) * stride;
      const target = pages[(from + index) >> shift];
      const targetAt = ((from + index) & mask) * stride;
      for (let word = 1; word <= stride; word++) target[targetAt + word] = source[sourceAt + word];
    }
    this.indexedFrom = this.size = from + kept.length;
    this.heads.fill(END);
  }

  clear(): void {
    this.compact(0, []);
  }

  private get(id: number, word: number): number {
    return this.pages[id >> this.shift][(id & this.mask) * this.stride + word];
  }

  private set(id: number, word: number, value: number): void {
    this.pages[id >> this.shift][(id & this.mask) * this.stride + word] = value;
  }

  private hashKey(words: Int32Array, at: number): number {
    const { keyEnd } = this;
    let hash = 0x2545f491;
    for (let index = this.keyStart; index < keyEnd; index++) {
      hash = Math.imul(hash ^ words[at + index], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash, 0x85ebca6b);
    return hash ^ (hash >>> 16);
  }

  private hasKey(page: Int32Array, at: number): boolean {
    const { packed, keyEnd } = this;
    for (let index = this.keyStart; index < keyEnd; index++) {
      if (page[at + HEADER + index] !== packed[index]) return false;
    }
    return true;
  }

  /** The first page starts small and grows, so that a small run stays cheap. */
  private grow(): void {
    const pageRecords = this.mask + 1;
    const isFirst = this.capacity < pageRecords;
    const records = isFirst
      ? Math.min(pageRecords, this.capacity * 4 || FIRST_RECORDS)
      : pageRecords;
    if (this.capacity + records >= 2 ** 31) this.meter.exhaust();
    const page = this.meter.allocate(
      Int32Array,
      records * this.stride + 2,
      isFirst ? this.pages[0] : undefined,
    );
    const index = isFirst ? 0 : this.pages.length;
    this.pages[index] = page;
    this.realPages[index] = new Float64Array(page.buffer);
    this.capacity = isFirst ? records : this.capacity + records;
  }

  private outgrowIndex(): void {
    const { heads, meter } = this;
    if (!this.nextHeads) {
      this.nextHeads = meter.allocate(Int32Array, heads.length * 2);
      meter.used -= heads.byteLength;
    }
    const isOverdue = (this.size - this.indexedFrom) * this.buckets >= heads.length * 1.5;
    if (isOverdue || heads.length <= REINDEX_SLICE) this.reindex(Infinity);
  }
}
