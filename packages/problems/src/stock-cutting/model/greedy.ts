import { type Batch, costOf, type Job, sizeOf, timesWithin } from "./job.ts";

/** What is still to cut, and from what. */
export interface Rest {
  demands: readonly number[];
  spare: readonly number[];
}

/** How many steps the search for one full bar may take, in each attempt. 0 is first-fit decreasing. */
const EFFORTS = [0, 300];
/** Tried for each bar. */
const MOST_STOCKS = 12;

/** The cheapest of a few greedy plans, if one gets by with the stock. `enough` ends the attempts. */
export function greedyPlan(job: Job, enough: number, rest = everything(job)): Batch[] | undefined {
  let best: Batch[] | undefined;
  for (const effort of EFFORTS) {
    const plan = fillBars(job, rest, effort / Math.min(job.stocks.length, MOST_STOCKS));
    if (plan && (!best || costOf(job, plan) < costOf(job, best))) best = plan;
    if (best && costOf(job, best) <= enough) break;
  }
  return best;
}

function everything(job: Job): Rest {
  return { demands: job.demands, spare: job.stocks.map(({ quantity }) => quantity) };
}

/**
 * Fills a bar around the longest piece left, from the stock that does it most cheaply, and repeats
 * that bar as often as it can. So the work follows the distinct lengths, not the quantities.
 */
export function fillBars(job: Job, rest: Rest, effort: number): Batch[] | undefined {
  const demands = [...rest.demands];
  const spare = [...rest.spare];
  const plan: Batch[] = [];
  let live = demands.flatMap((demand, item) => (demand > 0 ? [item] : []));
  while (live.length > 0) {
    let best: { stock: number; items: number[]; rate: number; waste: number } | undefined;
    for (let stock = 0, tried = 0; stock < spare.length && tried < MOST_STOCKS; stock++) {
      const { capacity, cost } = job.stocks[stock];
      if (spare[stock] === 0 || capacity < job.sizes[live[0]]) continue;
      // Stocks are sorted by this rate, which only a bar without waste reaches.
      if (best && cost / capacity > best.rate) break;
      tried++;
      const items = fullestBar(job.sizes, live, demands, capacity, effort);
      const size = sizeOf(job.sizes, items);
      const next = { stock, items, rate: cost / size, waste: capacity - size };
      if (!best || (next.rate - best.rate || next.waste - best.waste) < 0) best = next;
    }
    if (!best) return undefined;
    const count = Math.min(spare[best.stock], timesWithin(best.items, demands));
    for (const item of best.items) demands[item] -= count;
    spare[best.stock] -= count;
    plan.push({ stock: best.stock, items: best.items, count });
    live = live.filter((item) => demands[item] > 0);
  }
  return plan;
}

/** First fit, then up to `effort` exchanges that keep the first piece. `live` lists the items left. */
function fullestBar(
  sizes: readonly number[],
  live: readonly number[],
  demands: readonly number[],
  capacity: number,
  effort: number,
): number[] {
  const taken: number[] = [];
  const used = new Map<number, number>();
  let best: number[] = [];
  let leastRoom = capacity;
  let room = capacity;
  for (let from = 0, step = 0; step <= effort; step++) {
    for (;;) {
      const at = firstThatFits(sizes, live, from, room);
      if (at === live.length) break;
      const copies = (used.get(at) ?? 0) + 1;
      used.set(at, copies);
      taken.push(at);
      room -= sizes[live[at]];
      from = copies < demands[live[at]] ? at : at + 1;
    }
    if (room < leastRoom) [best, leastRoom] = [[...taken], room];
    if (room === 0 || taken.length <= 1) break;
    // Trading only the last piece for a shorter one seldom helps, so go back by two.
    for (let back = 0; back < 2 && taken.length > 1; back++) {
      const at = taken[taken.length - 1];
      taken.pop();
      used.set(at, (used.get(at) ?? 1) - 1);
      room += sizes[live[at]];
      from = at + 1;
    }
  }
  return best.map((at) => live[at]);
}

function firstThatFits(
  sizes: readonly number[],
  live: readonly number[],
  from: number,
  room: number,
): number {
  let high = live.length;
  while (from < high) {
    const middle = (from + high) >> 1;
    if (sizes[live[middle]] <= room) high = middle;
    else from = middle + 1;
  }
  return from;
}
