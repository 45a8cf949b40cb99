import type { Search } from "../../model/search.ts";
import type { Contender } from "../../support/scheduler.ts";

/** One of the searches that take turns under `auto`. */
export class Member<Kind extends Search = Search> implements Contender {
  floor = 0;
  weight = 0;
  nodes = 0;
  /** Its nodes when it last beat an annealer that had got going. */
  ledAt = 0;
  /** The nodes of its next timed turn. One node may take a thousand times as long as another search's. */
  stride = 1;
  /** The part of the limit that it has taken. */
  used = 0;
  search: Kind | undefined;
  /** Undefined once it has left. */
  make: (() => Kind) | undefined;
  private mostBits = 0;

  constructor(make: (() => Kind) | undefined) {
    this.make = make;
  }

  /** Whether the limit is enough for it, if its tree's levels go on falling at their pace so far. */
  isOnCourse(): boolean {
    const bits = this.search?.bitsLeft?.();
    if (!bits) return true;
    this.mostBits = Math.max(this.mostBits, bits);
    return 1 - bits / this.mostBits >= this.used;
  }

  claim(floor: number, weight: number, isIn = true): void {
    [this.floor, this.weight] = isIn && this.make ? [floor, weight] : [0, 0];
  }
}
