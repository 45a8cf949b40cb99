import { quote } from "../shared/words.ts";
import { type Job, scaleOrder } from "./model/job.ts";
import { quickBound } from "./model/bounds.ts";
import { greedyPlan } from "./model/greedy.ts";
import { type Order, piecesByMaterial, stockFor } from "./order.ts";
import { formatLength } from "./render/format.ts";

/** Why an order that has no plan has none. */
export function explain(order: Order): string {
  const { jobs } = scaleOrder(order);
  const certain = jobs.find((job) => quickBound(job) === Infinity);
  if (certain) return shortage(order, certain);
  const suspects = jobs.filter((job) => !greedyPlan(job, Infinity));
  if (suspects.length === 1) return shortage(order, suspects[0]);
  return `the stock of ${suspects.map(({ material }) => quote(material)).join(" or ")} is too little for the pieces`;
}

/** Why this job, which has no plan, has none. */
export function shortage(order: Order, { material, sizes, rows, stocks }: Job): string {
  const show = (length: number): string => formatLength(length, order.unit);
  const of = material ? ` of ${quote(material)}` : "";
  const bars = stockFor(order, material, piecesByMaterial(order));
  if (bars.length === 0) {
    const unnamed = !material && order.stock.some((row) => row.material);
    return `there is no stock${unnamed ? " for the pieces that name no material" : of}`;
  }

  if (!stocks.some(({ capacity }) => capacity >= sizes[0])) {
    const { length, label } = rows[0][0];
    const longest = Math.max(...bars.map((bar) => bar.length));
    const piece = `the piece ${label ? `${quote(label)} ` : ""}of ${show(length)} fits no bar${of}`;
    if (length > longest) return `${piece}: the longest is ${show(longest)}`;
    const trim = order.trim ?? 0;
    const usable = show(Math.max(0, longest - 2 * trim));
    return `${piece} because of the trim: ${show(trim)} off each end of ${show(longest)} leaves ${usable}`;
  }

  const short = `there is too little stock${of}`;
  const total = (list: readonly { length: number; quantity?: number }[]): number =>
    list.reduce((sum, { length, quantity = 1 }) => sum + length * quantity, 0);
  // Unlimited bars take every piece that fits them, so only longer pieces can be short.
  const endless = stocks.filter(({ quantity }) => quantity === Infinity);
  if (endless.length > 0) {
    const longest = Math.max(...endless.map(({ length }) => length));
    return `${short} for the pieces that do not fit the unlimited bars of ${show(longest)}`;
  }
  const [needed, held] = [total(rows.flat()), total(bars)];
  return needed > held
    ? `${short}: the pieces add up to ${show(needed)}, and the bars to ${show(held)}`
    : `${short}: the bars add up to ${show(held)}, but ${show(needed)} of pieces cannot be cut from them`;
}
