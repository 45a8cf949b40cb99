import type { TsptwInput } from "backtrail/problems/tsptw";

/**
 * Customers scattered on a 50 × 50 square, each with a window about `width` wide around the time at
 * which a tour by second-nearest neighbours gets there. That is how Dumas and others made theirs.
 */
export function scatterCustomers(customers: number, width: number, seed = 1): TsptwInput {
  const below = (limit: number): number => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const places = Array.from({ length: customers + 1 }, () => [below(50), below(50)]);
  const travel = places.map(([x, y]) =>
    places.map(([toX, toY]) => Math.round(Math.hypot(x - toX, y - toY))),
  );
  const windows = places.map((): [number, number] => [0, 0]);
  const unvisited = [...places.keys()].slice(1);
  let [at, time] = [0, 0];
  while (unvisited.length > 0) {
    unvisited.sort((one, other) => travel[at][one] - travel[at][other]);
    const [next] = unvisited.splice(Math.min(1, unvisited.length - 1), 1);
    time += travel[at][next];
    windows[next] = [Math.max(0, time - below(width)), time + below(width)];
    at = next;
  }
  windows[0] = [0, time + travel[at][0] + width];
  return { travel, windows };
}
