import { ascending, type Batch, costOf, type Job, timesWithin } from "../model/job.ts";

/** A way to cut one bar. */
export type Column = Omit<Batch, "count">;

/**
 * A job under some decisions. Its items are the job's, and after them pieces that were joined so as
 * to share a bar. An item keeps its index for good, so subproblems can share columns.
 */
export interface Subproblem {
  sizes: readonly number[];
  demands: readonly number[];
  /** The job's items in each item. */
  parts: readonly (readonly number[])[];
  /** For each item, those that may not share its bar. */
  conflicts: readonly (readonly number[])[];
  /** How many more bars of each stock are to be used. Nothing is decided below a `least` above 0. */
  least: readonly number[];
  most: readonly number[];
  /** Bars that are already cut, in the job's items. */
  fixed: readonly Batch[];
  spent: number;
  start: Start;
}

/** Where a solved relaxation left off, for the next one to begin. */
export interface Start {
  basic: readonly Column[];
  others: readonly Column[];
  /** The items whose rows had slack. */
  loose: ReadonlySet<number>;
}

export type Pair = readonly [number, number];

export type Decision =
  | { kind: "cut"; batches: readonly Batch[] }
  | { kind: "join" | "part"; pair: Pair };

export function wholeJob(job: Job, columns: readonly Column[]): Subproblem {
  return {
    sizes: job.sizes,
    demands: job.demands,
    parts: job.sizes.map((_, item) => [item]),
    conflicts: job.sizes.map(() => []),
    least: job.stocks.map(() => 0),
    most: job.stocks.map(({ quantity }) => quantity),
    fixed: [],
    spent: 0,
    start: { basic: columns, others: [], loose: new Set() },
  };
}

export function decide(job: Job, parent: Subproblem, decision: Decision): Subproblem {
  switch (decision.kind) {
    case "cut":
      return cut(job, parent, decision.batches);
    case "join":
      return join(parent, ...decision.pair);
    case "part":
      return part(parent, ...decision.pair);
  }
}

/** Cuts the batches, less any pieces and bars that turn out to be too many. */
export function takeBatches(
  from: Subproblem,
  batches: readonly Batch[],
): Pick<Subproblem, "demands" | "most" | "fixed"> {
  const [demands, most, fixed] = [[...from.demands], [...from.most], [...from.fixed]];
  for (const batch of batches) {
    const { stock } = batch;
    for (let left = Math.min(batch.count, most[stock]); left > 0;) {
      const items = within(batch.items, demands);
      if (items.length === 0) break;
      const count = Math.min(left, timesWithin(items, demands));
      for (const item of items) demands[item] -= count;

      most[stock] -= count;
      left -= count;
      fixed.push({
        stock,
        count,
        items: items.flatMap((item) => from.parts[item]).sort(ascending),
      });
    }
  }
  return { demands, most, fixed };
}

function cut(job: Job, parent: Subproblem, batches: readonly Batch[]): Subproblem {
  const taken = takeBatches(parent, batches);
  const start = fitted(parent.start, taken.demands);
  return { ...parent, ...taken, spent: costOf(job, taken.fixed), start };
}

/** One `a` and one `b` share a bar, so they become one item. */
function join(parent: Subproblem, a: number, b: number): Subproblem {
  const joined = parent.sizes.length;
  const demands = [...parent.demands, 1];
  demands[a]--;
  demands[b]--;
  const against = [...new Set([...parent.conflicts[a], ...parent.conflicts[b]])];
  const conflicts = [...parent.conflicts, against];
  for (const item of against) conflicts[item] = [...conflicts[item], joined];

  const widen = (column: Column): Column[] => {
    if (!holdsPair(column, a, b)) return [column];
    const withoutA = column.items.toSpliced(column.items.indexOf(a), 1);
    const items = [...withoutA.toSpliced(withoutA.indexOf(b), 1), joined];
    const twin = { stock: column.stock, items };
    return timesWithin(column.items, demands) > 0 ? [twin, column] : [twin];
  };
  const { basic, others, loose } = parent.start;
  const start = {
    basic: basic.flatMap(widen),
    others: others.flatMap(widen),
    loose,
  };
  return {
    ...parent,
    sizes: [...parent.sizes, parent.sizes[a] + parent.sizes[b]],
    parts: [...parent.parts, [...parent.parts[a], ...parent.parts[b]]],
    demands,
    conflicts,
    start: fitted(start, demands),
  };
}

/** No `a` shares a bar with any `b`. */
function part(parent: Subproblem, a: number, b: number): Subproblem {
  const conflicts = [...parent.conflicts];
  conflicts[a] = [...conflicts[a], b];
  conflicts[b] = [...conflicts[b], a];
  const allowed = (column: Column): boolean => !holdsPair(column, a, b);
  const { basic, others } = parent.start;
  const start = { ...parent.start, basic: basic.filter(allowed), others: others.filter(allowed) };
  return { ...parent, conflicts, start };
}

function holdsPair({ items }: Column, a: number, b: number): boolean {
  const at = items.indexOf(a);
  return at >= 0 && (a === b ? items[at + 1] === a : items.includes(b));
}

/** Basic columns lose the pieces that are no longer wanted, which keeps the old solution feasible. */
function fitted(start: Start, demands: readonly number[]): Start {
  const fits = ({ items }: Column): boolean => timesWithin(items, demands) > 0;
  const basic = start.basic
    .map((column) => (fits(column) ? column : { ...column, items: within(column.items, demands) }))
    .filter(({ items }) => items.length > 0);
  return { ...start, basic, others: start.others.filter(fits) };
}

function within(items: readonly number[], demands: readonly number[]): number[] {
  return items.filter((item, at) => demands[item] > 0 && items[at - demands[item]] !== item);
}
