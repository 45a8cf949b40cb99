import type { Batch } from "../model/job.ts";
import { NEARLY } from "./relax.ts";
import type { Decision, Subproblem } from "./subproblem.ts";

/** What to try after a fractional plan, the most promising first. `tried` was tried on the way here. */
export type Branching = (
  batches: readonly Batch[],
  subproblem: Subproblem,
  tried: readonly Decision[],
) => Decision[];

function fraction(amount: number): number {
  return Math.max(0, amount - Math.floor(amount + NEARLY));
}

export function wholeBars(batches: readonly Batch[], less = 0): Batch[] {
  return batches
    .map((batch) => ({ ...batch, count: Math.floor(batch.count + NEARLY) - less }))
    .filter(({ count, items }) => count > 0 && items.length > 0);
}

/** With several stocks, how many bars of each is what settles the cost, so that comes first. */
function byStock(batches: readonly Batch[], { least }: Subproblem): Decision[] | undefined {
  if (least.length === 1) return undefined;
  const totals = least.map(() => 0);
  for (const { stock, count } of batches) totals[stock] += count;
  const doubt = (stock: number): number =>
    Math.min(fraction(totals[stock]), 1 - fraction(totals[stock]));
  const stock = [...totals.keys()].reduce((a, b) => (doubt(b) > doubt(a) ? b : a));
  if (doubt(stock) < 100 * NEARLY) return undefined;
  const up: Decision = { kind: "least", stock, bars: Math.ceil(totals[stock]) };
  const down: Decision = { kind: "most", stock, bars: Math.floor(totals[stock]) };
  return fraction(totals[stock]) > 0.5 ? [up, down] : [down, up];
}

/** Cuts bars that the fractional plan all but chose. It finds plans soon, and proves nothing. */
export const byRounding: Branching = (batches, subproblem, tried) => {
  const stocks = byStock(batches, subproblem);
  if (stocks) return stocks;
  const spurned = new Set(
    tried.flatMap((decision) =>
      decision.kind === "cut" && decision.batches.length === 1
        ? decision.batches[0].items.join()
        : [],
    ),
  );
  const singles = batches
    .filter(({ items }) => items.length > 0 && !spurned.has(items.join()))
    .sort((a, b) => b.count - a.count)
    .slice(0, 3)
    .map((batch) => [{ ...batch, count: 1 }]);
  const bulk = [wholeBars(batches), wholeBars(batches, 1)].filter(
    (list) => list.reduce((sum, { count }) => sum + count, 0) > 1,
  );
  return [...bulk, ...singles].map((list) => ({ kind: "cut", batches: list }));
};

/** Two pieces share a bar, or no two of their lengths do (after Ryan and Foster). No plan is lost. */
export const byPairs: Branching = (batches, subproblem) => {
  const stocks = byStock(batches, subproblem);
  if (stocks) return stocks;
  const { sizes } = subproblem;
  const together = new Map<number, number>();
  for (const { items, count } of batches) {
    const distinct = [...new Set(items)];
    for (const [at, a] of distinct.entries()) {
      const twice = items.indexOf(a) !== items.lastIndexOf(a);
      for (const b of distinct.slice(twice ? at : at + 1)) {
        const key = a * sizes.length + b;
        together.set(key, (together.get(key) ?? 0) + count);
      }
    }
  }
  let best: { pair: [number, number]; merit: number } | undefined;
  for (const [key, amount] of together) {
    const pair: [number, number] = [Math.floor(key / sizes.length), key % sizes.length];
    const size = sizes[pair[0]] + sizes[pair[1]];
    const f = fraction(amount);
    const merit = f > NEARLY ? size : -1 / size;
    if (!best || merit > best.merit) best = { pair, merit };
  }
  if (!best) return [];
  return [
    { kind: "join", pair: best.pair },
    { kind: "part", pair: best.pair },
  ];
};
