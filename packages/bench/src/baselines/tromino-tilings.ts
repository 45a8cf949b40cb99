export interface Floor {
  width: number;
  height: number;
}

/** Open addressing over two whole-number keys. The reachable states are too sparse for a dense table. */
class PairTable {
  /** Pairs of keys; the first is stored plus one, so that 0 marks a free slot. */
  keys = new Int32Array(2 * 1024);
  values = new Float64Array(1024);
  size = 0;

  slot(first: number, second: number): number {
    const { keys } = this;
    const last = this.values.length - 1;
    const hash = Math.imul(second ^ Math.imul(first, 0x85ebca6b), 0x9e3779b1);
    let slot = (hash ^ (hash >>> 15)) & last;
    while (
      keys[2 * slot] !== 0 &&
      (keys[2 * slot] !== first + 1 || keys[2 * slot + 1] !== second)
    ) {
      slot = (slot + 1) & last;
    }
    return slot;
  }

  add(first: number, second: number, value: number): void {
    if (2 * this.size >= this.values.length) this.grow();
    const slot = this.slot(first, second);
    this.keys[2 * slot] = first + 1;
    this.keys[2 * slot + 1] = second;
    this.values[slot] = value;
    this.size++;
  }

  grow(): void {
    const { keys, values } = this;
    this.keys = new Int32Array(2 * keys.length);
    this.values = new Float64Array(2 * values.length);
    this.size = 0;
    for (let slot = 0; slot < values.length; slot++) {
      if (keys[2 * slot] !== 0) this.add(keys[2 * slot] - 1, keys[2 * slot + 1], values[slot]);
    }
  }
}

function tile(table: PairTable, width: number, cells: number, from: number, ahead: number): number {
  const skipped = 31 - Math.clz32(~ahead & (ahead + 1));
  const cell = from + skipped;
  const covered = ahead >> skipped;
  if (cell === cells) return 1;
  const slot = table.slot(cell, covered);
  if (table.keys[2 * slot] !== 0) return table.values[slot];
  let total = 0;
  if ((cell % width) + 2 < width && (covered & 7) === 0)
    total += tile(table, width, cells, cell, covered | 7);
  if (cell + 2 * width < cells) {
    total += tile(table, width, cells, cell, covered | 1 | (1 << width) | (1 << (2 * width)));
  }
  table.add(cell, covered, total);
  return total;
}

/** The tilings of a floor by 1 × 3 tiles, memoised on the first bare cell and the covered cells after it. */
export function countTrominoTilings({ width, height }: Floor): number {
  return tile(new PairTable(), width, width * height, 0, 0);
}
