import { HashedTable, mix, PROBE_STRIDE } from "./hashed-table.ts";
import { changedArgument, KeyWriter } from "./key-writer.ts";

/** For calls with any arguments, each call written out as a run of words. */
export class ValueTable extends HashedTable {
  private readonly writer = new KeyWriter(this.owner.limits);
  /** The key of an id lies between `starts[id]` and `starts[id + 1]`. */
  private starts = new Int32Array(1);

  find(args: unknown[]): number {
    if (this.isFull) this.grow();
    const { slots, mask, starts, size } = this;
    const end = this.writer.writeKey(this.owner.keyOf(args), starts[size]);
    const hash = this.hash(starts[size], end);
    let slot = hash & mask;
    for (let step = PROBE_STRIDE; slots[slot] !== 0; step += PROBE_STRIDE) {
      const idPlusOne = slots[slot] ^ (hash & ~mask);
      if ((idPlusOne & ~mask) === 0 && this.isLastWritten(idPlusOne - 1, end)) return idPlusOne - 1;
      slot = (slot + step) & mask;
    }
    starts[size + 1] = end;
    slots[slot] = (hash & ~mask) | (size + 1);
    return this.size++;
  }

  /** An interrupted body had no chance to take back what it did to an array or an object. */
  argumentsOf(id: number, given: unknown[] = []): unknown[] {
    const end = this.writer.writeKey(this.owner.keyOf(given), this.starts[this.size]);
    if (this.isLastWritten(id, end)) return given;
    throw changedArgument(given);
  }

  protected hashOf(id: number): number {
    return this.hash(this.starts[id], this.starts[id + 1]);
  }

  protected reserveKeys(capacity: number): void {
    this.starts = this.longer(this.starts, capacity + 1);
  }

  private hash(start: number, end: number): number {
    const { words } = this.writer;
    let hash = 1;
    for (let at = start; at < end; at++) hash = mix(hash, words[at]);
    return hash;
  }

  private isLastWritten(id: number, end: number): boolean {
    const { words } = this.writer;
    const start = this.starts[this.size];
    const shift = this.starts[id] - start;
    if (this.starts[id + 1] !== end + shift) return false;
    for (let at = start; at < end; at++) if (words[at] !== words[at + shift]) return false;
    return true;
  }
}
