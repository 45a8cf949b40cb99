// A tour, an ordering and a fleet, for TSPLIB's and Augerat's files: tuned, and as a beginner writes them.
import { bitset, defineProblem } from "backtrail";
import { range } from "../../shared/seeded.ts";

/** A negative distance marks an arc that cannot be used. */
export interface Network {
  size: number;
  distance: Int32Array;
  nearest: number[][];
  cheapestIn: number[];
}
export type Ordering = Network & { before: Uint32Array[] };
export type Fleet = Network & { vehicles: number; capacity: number; demand: number[] };

interface Visit {
  at: number;
  rest: number;
  open: Uint32Array;
}
type Drive = Visit & { load: number; used: number; unserved: number };
type Round = { at: number; visited: boolean[] };

export const numbersIn = (text: string): number[] =>
  (text.match(/-?\d+(\.\d+)?(e[+-]?\d+)?/g) ?? []).map(Number);
export const sum = (values: Iterable<number>): number =>
  [...values].reduce((total, value) => total + value, 0);
const meets = (one: Uint32Array, other: Uint32Array): boolean =>
  one.some((word, index) => word & other[index]);
const leg = ({ at }: { at: number }, to: number, { size, distance }: Network): number =>
  distance[at * size + to];
const home = ({ at }: { at: number }, { size, distance }: Network): number => distance[at * size];

function network(size: number, distances: number[]): Network {
  const distance = Int32Array.from(distances);
  const others = (stop: number): number[] => range(size).filter((other) => other !== stop);
  const nearest = range(size).map((from) =>
    others(from)
      .filter((to) => to > 0 && distance[from * size + to] >= 0)
      .sort((one, other) => distance[from * size + one] - distance[from * size + other]),
  );
  const cheapestIn = range(size).map((to) => {
    const usable = others(to)
      .map((from) => distance[from * size + to])
      .filter((length) => length >= 0);
    return usable.length > 0 ? Math.min(...usable) : 0;
  });
  return { size, distance, nearest, cheapestIn };
}

export function readTour(text: string): Network {
  const rows = numbersIn(text.split("NODE_COORD_SECTION")[1]);
  const stops = range(rows.length / 3).map((stop) => rows.slice(3 * stop + 1, 3 * stop + 3));
  return network(
    stops.length,
    stops.flatMap(([x, y]) => stops.map(([u, v]) => Math.round(Math.hypot(x - u, y - v)))),
  );
}

export function readOrdering(text: string): Ordering {
  const [size, ...distances] = numbersIn(text.split("EDGE_WEIGHT_SECTION")[1]);
  const before = range(size).map((stop) => {
    const set = bitset.create(size);
    for (const other of range(size)) if (distances[stop * size + other] < 0) bitset.add(set, other);
    return set;
  });
  return { ...network(size, distances), before };
}

export function readFleet(text: string): Fleet {
  const [size, vehicles, capacity, ...rest] = numbersIn(text);
  return { ...network(size, rest.slice(size)), vehicles, capacity, demand: rest.slice(0, size) };
}

const visit = {
  initial({ size, cheapestIn }: Network): Visit {
    const open = bitset.full(size);
    bitset.remove(open, 0);
    return { at: 0, rest: sum(cheapestIn), open };
  },
  apply(state: Visit, to: number, { cheapestIn }: Network): void {
    state.at = to;
    state.rest -= cheapestIn[to];
    bitset.remove(state.open, to);
  },
  isGoal: ({ open }: Visit): boolean => bitset.isEmpty(open),
  key: ["open", "at"] as const,
};

export const tour = defineProblem<Visit, Network>({
  ...visit,
  moves({ at, open }, offer, { nearest }) {
    for (const to of nearest[at]) if (bitset.has(open, to)) offer(to);
  },
  allows: ({ open }, to) => bitset.has(open, to),
  minimize: { cost: leg, finalCost: home, remainingBound: ({ rest }) => rest },
});

export const ordering = defineProblem<Visit, Ordering>({
  ...visit,
  moves({ at, open }, offer, { nearest, before }) {
    for (const to of nearest[at]) if (bitset.has(open, to) && !meets(before[to], open)) offer(to);
  },
  allows: ({ open }, to, { before }) => bitset.has(open, to) && !meets(before[to], open),
  minimize: { cost: leg, remainingBound: ({ rest }) => rest },
});

const canAddVehicle = ({ used, unserved }: Drive, { vehicles, capacity }: Fleet): boolean =>
  (vehicles - used) * capacity >= unserved;

/** A move below `size` drives on to that stop. One from `size` on starts a new vehicle for stop `move - size`. */
export const fleet = defineProblem<Drive, Fleet>({
  initial: (data) => ({ ...visit.initial(data), load: 0, used: 1, unserved: sum(data.demand) }),
  moves(state, offer, data) {
    const { open, load } = state;
    for (let to = bitset.next(open, 0); to >= 0; to = bitset.next(open, to + 1))
      if (load + data.demand[to] <= data.capacity) offer(to);
    if (!canAddVehicle(state, data)) return;
    for (let to = bitset.next(open, 0); to >= 0; to = bitset.next(open, to + 1))
      offer(data.size + to);
  },
  allows: (state, move, data) =>
    bitset.has(state.open, move % data.size) &&
    (move < data.size
      ? state.load + data.demand[move] <= data.capacity
      : canAddVehicle(state, data)),
  apply(state, move, data) {
    const to = move % data.size;
    if (move >= data.size) {
      state.load = 0;
      state.used++;
    }
    state.load += data.demand[to];
    state.unserved -= data.demand[to];
    visit.apply(state, to, data);
  },
  isGoal: visit.isGoal,
  key: ["open", "at"],
  dominance: { load: "less", used: "less" },
  minimize: {
    cost: (state, move, data) =>
      move < data.size
        ? leg(state, move, data)
        : home(state, data) + data.distance[move - data.size],
    finalCost: home,
    remainingBound: ({ rest }) => rest,
  },
});

export const beginnersTour = defineProblem<Round, Network>({
  initial: ({ size }: Network) => ({ at: 0, visited: range(size).map((stop) => stop === 0) }),
  moves({ visited }, offer) {
    visited.forEach((isDone, to) => isDone || offer(to));
  },
  apply(state, to) {
    state.at = to;
    state.visited[to] = true;
  },
  isGoal: ({ visited }) => visited.every(Boolean),
  minimize: { cost: leg, finalCost: home },
});

export const beginnersFleet = defineProblem<Round & { load: number }, Fleet>({
  initial: ({ size }: Fleet) => ({
    at: 0,
    load: 0,
    visited: range(size).map((stop) => stop === 0),
  }),
  moves({ at, load, visited }, offer, { demand, capacity }) {
    visited.forEach((isDone, to) => !isDone && load + demand[to] <= capacity && offer(to));
    if (at !== 0) offer(0);
  },
  apply(state, to, { demand }) {
    state.at = to;
    state.visited[to] = true;
    state.load = to === 0 ? 0 : state.load + demand[to];
  },
  isGoal: ({ visited }) => visited.every(Boolean),
  minimize: { cost: leg, finalCost: home },
});
