import { bothBounds, type Literal, not, type Operand, TRUE } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { MOST_COUNTED } from "../core/order.ts";
import { Propagator } from "../core/propagator.ts";
import type { Store } from "../core/store.ts";
import type { Relation, Relations, Runs } from "./relation.ts";
import { TableKey } from "./table-key.ts";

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
  const relation = relations.within(whole, operands);
  const { count, width, cells } = relation;
  if (count === 0) return network.clause([not(guard)]);
  const isLarge = width > 2 && cells.length > MOST_CELLS_AS_CLAUSES;
  const literals: Literal[] = [];
  let key: TableKey | undefined;
  relation.columns.forEach((values, at) => {
    const [operand, first] = [operands[at], literals.length];
    network.restrict(operand, values, guard);
    const mayBeKey = !key && isLarge && network.isTrue(guard) && values.length === count;
    const onceBuilt = (): void => spell(network, key!, values, literals, first);
    const isKey =
      mayBeKey && network.size(operand) > MOST_COUNTED && network.spare(operand, onceBuilt);
    if (isKey) key = new TableKey(operand, at, relation);
    for (const value of values) literals.push(isKey ? TRUE : network.equals(operand, value));
  });
  if (width <= 1) return;
  if (isLarge || (width > 2 && !network.isRoomy))
    return network.add(new Table(relation, literals, key), guard);
  const taken = width > 2 ? rowLiterals(network, relation, literals, guard) : undefined;
  literals.forEach((literal, entry) => {
    // With two columns, a value of the other stands for the row.
    const other = entry < relation.columns[0].length ? 1 : 0;
    const witnesses = Array.from(relation.rowsOf(entry), (row) =>
      taken ? taken[row] : literals[cells[2 * row + other]],
    );
    network.clause([not(guard), not(literal), ...witnesses]);
  });
}

/** Gives the key the literals that other rules have made, or all if so few are left that the tree offers each. */
function spell(
  network: Network,
  key: TableKey,
  values: readonly number[],
  literals: Literal[],
  first: number,
): void {
  const { operand } = key;
  const isFew = network.size(operand) <= MOST_COUNTED;
  if (!isFew && !network.equalitiesOf(operand.view)) return;
  values.forEach((value, place) => {
    const literal = isFew ? network.equals(operand, value) : network.knownEquals(operand, value);
    if (!literal) return;
    literals[first + place] = literal;
    key.spelt.push(first + place);
  });
}

function rowLiterals(network: Network, relation: Relation, literals: Literal[], guard: Literal) {
  const taken = Array.from({ length: relation.count }, () => network.boolean());
  for (const literal of taken) network.clause([not(literal), guard]);
  literals.forEach((literal, entry) => {
    for (const row of relation.rowsOf(entry)) network.clause([not(taken[row]), literal]);
  });
  return taken;
}

/** A value goes once no row that has it is left. Sets of rows are bit masks. */
class Table extends Propagator {
  private readonly relation: Relation;
  /** By entry. Always true where the key has none. */
  private readonly literals: Literal[];
  private readonly key: TableKey | undefined;
  private readonly masks: Runs;
  private readonly live: Int32Array;
  /** By column: its first entry, and its rows but for those of the entries that were last seen gone. */
  private readonly starts = [0];
  private readonly allowed: Int32Array[];
  private readonly isGone: Uint8Array;
  private readonly changed: Int32Array;
  /** By entry: where among the masks a live row was last found. */
  private readonly supports: Int32Array;
  /** By entry: the stamp of the last reason that it was in. */
  private readonly blamed: Float64Array;
  private stamp = 0;
  /** The literals as pairs, which are quicker to scan. Made late, since the key's may yet be spelt. */
  private pairs: Int32Array | undefined;

  constructor(relation: Relation, literals: Literal[], key: TableKey | undefined) {
    super();
    this.key = key;
    this.relation = relation;
    this.literals = literals;
    this.masks = relation.masks;
    this.live = new Int32Array((relation.count + 31) >> 5);
    for (const { length } of relation.columns) this.starts.push(this.starts.at(-1)! + length);
    this.allowed = relation.columns.map(() => this.live.slice().fill(-1));
    this.isGone = new Uint8Array(literals.length);
    this.changed = new Int32Array(literals.length);
    this.supports = this.masks.starts.slice();
    this.blamed = new Float64Array(literals.length);
    const { starts } = this.masks;
    this.cost = literals.reduce(
      (sum, _, entry) => sum + ((starts[entry + 1] - starts[entry]) >> 2),
      16,
    );
  }

  watched(): number[] {
    const views = this.literals.filter((literal) => literal !== TRUE).map(({ view }) => view ^ 1);
    return this.key ? [...views, ...bothBounds([this.key.operand])] : views;
  }

