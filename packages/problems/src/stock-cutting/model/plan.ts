import type { Bar, Cut, Plan } from "../order.ts";
import { type Batch, grouped, type Job, type ScaledOrder, sizeOf } from "./job.ts";

/** The answer, from each job's batches. */
export function toPlan(scaled: ScaledOrder, batches: readonly (readonly Batch[])[]): Plan {
  return { bars: scaled.jobs.flatMap((job, index) => toBars(scaled, job, batches[index])) };
}

function toBars({ order, lengthScale }: ScaledOrder, job: Job, batches: readonly Batch[]): Bar[] {
  const kerf = Math.round((order.kerf ?? 0) * lengthScale);
  const labels = job.rows.map(labelsOf);
  const bars = new Map<string, Bar>();
  for (const { stock, items, count } of grouped(batches).sort(sawOrder(job))) {
    const { length, capacity } = job.stocks[stock];
    const offcut = Math.max(0, capacity - kerf - sizeOf(job.sizes, items)) / lengthScale;
    for (let left = count; left > 0;) {
      const { dealt, times } = deal(labels, items, left);
      left -= times;
      const key = `${length} ${items.join()} ${dealt.map(({ place }) => place).join()}`;
      const cuts = dealt.map(({ length, label }): Cut => (label ? { length, label } : { length }));
      const count = times + (bars.get(key)?.count ?? 0);
      const { material } = job;
      bars.set(
        key,
        material
          ? { stock: length, count, cuts, offcut, material }
          : { stock: length, count, cuts, offcut },
      );
    }
  }
  return [...bars.values()];
}

/** Bars of one stock together, and the most repeated first. */
function sawOrder({ stocks, sizes }: Job): (a: Batch, b: Batch) => number {
  return (a, b) =>
    stocks[b.stock].length - stocks[a.stock].length ||
    b.count - a.count ||
    a.items[0] - b.items[0] ||
    sizeOf(sizes, b.items) - sizeOf(sizes, a.items);
}

interface Label extends Cut {
  /** Among the labels of its length. */
  place: number;
  left: number;
}

/** A stack, with the first row's label on top. */
function labelsOf(rows: Job["rows"][number]): Label[] {
  const byLabel = new Map<string | undefined, Label>();
  for (const { length, label, quantity = 1 } of rows) {
    const { place = byLabel.size, left = 0 } = byLabel.get(label || undefined) ?? {};
    byLabel.set(label || undefined, { length, label, place, left: left + quantity });
  }
  return [...byLabel.values()].reverse();
}

/** Labels one bar, and as many more, up to `most` in all, as can carry the same labels. */
function deal(
  labels: Label[][],
  items: readonly number[],
  most: number,
): { dealt: Label[]; times: number } {
  const uses = new Map<Label, number>();
  const dealt = items.map((item) => {
    const stack = labels[item];
    while (stack[stack.length - 1].left === 0) stack.pop();
    const label = stack[stack.length - 1];
    label.left--;
    uses.set(label, (uses.get(label) ?? 0) + 1);
    return label;
  });
  let more = most - 1;
  for (const [label, each] of uses) more = Math.min(more, Math.floor(label.left / each));
  for (const [label, each] of uses) label.left -= more * each;
  return { dealt, times: more + 1 };
}
