import { Interner } from "../state/interner.ts";
import { Meter } from "../support/meter.ts";
import { Records } from "../tables/records.ts";
import type { Position } from "./position.ts";

/** Numbers each distinct position, from 0 up, by its whole key. It outlives any one `Position`. */
export class Index {
  readonly meter = new Meter(Infinity);
  readonly records: Records;
  // A turn that gives -0 for 0 has still come full circle.
  readonly interner = new Interner(this.meter, { mergesZeros: true });
  private readonly key: Int32Array;

  constructor(width: number) {
    this.key = new Int32Array(width);
    const shape = { packed: this.key, width, keyStart: 0, keyEnd: width, buckets: 2 };
    this.records = new Records(shape, this.meter);
  }

  /** The number of the position, or -1. */
  find(position: Position): number {
    position.rules.pack(position, this.interner);
    return this.findPacked(position.live.packed);
  }

  findPacked(packed: Int32Array): number {
    const { key } = this;
    for (let at = 0; at < key.length; at++) key[at] = packed[at];
    return this.records.find();
  }
}

/**
 * The places of an entry's numbers. `low` and `high` are proved, and hold on any path and at any
 * depth. The other two bounds hold for a search to `depth`. `ply` is 0 unless it is on the path,
 * and `turn` is NaN until it is known.
 */
export const ENTRY = {
  low: 0,
  high: 1,
  guessLow: 2,
  guessHigh: 3,
  depth: 4,
  move: 5,
  ply: 6,
  turn: 7,
} as const;
const ENTRY_SIZE = 8;
const PAGE_SHIFT = 7;
const PAGE_MASK = (1 << PAGE_SHIFT) - 1;

/** The transposition table. When it is full it starts again. */
export class Table {
  index: Index;
  /** Where the entry lies that was last found or added. It stays writable when it is forgotten. */
  page: Float64Array = new Float64Array(0);
  at = 0;
  private pages: Float64Array[] = [];
  /** For each page: whether its values are an earlier call's, to be wiped when it is next opened. */
  private isStale: boolean[] = [];
  private readonly width: number;

  constructor(width: number) {
    this.width = width;
    this.index = new Index(width);
  }

  /** Of what `index` has found. */
  open(id: number): void {
    this.page = this.pages[id >> PAGE_SHIFT];
    this.at = (id & PAGE_MASK) * ENTRY_SIZE;
    if (this.isStale[id >> PAGE_SHIFT]) this.wipe(id >> PAGE_SHIFT);
  }

  keepOnlyMoves(): void {
    this.isStale.fill(true);
  }

  /** For the position that `index` has just failed to find. */
  add(turn: number): void {
    const { records, meter } = this.index;
    const id = records.add(0);
    if ((id & PAGE_MASK) === 0) {
      this.pages.push(meter.allocate(Float64Array, ENTRY_SIZE << PAGE_SHIFT));
      this.isStale.push(false);
    }
    this.open(id);
    const { page, at } = this;
    page[at + ENTRY.low] = -Infinity;
    page[at + ENTRY.high] = Infinity;
    page[at + ENTRY.move] = -1;
    page[at + ENTRY.turn] = turn;
  }

  /** Between nodes. While it gives false, call it again before anything else. */
  tidy(bytes: number): boolean {
    if (this.index.meter.used <= bytes) return !this.index.records.reindex();
    this.index = new Index(this.width);
    this.pages = [];
    this.isStale = [];
    return true;
  }

  private wipe(number: number): void {
    const page = this.pages[number];
    for (let at = 0; at < page.length; at += ENTRY_SIZE) {
      page[at + ENTRY.low] = -Infinity;
      page[at + ENTRY.high] = Infinity;
      page[at + ENTRY.depth] = 0;
      page[at + ENTRY.turn] = NaN;
    }
    this.isStale[number] = false;
  }
}
