import { Heap } from "../../tables/heap.ts";
import { Beam } from "./plain.ts";

/** So many candidates are kept for each place in the layer, since a later one may retire an earlier. */
const SPARE = 2;

/** Ranks by the guide. What it has proved still goes by the bounds alone. */
export class GuidedBeam extends Beam {
  override readonly screens = true;
  /** The bound of each candidate, from `from` on. */
  private readonly bounds: number[] = [];
  /** The best ranks among the candidates, negated so that the worst of them is on top. */
  private readonly ranks = new Heap(this.meter);
  /** Of the state that was last screened. */
  private guessed = 0;
  /** The least total that it had met by the end of each width. */
  private readonly reached: number[] = [];

  /** Supposes that the next two widths will gain what the last two did. */
  hope(): number | undefined {
    const { reached } = this;
    if (reached.length < 2) return undefined;
    const last = reached.at(-1)!;
    return last === Infinity ? last : 2 * last - (reached.at(-3) ?? reached[0]);
  }

  override screen(cost: number): boolean {
    const { ranks, live, data } = this;
    const { sign, bound, unknown } = this.run.model.costs;
    this.guessed = this.guess();
    if (ranks.size < SPARE * this.width || cost + this.guessed <= -ranks.leastKey) return true;
    // Otherwise this pass can raise the bound no more.
    if (this.dropped > this.lower) {
      const rest = sign * (bound?.(live.state, data) ?? sign * unknown);
      if (Number.isNaN(rest)) throw this.badCost("bound", rest);
      // An infinite cost and an unknown rest make NaN, which must not pass for a bound.
      const total = cost + Math.max(rest, unknown);
      if (total < this.dropped) this.dropped = total;
    }
    return false;
  }

  override put(id: number, cost: number, rest: number): void {
    const { ranks, guessed } = this;
    this.bounds[id - this.from] = cost + rest;
    ranks.push(-(cost + guessed), 0, id);
    if (ranks.size > SPARE * this.width) ranks.pop();
    super.put(id, cost, guessed);
  }

  protected override nextWidth(): number {
    this.reached.push(Math.min(this.leastGoal, this.reached.at(-1) ?? Infinity));
    return super.nextWidth();
  }

  /** A signed guess at all that is to come after `live.state`. */
  protected guess(): number {
    const { sign, guide } = this.run.model.costs;
    const guess = sign * guide!(this.live.state, this.data);
    if (Number.isNaN(guess)) throw this.badCost("guide", guess);
    return guess;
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
    bounds.length = this.ranks.size = 0;
    this.lower = Math.max(this.lower, Math.min(least, this.dropped));
    return kept;
  }
}