  propagate(store: Store): boolean {
    const { live, key, starts } = this;
    const { width } = this.relation;
    live.fill(-1);
    for (let column = 0; column < width; column++) {
      const rows =
        column === key?.column ? key.rowsAllowed(store) : this.rowsAllowed(column, store);
      for (let word = 0; word < live.length; word++) live[word] &= rows[word];
    }
    if (!key) return this.prune(store, 0, starts[width]);
    return (
      this.pruneKey(store, key) &&
      this.prune(store, 0, starts[key.column]) &&
      this.prune(store, starts[key.column + 1], starts[width])
    );
  }

  /** Takes away those of a run of entries that have no live row. */
  private prune(store: Store, first: number, end: number): boolean {
    const { live, isGone, supports } = this;
    const { starts, items } = this.masks;
    for (let entry = first; entry < end; entry++) {
      if (isGone[entry]) continue;
      let at = supports[entry];
      if (live[items[at]] & items[at + 1]) continue;
      const last = starts[entry + 1];
      for (at = starts[entry]; at < last && !(live[items[at]] & items[at + 1]);) at += 2;
      if (at < last) supports[entry] = at;
      else if (!this.remove(store, entry)) return false;
    }
    return true;
  }

  private pruneKey(store: Store, key: TableKey): boolean {
    const { live } = this;
    const { starts, items } = this.masks;
    for (const entry of key.spelt) {
      const word = items[starts[entry]];
      const bit = items[starts[entry] + 1];
      if (store.isFalse(this.literals[entry])) live[word] &= ~bit;
      else if (!(live[word] & bit) && !this.remove(store, entry)) return false;
    }
    return key.narrow(store, live, this.id);
  }

  private remove(store: Store, entry: number): boolean {
    const { view, bound } = this.literals[entry];
    return store.raise(view ^ 1, 1 - bound, this.id, entry);
  }

  /** Each row is in just one entry of a column, so an entry that comes or goes flips its own rows. */
  private rowsAllowed(column: number, { lower }: Store): Int32Array {
    const { masks, isGone, changed } = this;
    const pairs = (this.pairs ??= pairsOf(this.literals));
    const rows = this.allowed[column];
    const first = this.starts[column];
    const end = this.starts[column + 1];
    let changes = 0;
    let left = 0;
    for (let entry = first; entry < end; entry++) {
      const isFalse = +(lower[pairs[2 * entry] ^ 1] + pairs[2 * entry + 1] > 0);
      if (isFalse !== isGone[entry]) changed[changes++] = entry;
      left += 1 - (isGone[entry] = isFalse);
    }
    if (changes <= left) {
      for (let at = 0; at < changes; at++) flip(rows, masks, changed[at]);
    } else {
      rows.fill(0);
      for (let entry = first; entry < end; entry++) if (!isGone[entry]) flip(rows, masks, entry);
    }
    return rows;
  }

  override explain(store: Store, detail: number, bound: number, time: number): void {
    store.becauseTrue(this.guard);
    if (detail >= 0) return this.blame(store, this.relation.rowsOf(detail), detail, time);
    const old = store.lowerAt(~detail, time);
    store.because(~detail, old);
    this.blame(store, this.key!.rowsPassed(~detail, old, bound), -1, time);
  }

  /** For each row, a value other than the entry's that had gone, or else a bound of the key. One may serve for many. */
  private blame(store: Store, rows: Int32Array, entry: number, time: number): void {
    const { literals, blamed, relation, key } = this;
    const { cells, width } = relation;
    const stamp = ++this.stamp;
    rows: for (const row of rows) {
      const end = (row + 1) * width;
      for (let at = end - width; at < end; at++) if (blamed[cells[at]] === stamp) continue rows;
      let [first, earliest] = [-1, time];
      for (let at = end - width; at < end; at++) {
        const { view, bound } = literals[cells[at]];
        if (cells[at] === entry || store.lower[view ^ 1] + bound <= 0) continue;
        const event = store.root[view ^ 1] + bound > 0 ? -1 : store.eventOf(view ^ 1, 1 - bound);
        if (event < earliest) [first, earliest] = [cells[at], event];
      }
      if (first < 0) key!.blame(store, relation.valueAt(row, key!.column), time);
      else {
        blamed[first] = stamp;
        store.becauseFalse(literals[first]);
      }
    }
  }
}

function pairsOf(literals: readonly Literal[]): Int32Array {
  const pairs = new Int32Array(2 * literals.length);
  literals.forEach(({ view, bound }, at) => ([pairs[2 * at], pairs[2 * at + 1]] = [view, bound]));
  return pairs;
}

function flip(rows: Int32Array, { starts, items }: Runs, entry: number): void {
  for (let at = starts[entry], end = starts[entry + 1]; at < end; at += 2)
    rows[items[at]] ^= items[at + 1];
}
