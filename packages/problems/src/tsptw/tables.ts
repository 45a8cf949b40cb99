import type { Limits } from "backtrail";
import { type Bound, buildBound } from "./bound.ts";
import { ticksPerUnit } from "./clock.ts";
import type { TsptwInput } from "./input.ts";
import { farthestCustomers, type Network, toNetwork } from "./network.ts";
import { tighten } from "./tighten.ts";

/** Times are in ticks, and customers are numbered by deadline. */
export interface Tables extends Network {
  input: TsptwInput;
  /** The ticks in one unit of time. */
  scale: number;
  /** The depot as the tour comes back to it. */
  end: number;
  /** For each node, the set of nodes that may follow it. */
  successors: Uint32Array;
  farthest: Float64Array;
  bound: Bound;
}

export function buildTables(input: TsptwInput, limits?: Limits): Tables {
  const scale = ticksPerUnit(input);
  const network = tighten(toNetwork(input, scale, limits), limits);
  const { size, original, travel, shortest, earliest, latest } = network;
  const words = Math.ceil(size / 32);
  const successors = new Uint32Array(size * words);
  travel.forEach((length, arc) => {
    const [from, to] = [Math.floor(arc / size), arc % size];
    if (length < Infinity) successors[from * words + (to >> 5)] |= 1 << to;
  });
  return {
    size,
    original,
    travel,
    shortest,
    earliest,
    latest,
    input,
    scale,
    end: size - 1,
    successors,
    farthest: farthestCustomers(network),
    bound: buildBound(network, limits),
  };
}

/** Whether, from `node` at `time`, every other unvisited node can still be reached in time. */
export function reachesAll(
  { size, shortest, latest, farthest }: Tables,
  unvisited: Uint32Array,
  node: number,
  time: number,
): boolean {
  const safe = time + farthest[node];
  for (let word = 0; word < unvisited.length; word++) {
    for (let bits = unvisited[word] | 0; bits !== 0; bits &= bits - 1) {
      const other = word * 32 + 31 - Math.clz32(bits & -bits);
      // Deadlines only get later from here on.
      if (latest[other] >= safe) return true;
      if (time + shortest[node * size + other] > latest[other]) return false;
    }
  }
  return true;
}
