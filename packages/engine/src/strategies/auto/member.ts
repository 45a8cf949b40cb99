import type { Search } from "../../model/search.ts";

/** One search's place in the schedule. It is made when its first turn comes, which may be never. */
export class Member<Kind extends Search = Search> {
  search: Kind | undefined;
  share = 1;
  /** Its work over its share. The one that is furthest behind goes next. Infinity once it has left. */
  clock: number;
  /** What one of its nodes counts for, where the work is not timed. */
  weight = 1;
  nodes = 0;
  ms = 0;
  /** Its nodes when it last improved on a solution of the annealer's. */
  ledAt = 0;
  private readonly make: (() => Kind) | undefined;
  /** What it had proved when it left. */
  private lower = -Infinity;

  constructor(make: (() => Kind) | undefined, clock: number) {
    this.make = make;
    this.clock = make ? clock : Infinity;
  }

  get isIn(): boolean {
    return this.clock < Infinity;
  }

  get bound(): number {
    return this.search?.bound?.() ?? this.lower;
  }

  /** How far it is ahead of `now` is work already done, which a larger share pays off sooner. */
  allot(share: number, now: number): void {
    if (this.search && share !== this.share)
      this.clock = now + ((this.clock - now) * this.share) / share;
    this.share = share;
  }

  start(): Kind {
    return (this.search ??= this.make!());
  }

  leave(): void {
    this.lower = this.bound;
    this.search?.close();
    this.search = undefined;
    this.clock = Infinity;
  }
}
