import { ROUNDING } from "../model/bounds.ts";
import type { Job } from "../model/job.ts";
import type { Subproblem } from "./subproblem.ts";

/**
 * What any prices prove, however badly the linear program was solved. At those prices the pieces
 * are `worth` so much in all, and no bar of a stock holds more than its ceiling; both are whole
 * numbers. A plan costs at least what it takes to pour that worth into bars. With one stock this is
 * Farley's bound.
 *
 * It counts what is already spent, is not rounded, and is `Infinity` where there is no plan.
 */
export function dualBound(
  job: Job,
  { least, most, spent }: Subproblem,
  worth: number,
  ceilings: readonly number[],
): number {
  // First the bars that must be used, then those that hold it most cheaply.
  let cost = spent;
  let rest = worth * (1 - ROUNDING);
  job.stocks.forEach((supply, stock) => {
    cost += least[stock] * supply.cost;
    rest -= least[stock] * ceilings[stock];
  });
  const rate = (stock: number): number => job.stocks[stock].cost / ceilings[stock];
  const useful = [...ceilings.keys()].filter((stock) => ceilings[stock] > 0);
  for (const stock of useful.sort((a, b) => rate(a) - rate(b))) {
    const poured = Math.max(0, Math.min(rest, (most[stock] - least[stock]) * ceilings[stock]));
    cost += poured * rate(stock);
    rest -= poured;
  }
  return rest > 0 ? Infinity : cost;
}
