import type { Meter } from "../../support/meter.ts";
import type { Editing } from "./edits.ts";
import { LinearFit, ROUNDING } from "./linear-fit.ts";
import { FREE, type Plan } from "./plan.ts";

const [MOST_SLOTS, MOST_VALUES, MOST_CHANGES] = [256, 64, 16];
/** A fit is done after so many dives in a row that teach it nothing, and given up after the most. */
const [QUIET_DIVES, MOST_DIVES] = [6, 512];
/** The kernel is sought among so many first slots, in so many dives for each value. */
const [KERNEL_DEPTH, KERNEL_DIVES] = [24, 8];
/** The equations that a slot takes from one dive, which must not hold up the event loop. */
const MOST_LESSONS = 8;
const OPERATIONS_A_NODE = 1024;

/** Another slot that one has a weight with, or whose value it may not share. */
interface Link {
  other: number;
  weight: number;
  isClash: boolean;
}

/**
 * Where each move gives the next slot a value (a table, a period, a site), its cost is often one for the
 * value, plus one for each earlier slot: a weight between the two, times a kernel of their values, such
 * as a distance. If all that is seen fits that exactly, an edit's cost can be told without a replay.
 */
export class SlotCosts {
  holds = false;
  /** The ids are below this. */
  private size = 0;
  /** By `later * size + earlier`. */
  private kernel: Float64Array = new Float64Array(0);
  /** For each slot: each value's own cost, which is Infinity if it was never on offer, and its links. */
  private alone: Float64Array[] = [];
  private links: Link[][] = [];
  private readonly editing: Editing;
  private readonly meter: Meter;

  constructor(editing: Editing, meter: Meter) {
    this.editing = editing;
    this.meter = meter;
  }

  *survey(): Generator<void, void> {
    const { walker, path, pairs } = this.editing;
    const { costs, problem } = walker.model;
    const size = (this.size = walker.ids.size);
    const bytes = 3 * (path.length + size) ** 3;
    if (pairs.holds || !costs.cost || problem.cyclic || bytes > this.meter.limit) return;
    if (path.length > MOST_SLOTS || size > MOST_VALUES + 1) return;
    this.kernel = new Float64Array(size * size).map((_, cell) => Number(cell % (size + 1) === 0));
    this.holds = (yield* this.fit()) || ((yield* this.findKernel()) && (yield* this.fit()));
  }

  /** What the edit will add to the total: Infinity if it will be blocked, -Infinity if there is no telling. */
  rise({ ids, from, to, shift }: Plan): number {
    const { walker, path } = this.editing;
    const { kernel, size } = this;
    const old = path.ids;
    if (shift !== 0 || old.length !== this.links.length || walker.ids.size > size) return -Infinity;
    let [rise, changes] = [0, 0];
    for (let at = from; at < to; at++) {
      if (ids[at] === old[at]) continue;
      if (ids[at] === FREE || ++changes > MOST_CHANGES) return -Infinity;
      rise += this.alone[at][ids[at]] - this.alone[at][old[at]];
      walker.work += (8 * this.links[at].length) / OPERATIONS_A_NODE;
      for (const { other, weight, isClash } of this.links[at]) {
        if (isClash && ids[other] === ids[at]) return Infinity;
        // Two slots that both change count once, at the later.
        if (other > at && ids[other] !== old[other]) continue;
        const later = Math.max(at, other);
        const earlier = Math.min(at, other);
        rise +=
          weight *
          (kernel[ids[later] * size + ids[earlier]] - kernel[old[later] * size + old[earlier]]);
      }
    }
    return changes === 0 || Number.isNaN(rise) ? Infinity : rise;
  }

  /** For each slot, the unknowns are the costs of the values, and then the weights of the earlier slots. */
  private *fit(): Generator<void, boolean> {
    const { walker, path, random } = this.editing;
    const { kernel, size } = this;
    const fits = path.ids.map((_, at) => new LinearFit(size + at));
    /** In the same order: whether that value, or that slot's, has been on offer. */
    const offered = path.ids.map((_, at) => new Uint8Array(size + at));
    for (let dives = 0, quiet = 0; quiet++ < QUIET_DIVES && dives < MOST_DIVES; dives++) {
      for (const ids of walker.dive(random, fits.length)) {
        const [fit, seen] = [fits[ids.length], offered[ids.length]];
        const factors = new Float64Array(seen.length);
        const mostRank = fit.basis.length + MOST_LESSONS;
        for (const [id, cost] of walker.prices()) {
          if (fit.basis.length === mostRank) break;
          if (id >= size) return false;
          factors.fill(0, 0, size)[id] = 1;
          ids.forEach((value, other) => {
            factors[size + other] = kernel[id * size + value];
            if (value !== id || seen[size + other]) return;
            seen[size + other] = 1;
            quiet = 0;
          });
          const rank = fit.basis.length;
          if (!fit.require(factors, cost)) return false;
          if (fit.basis.length > rank || !seen[id]) quiet = 0;
          seen[id] = 1;
          walker.work +=
            (seen.length * (8 + (fit.basis.length > rank ? 2 * rank : 0))) / OPERATIONS_A_NODE;
        }
      }
      yield;
    }
    if (!offered[offered.length - 1]?.includes(1)) return false;
    this.alone = fits.map(({ solution }, at) => {
      // A later value may be an empty table that only waits for its turn, and is like the last.
      const last = offered[at].lastIndexOf(1, size - 1);
      const costOf = (id: number): number => (offered[at][id] ? solution[id] : Infinity);
      return solution.slice(0, size).map((_, id) => costOf(Math.min(id, last)));
    });
    this.links = fits.map((_, at) =>
      fits.flatMap((_, other) => {
        const [later, cell] = [Math.max(at, other), size + Math.min(at, other)];
        const [weight, isClash] = [fits[later].solution[cell], !offered[later][cell]];
        return other !== at && (isClash || Math.abs(weight) > ROUNDING)
          ? { other, weight, isClash }
          : [];
      }),
    );
    return true;
  }

  /** Reads the kernel off an early slot whose costs vary with one other slot's value, and with nothing else. */
  private *findKernel(): Generator<void, boolean> {
    const { walker, random } = this.editing;
    const { size } = this;
    const sights: [ids: number[], prices: [number, number][]][][] = [];
    for (let dives = 0; dives < KERNEL_DIVES * size; dives++) {
      for (const ids of walker.dive(random, KERNEL_DEPTH))
        (sights[ids.length] ??= []).push([ids.slice(), walker.prices()]);
      yield;
    }
    for (const [at, slot] of sights.entries()) {
      for (let other = 0; other < at && walker.ids.size === size; other++) {
        const table = new Float64Array(size * size).fill(NaN);
        const isSettled = slot.every(([ids, prices]) =>
          prices.every(([id, cost]) => {
            const cell = id * size + ids[other];
            return (Number.isNaN(table[cell]) ? (table[cell] = cost) : table[cell]) === cost;
          }),
        );
        if (!isSettled) continue;
        // A value's own cost is taken off, and what was never on offer counts as nothing.
        const rows = Array.from({ length: size }, (_, id) =>
          table.slice(id * size, (id + 1) * size).sort(),
        );
        this.kernel = table.map((cost, cell) => cost - rows[Math.floor(cell / size)][0] || 0);
        if (this.kernel.some((cost) => cost !== 0)) return true;
        break;
      }
      yield;
    }
    return false;
  }
}
