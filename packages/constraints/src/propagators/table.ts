import { type Literal, not, type Operand } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { Propagator } from "../core/propagator.ts";
import { ascending } from "../core/sorted.ts";
import type { Store } from "../core/store.ts";

/** A table of up to so many cells becomes clauses, with a boolean a row to learn about. */
const MOST_CELLS_AS_CLAUSES = 4000;

/** One value of one column. */
interface Entry {
  literal: Literal;
  rows: number[];
}

/** The operands take the values of one of the rows, of which no two are the same. */
export function postTable(
  network: Network,
  operands: readonly Operand[],
  all: readonly (readonly number[])[],
  guard: Literal,
): void {
  const possible = operands.map(
    (operand, at) =>
      new Set(ascending(all.map((row) => row[at])).filter((value) => network.has(operand, value))),
  );
  const rows = all.filter((row) => row.every((value, at) => possible[at].has(value)));
  if (rows.length === 0) return network.clause([not(guard)]);
  const columns = operands.map((operand, at) => {
    const values = ascending(rows.map((row) => row[at]));
    network.restrict(operand, values, guard);
    const entries = new Map<number, Entry>();
    for (const value of values)
      entries.set(value, { literal: network.equals(operand, value), rows: [] });
    rows.forEach((row, index) => entries.get(row[at])!.rows.push(index));
    return [...entries.values()];
  });
  if (columns.length <= 1) return;
  const cells = rows.length * columns.length;
  if (columns.length > 2 && (cells > MOST_CELLS_AS_CLAUSES || !network.isRoomy)) {
    return network.add(new Table(columns, rows.length), guard);
  }
  // With two columns, a value of the other stands for the row.
  const witnesses =
    columns.length === 2
      ? [1, 0].map((other) => rows.map((row) => network.equals(operands[other], row[other])))
      : Array<Literal[]>(columns.length).fill(rowLiterals(network, columns, rows.length, guard));
  columns.forEach((entries, at) => {
    for (const { literal, rows } of entries) {
      network.clause([not(guard), not(literal), ...rows.map((row) => witnesses[at][row])]);
    }
  });
}

function rowLiterals(network: Network, columns: Entry[][], count: number, guard: Literal) {
  const literals = Array.from({ length: count }, () => network.boolean());
  for (const literal of literals) network.clause([not(literal), guard]);
  for (const { literal, rows } of columns.flat()) {
    for (const row of rows) network.clause([not(literals[row]), literal]);
  }
  return literals;
}

/** A value goes once no row that has it is left. Sets of rows are bit masks. */
class Table extends Propagator {
  private readonly literals: Literal[];
  /** By entry: its rows, and their mask as pairs of a word's index and the word. */
  private readonly rowsOf: number[][];
  private readonly masks: Int32Array[];
  /** Row by row: the entry in each column. */
  private readonly cells: Int32Array;
  private readonly width: number;
  private readonly live: Int32Array;
  /** By entry: the stamp of the last reason that it was in. */
  private readonly blamed: Float64Array;
  private stamp = 0;

  constructor(columns: Entry[][], rowCount: number) {
    super();
    this.literals = columns.flat().map(({ literal }) => literal);
    this.rowsOf = columns.flat().map(({ rows }) => rows);
    this.masks = this.rowsOf.map(maskOf);
    this.width = columns.length;
    this.cells = new Int32Array(rowCount * this.width);
    columns
      .flatMap((entries, column) => entries.map(() => column))
      .forEach((column, entry) => {
        for (const row of this.rowsOf[entry]) this.cells[row * this.width + column] = entry;
      });
    this.live = new Int32Array((rowCount + 31) >> 5);
    this.blamed = new Float64Array(this.literals.length);
    this.cost = this.masks.reduce((sum, mask) => sum + (mask.length >> 2), 16);
  }

  watched(): number[] {
    return this.literals.map(({ view }) => view ^ 1);
  }

  propagate(store: Store): boolean {
    const { literals, masks, live } = this;
    live.fill(-1);
    for (let entry = 0; entry < literals.length; entry++) {
      if (store.isFalse(literals[entry])) remove(live, masks[entry]);
    }
    for (let entry = 0; entry < literals.length; entry++) {
      const { view, bound } = literals[entry];
      if (store.isFalse(literals[entry]) || meets(live, masks[entry])) continue;
      if (!store.raise(view ^ 1, 1 - bound, this.id, entry)) return false;
    }
    return true;
  }

  /** For each row of the entry, a value in another column that had gone. One may serve for many. */
  override explain(store: Store, entry: number, _bound: number, time: number): void {
    const { literals, cells, width, blamed } = this;
    const stamp = ++this.stamp;
    store.becauseTrue(this.guard);
    rows: for (const row of this.rowsOf[entry]) {
      const end = (row + 1) * width;
      for (let at = end - width; at < end; at++) if (blamed[cells[at]] === stamp) continue rows;
      let [first, earliest] = [-1, time];
      for (let at = end - width; at < end; at++) {
        const { view, bound } = literals[cells[at]];
        if (cells[at] === entry || store.lower[view ^ 1] + bound <= 0) continue;
        const event = store.root[view ^ 1] + bound > 0 ? -1 : store.eventOf(view ^ 1, 1 - bound);
        if (event < earliest) [first, earliest] = [cells[at], event];
      }
      blamed[first] = stamp;
      store.becauseFalse(literals[first]);
    }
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

function remove(live: Int32Array, mask: Int32Array): void {
  for (let at = 0; at < mask.length; at += 2) live[mask[at]] &= ~mask[at + 1];
}

function meets(live: Int32Array, mask: Int32Array): boolean {
  for (let at = 0; at < mask.length; at += 2) if (live[mask[at]] & mask[at + 1]) return true;
  return false;
}
