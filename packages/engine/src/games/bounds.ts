/** What is proved of a position's value. */
export class Bounds {
  low: number;
  high: number;

  constructor(low: number, high: number) {
    this.low = low;
    this.high = high;
  }

  /** The least that the player with this sign gets. */
  sure(sign: number): number {
    return sign > 0 ? this.low : -this.high;
  }

  /** And the most. */
  hope(sign: number): number {
    return sign > 0 ? this.high : -this.low;
  }
}

/** What follows for a position from the bounds of those that its moves lead to. */
export function backedUp(
  turn: number,
  next: readonly Bounds[],
  odds: readonly number[] | undefined,
): Pick<Bounds, "low" | "high"> {
  let low = turn === 0 ? 0 : next[0].low;
  let high = turn === 0 ? 0 : next[0].high;
  let total = turn === 0 ? 0 : 1;
  for (let at = 0; at < next.length; at++) {
    const child = next[at];
    if (turn === 0) {
      const weight = odds ? odds[at] : 1;
      low += weight * child.low;
      high += weight * child.high;
      total += weight;
    } else {
      low = turn > 0 ? Math.max(low, child.low) : Math.min(low, child.low);
      high = turn > 0 ? Math.max(high, child.high) : Math.min(high, child.high);
    }
  }
  return { low: low / total, high: high / total };
}
