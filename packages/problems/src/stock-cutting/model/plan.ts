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
      const { cuts, times } = deal(labels, items, left);
      left -= times;
      const key = JSON.stringify([length, cuts]);
      const bar: Bar = { stock: length, count: times + (bars.get(key)?.count ?? 0), cuts, offcut };
      bars.set(key, job.material ? { ...bar, material: job.material } : bar);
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

interface Label {
  cut: Cut;
  left: number;
}

/** A stack, with the first row's label on top. */
function labelsOf(rows: Job["rows"][number]): Label[] {
  const byLabel = new Map<string | undefined, Label>();
  for (const { length, label, quantity = 1 } of rows) {
    const left = quantity + (byLabel.get(label || undefined)?.left ?? 0);
    byLabel.set(label || undefined, { cut: label ? { length, label } : { length }, left });
  }
  return [...byLabel.values()].reverse();
}

/** Labels one bar, and as many more, up to `most` in all, as can carry the same labels. */
function deal(
  labels: Label[][],
  items: readonly number[],
  most: number,
): { cuts: Cut[]; times: number } {
  const uses = new Map<Label, number>();
  const cuts = items.map((item) => {
    const stack = labels[item];
    while (stack[stack.length - 1].left === 0) stack.pop();
    const label = stack[stack.length - 1];
    label.left--;
    uses.set(label, (uses.get(label) ?? 0) + 1);
    return { ...label.cut };
  });
  let more = most - 1;
  for (const [label, each] of uses) more = Math.min(more, Math.floor(label.left / each));
  for (const [label, each] of uses) label.left -= more * each;
  return { cuts, times: more + 1 };
}
