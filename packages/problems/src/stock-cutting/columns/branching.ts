import type { Batch } from "../model/job.ts";
import { NEARLY } from "./master.ts";
import type { Decision, Pair, Subproblem } from "./subproblem.ts";

export interface Branching {
  /** What to try after a fractional plan, the most promising first. `tried` came to nothing on the way here. */
  choose(batches: readonly Batch[], subproblem: Subproblem, tried: readonly Decision[]): Decision[];
  /** Hears of each decision that at once left no better plan. */
  refuted?(decision: Decision, subproblem: Subproblem): void;
}

/** How many single bars a dive tries in one place. */
const MOST_SINGLES = 3;

/** How far an amount is from a whole number. */
function doubt(amount: number): number {
  return Math.abs(amount - Math.round(amount));
}

export function wholeBars(batches: readonly Batch[], less = 0): Batch[] {
  return batches
    .map((batch) => ({ ...batch, count: Math.floor(batch.count + NEARLY) - less }))
    .filter(({ count, items }) => count > 0 && items.length > 0);
}

/** Cuts bars that the fractional plan all but chose. It finds plans soon, and proves nothing. */
export const byRounding: Branching = { choose: barsToCut };

function barsToCut(
  batches: readonly Batch[],
  _: Subproblem,
  tried: readonly Decision[],
): Decision[] {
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
    .slice(0, MOST_SINGLES)
    .map((batch) => [{ ...batch, count: 1 }]);
  const bulk = [wholeBars(batches), wholeBars(batches, 1)].filter(
    (list) => list.reduce((sum, { count }) => sum + count, 0) > 1,
  );
  return [...bulk, ...singles].map((list) => ({ kind: "cut", batches: list }));
}

/** Two pieces share a bar, or no two of their lengths do (after Ryan and Foster). No plan is lost. */
export function byPairs(): Branching {
  const needed = new Map<string, number>();
  const name = ({ parts }: Subproblem, [a, b]: Pair): string =>
    `${parts[a].join()} ${parts[b].join()}`;
  return {
    // A pair that could not be parted once is likely to cut the tree short elsewhere too.
    refuted(decision, subproblem) {
      if (decision.kind !== "part") return;
      const key = name(subproblem, decision.pair);
      needed.set(key, (needed.get(key) ?? 0) + 1);
    },

    choose(batches, subproblem) {
      let best: { pair: Pair; merit: number } | undefined;
      for (const { pair, amount } of pairsOf(batches)) {
        // Short pieces fill any gap, so deciding about them settles little.
        const size = Math.min(subproblem.sizes[pair[0]], subproblem.sizes[pair[1]]);
        const history = 1 + (needed.get(name(subproblem, pair)) ?? 0);
        const merit = size * size * history * Math.max(doubt(amount), NEARLY);
        if (!best || merit > best.merit) best = { pair, merit };
      }
      if (!best) return [];
      return [
        { kind: "join", pair: best.pair },
        { kind: "part", pair: best.pair },
      ];
    },
  };
}

/** In how many bars each two items meet. */
function pairsOf(batches: readonly Batch[]): Iterable<{ pair: Pair; amount: number }> {
  const pairs = new Map<number, { pair: Pair; amount: number }>();
  for (const { items, count } of batches) {
    const distinct = [...new Set(items)];
    for (const [at, a] of distinct.entries()) {
      const twice = items.indexOf(a) !== items.lastIndexOf(a);
      for (const b of distinct.slice(twice ? at : at + 1)) {
        const key = (b * (b + 1)) / 2 + a;
        pairs.set(key, { pair: [a, b], amount: count + (pairs.get(key)?.amount ?? 0) });
      }
    }
  }
  return pairs.values();
}
