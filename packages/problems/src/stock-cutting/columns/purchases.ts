import { cheapestPurchase, type Range } from "./cheapest-purchase.ts";
import type { Appraisal } from "./dual-bound.ts";
import { Packing, type Task } from "./packing.ts";
import { type Context, type Relaxation, relaxed } from "./relax.ts";
import type { Subproblem } from "./subproblem.ts";

interface Candidate extends Range {
  bound: number;
  /** The solved range that this is a part of, and the numbers of bars in its solution. */
  parent: Subproblem;
  near: readonly number[];
}

/** More would slow each search for a purchase by more than they narrow it. */
const MOST_APPRAISALS = 12;

/**
 * Where several stocks have a price, the cost is settled by how many bars of each are bought. This
 * goes through those numbers cheapest first, and hands on each purchase that may hold the pieces.
 */
export class Purchases implements Task {
  work = 0;
  readonly #context: Context;
  readonly #start: (packing: Task) => void;
  /** The cheapest last. Every purchase is in one of them, or was handed on, or was ruled out. */
  readonly #open: Candidate[] = [];
  /** Of the whole job, so they hold in every range. */
  #appraisals: Appraisal[] = [];
  /** The least bound among ranges whose linear program failed. */
  #lost = Infinity;

  constructor(context: Context, root: Relaxation, start: (packing: Task) => void) {
    this.#context = context;
    this.#start = start;
    const { job } = context;
    const pieces = job.demands.reduce((a, b) => a + b);
    const most = job.stocks.map(({ quantity }) => Math.min(quantity, pieces));
    this.#learn(root);
    this.#split({ least: most.map(() => 0), most }, root);
  }

  get bound(): number {
    return Math.min(this.#lost, this.#open.at(-1)?.bound ?? Infinity);
  }

  get finished(): boolean {
    return this.#open.length === 0;
  }

  get bytes(): number {
    return this.#open.length * (1000 + 16 * this.#context.job.stocks.length);
  }

  step(): void {
    const candidate = this.#open.pop();
    if (!candidate) return;
    const { bound } = this.#cheapest(candidate, candidate.near);
    if (bound > candidate.bound) return this.#queue({ ...candidate, bound });

    const { job, master } = this.#context;
    const { parent, least, most } = candidate;
    const single = job.stocks.every(
      ({ cost }, stock) => cost === 0 || least[stock] === most[stock],
    );
    const before = master.work;
    // Bars that may stay unused make the linear program pack tightly, which helps in rounding.
    const subproblem = { ...parent, most, least: single ? least.map(() => 0) : least };
    const relaxation = relaxed(this.#context, subproblem, candidate.bound);
    this.work += master.work - before;
    this.#learn(relaxation);
    if (relaxation.bound >= this.#context.cutoff()) return;
    if (!relaxation.solution) this.#lost = Math.min(this.#lost, relaxation.bound);
    else if (single) this.#start(new Packing(this.#context, relaxation));
    else this.#split(candidate, relaxation);
  }

  #learn({ appraisal }: Relaxation): void {
    if (appraisal) this.#appraisals = [appraisal, ...this.#appraisals].slice(0, MOST_APPRAISALS);
  }

  #cheapest(range: Range, near: readonly number[]): { bars?: number[]; bound: number } {
    const { job } = this.#context;
    const purchase = cheapestPurchase(job, range, this.#appraisals, near, this.#context.cutoff());
    this.work += 1 + purchase.steps / 200;
    return purchase;
  }

  /** Into the cheapest purchase, and the ranges below and above it for each stock in turn. */
  #split(range: Range, { bound: proved, solution }: Relaxation): void {
    if (!solution) return;
    const { stocks } = this.#context.job;
    const near = stocks.map(() => 0);
    for (const { stock, count } of solution.batches) near[stock] += count;
    const purchase = this.#cheapest(range, near);
    const shared = { bound: Math.max(proved, purchase.bound), parent: solution.subproblem, near };
    let { least, most } = range;
    stocks.forEach(({ cost }, stock) => {
      if (cost === 0) return;
      const rounded = Math.max(least[stock], Math.min(most[stock], Math.round(near[stock])));
      const bars = purchase.bars?.[stock] ?? rounded;
      if (bars > least[stock]) this.#queue({ ...shared, least, most: most.with(stock, bars - 1) });
      if (bars < most[stock]) this.#queue({ ...shared, least: least.with(stock, bars + 1), most });
      [least, most] = [least.with(stock, bars), most.with(stock, bars)];
    });
    this.#queue({ ...shared, least, most });
  }

  #queue(candidate: Candidate): void {
    if (candidate.bound >= this.#context.cutoff()) return;
    const at = this.#open.findLastIndex(({ bound }) => bound >= candidate.bound);
    this.#open.splice(at + 1, 0, candidate);
  }
}
