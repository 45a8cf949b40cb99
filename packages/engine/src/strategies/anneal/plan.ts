import type { Path } from "./path.ts";

/** In a plan: any move will do here. */
export const FREE = -1;

/** The moves that a replay is to try for: the path's, but for an edit. */
export class Plan {
  ids: number[] = [];
  /** The edit lies from `from` up to `to`. What follows is the path's, `shift` places later. */
  from = 0;
  to = 0;
  shift = 0;
  /** Whether a move belongs to its position, as a value for a slot does, or may wait for its turn. */
  isPositional = false;
  /** Whether it has the path's moves, in another order. */
  isReordering = false;
  /** The replay may have changed the plan up to here. */
  touched = 0;
  /** Where the pieces of a reordering begin and end. */
  readonly ends = [0, 0, 0, 0];
  endCount = 0;
  private readonly path: Path;

  constructor(path: Path) {
    this.path = path;
  }

  /** Takes back the last edit. */
  reset(): void {
    const { ids } = this;
    const source = this.path.ids;
    if (ids.length !== source.length) this.ids = source.slice();
    else {
      const end = Math.min(ids.length, Math.max(this.to, this.touched));
      for (let at = this.from; at < end; at++) ids[at] = source[at];
    }
    this.from = source.length;
    this.to = this.touched = this.shift = this.endCount = 0;
    this.isPositional = this.isReordering = false;
  }

  /** Takes a whole list. The edit is where that differs from the path. */
  replace(ids: number[]): void {
    const source = this.path.ids;
    const shift = (this.shift = ids.length - source.length);
    let [from, to] = [0, ids.length];
    while (from < to && ids[from] === source[from]) from++;
    while (to > from && to - shift > from && ids[to - 1] === source[to - 1 - shift]) to--;
    [this.ids, this.from, this.to, this.touched] = [ids, from, to, Infinity];
    this.isPositional = this.isReordering = false;
  }

  set(at: number, id: number): void {
    this.ids[at] = id;
    this.cover(at, at + 1);
  }

  /** Takes out so many moves, and puts these in. */
  splice(at: number, count: number, ...added: number[]): void {
    this.ids.splice(at, count, ...added);
    this.cover(at, at + added.length);
    this.shift += added.length - count;
    this.touched = Infinity;
  }

  /** Writes the path's moves from `from` up to `to` at `at`, and gives the position after them. */
  copy(at: number, from: number, to: number, isReversed = false): number {
    if (from === to) return at;
    const { ids, ends } = this;
    const source = this.path.ids;
    ends[this.endCount++] = at;
    if (isReversed) ends[this.endCount++] = at + to - from - 1;
    this.cover(at, at + to - from);
    this.isReordering = true;
    if (isReversed) for (let next = to - 1; next >= from; next--) ids[at++] = source[next];
    else for (let next = from; next < to; next++) ids[at++] = source[next];
    return at;
  }

  /** The pieces from `a` to `b` and from `c` to `d` change places. Either may be empty. */
  exchange(a: number, b: number, c: number, d: number): true {
    this.copy(this.copy(this.copy(a, c, d), b, c), a, b);
    return true;
  }

  private cover(from: number, to: number): void {
    if (from < this.from) this.from = from;
    if (to > this.to) this.to = to;
  }
}
