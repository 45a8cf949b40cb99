import { roundUp } from "../model/bounds.ts";
import { type Batch, costOf, type Job } from "../model/job.ts";
import { type Appraisal, dualBound } from "./dual-bound.ts";
import { findColumns } from "./find-columns.ts";
import { type Master, NEARLY } from "./master.ts";
import type { Subproblem } from "./subproblem.ts";

/** What the subproblems of one job share. */
export interface Context {
  job: Job;
  master: Master;
  /** Only plans that cost less are of interest. */
  cutoff(): number;
  /** 0 or less once the run is to stop. */
  msLeft(): number;
  /** Sees each fractional plan, and may lower the cutoff. */
  round(batches: readonly Batch[], subproblem: Subproblem): void;
}

export interface Relaxation {
  /** No plan of the subproblem that is under the cutoff costs less. */
  bound: number;
  /** From the prices that gave the best bound. */
  appraisal?: Appraisal;
  /** A plan with fractions of bars, unless the bound reached the cutoff or the work was cut short. */
  solution?: { batches: Batch[]; subproblem: Subproblem };
}

const MOST_PENALTY = 1e6;
const ROUNDS_A_PLAN = 8;
const HIGH_EFFORT = 5;

/**
 * Column generation. `relaxation` holds a valid bound from the start, and is improved in place;
 * there is a pause after each round.
 */
export function* relax(
  context: Context,
  subproblem: Subproblem,
  relaxation: Relaxation,
): Generator<void> {
  const { job, master } = context;
  const isOpen = (): boolean => relaxation.bound < context.cutoff() && context.msLeft() > 0;
  let best = -Infinity;
  const prove = (appraisal: Appraisal): void => {
    const bound = dualBound(job, subproblem, appraisal);
    if (bound >= best) [best, relaxation.appraisal] = [bound, appraisal];
    relaxation.bound = Math.max(relaxation.bound, roundUp(bound, job));
  };
  if (subproblem.demands.every((demand) => demand === 0)) {
    relaxation.bound = Math.max(relaxation.bound, subproblem.spent);
    return context.round([], subproblem);
  }

  master.load(subproblem);
  let penalty = 2;
  let effort = 1;
  for (let round = 1; isOpen(); round++, yield) {
    const solution = master.solve(context.msLeft());
    if (solution === "failed") return;
    if (solution === "unfinished") continue;
    const { columns, appraisal } = findColumns(job, subproblem, solution, effort, context.msLeft);
    prove(appraisal);
    // A large order may run out of time before the columns do.
    if (round % ROUNDS_A_PLAN === 0) context.round(solution.batches(), subproblem);
    if (!isOpen() || master.add(columns) > 0) continue;

    if (solution.missing < NEARLY) {
      const batches = solution.batches();
      // Pricing that gave up leaves the bound short of the solution, and then more effort can pay.
      const cost = subproblem.spent + costOf(job, batches);
      if (effort === 1 && cost - relaxation.bound > 100 * NEARLY * job.costStep) {
        effort = HIGH_EFFORT;
        continue;
      }
      relaxation.solution = { batches, subproblem: { ...subproblem, start: master.start() } };
      return context.round(batches, subproblem);
    }
    const prices = ofScarceItems(job, subproblem, solution.prices);
    prove(findColumns(job, subproblem, { ...solution, prices }, effort, context.msLeft).appraisal);
    if (penalty >= MOST_PENALTY) return;
    master.setPenalty((penalty *= 16));
  }
}

/** As `relax`, without pauses, from a bound that is known. */
export function relaxed(context: Context, subproblem: Subproblem, bound: number): Relaxation {
  const relaxation: Relaxation = { bound };
  const rounds = relax(context, subproblem, relaxation);
  while (!rounds.next().done);
  return relaxation;
}

/** To prove that there is no plan, what fits a stock that cannot run out must be worth nothing. */
function ofScarceItems(
  job: Job,
  { sizes, demands, most }: Subproblem,
  prices: readonly number[],
): number[] {
  const pieces = demands.reduce((a, b) => a + b);
  const plenty = Math.max(
    ...job.stocks.map(({ capacity }, stock) => (most[stock] >= pieces ? capacity : 0)),
  );
  return prices.map((value, item) => (sizes[item] > plenty ? value : 0));
}
