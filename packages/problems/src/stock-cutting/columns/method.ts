import {
  LimitError,
  type MethodBudget,
  type MethodRequest,
  type Outcome,
  type StopReason,
} from "backtrail";
import { shortage } from "../explain.ts";
import { tidy } from "../model/exact.ts";
import { scaleOrder } from "../model/job.ts";
import { toPlan } from "../model/plan.ts";
import type { Order, Plan } from "../order.ts";
import { FULL_EFFORT } from "../polish/polish.ts";
import { JobSolver } from "./job-solver.ts";
import { loadHighs } from "./master.ts";

/** How far past the time limit a plan may still be polished. */
const POLISH_MS = 200;
/** The search trees are on the heap, which is smaller than the engine's default limit. */
const MOST_MEMORY_MB = 1024;

/** A greedy plan and quick bounds, and then, unless those meet, branch and price. */
export async function cutByColumns(
  order: Order,
  { options, budget }: MethodRequest<Plan>,
): Promise<Outcome<Plan>> {
  const scaled = scaleOrder(order);
  const solvers = scaled.jobs.map((job) => new JobSolver(job));
  /** Only a plan that costs less counts, in the jobs' costs. */
  const cutoff = Math.ceil(tidy((options.betterThan ?? Infinity) * scaled.costScale));
  const total = (figure: "cost" | "bound" | "bytes"): number =>
    solvers.reduce((sum, solver) => sum + solver[figure], 0);
  const shown = (figure: "cost" | "bound"): number => tidy(total(figure) / scaled.costScale);
  const isDecided = (): boolean =>
    total("bound") >= cutoff || solvers.every(({ settled }) => settled);
  const best = (): { answer: Plan; cost: number } => ({
    answer: toPlan(
      scaled,
      solvers.map(({ plan = [] }) => plan),
    ),
    cost: shown("cost"),
  });
  const report = (): void => {
    if (total("cost") < cutoff && budget.beats(shown("cost"))) budget.report(best());
  };

  report();
  budget.reportBound(() => shown("bound"));
  let reason: StopReason = "incomplete";
  try {
    // Without WebAssembly, as under `node --jitless`, the greedy plan is all there is.
    if (!isDecided() && Reflect.get(globalThis, "WebAssembly")) {
      await takeTurns(solvers, budget, () => {
        report();
        budget.hold(total("bytes"), MOST_MEMORY_MB);
        return isDecided();
      });
    }
  } catch (thrown) {
    // Whatever ended the search, its plan is still polished.
    if (!(thrown instanceof LimitError)) throw thrown;
    reason = thrown.reason;
  }
  const isLate = (): boolean => budget.msLeft < -POLISH_MS || Boolean(options.signal?.aborted);
  for (const solver of solvers) solver.polish(FULL_EFFORT / Math.sqrt(solvers.length), isLate);
  report();

  const short = solvers.find(({ bound }) => bound === Infinity);
  if (short) return { status: "infeasible", reason: shortage(order, short.job) };
  if (total("bound") >= cutoff) return { status: "none-better" };
  if (total("cost") >= cutoff) return { status: "stopped", reason };
  return isDecided() ? { status: "optimal", ...best() } : { status: "stopped", reason, ...best() };
}

/** The jobs take turns, so that a hard material does not starve the others, until `review` is content. */
async function takeTurns(
  solvers: JobSolver[],
  budget: MethodBudget<Plan>,
  review: () => boolean,
): Promise<void> {
  budget.spend();
  const highs = await loadHighs();
  const turns = solvers.flatMap((solver) =>
    solver.settled ? [] : [solver.improve(highs, budget)],
  );
  const queue = [...turns];
  try {
    for (let turn = queue.shift(); turn; turn = queue.shift()) {
      if (!turn.next().done) queue.push(turn);
      if (review()) return;
      await budget.pause();
    }
  } finally {
    for (const turn of turns) turn.return(undefined);
  }
}
