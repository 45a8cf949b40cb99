import { Ints } from "./ints.ts";
import { CLAUSE, IMPLIED, type Store } from "./store.ts";
import {
  BINARY,
  BLOCKER_BOUND,
  BLOCKER_VIEW,
  END,
  LIST,
  START,
  THRESHOLD,
  WATCH,
  WATCHER,
  Watches,
} from "./watches.ts";

/** The fields of a clause. Its literals follow as pairs, no two of them on one view. */
export const LENGTH = 0;
/** For a learnt clause: how many levels its literals came from. Fewer is better. */
export const GLUE = 1;
/** For a learnt clause: the last conflict in which it took part. */
export const USED = 2;
/** Where the last search for a literal to watch ended. */
const RESUME = 3;
export const LITERALS = 4;

/** Disjunctions of literals, and unit propagation over them. */
export class Clauses {
  readonly arena = new Ints();
  readonly watches: Watches;
  private readonly store: Store;
  /**
   * Two watched literals are enough only while the bounds change by the trail alone. A store that
   * jumps between unrelated states watches every literal, and then its watches never move.
   */
  private readonly watchesAll: boolean;

  constructor(store: Store, watchesAll: boolean) {
    this.store = store;
    this.watchesAll = watchesAll;
    this.watches = new Watches(store.root);
  }

  /** Makes room for clauses that are given as a network's are, less their false literals. */
  reserve({ items, size }: Ints): void {
    const { watches, watchesAll } = this;
    const { root } = this.store;
    for (let at = 0; at < size;) {
      const end = at + 1 + 2 * items[at];
      let left = watchesAll ? items[at] : 2;
      for (at++; at < end; at += 2) {
        const isOpen = root[items[at]] < items[at + 1] && root[items[at] ^ 1] + items[at + 1] <= 0;
        if (isOpen && left-- > 0) watches.expect(items[at], items[at + 1]);
      }
    }
    watches.reserve(watchesAll ? 1 : 4);
    this.arena.items = new Int32Array(2 * size + 16);
  }

  /** Takes two or more literals, and watches the first two. Gives the clause's place. */
  add({ items, size }: Ints, glue = 0, used = 0): number {
    const { arena, watches } = this;
    const clause = size === 4 ? BINARY : arena.size;
    if (clause !== BINARY) {
      arena.pushPair(size, glue);
      arena.pushPair(used, 4);
      for (let at = 0; at < size; at += 2) arena.pushPair(items[at], items[at + 1]);
    }
    watches.add(items[0], items[1], items[2], items[3], clause);
    for (let at = 2; at < (this.watchesAll ? size : 4); at += 2) {
      watches.add(items[at], items[at + 1], items[0], items[1], clause);
    }
    return clause;
  }

  /** Visits the clauses that lost a literal when a view rose from `old` to `bound`. */
  propagate(view: number, old: number, bound: number): boolean {
    const { watches } = this;
    if (watches.first[view] < 0) return true;
    const last = watches.listOf(view, bound);
    for (let list = watches.listOf(view, old + 1); list <= last; list += LIST) {
      if (!this.visit(list, view, old, bound)) return false;
    }
    return true;
  }

  private visit(list: number, view: number, old: number, bound: number): boolean {
    const { store, watches } = this;
    const { lower } = store;
    let { pool } = watches;
    let end = watches.lists[list + END];
    let holds = true;
    for (let watch = watches.lists[list + START]; watch < end && holds; watch += WATCH) {
      const threshold = pool[watch + THRESHOLD];
      if (threshold <= old || threshold > bound) continue;
      const blockerView = pool[watch + BLOCKER_VIEW];
      const blockerBound = pool[watch + BLOCKER_BOUND];
      if (lower[blockerView] >= blockerBound) continue;
      const clause = pool[watch + WATCHER];
      if (clause === BINARY) {
        holds = store.raise(blockerView, blockerBound, IMPLIED - view, threshold);
        continue;
      }
      if (this.watchesAll) {
        holds = this.inspect(clause);
        continue;
      }
      // The false literal goes second, so that the first is the one to be implied.
      const items = this.arena.items;
      const first = clause + LITERALS;
      if (items[first] === (view ^ 1)) {
        items[first] = items[first + 2];
        items[first + 1] = items[first + 3];
        items[first + 2] = view ^ 1;
        items[first + 3] = 1 - threshold;
      }
      const firstView = items[first];
      const firstBound = items[first + 1];
      const isSatisfied = lower[firstView] >= firstBound;
      const other = isSatisfied ? -1 : this.findOpen(clause);
      if (other < 0) {
        pool[watch + BLOCKER_VIEW] = firstView;
        pool[watch + BLOCKER_BOUND] = firstBound;
        if (!isSatisfied) holds = store.raise(firstView, firstBound, CLAUSE, clause);
        continue;
      }
      items[first + 2] = items[other];
      items[first + 3] = items[other + 1];
      items[other] = view ^ 1;
      items[other + 1] = 1 - threshold;
      watches.add(items[first + 2], items[first + 3], firstView, firstBound, clause);
      pool = watches.pool;
      end -= WATCH;
      for (let field = 0; field < WATCH; field++) pool[watch + field] = pool[end + field];
      watch -= WATCH;
    }
    watches.lists[list + END] = end;
    return holds;
  }

  /** An unwatched literal that is not false, or -1. It goes round from where it last stopped. */
  private findOpen(clause: number): number {
    const { items } = this.arena;
    const { lower } = this.store;
    const first = clause + LITERALS;
    const length = items[clause + LENGTH];
    let at = items[clause + RESUME];
    for (let left = length - 4; left > 0; left -= 2) {
      if (lower[items[first + at] ^ 1] + items[first + at + 1] <= 0) {
        items[clause + RESUME] = at;
        return first + at;
      }
      at = at + 2 === length ? 4 : at + 2;
    }
    return -1;
  }

  /** Makes true the one literal that is not false, if only one is left. */
  private inspect(clause: number): boolean {
    const { items } = this.arena;
    const { lower } = this.store;
    const first = clause + LITERALS;
    let open = -1;
    for (let at = first + items[clause + LENGTH] - 2; at >= first; at -= 2) {
      if (lower[items[at] ^ 1] + items[at + 1] > 0) continue;
      if (open >= 0 || lower[items[at]] >= items[at + 1]) return true;
      open = at;
    }
    if (open < 0) open = first;
    return this.store.raise(items[open], items[open + 1], CLAUSE, clause);
  }
}
