import type { ColoringInput } from "./input.ts";

/** Vertices are numbered from 0 here. */
export interface Graph {
  size: number;
  neighbours: Uint16Array[];
  /** The same as sets: `words` words for each vertex. */
  adjacency: Int32Array;
  words: number;
}

/** Each vertex has its neighbours in the order of the edges. */
export function toGraph({ vertices: size, edges }: ColoringInput): Graph {
  const words = Math.ceil(size / 32);
  const adjacency = new Int32Array(size * words);
  const degrees = new Int32Array(size);
  const ends = new Uint16Array(2 * edges.length);
  let length = 0;
  for (let index = 0; index < edges.length; index++) {
    const one = edges[index][0] - 1;
    const other = edges[index][1] - 1;
    if (adjacency[one * words + (other >> 5)] & (1 << other)) continue;
    adjacency[one * words + (other >> 5)] |= 1 << other;
    adjacency[other * words + (one >> 5)] |= 1 << one;
    degrees[(ends[length++] = one)]++;
    degrees[(ends[length++] = other)]++;
  }
  const all = new Uint16Array(length);
  const next = new Int32Array(size);
  for (let vertex = 1; vertex < size; vertex++)
    next[vertex] = next[vertex - 1] + degrees[vertex - 1];
  for (let at = 0; at < length; at++) all[next[ends[at]]++] = ends[at ^ 1];
  const neighbours = Array.from(next, (end, vertex) => all.slice(end - degrees[vertex], end));
  return { size, neighbours, adjacency, words };
}

export function areAdjacent({ adjacency, words }: Graph, one: number, other: number): boolean {
  return (adjacency[one * words + (other >> 5)] & (1 << other)) !== 0;
}

/**
 * The vertices that can be colored last, and in which order, without ever needing more than
 * `colors`: each has fewer than that many neighbours among the other vertices and those before it.
 */
export function fringe({ size, neighbours }: Graph, colors: number): number[] {
  const degrees = neighbours.map(({ length }) => length);
  const peeled = Array.from({ length: size }, (_, vertex) => vertex).filter(
    (vertex) => degrees[vertex] < colors,
  );
  for (const vertex of peeled) {
    for (const other of neighbours[vertex]) if (degrees[other]-- === colors) peeled.push(other);
  }
  return peeled.reverse();
}
