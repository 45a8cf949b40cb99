import type { Meter } from "../../support/meter.ts";
import type { Random } from "../../support/random.ts";
import { END } from "./move-ids.ts";
import type { Path } from "./path.ts";
import { FREE, type Plan } from "./plan.ts";
import type { Walker } from "./walker.ts";

const MOST_IDS = 2048;
const NEIGHBOURS = 10;
const DIVES = 8;
/** How much deeper than the path a dive may go. */
const SPARE_DEPTH = 64;

/**
 * In a tour or a sequence with setups, a move's cost depends only on the move before it. While that
 * holds for all that has been seen, an edit's cost can be told without a replay. No result rests on it.
 */
export class PairCosts {
  holds: boolean;
  /** Whether the last `rise` met only pairs that are known. */
  isExact = false;
  /** By `before * size + id`. NaN is not known yet, and Infinity is given up on. */
  private table: Float64Array = new Float64Array(0);
  private size = 0;
  private least = Infinity;
  private nearest: (number[] | undefined)[] = [];
  private readonly walker: Walker;
  private readonly path: Path;
  private readonly meter: Meter;

  constructor(walker: Walker, path: Path, meter: Meter) {
    this.path = path;
    this.walker = walker;
    this.meter = meter;
    this.holds = walker.model.costs.cost !== undefined;
  }

  /** Goes down a few times by random moves, prices all that is on offer, and lets others `look`. */
  *survey(random: Random, look: () => void): Generator<void, void> {
    const { walker, path } = this;
    for (let dives = 0; dives < DIVES && this.holds; dives++) {
      for (const ids of walker.dive(random, path.length + SPARE_DEPTH)) {
        this.observe(ids, ids.length);
        if (this.holds) look();
      }
      yield;
    }
  }

  /** True if the cost is news. */
  note(before: number, id: number, cost: number): boolean {
    if ((id >= this.size || before >= this.size) && !this.grow()) return false;
    const known = this.table[before * this.size + id];
    if (known === cost || cost === Infinity) return false;
    if (known < Infinity) {
      if (Math.abs(known - cost) > 1e-9 * Math.abs(cost)) this.refute();
      return false;
    }
    this.table[before * this.size + id] = cost;
    this.nearest[before] = undefined;
    if (cost < this.least) this.least = cost;
    return true;
  }

  /** Learns from all that is on offer to the walker, which has made the first `at` of these moves. */
  observe(ids: readonly number[], at: number): void {
    const { walker } = this;
    const before = at > 0 ? ids[at - 1] : END;
    for (let index = 0, count = walker.list(); index < count && this.holds; index++) {
      const move = walker.offered[index];
      this.note(before, walker.ids.of(move), walker.costOf(move));
    }
  }

  /** A pair that was not to be had, and has never been seen, is hoped for no longer. */
  miss(ids: readonly number[], at: number): void {
    if (!this.holds) return;
    const cell = (at > 0 ? ids[at - 1] : END) * this.size + ids[at];
    if (ids[at] < this.size && Number.isNaN(this.table[cell])) this.table[cell] = Infinity;
  }

  /** What the edit will add to the total, or -Infinity. What is not known yet is hoped to be cheap. */
  rise({ ids, from, to, shift }: Plan): number {
    this.isExact = false;
    if (this.walker.ids.size > this.size && !this.grow()) return -Infinity;
    const { table, size, path } = this;
    let sum = 0;
    let unknown = 0;
    for (let at = from, before = from > 0 ? ids[from - 1] : END; at <= to; at++) {
      const id = at < ids.length ? ids[at] : END;
      if (id === FREE) return -Infinity;
      const cost = table[before * size + id];
      if (cost === cost) sum += cost;
      else unknown++;
      before = id;
    }
    this.isExact = unknown === 0;
    const end = to - shift < path.length ? path.costs[to - shift + 1] : path.total;
    return sum + unknown * this.least - (end - path.costs[from]);
  }

  /** For a reordering whose `rise` is exact: the cost so far at each position. */
  sums({ ids, from, to }: Plan): number[] {
    const { costs } = this.path;
    const sums = costs.slice();
    for (let at = from; at < ids.length; at++) {
      const before = at > 0 ? ids[at - 1] : END;
      sums[at + 1] =
        sums[at] + (at > to ? costs[at + 1] - costs[at] : this.costOf(before, ids[at]));
    }
    return sums;
  }

  costOf(before: number, id: number): number {
    return this.table[before * this.size + id];
  }

  /** The moves that cost least after this one. */
  neighbours(before: number): number[] {
    return (this.nearest[before] ??= this.rank(before));
  }

  private rank(before: number): number[] {
    const row = this.table.subarray(before * this.size, (before + 1) * this.size);
    const ids: number[] = [];
    for (let id = 1; id < row.length; id++) {
      if (!(row[id] < (ids.length === NEIGHBOURS ? row[ids[NEIGHBOURS - 1]] : Infinity))) continue;
      let at = Math.min(ids.length, NEIGHBOURS - 1);
      for (; at > 0 && row[ids[at - 1]] > row[id]; at--) ids[at] = ids[at - 1];
      ids[at] = id;
    }
    return ids;
  }

  private grow(): boolean {
    const { table: old, size: oldSize, meter } = this;
    const size = Math.min(MOST_IDS, Math.ceil(this.walker.ids.size * 1.25));
    const fits = this.walker.ids.size <= size && meter.used + size * size * 8 < meter.limit / 2;
    if (!this.holds || !fits) return this.refute();
    this.table = meter.allocate(Float64Array, size * size).fill(NaN);
    for (let row = 0; row < oldSize; row++) {
      this.table.set(old.subarray(row * oldSize, (row + 1) * oldSize), row * size);
    }
    meter.used -= old.byteLength;
    this.size = size;
    while (this.nearest.length < size) this.nearest.push(undefined);
    return true;
  }

  private refute(): false {
    this.meter.used -= this.table.byteLength;
    this.table = new Float64Array(0);
    this.size = 0;
    return (this.holds = false);
  }
}
