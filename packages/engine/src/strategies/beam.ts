import { Frontier } from "../loops/frontier.ts";
import { Heap } from "../tables/heap.ts";
import type { StrategyDefinition } from "./definition.ts";

export const beam: StrategyDefinition = {
  name: "beam",
  solve: (run, share) => new (run.model.costs.guide ? GuidedBeam : Beam)(run, run.meter(share)),
};

/**
 * Layer by layer, keeping the most promising states of each. The width doubles with each
 * pass, until nothing that could beat the incumbent is dropped.
 */
class Beam extends Frontier {
  readonly strategy = "beam";
  protected width = 1;
  private layer: number[] = [];
  private taken = 0;
  /** The next layer, and the first record that belongs to it. */
  protected readonly candidates = new Heap(this.meter);
  protected from = 0;
  /** The least bound that this pass has dropped. */
  protected dropped = Infinity;

  hasNext(): boolean {
    const { incumbent } = this;
    while (this.taken === this.layer.length && this.lower < incumbent.cutoff) {
      this.select();
      if (this.layer.length === 0) this.widen();
    }
    return this.lower < incumbent.cutoff;
  }

  take(): number {
    return this.layer[this.taken++];
  }

  put(id: number, cost: number, rest: number, _guess: number): void {
    this.candidates.push(cost + rest, rest === -Infinity ? cost : -cost, id);
  }

  /** The candidates that go on. */
  protected choose(): number[] {
    const { candidates, table, incumbent } = this;
    // All that is left to find lies beyond this layer, or beyond something dropped.
    this.lower = Math.max(this.lower, Math.min(this.dropped, candidates.leastKey));
    const kept: number[] = [];
    while (candidates.leastKey < incumbent.cutoff) {
      if (table.isRetired(candidates.leastId)) candidates.pop();
      else if (kept.length < this.width) kept.push(candidates.pop());
      else {
        this.dropped = Math.min(this.dropped, candidates.leastKey);
        break;
      }
    }
    return kept;
  }

  private select(): void {
    const { candidates, table, from } = this;
    this.run.noteTable(table.size, this.meter);
    const kept = this.choose();
    candidates.size = 0;
    this.taken = 0;
    this.layer = kept;
    // Only a cyclic problem needs earlier layers in the index, to come to an end.
    if (!this.run.model.problem.cyclic) {
      const rising = Int32Array.from(kept).sort();
      table.compact(from, rising);
      this.layer = kept.map((id) => from + rankOf(id, rising));
    }
    this.from = table.size;
  }

  private widen(): void {
    this.lower = Math.max(this.lower, this.dropped);
    this.width *= 2;
    this.dropped = Infinity;
    // Record 0 is the root.
    this.table.compact(1, []);
    this.from = 1;
    this.layer = [0];
  }
}

/** Ranks by the guide. What it has proved still goes by the bounds alone. */
class GuidedBeam extends Beam {
  override readonly isGuided = true;
  /** The bound of each candidate, from `from` on. */
  private readonly bounds: number[] = [];

  override put(id: number, cost: number, rest: number, guess: number): void {
    this.bounds[id - this.from] = cost + rest;
    super.put(id, cost, guess, guess);
  }

  protected override choose(): number[] {
    const { candidates, table, incumbent, bounds, from } = this;
    const kept: number[] = [];
    let least = this.dropped;
    while (candidates.size > 0 && kept.length < this.width) {
      const id = candidates.pop();
      if (table.isRetired(id) || bounds[id - from] >= incumbent.cutoff) continue;
      kept.push(id);
      least = Math.min(least, bounds[id - from]);
      bounds[id - from] = Infinity;
    }
    bounds.forEach((bound, index) => {
      if (bound < this.dropped && !table.isRetired(from + index)) this.dropped = bound;
    });
    bounds.length = 0;
    this.lower = Math.max(this.lower, Math.min(least, this.dropped));
    return kept;
  }
}

function rankOf(id: number, rising: Int32Array): number {
  let low = 0;
  for (let high = rising.length; low < high;) {
    const middle = (low + high) >> 1;
    if (rising[middle] < id) low = middle + 1;
    else high = middle;
  }
  return low;
}
