import type { ColoringInput } from "./input.ts";

/** Vertices are numbered from 0 here. */
export interface Graph {
  size: number;
  neighbours: Uint16Array[];
  /** The same as sets: `words` words for each vertex. */
  adjacency: Int32Array;
  words: number;
}

export function toGraph({ vertices: size, edges }: ColoringInput): Graph {
  const words = Math.ceil(size / 32);
  const adjacency = new Int32Array(size * words);
  const lists = Array.from({ length: size }, (): number[] => []);
  const join = (from: number, to: number): void => {
    if (adjacency[from * words + (to >> 5)] & (1 << to)) return;
    adjacency[from * words + (to >> 5)] |= 1 << to;
    lists[from].push(to);
  };
  for (const [one, other] of edges) {
    join(one - 1, other - 1);
    join(other - 1, one - 1);
  }
  return { size, neighbours: lists.map((list) => Uint16Array.from(list)), adjacency, words };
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
