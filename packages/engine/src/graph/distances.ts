import { Heap } from "../tables/heap.ts";
import type { Graph } from "./graph.ts";

/** Work on a graph yields after so many nodes, so that limits are kept. */
export const SLICE = 256;

/** The least cost from each node to the end of a path, by Dijkstra's algorithm backward from the goals. */
export function* distancesToGoal(graph: Graph): Generator<undefined, Float64Array> {
  const { meter, steps, finals } = graph;
  const distances = meter.allocate(Float64Array, graph.size).fill(Infinity);
  const { used } = meter;
  const { starts, edges, sources } = graph.arrivals();
  const heap = new Heap(meter);
  for (const goal of graph.goals) heap.push((distances[goal] = finals[goal]), 0, goal);
  const relax = (): void => {
    const distance = heap.leastKey;
    const node = heap.pop();
    if (distance > distances[node]) return;
    for (let at = starts[node]; at < starts[node + 1]; at++) {
      const through = distance + steps[edges[at]];
      if (through < distances[sources[at]])
        heap.push((distances[sources[at]] = through), 0, sources[at]);
    }
  };
  while (heap.size > 0) {
    for (let left = SLICE; left > 0 && heap.size > 0; left--) relax();
    yield;
  }
  meter.used = used;
  return distances;
}
