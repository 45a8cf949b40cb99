/** A pivot this much smaller than one that was passed is given up for it. */
const STABLE_SHARE = 0.01;

/**
 * The bound-flipping ratio test. As the dual step grows, each candidate's reduced cost reaches 0
 * at its own ratio. It then flips to its other bound, which takes its `drop` off the slope.
 */
export class RatioTest {
  private readonly candidates: Int32Array;
  /** By variable. */
  private readonly ratios: Float64Array;
  private readonly pivots: Float64Array;
  private readonly drops: Float64Array;
  private count = 0;

  constructor(variables: number) {
    this.candidates = new Int32Array(variables);
    this.ratios = new Float64Array(variables);
    this.pivots = new Float64Array(variables);
    this.drops = new Float64Array(variables);
  }

  /** None of the numbers is negative. */
  offer(variable: number, cost: number, pivot: number, range: number): void {
    this.candidates[this.count++] = variable;
    this.ratios[variable] = cost / pivot;
    this.pivots[variable] = pivot;
    this.drops[variable] = pivot * range;
  }

  /** The candidate at which the slope is used up, or -1 if it never is. It forgets them all. */
  choose(slope: number): number {
    const { candidates, ratios, pivots } = this;
    const place = this.select(slope);
    this.count = 0;
    if (place < 0) return -1;
    let largest = 0;
    for (let at = 0; at <= place; at++) largest = Math.max(largest, pivots[candidates[at]]);
    let best = -1;
    for (let at = place; at >= 0; at--) {
      const variable = candidates[at];
      if (pivots[variable] < STABLE_SHARE * largest) continue;
      if (best < 0 || ratios[variable] > ratios[best]) best = variable;
    }
    return best;
  }

  /** Quickselect by weight. It leaves those with smaller ratios before the place that it gives. */
  private select(slope: number): number {
    const { candidates, ratios, drops } = this;
    for (let start = 0, end = this.count; start < end;) {
      const middle = (start + end) >> 1;
      const chosen = candidates[middle];
      const ratio = ratios[chosen];
      candidates[middle] = candidates[end - 1];
      let split = start;
      let drop = 0;
      for (let at = start; at < end - 1; at++) {
        const variable = candidates[at];
        // Ties go to either side, or many of them would take quadratic time.
        if (ratios[variable] > ratio || (ratios[variable] === ratio && at & 1)) continue;
        drop += drops[variable];
        candidates[at] = candidates[split];
        candidates[split++] = variable;
      }
      candidates[end - 1] = candidates[split];
      candidates[split] = chosen;
      if (drop >= slope) end = split;
      else if ((slope -= drop + drops[chosen]) <= 0) return split;
      else start = split + 1;
    }
    return -1;
  }
}
