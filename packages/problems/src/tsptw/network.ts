import type { Limits } from "backtrail";
import { toTicks } from "./clock.ts";
import type { TsptwInput } from "./input.ts";

/**
 * An instance in ticks. Node 0 is the depot as the tour leaves it, and the last node is the depot
 * as the tour comes back. Matrices are flat: `from * size + to`.
 */
export interface Network {
  size: number;
  /** Each node's number in the input. */
  original: number[];
  /** Infinity where no tour can use the arc. */
  travel: Float64Array;
  /** The least travel by way of any customers, which may be less than the direct arc's. */
  shortest: Float64Array;
  earliest: Float64Array;
  latest: Float64Array;
}

export function toNetwork(
  { travel, windows }: TsptwInput,
  scale: number,
  limits?: Limits,
): Network {
  const size = travel.length + 1;
  const end = size - 1;
  const original = Array.from({ length: size }, (_, node) => node % end);
  const arcs = new Float64Array(size * size).fill(Infinity);
  for (let from = 0; from < end; from++) {
    for (let to = 1; to < size; to++) {
      if (from !== original[to])
        arcs[from * size + to] = toTicks(travel[from][original[to]], scale);
    }
  }
  const earliest = Float64Array.from(original, (node) => toTicks(windows[node][0], scale));
  const latest = Float64Array.from(original, (node) => toTicks(windows[node][1], scale, Math.ceil));
  // With no customers the tour stays where it is.
  if (end === 1) arcs[end] = 0;
  return {
    size,
    original,
    travel: arcs,
    shortest: shortestPaths(arcs, earliest, latest, limits),
    earliest,
    latest,
  };
}

/** Floyd and Warshall's algorithm, but not by way of a customer who would be reached too late. */
function shortestPaths(
  travel: Float64Array,
  earliest: Float64Array,
  latest: Float64Array,
  limits: Limits | undefined,
): Float64Array {
  const size = latest.length;
  const shortest = travel.slice();
  for (let node = 0; node < size; node++) shortest[node * size + node] = 0;
  for (let via = 1; via < size - 1; via++) {
    limits?.check();
    for (let from = 0; from < size - 1; from++) {
      const first = shortest[from * size + via];
      if (earliest[from] + first > latest[via]) continue;
      for (let to = 1, direct = from * size + 1, second = via * size + 1; to < size; to++) {
        const length = first + shortest[second++];
        if (length < shortest[direct]) shortest[direct] = length;
        direct++;
      }
    }
  }
  return shortest;
}

/** The same network with its customers numbered by deadline. */
export function byDeadline(network: Network): Network {
  const { size, original, earliest, latest } = network;
  const customers = Array.from({ length: size - 2 }, (_, index) => index + 1);
  customers.sort((one, other) => latest[one] - latest[other]);
  const order = [0, ...customers, size - 1];
  const reorder = (matrix: Float64Array): Float64Array =>
    matrix.map((_, cell) => matrix[order[Math.floor(cell / size)] * size + order[cell % size]]);
  return {
    size,
    original: order.map((node) => original[node]),
    travel: reorder(network.travel),
    shortest: reorder(network.shortest),
    earliest: Float64Array.from(order, (node) => earliest[node]),
    latest: Float64Array.from(order, (node) => latest[node]),
  };
}

/** For each node, the most that the shortest path to a customer takes. */
export function farthestCustomers({ size, shortest }: Network): Float64Array {
  return Float64Array.from({ length: size }, (_, from) =>
    Math.max(0, ...shortest.subarray(from * size + 1, (from + 1) * size - 1)),
  );
}
