import { HashedTable, mix, PROBE_STRIDE } from "./hashed-table.ts";
import type { Owner } from "./table.ts";

export const MOST_INTEGERS = 4;
/** By the number of arguments: how many low bits of each choose a slot within a tile. */
const TILE_BITS = [0, 5, 3, 2, 1];

/** For calls with a fixed number, up to four, of 32-bit integers. Missing arguments are 0. */
export class IntegerTable extends HashedTable {
  private keys = new Int32Array(0);
  private readonly width: number;
  private readonly bits: number;

  constructor(owner: Owner, width: number) {
    super(owner);
    this.width = width;
    this.bits = TILE_BITS[width];
  }

  find(a: number, b: number, c: number, d: number): number {
    const { slots, mask, keys, width } = this;
    const hash = this.hash(a, b, c, d);
    let slot = hash & mask;
    for (let step = PROBE_STRIDE; slots[slot] !== 0; step += PROBE_STRIDE) {
      const idPlusOne = slots[slot] ^ (hash & ~mask);
      if ((idPlusOne & ~mask) === 0) {
        const at = (idPlusOne - 1) * width;
        if (
          keys[at] === a &&
          (width < 2 || keys[at + 1] === b) &&
          (width < 3 || keys[at + 2] === c) &&
          (width < 4 || keys[at + 3] === d)
        ) {
          return idPlusOne - 1;
        }
      }
      slot = (slot + step) & mask;
    }
    if (this.isFull) {
      this.grow();
      return this.find(a, b, c, d);
    }
    const at = this.size * width;
    keys[at] = a;
    if (width > 1) keys[at + 1] = b;
    if (width > 2) keys[at + 2] = c;
    if (width > 3) keys[at + 3] = d;
    slots[slot] = (hash & ~mask) | (this.size + 1);
    return this.size++;
  }

  argumentsOf(id: number): number[] {
    const { keys, width } = this;
    // oxlint-disable-next-line unicorn/no-new-array -- several times as fast as pushing
    const args = new Array<number>(width);
    for (let place = 0; place < width; place++) args[place] = keys[id * width + place];
    return args;
  }

  protected hashOf(id: number): number {
    const { keys, width } = this;
    const at = id * width;
    const b = width > 1 ? keys[at + 1] : 0;
    return this.hash(keys[at], b, width > 2 ? keys[at + 2] : 0, width > 3 ? keys[at + 3] : 0);
  }

  protected reserveKeys(capacity: number): void {
    this.keys = this.longer(this.keys, capacity * this.width);
  }

  /** Recurrences ask for neighbouring keys, so those get neighbouring slots and share cache lines. */
  private hash(a: number, b: number, c: number, d: number): number {
    const { bits, width } = this;
    const low = (1 << bits) - 1;
    let tile = mix(1, a >> bits);
    let offset = a & low;
    if (width > 1) {
      tile = mix(tile, b >> bits);
      offset = (offset << bits) | (b & low);
    }
    if (width > 2) {
      tile = mix(mix(tile, c >> bits), d >> bits);
      offset |= ((c & low) | ((d & low) << bits)) << (2 * bits);
    }
    return (tile + offset) | 0;
  }
}
