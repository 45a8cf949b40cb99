import type { Operand } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { ascending, lastAtMost } from "../core/sorted.ts";

const CELL_BYTES = 24;
/** A column is ranked without sorting if its range is no more than so many times its length. */
const MOST_SPREAD = 8;

/** Lists laid end to end. Each ends where the next starts. */
export interface Runs {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

/** A table's rows, in order and with no two the same. An entry is one value of one column. */
export class Relation {
  readonly count: number;
  readonly width: number;
  /** The values of each column, in order. Entries are numbered through all of them. */
  readonly columns: number[][];
  /** Row by row: the entry in each column. */
  readonly cells: Int32Array;
  private readonly values: number[];
  /** By entry: the rows that have it. */
  private readonly rows: Runs;
  private knownMasks: Runs | undefined;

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
    const cells = (this.cells = new Int32Array(starts.length * width));
    const column = new Float64Array(starts.length);
    let first = 0;
    this.columns = Array.from({ length: width }, (_, at) => {
      for (let row = 0; row < column.length; row++) column[row] = given[starts[row] + at];
      const values = rank(column);
      for (let row = 0; row < column.length; row++) cells[row * width + at] = first + column[row];
      first += values.length;
      return values;
    });
    this.values = this.columns.flat();
    this.rows = rowsByEntry(cells, width, first);
  }

  get entries(): number {
    return this.values.length;
  }

  /** By entry: its rows as a bit mask, in pairs of a word's index and the word. */
  get masks(): Runs {
    return (this.knownMasks ??= masksOf(this.rows));
  }

  rowsOf(entry: number): Int32Array {
    const { starts, items } = this.rows;
    return items.subarray(starts[entry], starts[entry + 1]);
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

/** Gives the distinct values in order, and turns each number into its place among them. */
function rank(numbers: Float64Array): number[] {
  let [min, max] = [Infinity, -Infinity];
  for (let at = 0; at < numbers.length; at++) {
    if (numbers[at] < min) min = numbers[at];
    if (numbers[at] > max) max = numbers[at];
  }
  if (max - min > MOST_SPREAD * numbers.length) {
    const values = ascending(numbers);
    numbers.forEach((value, at) => (numbers[at] = lastAtMost(values, value)));
    return values;
  }
  const places = new Int32Array(max - min + 1);
  const values: number[] = [];
  for (let at = 0; at < numbers.length; at++) places[numbers[at] - min] = 1;
  for (let at = 0; at < places.length; at++) if (places[at]) places[at] = values.push(min + at) - 1;
  for (let at = 0; at < numbers.length; at++) numbers[at] = places[numbers[at] - min];
  return values;
}

function rowsByEntry(cells: Int32Array, width: number, entries: number): Runs {
  const starts = new Int32Array(entries + 1);
  const items = new Int32Array(cells.length);
  for (let at = 0; at < cells.length; at++) starts[cells[at]]++;
  for (let entry = 1; entry <= entries; entry++) starts[entry] += starts[entry - 1];
  for (let at = cells.length - 1; at >= 0; at--) items[--starts[cells[at]]] = at / width;
  return { starts, items };
}

function masksOf(rows: Runs): Runs {
  const starts = new Int32Array(rows.starts.length);
  const items = new Int32Array(2 * rows.items.length);
  let size = 0;
  for (let entry = 0; entry + 1 < starts.length; entry++) {
    for (let at = rows.starts[entry]; at < rows.starts[entry + 1]; at++) {
      const row = rows.items[at];
      if (size === starts[entry] || items[size - 2] !== row >> 5) items[(size += 2) - 2] = row >> 5;
      items[size - 1] |= 1 << row;
    }
    starts[entry + 1] = size;
  }
  return { starts, items: items.slice(0, size) };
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
    const { columns, cells, width, count, entries } = relation;
    const possible = new Uint8Array(entries).fill(1);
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
