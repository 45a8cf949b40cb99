import type { MethodBudget } from "backtrail";
import type { Highs } from "highs";
import { quickBound } from "../model/bounds.ts";
import { fillBars, greedyPlan } from "../model/greedy.ts";
import { type Batch, cheapestFirst, costOf, type Job } from "../model/job.ts";
import { polish } from "../polish/polish.ts";
import { byRounding, wholeBars } from "./branching.ts";
import { Master } from "./master.ts";
import { Packing, type Task } from "./packing.ts";
import { Purchases } from "./purchases.ts";
import { type Context, relax, type Relaxation } from "./relax.ts";
import { type Subproblem, takeBatches, wholeJob } from "./subproblem.ts";
import { Tree } from "./tree.ts";

/** Steps for each bar of the greedy plan that completes a rounded one. */
const ROUNDING_EFFORT = 50;
/** Dives that ignore purchases get the share of a task in this place. */
const DIVE_RANK = 4;

/** The best plan and the best bound for one job, and the work that brings them together. */
export class JobSolver {
  readonly job: Job;
  plan: Batch[] | undefined;
  cost = Infinity;
  /** Never above `cost`. */
  bound: number;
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

  /** Pauses often. It ends when the job is settled, or nothing is left to try. A node is a subproblem. */
  *improve(highs: Highs, budget: MethodBudget): Generator<void> {
    const master = new Master(highs, this.job);
    try {
      const context: Context = {
        job: this.job,
        master,
        msLeft: () => budget.msLeft,
        cutoff: () => this.cost,
        round: (batches, from) => this.#round(batches, from),
      };
      const root: Relaxation = { bound: this.bound };
      for (const _ of relax(context, wholeJob(this.job, this.plan ?? []), root)) {
        this.#prove(root.bound);
        yield;
      }
      this.#prove(root.bound);
      if (root.solution && !this.settled) yield* this.#branch(context, root, budget);
    } finally {
      master.dispose();
      this.bytes = 0;
    }
  }

  polish(steps: number, isLate: () => boolean): void {
    if (!this.plan) return;
    this.plan = polish(this.job, this.plan, steps, isLate);
    this.cost = costOf(this.job, this.plan);
  }

  /** The tasks share the work, and the lower a task's bound, the larger its share. */
  *#branch(context: Context, root: Relaxation, budget: MethodBudget): Generator<void> {
    let tasks: Task[] = [];
    const start = (task: Task): void => void tasks.splice(-1, 0, task);
    const several = this.job.stocks.filter(({ cost }) => cost > 0).length > 1;
    tasks.push(several ? new Purchases(context, root, start) : new Packing(context, root));
    // Proves nothing, but has a good plan long before the right purchase is found.
    const dives = several ? [new Tree(context, root, byRounding)] : [];
    for (;;) {
      this.#prove(tasks.reduce((least, { bound }) => Math.min(least, bound), Infinity));
      tasks = tasks.filter(({ bound }) => bound < this.cost);
      const active = tasks.filter(({ finished }) => !finished);
      if (this.settled || active.length === 0) return;
      const shares = [
        ...active.map((task, rank) => ({ task, load: task.work * (rank + 1) })),
        ...dives.flatMap((task) => (task.finished ? [] : { task, load: task.work * DIVE_RANK })),
      ];
      this.bytes = shares.reduce((sum, { task }) => sum + task.bytes, 0);
      yield;
      budget.spend();
      shares.reduce((a, b) => (b.load < a.load ? b : a)).task.step();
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
    const rest = fillBars(this.job, { demands, spare }, ROUNDING_EFFORT);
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
