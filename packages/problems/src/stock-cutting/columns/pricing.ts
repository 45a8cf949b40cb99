import { bitset, defineProblem, solve } from "backtrail";
import { ascending } from "../model/job.ts";
import type { Knapsack } from "./knapsack.ts";

/** The bars of one stock, at some prices. */
export interface Priced {
  /** Bars worth more than was asked. */
  bars: number[][];
  /** No bar is worth more than this, in the knapsack's values. */
  ceiling: number;
}

const MOST_NODES = 20_000;
/** A move is `place * COPIES + copies`. */
const COPIES = 1 << 14;
const CLOSE = -1;

/** Up to `most` bars worth more than `wanted`, each with another longest piece, by following the table. */
export function readBars(
  knapsack: Knapsack,
  capacity: number,
  wanted: number,
  most: number,
): Priced {
  const { sizes, values, copies } = knapsack;
  const leads: { place: number; worth: number }[] = [];
  let ceiling = 0;
  for (let place = 0; place < sizes.length; place++) {
    if (sizes[place] > capacity) continue;
    const taken = bestCopies(knapsack, place, capacity, 1, copies[place]);
    const worth =
      taken * values[place] + knapsack.bound(place + 1, capacity - taken * sizes[place]);
    ceiling = Math.max(ceiling, worth);
    if (worth > wanted) leads.push({ place, worth });
  }
  const bars = leads
    .sort((a, b) => b.worth - a.worth)
    .slice(0, most)
    .map(({ place }) => followTable(knapsack, place, capacity))
    .filter(({ value }) => value > wanted)
    .map(({ moves }) => toItems(knapsack, moves));
  return { bars, ceiling };
}

/** For where the table promises more than it leads to: it may be rounded, and knows no conflicts. */
export function searchBars(
  knapsack: Knapsack,
  capacity: number,
  wanted: number,
  effort: number,
  ms: number,
): Priced {
  const bars: number[][] = [];
  const result = solve(
    bestBar,
    { knapsack, capacity, wanted },
    {
      strategy: "dfs",
      betterThan: wanted,
      limit: { nodes: effort * MOST_NODES, ms: Math.max(ms, 1) },
      onImproved: ({ moves }) => void bars.push(toItems(knapsack, moves.slice(0, -1))),
    },
  );
  if (result.status === "stopped") return { bars, ceiling: Infinity };
  return { bars, ceiling: result.status === "optimal" ? result.cost : wanted };
}

function toItems({ items }: Knapsack, moves: readonly number[]): number[] {
  const bar: number[] = [];
  for (const move of moves) {
    for (let copy = move % COPIES; copy > 0; copy--) bar.push(items[Math.floor(move / COPIES)]);
  }
  return bar.sort(ascending);
}

/** How many copies of an item, from `least` to `most`, the table favours. */
function bestCopies(
  knapsack: Knapsack,
  place: number,
  room: number,
  least: number,
  most: number,
): number {
  const [size, value] = [knapsack.sizes[place], knapsack.values[place]];
  let best = least;
  let bestWorth = -1;
  for (let taken = least; taken <= most && taken * size <= room; taken++) {
    const worth = taken * value + knapsack.bound(place + 1, room - taken * size);
    if (worth >= bestWorth) [best, bestWorth] = [taken, worth];
  }
  return best;
}

/** The best bar whose longest piece is at `first`, if the table is exact and no conflict is met. */
function followTable(
  knapsack: Knapsack,
  first: number,
  capacity: number,
): { moves: number[]; value: number } {
  const { sizes, values, copies, conflicts } = knapsack;
  const moves: number[] = [];
  const barred: number[] = [];
  let [room, value] = [capacity, 0];
  for (let place = first; place < sizes.length; place++) {
    if (sizes[place] > room || barred.includes(place)) continue;
    const taken = bestCopies(knapsack, place, room, place === first ? 1 : 0, copies[place]);
    if (taken === 0) continue;
    moves.push(place * COPIES + taken);
    barred.push(...conflicts[place]);
    room -= taken * sizes[place];
    value += taken * values[place];
  }
  return { moves, value };
}

interface Question {
  knapsack: Knapsack;
  capacity: number;
  wanted: number;
}

interface State {
  /** The first place that may still be taken, or CLOSE. */
  next: number;
  room: number;
  value: number;
  barred: Uint32Array;
}

/** The bar that is worth the most, with its pieces taken longest first. */
const bestBar = defineProblem<State, Question>({
  initial: ({ knapsack, capacity }) => ({
    next: 0,
    room: capacity,
    value: 0,
    barred: bitset.create(knapsack.sizes.length),
  }),

  moves({ next, room, value, barred }, offer, { knapsack, wanted }) {
    const { sizes, values, copies, firstShort } = knapsack;
    for (let place = next; place < sizes.length; place++) {
      if (sizes[place] > room || bitset.has(barred, place)) continue;
      if (next > 0 && place >= firstShort && value + knapsack.bound(place, room) <= wanted) break;
      for (
        let taken = Math.min(copies[place], Math.floor(room / sizes[place]));
        taken > 0;
        taken--
      ) {
        const rest = knapsack.bound(place + 1, room - taken * sizes[place]);
        if (value + taken * values[place] + rest > wanted) offer(place * COPIES + taken);
      }
    }
    if (value > wanted) offer(CLOSE);
  },

  apply(state, move, { knapsack }) {
    state.next = CLOSE;
    if (move === CLOSE) return;
    const [place, taken] = [Math.floor(move / COPIES), move % COPIES];
    state.next = place + 1;
    state.room -= taken * knapsack.sizes[place];
    state.value += taken * knapsack.values[place];
    for (const other of knapsack.conflicts[place]) bitset.add(state.barred, other);
  },

  isGoal: ({ next }) => next === CLOSE,

  maximize: {
    score: ({ value }) => value,
    scoreBound({ next, room, value }, { knapsack }) {
      if (next === CLOSE) return value;
      // The table leaves out the long items, which only an empty bar can take.
      return next === 0 ? Number.MAX_SAFE_INTEGER : value + knapsack.bound(next, room);
    },
  },
});
