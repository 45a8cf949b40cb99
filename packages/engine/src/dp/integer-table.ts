import { HashedTable, mix, PROBE_STRIDE } from "./hashed-table.ts";
import type { Owner } from "./table.ts";

export const MOST_INTEGERS = 4;
/** By the number of arguments: how many low bits of each choose a cell within a tile. */
const TILE_BITS = [0, 4, 2, 1, 1];
/** The same for a slot within a run of neighbouring slots. */
const RUN_BITS = [0, 5, 3, 2, 1];
/** Tiles that are a quarter full take about as much memory as single cells with their keys. */
const MOST_CELLS_A_STATE = 4;
/** Beyond those, since a recurrence is sparse at its start: these, or a thousandth of the limit. */
const SPARE_CELLS = 2 ** 16;

/**
 * For calls with a fixed number, up to four, of 32-bit integers. Missing arguments are 0.
 * In a tiled table one entry holds the cells of neighbouring calls, which recurrences tend to make.
 */
export class IntegerTable extends HashedTable {
  private keys = new Int32Array(0);
  private isClosed = false;
  private readonly width: number;
  private readonly bits: number;
  private readonly shift: number;

  constructor(owner: Owner, width: number, isTiled: boolean) {
    const shift = isTiled ? TILE_BITS[width] : 0;
    super(owner, shift * width);
    this.width = width;
    this.bits = RUN_BITS[width];
    this.shift = shift;
  }

  /** Once its tiles prove sparse a table takes no more, and gives -1 for any call outside them. */
  find(first: number, second: number, third: number, fourth: number): number {
    const { slots, mask, keys, width, shift } = this;
    const low = (1 << shift) - 1;
    const cell =
      (first & low) |
      (((second & low) | (((third & low) | ((fourth & low) << shift)) << shift)) << shift);
    const a = first >> shift;
    const b = second >> shift;
    const c = third >> shift;
    const d = fourth >> shift;
    const hash = this.hash(a, b, c, d);
    let slot = hash & mask;
    for (let step = PROBE_STRIDE; slots[slot] !== 0; step += PROBE_STRIDE) {
      const entryPlusOne = slots[slot] ^ (hash & ~mask);
      if ((entryPlusOne & ~mask) === 0) {
        const at = (entryPlusOne - 1) * width;
        if (
          keys[at] === a &&
          (width < 2 || keys[at + 1] === b) &&
          (width < 3 || keys[at + 2] === c) &&
          (width < 4 || keys[at + 3] === d)
        ) {
          return ((entryPlusOne - 1) << this.cellBits) | cell;
        }
      }
      slot = (slot + step) & mask;
    }
    if (shift > 0 && (this.isClosed ||= this.isSparse())) return -1;
    if (this.isFull) {
      this.grow();
      return this.find(first, second, third, fourth);
    }
    const at = this.size * width;
    keys[at] = a;
    if (width > 1) keys[at + 1] = b;
    if (width > 2) keys[at + 2] = c;
    if (width > 3) keys[at + 3] = d;
    slots[slot] = (hash & ~mask) | (this.size + 1);
    return (this.size++ << this.cellBits) | cell;
  }

  argumentsOf(id: number): number[] {
    const { keys, width, shift } = this;
    const at = (id >> this.cellBits) * width;
    // oxlint-disable-next-line unicorn/no-new-array -- several times as fast as pushing
    const args = new Array<number>(width);
    for (let place = 0; place < width; place++) {
      args[place] = (keys[at + place] << shift) | ((id >> (place * shift)) & ((1 << shift) - 1));
    }
    return args;
  }

  protected hashOf(entry: number): number {
    const { keys, width } = this;
    const at = entry * width;
    const b = width > 1 ? keys[at + 1] : 0;
    return this.hash(keys[at], b, width > 2 ? keys[at + 2] : 0, width > 3 ? keys[at + 3] : 0);
  }

  protected reserveKeys(capacity: number): void {
    this.keys = this.longer(this.keys, capacity * this.width);
  }

  private isSparse(): boolean {
    const { states, mostBytes } = this.owner.limits;
    const spare = Math.min(SPARE_CELLS, mostBytes / 4000);
    return this.size << this.cellBits > states * MOST_CELLS_A_STATE + spare;
  }

  /** Recurrences ask for neighbouring keys, so those get neighbouring slots and share cache lines. */
  private hash(a: number, b: number, c: number, d: number): number {
    const { bits, width } = this;
    const low = (1 << bits) - 1;
    let run = mix(1, a >> bits);
    let offset = a & low;
    if (width > 1) {
      run = mix(run, b >> bits);
      offset = (offset << bits) | (b & low);
    }
    if (width > 2) {
      run = mix(mix(run, c >> bits), d >> bits);
      offset |= ((c & low) | ((d & low) << bits)) << (2 * bits);
    }
    return (run + offset) | 0;
  }
}
