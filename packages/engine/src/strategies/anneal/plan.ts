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
  /** The replay may have changed the plan up to here. */
  touched = 0;
  /** Where the edit's pieces begin and end. */
  readonly ends: number[] = [0, 0, 0, 0, 0, 0, 0];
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
    this.isPositional = false;
  }

  /** For a plan that is no edit of the path. */
  replace(ids: number[]): void {
    this.ids = ids;
    this.from = this.shift = 0;
    this.to = this.touched = Infinity;
    this.isPositional = false;
  }

  set(at: number, id: number): void {
    this.ids[at] = id;
    this.cover(at, at + 1);
  }

  insert(at: number, id: number): void {
    this.ids.splice(at, 0, id);
    this.cover(at, at + 1);
    this.shift++;
    this.touched = Infinity;
  }

  remove(at: number, count: number): void {
    this.ids.splice(at, count);
    this.cover(at, at);
    this.shift -= count;
    this.touched = Infinity;
  }

  /** Writes the path's moves from `from` up to `to` at `at`, and gives the position after them. */
  copy(at: number, from: number, to: number, isReversed = false): number {
    if (from === to) return at;
    const { ids, ends } = this;
    const source = this.path.ids;
    this.cover(at, at + to - from);
    ends[this.endCount++] = at;
    if (isReversed) for (let next = to - 1; next >= from; next--) ids[at++] = source[next];
    else for (let next = from; next < to; next++) ids[at++] = source[next];
    if (isReversed) ends[this.endCount++] = at - 1;
    return at;
  }

  private cover(from: number, to: number): void {
    if (from < this.from) this.from = from;
    if (to > this.to) this.to = to;
  }
}
