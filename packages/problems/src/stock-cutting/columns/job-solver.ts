import type { Highs } from "highs";
import { quickBound } from "../model/bounds.ts";
import { fillBars, greedyPlan } from "../model/greedy.ts";
import { type Batch, cheapestFirst, costOf, type Job } from "../model/job.ts";
import { polish } from "../polish/polish.ts";
import { byPairs, byRounding, wholeBars } from "./branching.ts";
import { Master } from "./master.ts";
import { type Context, relax, type Relaxation } from "./relax.ts";
import { type Subproblem, takeBatches, wholeJob } from "./subproblem.ts";
import { Tree } from "./tree.ts";

/** The best plan and the best bound for one job, and the work that brings them together. */
export class JobSolver {
  readonly job: Job;
  plan: Batch[] | undefined;
  cost = Infinity;
  /** Never above `cost`. */
  bound: number;
  /** Subproblems visited. */
  nodes = 0;
  /** About what its trees hold. */
  bytes = 0;

  constructor(job: Job) {
    this.job = job;
    this.bound = quickBound(job);
    if (this.bound < Infinity) this.#offer(greedyPlan(job, this.bound));
  }

  get settled(): boolean {
    return this.bound >= this.cost;
  }

  /** Pauses often. It ends when the job is settled, or nothing is left to try. */
  *improve(highs: Highs, msLeft: () => number): Generator<void> {
    const master = new Master(highs, this.job);
    try {
      const context: Context = { job: this.job, master, msLeft, cutoff: () => this.cost };
      const root: Relaxation = { bound: this.bound };
      for (const _ of relax(context, wholeJob(this.job, this.plan ?? []), root)) {
        this.#prove(root.bound);
        yield;
      }
      this.#prove(root.bound);
      if (root.solution) yield* this.#branch(context, root);
    } finally {
      master.dispose();
      this.bytes = 0;
    }
  }

  polish(steps: number): void {
    if (!this.plan) return;
    this.plan = polish(this.job, this.plan, steps);
    this.cost = costOf(this.job, this.plan);
  }

  /** One tree looks for plans and the other for the proof. They share the work evenly. */
  *#branch(context: Context, root: Relaxation): Generator<void> {
    const round = (batches: readonly Batch[], from: Subproblem): void => this.#round(batches, from);
    if (root.solution) round(root.solution.batches, root.solution.subproblem);
    const dives = new Tree(context, root, byRounding, round);
    const proof = new Tree(context, root, byPairs, round);
    while (!this.settled && !proof.finished) {
      (dives.finished || dives.work * 1 > proof.work + 5000 ? proof : dives).step();
      this.nodes++;
      this.bytes = dives.bytes + proof.bytes;
      this.#prove(proof.bound);
      yield;
    }
  }

  /** Keeps the whole bars of a fractional plan, and cuts the rest greedily. */
  #round(batches: readonly Batch[], from: Subproblem): void {
    const { fixed } = takeBatches(from, wholeBars(batches));
    const demands = [...this.job.demands];
    const spare = this.job.stocks.map(({ quantity }) => quantity);
    for (const { stock, items, count } of fixed) {
      spare[stock] -= count;
      for (const item of items) demands[item] -= count;
    }
    const rest = fillBars(this.job, { demands, spare }, 50);
    if (rest) this.#offer([...fixed, ...rest]);
  }

  #offer(plan: Batch[] | undefined): void {
    if (!plan || costOf(this.job, plan) >= this.cost) return;
    this.plan = cheapestFirst(this.job, plan);
    this.cost = costOf(this.job, this.plan);
  }

  #prove(bound: number): void {
    this.bound = Math.min(this.cost, Math.max(this.bound, bound));
  }
}
