import type { Operand } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { ascending } from "../core/sorted.ts";

const CELL_BYTES = 24;

/** A table's rows, in order and with no two the same. An entry is one value of one column. */
export class Relation {
  readonly count: number;
  readonly width: number;
  /** The values of each column, in order. Entries are numbered through all of them. */
  readonly columns: number[][];
  /** Row by row: the entry in each column. */
  readonly cells: Int32Array;
  /** By entry: the rows that have it. */
  readonly rowsOf: number[][];
  private readonly values: number[];
  private knownMasks: Int32Array[] | undefined;

  /** `given` holds the values of so many rows, one row after another. */
  constructor(given: Float64Array, count: number) {
    const width = (this.width = count && given.length / count);
    const compare = (one: number, other: number): number => {
      let at = 0;
      while (at < width && given[one + at] === given[other + at]) at++;
      return at < width ? given[one + at] - given[other + at] : 0;
    };
    const starts = Array.from({ length: count }, (_, row) => row * width)
      .sort(compare)
      .filter((start, index, all) => index === 0 || compare(start, all[index - 1]) !== 0);
    this.count = starts.length;
    this.columns = Array.from({ length: width }, (_, at) =>
      ascending(starts.map((start) => given[start + at])),
    );
    this.values = this.columns.flat();
    this.rowsOf = this.values.map(() => []);
    this.cells = new Int32Array(starts.length * width);
    let first = 0;
    this.columns.forEach((values, at) => {
      const entries = new Map(values.map((value, index) => [value, first + index]));
      first += values.length;
      for (let row = 0; row < starts.length; row++) {
        const entry = entries.get(given[starts[row] + at])!;
        this.cells[row * width + at] = entry;
        this.rowsOf[entry].push(row);
      }
    });
  }

  /** By entry: its rows as a bit mask, in pairs of a word's index and the word. */
  get masks(): Int32Array[] {
    return (this.knownMasks ??= this.rowsOf.map(maskOf));
  }

  has(row: readonly number[]): boolean {
    for (let low = 0, high = this.count; low < high;) {
      const middle = (low + high) >> 1;
      let at = 0;
      while (at < this.width && this.valueAt(middle, at) === row[at]) at++;
      if (at === this.width) return true;
      if (this.valueAt(middle, at) < row[at]) low = middle + 1;
      else high = middle;
    }
    return false;
  }

  valueAt(row: number, column: number): number {
    return this.values[this.cells[row * this.width + column]];
  }
}

function maskOf(rows: readonly number[]): Int32Array {
  const pairs: number[] = [];
  for (const row of rows) {
    if (pairs.at(-2) !== row >> 5) pairs.push(row >> 5, 0);
    pairs[pairs.length - 1] |= 1 << row;
  }
  return Int32Array.from(pairs);
}

/** Compiles each table once. It goes by contents, since a list may be copied, or changed between rules. */
export class Relations {
  private readonly network: Network;
  private readonly known = new Map<number, { given: Float64Array; relation: Relation }>();

  constructor(network: Network) {
    this.network = network;
  }

  of(given: Float64Array, count: number): Relation {
    const key = (hashOf(given) >>> 0) + 2 ** 32 * (count % 2 ** 20);
    const known = this.known.get(key);
    if (known && isSame(known.given, given)) return known.relation;
    const { network } = this;
    network.tableBytes += CELL_BYTES * given.length;
    network.limits?.check(network.bytes);
    const relation = new Relation(given, count);
    if (given.length > 0) this.known.set(key, { given, relation });
    return relation;
  }

  /** The rows of which the operands can take every value. */
  within(relation: Relation, operands: readonly Operand[]): Relation {
    const { network } = this;
    const { columns, cells, width, count, rowsOf } = relation;
    const possible = new Uint8Array(rowsOf.length).fill(1);
    let first = 0;
    columns.forEach((values, at) => {
      const operand = operands[at];
      const hasAll =
        !network.hasHoles(operand) &&
        network.has(operand, values[0]) &&
        network.has(operand, values.at(-1)!);
      if (!hasAll)
        values.forEach((value, place) => (possible[first + place] = +network.has(operand, value)));
      first += values.length;
    });
    if (!possible.includes(0)) return relation;
    const kept = new Float64Array(cells.length);
    let size = 0;
    for (let row = 0; row < count; row++) {
      let at = 0;
      while (at < width && possible[cells[row * width + at]]) at++;
      if (at === width) for (at = 0; at < width; at++) kept[size++] = relation.valueAt(row, at);
    }
    return this.of(kept.subarray(0, size), size / width);
  }
}

function hashOf(numbers: Float64Array): number {
  let hash = 1;
  for (let at = 0; at < numbers.length; at++) hash = Math.imul(hash ^ numbers[at], 0x01000193);
  return hash;
}

function isSame(one: Float64Array, other: Float64Array): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}
