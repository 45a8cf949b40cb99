import type { Operand } from "../core/literal.ts";
import { lastAtMost } from "../core/sorted.ts";
import type { Store } from "../core/store.ts";
import type { Relation } from "./relation.ts";

/**
 * A table's column with a value of its own in each row, such as the row's number. It is kept by its
 * bounds, since a literal for each row would take more than all the rest. A place is that of a value in order.
 */
export class TableKey {
  readonly operand: Operand;
  readonly column: number;
  /** The entries that have a literal after all, since another rule asked for it. */
  readonly spelt: number[] = [];
  /** The places within the bounds as they were last seen, and the rows of those. */
  private from = 0;
  private to = 0;
  private readonly within: Int32Array;
  private readonly values: readonly number[];
  /** By place. */
  private readonly rows: Int32Array;

  constructor(operand: Operand, column: number, { columns, cells, count, width }: Relation) {
    this.operand = operand;
    this.column = column;
    this.values = columns[column];
    this.within = new Int32Array((count + 31) >> 5);
    this.rows = new Int32Array(count);
    const first = columns.slice(0, column).reduce((sum, { length }) => sum + length, 0);
    for (let row = 0; row < count; row++) this.rows[cells[row * width + column] - first] = row;
  }

  rowsAllowed(store: Store): Int32Array {
    const { operand, values } = this;
    const from = lastAtMost(values, store.min(operand) - 1) + 1;
    const to = lastAtMost(values, store.max(operand)) + 1;
    this.flipBetween(this.from, from);
    this.flipBetween(this.to, to);
    [this.from, this.to] = [from, to];
    return this.within;
  }

  /** Moves the bounds in to live rows. The detail of each event is the complement of its view. */
  narrow(store: Store, live: Int32Array, cause: number): boolean {
    const { values, rows } = this;
    const { view, offset } = this.operand;
    let [first, last] = [this.from, this.to - 1];
    while (first <= last && !hasRow(live, rows[first])) first++;
    if (first > last) return store.raise(view, 1 - store.lower[view ^ 1], cause, ~view);
    while (!hasRow(live, rows[last])) last--;
    return (
      store.raise(view, values[first] - offset, cause, ~view) &&
      store.raise(view ^ 1, offset - values[last], cause, ~(view ^ 1))
    );
  }

  /** The rows that one of its two views passes on its way from one bound to another. */
  rowsPassed(view: number, old: number, bound: number): Int32Array {
    const { values, operand } = this;
    const [min, max] = view === operand.view ? [old, bound - 1] : [1 - bound, -old];
    return this.rows.subarray(
      lastAtMost(values, min + operand.offset - 1) + 1,
      lastAtMost(values, max + operand.offset) + 1,
    );
  }

  /** Blames the bound that had shut out a value before an event. */
  blame(store: Store, value: number, time: number): void {
    const { operand } = this;
    if (store.lowerAt(operand.view, time) + operand.offset > value)
      store.becauseMin(operand, value + 1);
    else store.becauseMax(operand, value - 1);
  }

  private flipBetween(one: number, other: number): void {
    const { within, rows } = this;
    for (let place = Math.min(one, other), end = Math.max(one, other); place < end; place++)
      within[rows[place] >> 5] ^= 1 << rows[place];
  }
}

function hasRow(mask: Int32Array, row: number): boolean {
  return (mask[row >> 5] & (1 << row)) !== 0;
}
