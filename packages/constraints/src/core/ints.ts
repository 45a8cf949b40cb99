/** A copy with room for at least this many numbers. */
export function grown(array: Int32Array, size: number): Int32Array {
  const larger = new Int32Array(Math.max(size, 2 * array.length));
  larger.set(array);
  return larger;
}

/** A stack of 32-bit integers. */
export class Ints {
  items: Int32Array = new Int32Array(16);
  size = 0;

  push(item: number): void {
    if (this.size === this.items.length) this.items = grown(this.items, 0);
    this.items[this.size++] = item;
  }

  pushPair(first: number, second: number): void {
    if (this.size + 2 > this.items.length) this.items = grown(this.items, 0);
    this.items[this.size++] = first;
    this.items[this.size++] = second;
  }
}
