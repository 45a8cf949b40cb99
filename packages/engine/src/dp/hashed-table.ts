import { type Owner, Table } from "./table.ts";

const FIRST_CELLS = 32;
const MOST_CELLS = 2 ** 29;
/** Odd, so that every slot is reached, and wider than a run of neighbouring keys. */
export const PROBE_STRIDE = 65;

export function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  const folded = Math.imul(product ^ (product >>> 15), 0x85ebca6b);
  return folded ^ (folded >>> 13);
}

/**
 * Numbers its entries in order, and finds them by open addressing. A slot holds entry + 1 in the
 * bits of `mask` and the hash in the rest, so that most wrong slots are passed unread.
 */
export abstract class HashedTable extends Table {
  protected slots = new Int32Array(1);
  protected mask = 0;
  protected size = 0;
  /** An id is its entry, followed by this many bits that choose among the entry's cells. */
  protected readonly cellBits: number;

  constructor(owner: Owner, cellBits = 0) {
    super(owner);
    this.cellBits = cellBits;
  }

  protected abstract hashOf(entry: number): number;
  protected abstract reserveKeys(capacity: number): void;

  /** Makes room for one more entry. Nothing is lost if a limit interrupts it. */
  protected grow(): void {
    const capacity = Math.max(FIRST_CELLS >> this.cellBits, this.size * 2);
    const { limits } = this.owner;
    if (capacity > MOST_CELLS >> this.cellBits) limits.outgrow();
    this.reserveKeys(capacity);
    this.codes = this.longer(this.codes, capacity << this.cellBits);
    const slots = limits.allocate(capacity * 8, this.size * 8, () => new Int32Array(capacity * 2));
    const mask = slots.length - 1;
    for (let entry = 0; entry < this.size; entry++) {
      const hash = this.hashOf(entry);
      let slot = hash & mask;
      for (let step = PROBE_STRIDE; slots[slot] !== 0; step += PROBE_STRIDE) {
        slot = (slot + step) & mask;
      }
      slots[slot] = (hash & ~mask) | (entry + 1);
    }
    this.slots = slots;
    this.mask = mask;
  }

  protected get isFull(): boolean {
    return this.size * 2 >= this.mask;
  }
}
