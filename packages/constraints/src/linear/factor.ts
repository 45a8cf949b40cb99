import { type Etas, NEGLIGIBLE } from "./etas.ts";
import type { Sparse } from "./program.ts";

/** A pivot is at least this share of the largest entry that is left in its column. */
const THRESHOLD = 0.1;
const LEAST_PIVOT = 1e-9;

/** A column while it is eliminated. Its entries before `done` are in rows that have their pivots. */
interface Column {
  readonly name: number;
  readonly rows: number[];
  readonly values: number[];
  done: number;
  isTaken: boolean;
}

/**
 * Sparse LU by Markowitz's rule, in its short form: a row with one entry, or else the shortest row
 * of a shortest column. `heads` has the slacks in their own rows and -1 in the others, which are
 * given to the `basic` columns. A column that depends on others gets none. Yields its steps.
 */
export function* factor(
  matrix: Sparse,
  basic: readonly number[],
  heads: Int32Array,
  etas: Etas,
): Generator<number, void, void> {
  const elimination = new Elimination(matrix, basic, heads);
  const upper: Column[] = [];
  etas.clear();
  for (let column; (column = elimination.pivot());) {
    const { rows, values, done } = column;
    if (rows.length > done + 1) {
      etas.push(rows[done], 1);
      for (let at = done + 1; at < rows.length; at++)
        etas.push(rows[at], values[at] / values[done]);
      etas.close();
    }
    upper.push(column);
    yield elimination.eliminate(column);
  }
  for (const { rows, values, done } of upper.reverse()) {
    for (let at = done; at >= 0; at--) etas.push(rows[at], values[at]);
    etas.close();
  }
}

class Elimination {
  private readonly heads: Int32Array;
  /** By open row: the columns that have an entry in it, and how many of them are not taken. */
  private readonly crossing: Column[][] = [];
  private readonly counts: Int32Array;
  /** By their open entries. A column is filed anew when that changes, so some files are stale. */
  private readonly byLength: Column[][] = [];
  private shortest = 0;
  private readonly singletons: number[] = [];
  /** By row: its place in the column that is being updated. */
  private readonly places: Int32Array;

  constructor({ starts, indexes, values }: Sparse, basic: readonly number[], heads: Int32Array) {
    this.heads = heads;
    this.counts = new Int32Array(heads.length);
    this.places = new Int32Array(heads.length);
    for (const name of basic) {
      const column: Column = { name, rows: [], values: [], done: 0, isTaken: false };
      for (let at = starts[name]; at < starts[name + 1]; at++) {
        const row = indexes[at];
        this.enter(column, row, values[at]);
        if (heads[row] >= 0) swap(column, column.done++, column.rows.length - 1);
      }
      this.file(column);
    }
    this.counts.forEach((count, row) => count === 1 && this.singletons.push(row));
  }

  /** The next column to eliminate, with its pivot at `done`. */
  pivot(): Column | undefined {
    for (let column; (column = this.alone() ?? this.takeShortest());) {
      const { rows, values, done } = column;
      const { counts } = this;
      let largest = 0;
      for (let at = done; at < rows.length; at++) largest = Math.max(largest, Math.abs(values[at]));
      let best = -1;
      for (let at = done; at < rows.length; at++) {
        if (--counts[rows[at]] === 1) this.singletons.push(rows[at]);
        if (Math.abs(values[at]) < THRESHOLD * largest) continue;
        if (best < 0 || counts[rows[at]] < counts[rows[best]]) best = at;
      }
      column.isTaken = true;
      if (largest < LEAST_PIVOT) continue;
      swap(column, done, best);
      this.heads[rows[done]] = column.name;
      return column;
    }
    return undefined;
  }

  /** Takes the pivot's row out of the other columns. Gives the steps taken. */
  eliminate({ rows, values, done }: Column): number {
    const { places } = this;
    let steps = rows.length;
    for (const other of this.crossing[rows[done]]) {
      if (other.isTaken) continue;
      for (let at = other.done; at < other.rows.length; at++) places[other.rows[at]] = at;
      const multiple = other.values[places[rows[done]]] / values[done];
      for (let at = done + 1; at < rows.length && Math.abs(multiple) > NEGLIGIBLE; at++) {
        const place = places[rows[at]];
        const isThere = place < other.rows.length && other.rows[place] === rows[at];
        if (isThere) other.values[place] -= multiple * values[at];
        else this.enter(other, rows[at], -multiple * values[at]);
      }
      steps += other.rows.length - other.done + rows.length - done;
      swap(other, other.done++, places[rows[done]]);
      this.file(other);
    }
    return steps;
  }

  private enter(column: Column, row: number, value: number): void {
    column.rows.push(row);
    column.values.push(value);
    if (this.heads[row] >= 0) return;
    (this.crossing[row] ??= []).push(column);
    this.counts[row]++;
  }

  private file(column: Column): void {
    const length = column.rows.length - column.done;
    (this.byLength[length] ??= []).push(column);
    this.shortest = Math.min(this.shortest, length);
  }

  /** A column that has a row to itself. */
  private alone(): Column | undefined {
    for (let row; (row = this.singletons.pop()) !== undefined;) {
      if (this.heads[row] < 0 && this.counts[row] === 1)
        return this.crossing[row].find(({ isTaken }) => !isTaken);
    }
    return undefined;
  }

  private takeShortest(): Column | undefined {
    for (; this.shortest < this.byLength.length; this.shortest++) {
      for (let column; (column = this.byLength[this.shortest]?.pop());) {
        if (!column.isTaken && column.rows.length - column.done === this.shortest) return column;
      }
    }
    return undefined;
  }
}

function swap({ rows, values }: Column, one: number, other: number): void {
  const [row, value] = [rows[one], values[one]];
  rows[one] = rows[other];
  values[one] = values[other];
  rows[other] = row;
  values[other] = value;
}
