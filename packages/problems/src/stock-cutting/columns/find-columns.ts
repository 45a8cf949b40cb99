import { type Job, sizeOf } from "../model/job.ts";
import type { Appraisal } from "./dual-bound.ts";
import { toKnapsack } from "./knapsack.ts";
import type { MasterSolution } from "./master.ts";
import { readBars, searchBars } from "./pricing.ts";
import type { Column, Subproblem } from "./subproblem.ts";

/** In one round. Columns that share an overpriced item go stale together, so few of them are taken. */
const MOST_USES = 8;
const MOST_COLUMNS = 200;
/** Less gain than this, as a share of the dearest bar, is the solver's noise. */
const LEAST_GAIN = 1e-11;

/**
 * Columns that would improve the solution, and what its prices prove. Stocks that the subproblem
 * has none of get their ceilings too, so that the appraisal holds whatever is bought. `effort`
 * multiplies the size of the table and the length of the search.
 */
export function findColumns(
  { stocks }: Job,
  subproblem: Subproblem,
  { prices, hurdles }: MasterSolution,
  effort: number,
  msLeft: () => number,
): { columns: Column[]; appraisal: Appraisal } {
  const { demands, most } = subproblem;
  const knapsack = toKnapsack(
    subproblem,
    prices,
    Math.max(...stocks.map(({ capacity }) => capacity)),
    effort,
  );
  const noise = LEAST_GAIN * Math.max(1, ...stocks.map(({ cost }) => cost));
  const wanted = hurdles.map((hurdle, stock) =>
    most[stock] > 0 ? Math.max(0, Math.floor((hurdle + noise) * knapsack.scale)) : Infinity,
  );

  const columns: (Column & { gain: number })[] = [];
  const keep = (stock: number, bars: number[][]): void => {
    for (const items of bars)
      columns.push({ stock, items, gain: sizeOf(prices, items) - hurdles[stock] });
  };
  const each = Math.ceil((2 * MOST_COLUMNS) / stocks.length);
  const ceilings = stocks.map(({ capacity }, stock) => {
    const { bars, ceiling } = readBars(knapsack, capacity, wanted[stock], each);
    keep(stock, bars);
    return ceiling;
  });
  for (let stock = 0; stock < stocks.length && columns.length === 0 && msLeft() > 0; stock++) {
    if (ceilings[stock] <= wanted[stock]) continue;
    const { bars, ceiling } = searchBars(
      knapsack,
      stocks[stock].capacity,
      wanted[stock],
      effort,
      msLeft(),
    );
    keep(stock, bars);
    ceilings[stock] = Math.min(ceilings[stock], ceiling);
  }

  const worth = knapsack.items.reduce(
    (sum, item, place) => sum + demands[item] * knapsack.values[place],
    0,
  );
  columns.sort((a, b) => b.gain - a.gain);
  return { columns: varied(columns, demands.length), appraisal: { worth, ceilings } };
}

function varied(columns: readonly Column[], itemCount: number): Column[] {
  const uses = new Int32Array(itemCount);
  const chosen: Column[] = [];
  for (const { stock, items } of columns) {
    if (items.some((item) => uses[item] >= MOST_USES)) continue;
    for (const item of new Set(items)) uses[item]++;
    if (chosen.push({ stock, items }) === MOST_COLUMNS) break;
  }
  return chosen;
}
