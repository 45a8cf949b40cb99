import { ROUNDING } from "../model/bounds.ts";
import type { Job } from "../model/job.ts";
import type { Subproblem } from "./subproblem.ts";

/**
 * What any prices prove, however badly the linear program was solved: at those prices the pieces
 * are `worth` so much in all, and no bar of a stock holds more than its ceiling. So a plan has bars
 * whose ceilings add up to the worth. The values are whole, and the ceilings exact.
 */
export interface Appraisal {
  worth: number;
  ceilings: readonly number[];
}

/**
 * What it costs to pour the worth into bars, on top of what is spent; with one stock, Farley's
 * bound. It is not rounded, and is `Infinity` where there is no plan.
 */
export function dualBound(
  job: Job,
  { least, most, spent, demands }: Subproblem,
  { worth, ceilings }: Appraisal,
): number {
  // First the bars that must be used, then those that hold it most cheaply.
  let cost = spent;
  let rest = worth * (1 - ROUNDING);
  job.stocks.forEach((supply, stock) => {
    cost += least[stock] * supply.cost;
    rest -= least[stock] * ceilings[stock];
  });
  const pieces = demands.reduce((a, b) => a + b);
  const rate = (stock: number): number => job.stocks[stock].cost / ceilings[stock];
  const useful = [...ceilings.keys()].filter((stock) => ceilings[stock] > 0);
  for (const stock of useful.sort((a, b) => rate(a) - rate(b))) {
    const bars = Math.min(pieces, most[stock] - least[stock]);
    const poured = Math.max(0, Math.min(rest, bars * ceilings[stock]));
    cost += poured * rate(stock);
    rest -= poured;
  }
  return rest > 0 ? Infinity : cost;
}
