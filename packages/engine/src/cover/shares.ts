// Each option's cost is split among its primary items. A cover takes one share of each open item,
// so the sum of their least live shares is a lower bound, whatever the signs of the costs.
import { lengthOf, type Lists, transpose } from "./lists.ts";
import type { Numbered } from "./number.ts";
import { priceItems, surplusOf } from "./prices.ts";
import { type CoverState, lowest } from "./state.ts";

/** Each primary item's options, from its least share to its greatest. */
export interface Shares extends Lists {
  amounts: Float64Array;
  /** The most by which rounding can have raised a sum of shares. */
  error: number;
  whole: boolean;
}

export function shareCosts(matrix: Numbered, costs: Float64Array): Shares {
  const { primaries, primaryCount } = matrix;
  const prices = priceItems(matrix, costs);
  const extras = costs.map(
    (_, option) => surplusOf(option, costs, prices, matrix) / lengthOf(primaries, option),
  );
  const { starts, values } = transpose(primaries, primaryCount);
  const amounts = new Float64Array(values.length);
  let magnitude = 0;
  for (let item = 0; item < primaryCount; item++) {
    const options = values.subarray(starts[item], starts[item + 1]);
    options.sort((left, right) => extras[left] - extras[right] || left - right);
    options.forEach(
      (option, rank) => (amounts[starts[item] + rank] = prices[item] + extras[option]),
    );
    const largest = options.reduce((most, option) => Math.max(most, Math.abs(extras[option])), 0);
    magnitude += Math.abs(prices[item]) + largest;
  }
  const error = 4 * (primaryCount + 2) * Number.EPSILON * magnitude;
  return { starts, values, amounts, error, whole: costs.every(Number.isInteger) };
}

export function leastToCome({ live, open, openCount }: CoverState, shares: Shares): number {
  if (openCount === 0) return 0;
  const { starts, values, amounts } = shares;
  let sum = -shares.error;
  for (let word = 0; word < open.length; word++) {
    for (let bits = open[word]; bits !== 0; bits &= bits - 1) {
      const item = lowest(word, bits);
      const end = starts[item + 1];
      let at = starts[item];
      while (at < end && (live[values[at] >> 5] & (1 << values[at])) === 0) at++;
      if (at === end) return Infinity;
      sum += amounts[at];
    }
  }
  // Adding zero turns -0 into 0.
  return shares.whole ? Math.ceil(sum) + 0 : sum;
}

export function offerCheapestFirst(
  live: Int32Array,
  item: number,
  offer: (option: number) => void,
  { starts, values }: Shares,
): void {
  for (let at = starts[item]; at < starts[item + 1]; at++) {
    if ((live[values[at] >> 5] & (1 << values[at])) !== 0) offer(values[at]);
  }
}
