import type { Method, Outcome, Request, StopReason } from "backtrail";
import { shortage } from "../explain.ts";
import { tidy } from "../model/exact.ts";
import { type ScaledOrder, scaleOrder } from "../model/job.ts";
import { toPlan } from "../model/plan.ts";
import type { Order, Plan } from "../order.ts";
import { FULL_EFFORT } from "../polish/polish.ts";
import { JobSolver } from "./job-solver.ts";
import { loadHighs } from "./master.ts";

const TURN_MS = 15;
const PROGRESS_MS = 100;
/** How far past the time limit a plan may still be polished. */
const POLISH_MS = 200;
/** The search trees are on the heap, which is smaller than the engine's default limit. */
const MOST_MEMORY_MB = 1024;

/** A greedy plan and quick bounds, and then, unless those meet, branch and price. */
export const columns: Method<Order, Plan> = {
  questions: ["solve"],
  run: (order, { options }) => new Run(order, options).finish(),
};

class Run {
  readonly #started = performance.now();
  readonly #options: Request<Plan>["options"];
  readonly #scaled: ScaledOrder;
  readonly #solvers: JobSolver[];
  /** Only a plan that costs less counts, in the jobs' costs. */
  readonly #cutoff: number;
  #announced = Infinity;

  constructor(order: Order, options: Request<Plan>["options"]) {
    this.#options = options;
    this.#scaled = scaleOrder(order);
    this.#solvers = this.#scaled.jobs.map((job) => new JobSolver(job));
    this.#cutoff = Math.ceil(tidy((options.betterThan ?? Infinity) * this.#scaled.costScale));
  }

  async finish(): Promise<Outcome<Plan>> {
    this.#announce();
    const reason = this.#isDecided() ? undefined : (this.#stopReason() ?? (await this.#improve()));
    const isLate = (): boolean =>
      this.#msLeft() < -POLISH_MS || Boolean(this.#options.signal?.aborted);
    for (const solver of this.#solvers)
      solver.polish(FULL_EFFORT / Math.sqrt(this.#solvers.length), isLate);
    this.#announce();
    const stats = { nodes: this.#total("nodes") };
    const short = this.#solvers.find(({ bound }) => bound === Infinity);
    if (short)
      return { status: "infeasible", reason: shortage(this.#scaled.order, short.job), stats };
    if (this.#total("bound") >= this.#cutoff) return { status: "none-better", stats };

    const stopped = { status: "stopped", reason: reason ?? "nodes", stats } as const;
    if (this.#total("cost") >= this.#cutoff) return { ...stopped, bound: this.#shown("bound") };
    const answer = this.#plan();
    const cost = this.#shown("cost");
    if (this.#isDecided()) return { status: "optimal", answer, cost, stats };
    return { ...stopped, answer, cost, bound: this.#shown("bound") };
  }

  /** The jobs take turns, so that a hard material does not starve the others. */
  async #improve(): Promise<StopReason | undefined> {
    const highs = await loadHighs();
    const msLeft = (): number => (this.#options.signal?.aborted ? 0 : this.#msLeft());
    const turns = this.#solvers.flatMap((solver) =>
      solver.settled ? [] : [solver.improve(highs, msLeft)],
    );
    const queue = [...turns];
    let [rested, reported] = [performance.now(), -Infinity];
    try {
      for (let turn = queue.shift(); turn && !this.#isDecided(); turn = queue.shift()) {
        if (this.#stopReason()) break;
        if (!turn.next().done) queue.push(turn);
        this.#announce();
        if (performance.now() - reported >= PROGRESS_MS) reported = this.#report();
        if (performance.now() - rested < TURN_MS) continue;
        await new Promise((resolve) => setTimeout(resolve));
        rested = performance.now();
      }
      return this.#stopReason();
    } finally {
      for (const turn of turns) turn.return(undefined);
    }
  }

  #total(figure: "cost" | "bound" | "nodes" | "bytes"): number {
    return this.#solvers.reduce((sum, solver) => sum + solver[figure], 0);
  }

  #shown(figure: "cost" | "bound"): number {
    return tidy(this.#total(figure) / this.#scaled.costScale);
  }

  #isDecided(): boolean {
    return this.#total("bound") >= this.#cutoff || this.#solvers.every(({ settled }) => settled);
  }

  #msLeft(): number {
    return (this.#options.limit?.ms ?? Infinity) - (performance.now() - this.#started);
  }

  #stopReason(): StopReason | undefined {
    const { signal, limit: { nodes = Infinity, memoryMb = Infinity } = {} } = this.#options;
    if (signal?.aborted) return "aborted";
    if (this.#msLeft() <= 0) return "time";
    if (this.#total("nodes") >= nodes) return "nodes";
    return this.#total("bytes") > Math.min(memoryMb, MOST_MEMORY_MB) * 2 ** 20
      ? "memory"
      : undefined;
  }

  #plan(): Plan {
    return toPlan(
      this.#scaled,
      this.#solvers.map(({ plan = [] }) => plan),
    );
  }

  #announce(): void {
    if (this.#total("cost") >= Math.min(this.#announced, this.#cutoff)) return;
    this.#announced = this.#total("cost");
    this.#options.onImproved?.({ answer: this.#plan(), cost: this.#shown("cost") });
  }

  #report(): number {
    const now = performance.now();
    this.#options.onProgress?.({
      strategy: "columns",
      nodes: this.#total("nodes"),
      ms: now - this.#started,
      ...(this.#announced < Infinity && { cost: this.#shown("cost") }),
      ...(this.#total("bound") < Infinity && { bound: this.#shown("bound") }),
    });
    return now;
  }
}
