import { grown } from "./ints.ts";

/** The fields of a watch. It fires when its view reaches the threshold. */
export const THRESHOLD = 0;
/** Another literal of the clause. While that is true, the clause need not be read. */
export const BLOCKER_VIEW = 1;
export const BLOCKER_BOUND = 2;
/** Where the clause lies, or `BINARY` if the blocker is all the rest of it. */
export const WATCHER = 3;
export const WATCH = 4;
export const BINARY = -1;

/** The fields of a list, as offsets in the pool. */
export const START = 0;
export const END = 1;
const LIMIT = 2;
export const LIST = 3;

const MOST_LISTS_A_VIEW = 64;

/**
 * Who waits for which bound. A view's range is cut into a few equal stretches with a list each, so
 * an event reads only the watches near the values that it passed, whatever the size of the domain.
 */
export class Watches {
  pool: Int32Array;
  lists: Int32Array;
  /** By view: its first list, or -1 while nothing has watched it. */
  readonly first: Int32Array;
  private readonly shifts: Uint8Array;
  /** By view: its bound when it was first watched. */
  private readonly base: Int32Array;
  private readonly root: Int32Array;
  private poolSize = 0;
  private listsSize = 0;

  constructor(lower: Int32Array) {
    this.root = lower;
    this.pool = new Int32Array(0);
    this.lists = new Int32Array(2 * LIST * lower.length);
    this.base = lower.slice();
    this.first = new Int32Array(lower.length).fill(-1);
    this.shifts = new Uint8Array(lower.length);
  }

  get bytes(): number {
    return 4 * (this.poolSize + this.listsSize);
  }

  listOf(view: number, threshold: number): number {
    return this.first[view] + LIST * ((threshold - this.base[view] - 1) >>> this.shifts[view]);
  }

  /** Before any is added: counts a watch that will be, so that `reserve` can make room for all at once. */
  expect(view: number, bound: number): void {
    const opposite = view ^ 1;
    if (this.first[opposite] < 0) this.open(opposite);
    this.lists[this.listOf(opposite, 1 - bound) + LIMIT] += WATCH;
  }

  /** It takes this many times the room that they need: untouched memory is free, and copying is not. */
  reserve(times: number): void {
    const { lists } = this;
    for (let list = 0; list < this.listsSize; list += LIST) {
      lists[list + START] = lists[list + END] = this.poolSize;
      this.poolSize = lists[list + LIMIT] += this.poolSize;
    }
    this.pool = new Int32Array(times * this.poolSize);
  }

  /** Waits for `view ≥ bound` to become false. */
  add(view: number, bound: number, blockerView: number, blockerBound: number, watcher: number) {
    // It never will be, and the view's lists may not reach so far.
    if (this.root[view] >= bound) return;
    const opposite = view ^ 1;
    if (this.first[opposite] < 0) this.open(opposite);
    const list = this.listOf(opposite, 1 - bound);
    const { lists } = this;
    if (lists[list + END] === lists[list + LIMIT]) this.enlarge(list);
    const { pool } = this;
    const watch = lists[list + END];
    pool[watch + THRESHOLD] = 1 - bound;
    pool[watch + BLOCKER_VIEW] = blockerView;
    pool[watch + BLOCKER_BOUND] = blockerBound;
    pool[watch + WATCHER] = watcher;
    lists[list + END] = watch + WATCH;
  }

  /** Gives each watch of a clause from `from` on the clause's new place, or drops it at -1. */
  relocate(from: number, placeOf: (clause: number) => number): void {
    const { lists, pool } = this;
    for (let list = 0; list < this.listsSize; list += LIST) {
      let kept = lists[list + START];
      for (let watch = kept; watch < lists[list + END]; watch += WATCH) {
        const clause = pool[watch + WATCHER];
        const place = clause < from ? clause : placeOf(clause);
        if (clause >= from && place < 0) continue;
        for (let field = 0; field < WATCHER; field++) pool[kept + field] = pool[watch + field];
        pool[kept + WATCHER] = place;
        kept += WATCH;
      }
      lists[list + END] = kept;
    }
  }

  private open(view: number): void {
    const last = -this.root[view ^ 1] - (this.base[view] = this.root[view]) - 1;
    let shift = 0;
    while (last >>> shift >= MOST_LISTS_A_VIEW) shift++;
    this.shifts[view] = shift;
    this.first[view] = this.listsSize;
    this.listsSize += LIST * ((last >>> shift) + 1);
    if (this.listsSize > this.lists.length) this.lists = grown(this.lists, this.listsSize);
  }

  private enlarge(list: number): void {
    const { lists } = this;
    const start = lists[list + START];
    const size = lists[list + END] - start;
    const moved = this.poolSize;
    this.poolSize += Math.max(2 * WATCH, 2 * size);
    if (this.poolSize > this.pool.length) this.pool = grown(this.pool, this.poolSize);
    const { pool } = this;
    for (let field = 0; field < size; field++) pool[moved + field] = pool[start + field];
    lists[list + START] = moved;
    lists[list + END] = moved + size;
    lists[list + LIMIT] = this.poolSize;
  }
}
