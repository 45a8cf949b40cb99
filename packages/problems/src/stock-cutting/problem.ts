import { defineProblem } from "backtrail";
import { quickBound, volumeBound } from "./model/bounds.ts";
import { type Batch, costOf, type Job, type ScaledOrder, scaleOrder } from "./model/job.ts";
import { toPlan } from "./model/plan.ts";
import type { Order, Plan } from "./order.ts";
import { FULL_EFFORT, polish } from "./polish/polish.ts";

/** The jobs end to end: job j's items start at `firstItem[j]`, and its stocks at `firstStock[j]`. */
export interface Data extends ScaledOrder {
  firstItem: number[];
  firstStock: number[];
  /** A bound on each job's cost. */
  least: number[];
}

export interface State {
  job: number;
  /** Of each item, how many are still to cut. */
  left: Int32Array;
  /** Of each stock, how many bars are left, or -1 for no limit. */
  spare: Float64Array;
  /** What the open bar can still take. 0 between bars, where `left` alone tells states apart. */
  room: number;
  /** A bar is cut longest first, so this is the first item that it may still take. */
  from: number;
}

/** A move of 0 or more cuts that item from the open bar. `~stock` opens a bar for the longest piece left. */
type Move = number;

/**
 * Bar by bar. A bar is closed only when no piece that is left fits it: moving such a piece in
 * never costs more, so some cheapest plan is among those searched.
 */
export const problem = defineProblem<State, Data, Order, Move, Plan>({
  prepare(order) {
    const scaled = scaleOrder(order);
    const starts = (count: (job: Job) => number): number[] => {
      let sum = 0;
      return [0, ...scaled.jobs.map((job) => (sum += count(job)))];
    };
    return {
      ...scaled,
      firstItem: starts((job) => job.sizes.length),
      firstStock: starts((job) => job.stocks.length),
      least: scaled.jobs.map(quickBound),
    };
  },

  initial: ({ jobs }) => ({
    job: 0,
    left: Int32Array.from(jobs.flatMap((job) => job.demands)),
    spare: Float64Array.from(
      jobs.flatMap((job) => job.stocks),
      ({ quantity }) => (quantity === Infinity ? -1 : quantity),
    ),
    room: 0,
    from: 0,
  }),

  moves({ job, left, spare, room, from }, offer, { jobs, firstItem, firstStock, least }) {
    const { sizes, stocks } = jobs[job];
    const base = firstItem[job];
    if (room > 0) {
      for (let item = from; item < sizes.length; item++) {
        if (left[base + item] > 0 && sizes[item] <= room) offer(item);
      }
    } else if (!least.includes(Infinity)) {
      const longest = sizes[longestLeft(left, base)];
      const isLeft = (stock: number): boolean => spare[firstStock[job] + stock] !== 0;
      stocks.forEach(({ length, capacity }, stock) => {
        if (capacity < longest) return;
        // Of two stocks of one length, the cheaper is used up first.
        const first = stocks.findIndex((other, at) => other.length === length && isLeft(at));
        if (first === stock) offer(~stock);
      });
    }
  },

  apply(state, move, { jobs, firstItem, firstStock }) {
    const { left, spare } = state;
    const { sizes, stocks } = jobs[state.job];
    const base = firstItem[state.job];
    state.from = move;
    if (move < 0) {
      if (spare[firstStock[state.job] + ~move] > 0) spare[firstStock[state.job] + ~move]--;
      state.room = stocks[~move].capacity;
      state.from = longestLeft(left, base);
    }
    left[base + state.from]--;
    state.room -= sizes[state.from];

    let shortest = sizes.length - 1;
    while (shortest >= 0 && left[base + shortest] === 0) shortest--;
    if (shortest >= 0 && sizes[shortest] <= state.room) {
      return shortest < state.from ? false : undefined;
    }
    state.room = state.from = 0;
    if (shortest < 0) state.job++;
  },

  isGoal: ({ job }, { jobs }) => job === jobs.length,

  minimize: {
    cost: ({ job }, move, { jobs, costScale }) =>
      move < 0 ? jobs[job].stocks[~move].cost / costScale : 0,

    remainingBound({ job, left, spare, room }, { jobs, firstItem, firstStock, least, costScale }) {
      if (job === jobs.length) return 0;
      const { sizes, demands } = jobs[job];
      let volume = -room;
      let untouched = true;
      for (let item = 0; item < sizes.length; item++) {
        volume += sizes[item] * left[firstItem[job] + item];
        untouched &&= left[firstItem[job] + item] === demands[item];
      }
      const bars = (stock: number): number => {
        const count = spare[firstStock[job] + stock];
        return count < 0 ? Infinity : count;
      };
      let bound = untouched ? least[job] : volumeBound(jobs[job], volume, bars);
      for (let later = job + 1; later < jobs.length; later++) bound += least[later];
      return bound / costScale;
    },
  },

  key: ["job", "left", "spare", "room", "from"],

  answer(_state, moves, data) {
    const effort = FULL_EFFORT / 50 / data.jobs.length;
    const batches = replay(moves, data.jobs);
    const plans = data.jobs.map((job, index) => {
      const polished = polish(job, batches[index], effort);
      // The answer must cost what its moves do.
      return costOf(job, polished) === costOf(job, batches[index]) ? polished : batches[index];
    });
    return toPlan(data, plans);
  },
});

export function longestLeft(left: ArrayLike<number>, base: number): number {
  let item = 0;
  while (left[base + item] === 0) item++;
  return item;
}

/** Each move cuts one piece, so the jobs take their moves in turn, as far as they go. */
export function replay(moves: readonly Move[], jobs: readonly Job[]): Batch[][] {
  let next = 0;
  return jobs.map(({ demands }) => {
    const left = [...demands];
    const bars: { stock: number; items: number[]; count: 1 }[] = [];
    for (
      let pieces = demands.reduce((a, b) => a + b);
      pieces > 0 && next < moves.length;
      pieces--
    ) {
      const move = moves[next++];
      if (move < 0) bars.push({ stock: ~move, items: [], count: 1 });
      const item = move < 0 ? longestLeft(left, 0) : move;
      bars[bars.length - 1].items.push(item);
      left[item]--;
    }
    return bars;
  });
}
