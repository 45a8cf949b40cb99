export interface Cities {
  size: number;
  /** From row to column. */
  distance: Int32Array;
  /** The shortest way out of each city. */
  cheapest: Int32Array;
}

/** Branch and bound: what is left costs at least the cheapest way out of each city still to be left. */
export function shortestTour({ size, distance, cheapest }: Cities): number {
  let best = 2 ** 30 - 1;
  function extend(city: number, unvisited: number, length: number, atLeast: number): void {
    if (unvisited === 0) {
      best = Math.min(best, length + distance[city * size]);
      return;
    }
    const rest = atLeast - cheapest[city];
    for (let open = unvisited; open; open &= open - 1) {
      const next = 31 - Math.clz32(open & -open);
      const further = length + distance[city * size + next];
      if (further + rest < best) extend(next, unvisited ^ (1 << next), further, rest);
    }
  }
  extend(
    0,
    (1 << size) - 2,
    0,
    cheapest.reduce((sum, way) => sum + way),
  );
  return best;
}
