import type { Limits } from "backtrail";
import { areAdjacent, type Graph } from "./graph.ts";

/** How many pairs of vertices may be looked at before the largest clique so far will have to do. */
const MOST_PAIRS = 3e7;

/** A large clique: the best of those grown greedily from each vertex, highest degree first. */
export function findClique(graph: Graph, limits?: Limits): number[] {
  const { size, neighbours } = graph;
  const seeds = Array.from({ length: size }, (_, vertex) => vertex);
  seeds.sort((one, other) => neighbours[other].length - neighbours[one].length);
  /** For each candidate, how many of the others it is adjacent to. */
  const degrees = new Int32Array(size);
  let largest: number[] = [];
  let pairs = 0;

  function tally(candidates: number[], others: number[], change: number): void {
    for (const vertex of candidates) {
      for (const other of others) if (areAdjacent(graph, vertex, other)) degrees[vertex] += change;
    }
    pairs += candidates.length * others.length;
  }

  for (const seed of seeds) {
    if (neighbours[seed].length < largest.length || pairs > MOST_PAIRS) break;
    limits?.check();
    const clique = [seed];
    let candidates = Array.from(neighbours[seed]);
    for (const vertex of candidates) degrees[vertex] = 0;
    tally(candidates, candidates, 1);
    while (candidates.length > 0 && clique.length + candidates.length > largest.length) {
      const next = candidates.reduce((best, one) => (degrees[one] > degrees[best] ? one : best));
      clique.push(next);
      const dropped = candidates.filter((vertex) => !areAdjacent(graph, next, vertex));
      candidates = candidates.filter((vertex) => areAdjacent(graph, next, vertex));
      tally(candidates, dropped, -1);
    }
    if (clique.length > largest.length) largest = clique;
  }
  return largest;
}
