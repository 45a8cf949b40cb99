import { Frontier } from "../../loops/frontier.ts";
import { Heap } from "../../tables/heap.ts";

/**
 * Layer by layer, keeping the most promising states of each. The width doubles with each
 * pass, until nothing that could beat the incumbent is dropped.
 */
export class Beam extends Frontier {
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
      if (this.layer.length === 0) this.restart();
    }
    return this.lower < incumbent.cutoff;
  }

  take(): number {
    return this.layer[this.taken++];
  }

  put(id: number, cost: number, rest: number): void {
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

  /** The width of the next pass. */
  protected nextWidth(): number {
    return 2 * this.width;
  }

  private restart(): void {
    this.lower = Math.max(this.lower, this.dropped);
    this.width = this.nextWidth();
    this.dropped = Infinity;
    // Record 0 is the root.
    this.table.compact(1, []);
    this.from = 1;
    this.layer = [0];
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
