import type { Batch, Job } from "../model/job.ts";
import { type Effort, poolOf, split } from "./splits.ts";

/** The same pieces, cut another way. `before` takes whole batches of the plan, or parts of them. */
export interface Change {
  before: Batch[];
  after: Batch[];
}

/** How unevenly the bars of several batches are tried between two patterns. */
const MOST_DIVISIONS = 24;

/** Changes worth weighing, the simplest first. None uses more stock than there is. */
export function* changes(job: Job, plan: readonly Batch[], effort: Effort): Generator<Change> {
  const spare = job.stocks.map(({ quantity }) => quantity);
  for (const { stock, count } of plan) spare[stock] -= count;

  // Stock that is not in use takes part as batches with nothing in them.
  for (const [stock, count] of spare.entries()) {
    if (count === 0) continue;
    const owned = job.stocks[stock].cost === 0;
    for (const batch of plan) {
      if (effort.steps-- < 0) return;
      if (!owned && job.stocks[stock].cost > job.stocks[batch.stock].cost) continue;
      if (!owned && stock === batch.stock) continue;
      const unused = { stock, items: [], count: Math.min(count, batch.count) };
      yield* exchanges(job, unused, batch, effort);
    }
  }

  for (let a = 0; a < plan.length; a++) {
    if (plan[a].count > 1) {
      const one = { ...plan[a], count: 1 };
      yield* recut(job, one, one, effort);
    }
    for (let b = 0; b < a && effort.steps > 0; b++) yield* exchanges(job, plan[a], plan[b], effort);
  }

  for (let a = 0; a < plan.length; a++) {
    for (let b = 0; b < a; b++) {
      for (let c = 0; c <= b; c++) {
        if (effort.steps-- < 0) return;
        yield* intoTwo(job, c === b ? [plan[a], plan[b]] : [plan[a], plan[b], plan[c]], effort);
      }
    }
  }
}

/** Pieces move between two batches: all their bars, equally many of each, or one of each. */
function* exchanges(job: Job, a: Batch, b: Batch, effort: Effort): Generator<Change> {
  yield* recut(job, a, b, effort);
  for (const count of new Set([Math.min(a.count, b.count), 1])) {
    if (a.count === count && b.count === count) continue;
    yield* recut(job, { ...a, count }, { ...b, count }, effort);
  }
}

function* recut(job: Job, a: Batch, b: Batch, effort: Effort): Generator<Change> {
  const before = [a, b];
  const pool = poolOf(before);
  const after = split(job, pool, a, b, effort);
  if (after) yield { before, after };
  if (a.stock === b.stock && a.count === b.count) return;
  const reversed = split(job, pool, b, a, effort);
  if (reversed) yield { before, after: reversed };
}

/** Batches of one stock become one pattern, or two. */
function* intoTwo(job: Job, before: Batch[], effort: Effort): Generator<Change> {
  const { stock } = before[0];
  if (before.some((batch) => batch.stock !== stock)) return;
  const pool = poolOf(before);
  const bars = before.reduce((sum, { count }) => sum + count, 0);
  effort.steps -= pool.length;
  // The average of bars that fit also fits.
  if (pool.every(([, copies]) => copies % bars === 0)) {
    const items = pool.flatMap(([item, copies]) => Array<number>(copies / bars).fill(item));
    yield { before, after: [{ stock, items, count: bars }] };
  }
  for (let count = 1; count <= Math.min(bars / 2, MOST_DIVISIONS); count++) {
    const after = split(job, pool, { stock, count: bars - count }, { stock, count }, effort);
    if (after) yield { before, after };
  }
}
