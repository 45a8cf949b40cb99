/**
 * A seeded generator (Doty-Humphrey's small fast counter, sfc32): the same on every platform.
 *
 * @example
 * const random = new Random(7);
 * random.index(6); // from 0 to 5
 */
export class Random {
  private a = 0x9e3779b9 | 0;
  private b: number;
  private c: number;
  private counter = 1;

  constructor(seed: number) {
    this.b = seed | 0;
    this.c = Math.floor(seed / 2 ** 32) | 0;
    // Near seeds need some rounds to drift apart.
    for (let round = 0; round < 16; round++) this.word();
  }

  /** From 0 to 2^32 - 1. */
  word(): number {
    const { a, b, c } = this;
    const result = (a + b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** From 0 to just below 1. */
  fraction(): number {
    return this.word() / 2 ** 32;
  }

  /** From 0 to `end - 1`, near enough to uniform for a heuristic. */
  index(end: number): number {
    return (this.fraction() * end) | 0;
  }

  /** Puts the first `count` items in a random order. */
  shuffle(items: unknown[], count = items.length): void {
    for (let at = count - 1; at > 0; at--) {
      const other = this.index(at + 1);
      [items[at], items[other]] = [items[other], items[at]];
    }
  }

  /** Exactly uniform from 0 to `end - 1`: a draw past the end is thrown away, not folded back. */
  below(end: bigint): bigint {
    const bits = (end - 1n).toString(2).length;
    for (;;) {
      let draw = 0n;
      for (let drawn = 0; drawn < bits; drawn += 32) draw = (draw << 32n) | BigInt(this.word());
      draw = BigInt.asUintN(bits, draw);
      if (draw < end) return draw;
    }
  }
}
