import { type Order, type Piece, piecesByMaterial, stockFor } from "../order.ts";
import { commonScale, gcd } from "./exact.ts";

export interface Supply {
  /** As in the order. */
  length: number;
  /** Holds pieces whose sizes add up to no more than this. */
  capacity: number;
  cost: number;
  /** `Infinity` where unlimited. */
  quantity: number;
}

/**
 * One material's part of an order, in whole numbers. A kerf is added to each piece and to each
 * bar, which turns the rule for fitting into a plain sum. An item is an index into `sizes`.
 */
export interface Job {
  material: string;
  /** Distinct, longest first. */
  sizes: number[];
  demands: number[];
  /** The order's rows behind each item. */
  rows: Piece[][];
  /** Cheapest for its capacity first. Bars that hold no piece are left out. */
  stocks: Supply[];
  /** Every plan's cost is a multiple of this. */
  costStep: number;
}

/** `count` bars of `job.stocks[stock]`, each cut into `items`, which ascend and may repeat. */
export interface Batch {
  stock: number;
  items: readonly number[];
  count: number;
}

export interface ScaledOrder {
  order: Order;
  /** Materials never share a bar, so each job is solved alone. */
  jobs: Job[];
  /** A job's sizes and costs are the order's, times these. */
  lengthScale: number;
  costScale: number;
}

export function scaleOrder(order: Order): ScaledOrder {
  const { kerf = 0, trim = 0 } = order;
  const byMaterial = piecesByMaterial(order);
  const stocks = [...byMaterial.keys()].map((material) => stockFor(order, material, byMaterial));
  const lengths = [...order.stock, ...order.pieces].map((row) => row.length);
  const lengthScale = commonScale([kerf, trim, ...lengths]);
  const costScale = commonScale(stocks.flat().map((row) => row.cost));
  const whole = (length: number): number => Math.round(length * lengthScale);

  const jobs = Array.from(byMaterial, ([material, pieces], index) => {
    const bySize = new Map<number, Piece[]>();
    for (const piece of pieces) {
      const size = whole(piece.length) + whole(kerf);
      if (!bySize.get(size)?.push(piece)) bySize.set(size, [piece]);
    }
    const supplies = stocks[index].map((row) => ({
      length: row.length,
      capacity: whole(row.length) - 2 * whole(trim) + whole(kerf),
      cost: Math.round(row.cost * costScale),
      quantity: row.quantity ?? Infinity,
    }));
    return toJob(material, bySize, supplies);
  });
  return { order, jobs, lengthScale, costScale };
}

function toJob(material: string, bySize: Map<number, Piece[]>, supplies: Supply[]): Job {
  const groups = [...bySize].sort(([a], [b]) => b - a);
  const sizes = groups.map(([size]) => size);
  const rows = groups.map(([, pieces]) => pieces);
  const demands = rows.map((pieces) => pieces.reduce((sum, row) => sum + (row.quantity ?? 1), 0));

  const stocks: Supply[] = [];
  for (const supply of supplies) {
    if (supply.capacity < sizes[sizes.length - 1]) continue;
    const twin = stocks.find(
      ({ length, cost }) => length === supply.length && cost === supply.cost,
    );
    if (twin) twin.quantity += supply.quantity;
    else stocks.push(supply);
  }
  stocks.sort((a, b) => a.cost / a.capacity - b.cost / b.capacity || a.capacity - b.capacity);
  const costStep = stocks.reduce((step, { cost }) => gcd(step, cost), 0) || 1;
  return { material, sizes, demands, rows, stocks, costStep };
}

export function costOf(job: Job, batches: readonly Batch[]): number {
  return batches.reduce((sum, { stock, count }) => sum + count * job.stocks[stock].cost, 0);
}

export function sizeOf(sizes: readonly number[], items: readonly number[]): number {
  let sum = 0;
  for (const item of items) sum += sizes[item];
  return sum;
}

export function ascending(a: number, b: number): number {
  return a - b;
}

/** How many bars of these items the demands allow. */
export function timesWithin(items: readonly number[], demands: ArrayLike<number>): number {
  let times = Infinity;
  for (let at = 0, copies = 1; at < items.length; at++) {
    if (items[at] === items[at + 1]) copies++;
    else {
      times = Math.min(times, Math.floor(demands[items[at]] / copies));
      copies = 1;
    }
  }
  return times;
}

/** A plan names a bar only by its length, so it must take the cheaper of two such stocks first. */
export function cheapestFirst({ stocks }: Job, batches: readonly Batch[]): Batch[] {
  const spare = stocks.map(({ quantity }) => quantity);
  const plan: Batch[] = [];
  for (const batch of batches) {
    for (let stock = 0, left = batch.count; left > 0; stock++) {
      if (stocks[stock].length !== stocks[batch.stock].length) continue;
      const count = Math.min(left, spare[stock]);
      if (count > 0) plan.push({ stock, items: batch.items, count });
      spare[stock] -= count;
      left -= count;
    }
  }
  return plan;
}

/** Joins equal bars, and drops empty ones. */
export function grouped(batches: readonly Batch[]): Batch[] {
  const byPattern = new Map<string, Batch>();
  for (const batch of batches) {
    if (batch.count === 0 || batch.items.length === 0) continue;
    const key = `${batch.stock} ${batch.items.join()}`;
    byPattern.set(key, { ...batch, count: batch.count + (byPattern.get(key)?.count ?? 0) });
  }
  return [...byPattern.values()];
}
