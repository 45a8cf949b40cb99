import { roundUp } from "../model/bounds.ts";
import { type Batch, type Job, sizeOf } from "../model/job.ts";
import { dualBound } from "./dual-bound.ts";
import { toKnapsack } from "./knapsack.ts";
import type { Master, MasterSolution } from "./master.ts";
import { price } from "./pricing.ts";
import type { Column, Subproblem } from "./subproblem.ts";

/** What the subproblems of one job share. */
export interface Context {
  job: Job;
  master: Master;
  /** Only plans that cost less are of interest. */
  cutoff(): number;
  /** 0 or less once the run is to stop. */
  msLeft(): number;
}

export interface Relaxation {
  /** No plan of the subproblem that is under the cutoff costs less. */
  bound: number;
  /** A plan with fractions of bars, unless the bound reached the cutoff or the work was cut short. */
  solution?: { batches: Batch[]; subproblem: Subproblem };
}

const MOST_PENALTY = 1e6;
/** Amounts closer than this to a whole number are taken for it. */
export const NEARLY = 1e-6;

/**
 * Column generation. `relaxation` holds a valid bound from the start, and is improved in place;
 * there is a pause after each round.
 */
export function* relax(
  context: Context,
  subproblem: Subproblem,
  relaxation: Relaxation,
): Generator<void> {
  const { job, master } = context;
  const center = { prices: subproblem.start.prices, bound: -Infinity };
  const isOpen = (): boolean => relaxation.bound < context.cutoff() && context.msLeft() > 0;

  const generate = (
    prices: readonly number[],
    solution: MasterSolution,
    thorough: boolean,
  ): number => {
    const { columns, bound } = findColumns(job, subproblem, prices, solution, thorough);
    if (bound > center.bound) Object.assign(center, { prices, bound });
    relaxation.bound = Math.max(relaxation.bound, roundUp(bound, job));
    return master.add(columns);
  };

  if (subproblem.demands.every((demand) => demand === 0)) {
    relaxation.solution = { batches: [], subproblem };
    relaxation.bound = Math.max(relaxation.bound, subproblem.spent);
    return;
  }
  master.load(subproblem);
  for (let penalty = 2; isOpen(); yield) {
    const solution = master.solve(context.msLeft());
    if (!solution) return;
    const { prices, missing, amounts } = solution;
    const cost = subproblem.spent + solution.cost;
    const settled = missing < NEARLY && cost - center.bound < 1e-7 * job.costStep;
    if (!settled) {
      const alpha = 0.5;
      const smoothed = prices.map(
        (value, item) => alpha * center.prices[item] + (1 - alpha) * value,
      );
      if (
        (alpha > 0 && generate(smoothed, solution, false) > 0) ||
        generate(prices, solution, true) > 0
      )
        continue;
    }
    if (!isOpen()) return;
    if (missing >= NEARLY) {
      generate(ofScarceItems(job, subproblem, prices), solution, true);
      if (penalty >= MOST_PENALTY) return;
      master.setPenalty((penalty *= 16));
      continue;
    }
    const batches = master.columns.flatMap((column, index) =>
      amounts[index] > NEARLY ? { ...column, count: amounts[index] } : [],
    );
    relaxation.solution = {
      batches,
      subproblem: { ...subproblem, start: master.start(center.prices) },
    };
    return;
  }
}

/** To prove that there is no plan, what fits a stock that cannot run out must be worth nothing. */
function ofScarceItems(
  job: Job,
  { sizes, demands, most }: Subproblem,
  prices: readonly number[],
): number[] {
  const pieces = demands.reduce((a, b) => a + b);
  const plenty = Math.max(
    ...job.stocks.map(({ capacity }, stock) => (most[stock] >= pieces ? capacity : 0)),
  );
  return prices.map((value, item) => (sizes[item] > plenty ? value : 0));
}

/** Columns that would improve the solution, sought at `prices`, and the bound that those prove. */
function findColumns(
  job: Job,
  subproblem: Subproblem,
  prices: readonly number[],
  solution: MasterSolution,
  thorough: boolean,
): { columns: Column[]; bound: number } {
  const { demands, most } = subproblem;
  const longest = Math.max(
    ...job.stocks.map(({ capacity }, stock) => (most[stock] > 0 ? capacity : 1)),
  );
  const dearest = Math.max(1, ...job.stocks.map(({ cost }) => cost));
  // 30 bits are the fastest, and enough unless rounding each price down adds up to a step of cost.
  const coarse = demands.reduce((a, b) => a + b) * (dearest / job.costStep) < 1e6;
  const knapsack = toKnapsack(subproblem, prices, longest, coarse ? 1e9 : 1e14);

  const columns: (Column & { gain: number })[] = [];
  const ceilings = job.stocks.map(({ capacity }, stock) => {
    if (most[stock] === 0) return 0;
    const hurdle = solution.hurdles[stock] + dearest * (coarse ? 1e-8 : 1e-11);
    const wanted = Math.max(0, Math.floor(hurdle * knapsack.scale));
    const { bars, ceiling } = price(knapsack, capacity, wanted, thorough);
    for (const items of bars) {
      const gain = sizeOf(solution.prices, items) - hurdle;
      if (gain > 0) columns.push({ stock, items, gain });
    }
    return ceiling;
  });
  const worth = knapsack.items.reduce(
    (sum, item, place) => sum + demands[item] * knapsack.values[place],
    0,
  );

  const uses = demands.map(() => 0);
  const chosen = columns
    .sort((a, b) => b.gain - a.gain)
    .filter(({ items }) => {
      if (items.some((item) => uses[item] >= 1000)) return false;
      for (const item of new Set(items)) uses[item]++;
      return true;
    })
    .slice(0, 200)
    .map(({ stock, items }) => ({ stock, items }));
  return { columns: chosen, bound: dualBound(job, subproblem, worth, ceilings) };
}
