import type { Network } from "./network.ts";
import { TailQueue } from "./tail-queue.ts";

/** How many neighbours a node has. A set of them fits a byte. */
const NEIGHBOURS = 6;
const MEMORIES = 1 << NEIGHBOURS;

/** The end of a walk: from `node`, left no later than `deadline`, back to the depot. */
export interface Tail {
  node: number;
  deadline: number;
  /** Its travel, less the price of each customer that it visits after `node`. */
  cost: number;
  /** The neighbours of `node` that it is known to visit, one bit each. */
  memory: number;
  rest: Tail | undefined;
  stops: number;
}

export interface Walks {
  /**
   * For each node, tails that get cheaper as their deadlines get earlier. There are none where the
   * prices pay for going round in circles.
   */
  tails?: Tail[][];
  /** The cheapest walk if there is one, or else a tail that goes round in circles. */
  witness: Tail | undefined;
  /** About how many arcs were tried. */
  work: number;
}

/**
 * A walk keeps to the windows as a tour does, but may skip customers, and may visit one again once
 * it has left that customer's neighbourhood: the ng-routes of Baldacci, Mingozzi and Roberti.
 * Every tour is a walk, so the cheapest walk bounds it. The function returned finds the cheapest
 * tails under the given prices, or `undefined` if that takes more than `mostWork`.
 */
export function walkFinder(
  network: Network,
): (prices: Float64Array, mostWork: number) => Walks | undefined {
  const { size, travel, earliest, latest } = network;
  const nodes = Array.from({ length: size }, (_, node) => node);
  const predecessors = nodes.map((to) =>
    nodes.filter((from) => travel[from * size + to] < Infinity),
  );
  const neighbours = nodes.map((node) => nearest(network, node));
  const bits = new Uint8Array(size * size);
  neighbours.forEach((near, node) => {
    near.forEach((other, index) => (bits[node * size + other] = 1 << index));
  });
  /** For a node and a memory: the least cost of a settled tail that remembers no more than that. */
  const settled = new Float64Array(size * MEMORIES);

  const isNeeded = ({ node, memory, cost }: Tail): boolean =>
    cost < settled[node * MEMORIES + memory];

  function remember({ node, memory }: Tail, from: number): number {
    let kept = bits[from * size + node];
    for (let left = memory; left !== 0; left &= left - 1) {
      kept |= bits[from * size + neighbours[node][31 - Math.clz32(left & -left)]];
    }
    return kept;
  }

  // Tails leave the queue latest deadline first, so a settled tail that costs no more and
  // remembers no more can stand in for any that follows.
  return (prices, mostWork) => {
    const tails = nodes.map((): Tail[] => []);
    const queue = new TailQueue(latest[size - 1], size * 32, isNeeded);
    settled.fill(Infinity);
    queue.push({
      node: size - 1,
      deadline: latest[size - 1],
      cost: 0,
      memory: 0,
      rest: undefined,
      stops: 0,
    });
    let work = size * NEIGHBOURS;
    for (let tail = queue.pop(); tail !== undefined; tail = queue.pop()) {
      const { node, memory } = tail;
      const row = node * MEMORIES;
      if (!isNeeded(tail)) continue;
      if (tail.cost < settled[row + MEMORIES - 1]) tails[node].push(tail);
      for (let wider = memory; wider < MEMORIES; wider = (wider + 1) | memory) {
        if (tail.cost < settled[row + wider]) settled[row + wider] = tail.cost;
      }
      work += NEIGHBOURS + predecessors[node].length;
      if (tail.stops > 2 * size) return { witness: tail, work };
      if (work > mostWork) return undefined;
      for (const from of predecessors[node]) {
        const length = travel[from * size + node];
        const deadline = Math.min(latest[from], tail.deadline - length);
        if (deadline < earliest[from] || (memory & bits[node * size + from]) !== 0) continue;
        const cost = tail.cost + length - prices[node];
        if (settled[from * MEMORIES] <= cost) continue;
        const kept = remember(tail, from);
        if (settled[from * MEMORIES + kept] <= cost) continue;
        queue.push({ node: from, deadline, cost, memory: kept, rest: tail, stops: tail.stops + 1 });
        work += NEIGHBOURS;
      }
    }
    return { tails, witness: tails[0].at(-1), work };
  };
}

/** The customers closest to a node, of those that may come either before or after it. */
function nearest({ size, shortest, earliest, latest }: Network, node: number): number[] {
  const mayPrecede = (first: number, second: number): boolean =>
    earliest[first] + shortest[first * size + second] <= latest[second];
  const roundTrip = (other: number): number =>
    shortest[node * size + other] + shortest[other * size + node];
  return Array.from({ length: size }, (_, other) => other)
    .filter((other) => other !== node && mayPrecede(node, other) && mayPrecede(other, node))
    .sort((one, other) => roundTrip(one) - roundTrip(other))
    .slice(0, NEIGHBOURS);
}
