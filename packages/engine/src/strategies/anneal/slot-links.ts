import { OPERATIONS_A_NODE, type SlotCosts } from "./slot-costs.ts";
import { CLASH } from "./slot.ts";
import type { Walker } from "./walker.ts";

/** Keeping the links up to date takes at most one part in so many of the work. */
const UPKEEP_PARTS = 16;

/** For one slot, the others that it has a weight or a clash with. */
interface Neighbours {
  others: Int32Array;
  weights: Float64Array;
  clashes: Uint8Array;
}

/** The weights of `SlotCosts` as a sparse graph, so that a change costs only its slot's neighbours. */
export class SlotLinks {
  private rows: Neighbours[] = [];
  private revisions = -1;
  private linkedAt = -Infinity;
  private readonly walker: Walker;
  private readonly costs: SlotCosts;

  constructor(walker: Walker, costs: SlotCosts) {
    this.walker = walker;
    this.costs = costs;
  }

  /** False if it does not serve a solution of this length. */
  update(length: number): boolean {
    const { walker } = this;
    const { slots, revisions } = this.costs;
    const work = (8 * length * length) / OPERATIONS_A_NODE;
    const isStale = revisions !== this.revisions || length !== this.rows.length;
    if (isStale && length <= slots.length && walker.work >= this.linkedAt + UPKEEP_PARTS * work) {
      this.rows = Array.from({ length }, (_, at) => this.neighboursOf(at, length));
      this.revisions = revisions;
      this.linkedAt = walker.work += work;
    }
    return length === this.rows.length;
  }

  /** Of giving the slot `at` this value, while its partner, if that is another, gets the slot's. */
  rise(ids: readonly number[], at: number, id: number, partner: number): number {
    const { costs } = this;
    const { kernel } = costs;
    const { others, weights, clashes } = this.rows[at];
    const old = ids[at];
    let rise = costs.alone(at, id) - costs.alone(at, old);
    this.walker.work += (4 * others.length) / OPERATIONS_A_NODE;
    for (let index = 0; index < others.length; index++) {
      const other = others[index];
      const value = ids[other];
      if (other === partner) {
        if (other < at) rise += weights[index] * (kernel.of(id, old) - kernel.of(old, id));
      } else if (value === id && clashes[index]) return Infinity;
      else if (other < at) rise += weights[index] * (kernel.of(id, value) - kernel.of(old, value));
      else rise += weights[index] * (kernel.of(value, id) - kernel.of(value, old));
    }
    return rise;
  }

  private neighboursOf(at: number, length: number): Neighbours {
    const [others, weights, clashes]: number[][] = [[], [], []];
    for (let other = 0; other < length; other++) {
      if (other === at) continue;
      const [slot, earlier] = [this.costs.slots[Math.max(at, other)], Math.min(at, other)];
      const isClash = slot.sharing[earlier] === CLASH;
      if (!isClash && slot.weights[earlier] === 0) continue;
      others.push(other);
      weights.push(slot.weights[earlier]);
      clashes.push(Number(isClash));
    }
    return {
      others: Int32Array.from(others),
      weights: Float64Array.from(weights),
      clashes: Uint8Array.from(clashes),
    };
  }
}
