import { ROUNDING, roundUp } from "../model/bounds.ts";
import type { Job } from "../model/job.ts";
import type { Appraisal } from "./dual-bound.ts";

/** For each stock, a range of numbers of bars. Both ends are finite. */
export interface Range {
  least: readonly number[];
  most: readonly number[];
}

export interface Purchase {
  /** How many bars of each stock, if some purchase costs less than the cutoff. */
  bars?: number[];
  /** No purchase in the range costs less. It is 0 where the search was cut short. */
  bound: number;
  steps: number;
}

const MOST_STEPS = 20_000;

/**
 * The cheapest whole numbers of bars that hold the worth of every appraisal. The search spreads
 * out from `near`, so that what it finds first is likely to be a plan too.
 */
export function cheapestPurchase(
  job: Job,
  { least, most }: Range,
  appraisals: readonly Appraisal[],
  near: readonly number[],
  cutoff: number,
): Purchase {
  const { stocks } = job;
  // Bars that are sure to be there: those that must be bought, and all that are free.
  const bars = stocks.map(({ cost }, stock) => (cost === 0 ? most[stock] : least[stock]));
  // The stock with the most bars comes last, where its number is worked out and not searched for.
  const open = [...stocks.keys()]
    .filter((stock) => bars[stock] < most[stock])
    .sort((a, b) => near[a] - near[b]);
  const tails = appraisals.map(({ ceilings }) => {
    const [held, rate] = [[0], [Infinity]];
    for (const stock of open.toReversed()) {
      held.unshift(held[0] + (most[stock] - bars[stock]) * ceilings[stock]);
      rate.unshift(Math.min(rate[0], stocks[stock].cost / ceilings[stock]));
    }
    return { ceilings, held, rate };
  });
  const rests = Array.from({ length: open.length + 1 }, () => new Float64Array(tails.length));
  appraisals.forEach(({ worth, ceilings }, at) => {
    rests[0][at] = bars.reduce(
      (rest, count, stock) => rest - count * ceilings[stock],
      worth * (1 - ROUNDING),
    );
  });
  const best: Purchase = { bound: cutoff, steps: 0 };

  const choose = (depth: number, spent: number): void => {
    const rest = rests[depth];
    if (depth === open.length) {
      if (spent < best.bound) Object.assign(best, { bars: [...bars], bound: spent });
      return;
    }
    const stock = open[depth];
    let [fewest, enough] = [0, 0];
    tails.forEach(({ ceilings, held }, at) => {
      const over = rest[at] - held[depth + 1];
      if (over > 0) fewest = Math.max(fewest, Math.ceil(over / ceilings[stock]));
      if (ceilings[stock] > 0) enough = Math.max(enough, Math.ceil(rest[at] / ceilings[stock]));
    });
    enough = Math.min(enough, most[stock] - least[stock]);

    /** Tries so many more bars, and gives a bound on that, which is convex in their number. */
    const visit = (more: number): number => {
      let extra = 0;
      for (let at = 0; at < tails.length; at++) {
        const left = (rests[depth + 1][at] = rest[at] - more * tails[at].ceilings[stock]);
        const rate = tails[at].rate[depth + 1];
        if (left > 0 && rate < Infinity) extra = Math.max(extra, left * rate);
      }
      const cost = spent + more * stocks[stock].cost;
      bars[stock] = least[stock] + more;
      if (roundUp(cost + extra, job) < best.bound) choose(depth + 1, cost);
      return cost + extra;
    };
    const middle = Math.max(fewest, Math.min(enough, Math.round(near[stock]) - least[stock]));
    const sides = [
      { more: middle, step: 1, last: Infinity },
      { more: middle - 1, step: -1, last: Infinity },
    ];
    for (let side = sides.shift(); side && best.steps++ < MOST_STEPS; side = sides.shift()) {
      if (side.more < fewest || side.more > enough) continue;
      const bound = visit(side.more);
      if (bound >= side.last && roundUp(bound, job) >= best.bound) continue;
      sides.push({ more: side.more + side.step, step: side.step, last: bound });
    }
  };
  if (tails.some(({ held }, at) => rests[0][at] > held[0])) return best;
  choose(
    0,
    bars.reduce((sum, count, stock) => sum + count * stocks[stock].cost, 0),
  );
  return best.steps > MOST_STEPS ? { ...best, bound: 0 } : best;
}
