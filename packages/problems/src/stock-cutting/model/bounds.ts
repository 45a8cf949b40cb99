import type { Job } from "./job.ts";

/** More than the relative error of any sum here, so that rounding never lifts a bound. */
export const ROUNDING = 1e-12;

/** The least cost that a plan can have, given that it costs at least `bound`. */
export function roundUp(bound: number, { costStep }: Job): number {
  return Math.max(0, Math.ceil((bound / costStep) * (1 - ROUNDING))) * costStep;
}

/** What `volume` would cost if pieces could be poured into the bars, of which `spare` are left. */
export function volumeBound(job: Job, volume: number, spare: (stock: number) => number): number {
  let cost = 0;
  let rest = volume * (1 - ROUNDING);
  for (let stock = 0; stock < job.stocks.length && rest > 0; stock++) {
    const { capacity, cost: price } = job.stocks[stock];
    const held = Math.min(rest, spare(stock) * capacity);
    cost += (held / capacity) * price;
    rest -= held;
  }
  return rest > 0 ? Infinity : roundUp(cost, job);
}

/** A bound from sums alone: `Infinity` where the stock cannot be enough. */
export function quickBound(job: Job): number {
  const { sizes, demands, stocks } = job;
  if (!stocks.some(({ capacity }) => capacity >= sizes[0])) return Infinity;
  const volume = sizes.reduce((sum, size, item) => sum + size * demands[item], 0);
  const poured = volumeBound(job, volume, (stock) => stocks[stock].quantity);
  if (stocks.length > 1) return poured;
  const bars = fewestBars(job, stocks[0].capacity);
  return bars > stocks[0].quantity ? Infinity : Math.max(poured, bars * stocks[0].cost);
}

/**
 * For each item, looks only at pieces of its size or more. A bar holds only so many of them, and
 * one too long to share with that item fills a bar alone (Martello and Toth's L2).
 */
function fewestBars({ sizes, demands }: Job, capacity: number): number {
  const counts = [0];
  const volumes = [0];
  sizes.forEach((size, item) => {
    counts.push(counts[item] + demands[item]);
    volumes.push(volumes[item] + demands[item] * size);
  });
  let best = 0;
  let alone = sizes.length;
  sizes.forEach((size, item) => {
    while (alone > 0 && sizes[alone - 1] + size <= capacity) alone--;
    const first = Math.min(alone, item + 1);
    const shared = volumes[item + 1] * (1 - ROUNDING) - volumes[first];
    const byCount = (counts[item + 1] - counts[first]) / Math.floor(capacity / size);
    best = Math.max(best, counts[first] + Math.ceil(Math.max(shared / capacity, byCount)));
  });
  return best;
}
