import { type Literal, not, type Operand } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { Propagator } from "../core/propagator.ts";
import type { Store } from "../core/store.ts";
import type { Relation, Relations } from "./relation.ts";

/** A table of up to so many cells becomes clauses, with a boolean a row to learn about. */
const MOST_CELLS_AS_CLAUSES = 4000;

/** The operands take the values of one of the rows. */
export function postTable(
  network: Network,
  operands: readonly Operand[],
  whole: Relation,
  relations: Relations,
  guard: Literal,
): void {
  const relation = relations.within(whole, (at, value) => network.has(operands[at], value));
  const { count, width, cells, rowsOf } = relation;
  if (count === 0) return network.clause([not(guard)]);
  const literals = relation.columns.flatMap((values, at) => {
    network.restrict(operands[at], values, guard);
    return values.map((value) => network.equals(operands[at], value));
  });
  if (width <= 1) return;
  if (width > 2 && (cells.length > MOST_CELLS_AS_CLAUSES || !network.isRoomy)) {
    return network.add(new Table(relation, literals), guard);
  }
  const taken = width > 2 ? rowLiterals(network, relation, literals, guard) : undefined;
  rowsOf.forEach((rows, entry) => {
    // With two columns, a value of the other stands for the row.
    const other = entry < relation.columns[0].length ? 1 : 0;
    const witnesses = rows.map((row) => (taken ? taken[row] : literals[cells[2 * row + other]]));
    network.clause([not(guard), not(literals[entry]), ...witnesses]);
  });
}

function rowLiterals(network: Network, relation: Relation, literals: Literal[], guard: Literal) {
  const taken = Array.from({ length: relation.count }, () => network.boolean());
  for (const literal of taken) network.clause([not(literal), guard]);
  relation.rowsOf.forEach((rows, entry) => {
    for (const row of rows) network.clause([not(taken[row]), literals[entry]]);
  });
  return taken;
}

/** A value goes once no row that has it is left. Sets of rows are bit masks. */
class Table extends Propagator {
  private readonly relation: Relation;
  /** By entry. */
  private readonly literals: Literal[];
  private readonly masks: Int32Array[];
  private readonly live: Int32Array;
  /** By column: its first entry, and its rows but for those of the entries that were last seen gone. */
  private readonly starts = [0];
  private readonly allowed: Int32Array[];
  private readonly isGone: Uint8Array;
  private readonly changed: Int32Array;
  /** By entry: where in its mask a live row was last found. */
  private readonly supports: Int32Array;
  /** By entry: the stamp of the last reason that it was in. */
  private readonly blamed: Float64Array;
  private stamp = 0;

  constructor(relation: Relation, literals: Literal[]) {
    super();
    this.relation = relation;
    this.literals = literals;
    this.masks = relation.masks;
    this.live = new Int32Array((relation.count + 31) >> 5);
    for (const { length } of relation.columns) this.starts.push(this.starts.at(-1)! + length);
    this.allowed = relation.columns.map(() => this.live.slice().fill(-1));
    this.isGone = new Uint8Array(literals.length);
    this.changed = new Int32Array(literals.length);
    this.supports = new Int32Array(literals.length);
    this.blamed = new Float64Array(literals.length);
    this.cost = this.masks.reduce((sum, mask) => sum + (mask.length >> 2), 16);
  }

  watched(): number[] {
    return this.literals.map(({ view }) => view ^ 1);
  }

  propagate(store: Store): boolean {
    const { literals, masks, live, isGone, supports, allowed } = this;
    live.fill(-1);
    for (let column = 0; column < allowed.length; column++) {
      const rows = this.rowsAllowed(column, store);
      for (let word = 0; word < live.length; word++) live[word] &= rows[word];
    }
    for (let entry = 0; entry < literals.length; entry++) {
      if (isGone[entry]) continue;
      const mask = masks[entry];
      let at = supports[entry];
      if (live[mask[at]] & mask[at + 1]) continue;
      for (at = 0; at < mask.length && !(live[mask[at]] & mask[at + 1]);) at += 2;
      if (at < mask.length) supports[entry] = at;
      else if (!store.raise(literals[entry].view ^ 1, 1 - literals[entry].bound, this.id, entry))
        return false;
    }
    return true;
  }

  /** Each row is in just one entry of a column, so an entry that comes or goes flips its own rows. */
  private rowsAllowed(column: number, { lower }: Store): Int32Array {
    const { literals, masks, isGone, changed } = this;
    const rows = this.allowed[column];
    const [first, end] = [this.starts[column], this.starts[column + 1]];
    let [changes, left] = [0, 0];
    for (let entry = first; entry < end; entry++) {
      const { view, bound } = literals[entry];
      const isFalse = lower[view ^ 1] + bound > 0 ? 1 : 0;
      if (isFalse !== isGone[entry]) changed[changes++] = entry;
      left += 1 - (isGone[entry] = isFalse);
    }
    if (changes <= left) {
      for (let at = 0; at < changes; at++) flip(rows, masks[changed[at]]);
    } else {
      rows.fill(0);
      for (let entry = first; entry < end; entry++) if (!isGone[entry]) flip(rows, masks[entry]);
    }
    return rows;
  }

  /** For each row of the entry, a value in another column that had gone. One may serve for many. */
  override explain(store: Store, entry: number, _bound: number, time: number): void {
    const { literals, blamed } = this;
    const { cells, width, rowsOf } = this.relation;
    const stamp = ++this.stamp;
    store.becauseTrue(this.guard);
    rows: for (const row of rowsOf[entry]) {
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

function flip(rows: Int32Array, mask: Int32Array): void {
  for (let at = 0; at < mask.length; at += 2) rows[mask[at]] ^= mask[at + 1];
}
