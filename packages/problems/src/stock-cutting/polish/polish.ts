import { type Batch, cheapestFirst, costOf, grouped, type Job, sizeOf } from "../model/job.ts";
import { type Change, changes } from "./changes.ts";
import type { Effort } from "./splits.ts";

/** About a tenth of a second, for a plan with many patterns. */
export const FULL_EFFORT = 300_000;
const STEPS_A_CHANGE = 30;

/**
 * Recuts a few bars at a time, never at a higher cost, so that more comes from owned offcuts, then
 * so that there are fewer patterns, then so that what is left over is in one long piece.
 */
export function polish(
  job: Job,
  batches: readonly Batch[],
  steps: number,
  isLate = (): boolean => false,
): Batch[] {
  const effort: Effort = { steps };
  let plan = grouped(batches);
  for (let improved = true; improved && effort.steps > 0;) {
    improved = false;
    const current = new Draft(job, plan);
    for (const change of changes(job, plan, effort)) {
      effort.steps = isLate() ? 0 : effort.steps - STEPS_A_CHANGE;
      if (current.take(change)) improved = true;
    }
    plan = current.batches();
  }
  return cheapestFirst(job, plan);
}

function keyOf({ stock, items }: Batch): string {
  return `${stock} ${items.join()}`;
}

function isUsed({ items }: Batch): boolean {
  return items.length > 0;
}

/** A plan under change. One sweep takes many changes, so each is checked against what is left. */
class Draft {
  readonly #job: Job;
  readonly #byKey: Map<string, Batch>;
  readonly #spare: number[];

  constructor(job: Job, plan: readonly Batch[]) {
    this.#job = job;
    this.#byKey = new Map(plan.map((batch) => [keyOf(batch), batch]));
    this.#spare = job.stocks.map(({ quantity }) => quantity);
    for (const { stock, count } of plan) this.#spare[stock] -= count;
  }

  batches(): Batch[] {
    return [...this.#byKey.values()];
  }

  /** Makes the change if it is still possible, and for the better. */
  take(change: Change): boolean {
    const before = change.before.filter(isUsed);
    const after = change.after.filter(isUsed);
    const moved = [...before.map((batch) => ({ ...batch, count: -batch.count })), ...after];
    const touched = new Map<string, Batch>();
    const bought = new Map<number, number>();
    for (const batch of moved) {
      const key = keyOf(batch);
      const count = ((touched.get(key) ?? this.#byKey.get(key))?.count ?? 0) + batch.count;
      if (count < 0) return false;
      touched.set(key, { ...batch, count });
      bought.set(batch.stock, (bought.get(batch.stock) ?? 0) + batch.count);
    }
    for (const [stock, count] of bought) if (count > this.#spare[stock]) return false;

    let patterns = 0;
    for (const [key, { count }] of touched) patterns += +(count > 0) - +this.#byKey.has(key);
    const worse =
      costOf(this.#job, moved) ||
      this.#fromOwned(before) - this.#fromOwned(after) ||
      patterns ||
      this.#longestLeftover(before) - this.#longestLeftover(after);
    if (worse >= 0) return false;

    for (const [key, batch] of touched) {
      if (batch.count > 0) this.#byKey.set(key, batch);
      else this.#byKey.delete(key);
    }
    for (const [stock, count] of bought) this.#spare[stock] -= count;
    return true;
  }

  #fromOwned(batches: readonly Batch[]): number {
    const { sizes, stocks } = this.#job;
    return batches
      .filter(({ stock }) => stocks[stock].cost === 0)
      .reduce((sum, { items, count }) => sum + count * sizeOf(sizes, items), 0);
  }

  /** An owned bar that stays whole beats any leftover of it, so each one in use counts against. */
  #longestLeftover(batches: readonly Batch[]): number {
    const { sizes, stocks } = this.#job;
    let longest = 0;
    let ownedInUse = 0;
    for (const { stock, items, count } of batches) {
      const { capacity, cost } = stocks[stock];
      longest = Math.max(longest, capacity - sizeOf(sizes, items));
      if (cost === 0) ownedInUse += 2 * capacity * count;
    }
    return longest - ownedInUse;
  }
}
