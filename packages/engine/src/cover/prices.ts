import type { Numbered } from "./number.ts";

const MOST_ROUNDS = 300;
/** Entries of the matrix read in all: no time limit can interrupt this, so it stays short. */
const MOST_WORK = 1e7;
const PATIENCE = 10;

/** The option's cost, less the prices of its primary items. */
export function surplusOf(
  option: number,
  costs: Float64Array,
  prices: Float64Array,
  { primaries }: Numbered,
): number {
  let surplus = costs[option];
  for (let place = primaries.starts[option]; place < primaries.starts[option + 1]; place++) {
    surplus -= prices[primaries.values[place]];
  }
  return surplus;
}

/**
 * A price for each primary item. Every cover pays each price once, so any prices keep the bound
 * valid; subgradient ascent on the Lagrangian looks for prices that make it tight.
 */
export function priceItems(matrix: Numbered, costs: Float64Array): Float64Array {
  const { starts, values } = matrix.primaries;
  const prices = new Float64Array(matrix.primaryCount).fill(Infinity);
  let dearest = -Infinity;
  costs.forEach((cost, option) => {
    const share = cost / (starts[option + 1] - starts[option]);
    dearest = Math.max(dearest, share);
    for (let place = starts[option]; place < starts[option + 1]; place++) {
      prices[values[place]] = Math.min(prices[values[place]], share);
    }
  });
  if (prices.includes(Infinity)) return prices.fill(0);

  const best = prices.slice();
  let bestValue = -Infinity;
  let step = (dearest - prices.reduce((sum, price) => sum + price, 0) / prices.length) / 4;
  let idle = 0;
  const slopes = new Float64Array(prices.length);
  const rounds = Math.min(MOST_ROUNDS, MOST_WORK / values.length);
  for (let round = 0; round < rounds && step > 0; round++) {
    let value = prices.reduce((sum, price) => sum + price, 0);
    slopes.fill(1);
    for (let option = 0; option < costs.length; option++) {
      const surplus = surplusOf(option, costs, prices, matrix);
      if (surplus >= 0) continue;
      value += surplus;
      for (let place = starts[option]; place < starts[option + 1]; place++) slopes[values[place]]--;
    }
    if (value > bestValue) {
      bestValue = value;
      best.set(prices);
      idle = 0;
    } else if (++idle % PATIENCE === 0) step /= 2;
    const length = Math.sqrt(slopes.reduce((sum, slope) => sum + slope * slope, 0));
    if (length === 0) break;
    slopes.forEach((slope, item) => (prices[item] += (step * slope) / length));
  }
  return best;
}
