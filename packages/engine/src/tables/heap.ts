import type { Meter } from "../support/meter.ts";

/** Ids by least key, then least tie, then the newest first. An entry is 16 bytes in a row. */
export class Heap {
  size = 0;
  private keys = new Float64Array(0);
  private ties = new Float32Array(0);
  private ids = new Int32Array(0);
  private readonly meter: Meter;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  get leastKey(): number {
    return this.size > 0 ? this.keys[0] : Infinity;
  }

  get leastId(): number {
    return this.ids[3];
  }

  push(key: number, exactTie: number, id: number): void {
    if (this.size * 2 === this.keys.length) this.grow();
    this.rise(this.size++, key, Math.fround(exactTie), id);
  }

  /** Sinks the hole to a leaf, then lets the last entry rise: half the comparisons of a plain sift. */
  pop(): number {
    const { keys, ties, ids } = this;
    const top = ids[3];
    const last = --this.size;
    let hole = 0;
    for (let child = 1; child < last; child = hole * 2 + 1) {
      const other = child + 1;
      if (
        other < last &&
        this.precedes(keys[other * 2], ties[other * 4 + 2], ids[other * 4 + 3], child)
      ) {
        child = other;
      }
      this.shift(child, hole);
      hole = child;
    }
    this.rise(hole, keys[last * 2], ties[last * 4 + 2], ids[last * 4 + 3]);
    return top;
  }

  private rise(hole: number, key: number, tie: number, id: number): void {
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (!this.precedes(key, tie, id, parent)) break;
      this.shift(parent, hole);
      hole = parent;
    }
    this.keys[hole * 2] = key;
    this.ties[hole * 4 + 2] = tie;
    this.ids[hole * 4 + 3] = id;
  }

  private precedes(key: number, tie: number, id: number, entry: number): boolean {
    const otherKey = this.keys[entry * 2];
    if (key !== otherKey) return key < otherKey;
    const otherTie = this.ties[entry * 4 + 2];
    return tie !== otherTie ? tie < otherTie : id > this.ids[entry * 4 + 3];
  }

  private shift(from: number, to: number): void {
    const { keys, ids } = this;
    keys[to * 2] = keys[from * 2];
    ids[to * 4 + 2] = ids[from * 4 + 2];
    ids[to * 4 + 3] = ids[from * 4 + 3];
  }

  private grow(): void {
    const entries = Math.max(32, this.size + (this.size >> (this.size < 65536 ? 0 : 2)));
    this.ids = this.meter.allocate(Int32Array, entries * 4, this.ids);
    this.keys = new Float64Array(this.ids.buffer);
    this.ties = new Float32Array(this.ids.buffer);
  }
}
