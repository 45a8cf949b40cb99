import type { RoutingProblem } from "./problem.ts";

const MOST_NEIGHBOURS = 60;

/** A stop, and then the stops that are nearest to it, in order. */
export function nearestTo(stop: number, { stops, next, distance }: RoutingProblem): number[] {
  const row = distance.subarray(stop * next.length, (stop + 1) * next.length);
  const nearest: number[] = [];
  for (const other of stops) {
    const isFull = nearest.length === MOST_NEIGHBOURS;
    if (other === stop || (isFull && row[other] >= row[nearest[MOST_NEIGHBOURS - 1]])) continue;
    let at = isFull ? MOST_NEIGHBOURS - 1 : nearest.length;
    for (; at > 0 && row[nearest[at - 1]] > row[other]; at--) nearest[at] = nearest[at - 1];
    nearest[at] = other;
  }
  return [stop, ...nearest];
}

/** The stops in an order in which each is near the one before, as far as any neighbour is left. */
export function byNearness(stops: readonly number[], neighbours: readonly number[][]): number[] {
  const order = new Set<number>();
  for (const first of stops) {
    let stop: number | undefined = first;
    for (
      ;
      stop !== undefined && !order.has(stop);
      stop = neighbours[stop].find((other) => !order.has(other))
    )
      order.add(stop);
  }
  return [...order];
}
