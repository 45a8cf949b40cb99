import { UsageError } from "../contract/errors.ts";
import type { CountOptions, Options } from "../contract/options.ts";
import type { AnyProblem, Semiring } from "../contract/problem.ts";
import type {
  BestResult,
  CountResult,
  EvaluateResult,
  SampleResult,
  SolveResult,
} from "../contract/results.ts";
import { Counter, Lister } from "../search/depth.ts";
import { DpCounter, Folding } from "../search/dp.ts";
import { algebraOf } from "../search/fold.ts";
import { Sampler } from "../search/sampler.ts";
import { Run } from "./context.ts";
import { solutionAt, type AnySolution } from "./incumbent.ts";
import { Job, type Standing } from "./job.ts";
import { objectiveOf } from "./model.ts";
import { checkHowMany, checkOptions } from "./options.ts";
import { checkStrategy, planBest, planExhaustive, planSolve } from "./plan.ts";
import type { Asked } from "./table.ts";

export const NO_OPTIONS: Options = {};

export function startRun(
  problem: AnyProblem,
  input: unknown,
  question: Asked,
  options: Options,
  wanted = 1,
): Run {
  if (options !== NO_OPTIONS) checkOptions(problem, question, options);
  checkStrategy(problem, question, options.strategy);
  return new Run(problem, input, options, wanted);
}

function noSolution({ options, model }: Run): "infeasible" | "none-better" {
  const isLimited =
    options.betterThan !== undefined && model.costs.sign * options.betterThan < Infinity;
  return isLimited ? "none-better" : "infeasible";
}

export function solveJob(run: Run): Job<SolveResult<unknown, unknown>> {
  return new Job(run, planSolve(run), ({ strategy, reason, bound, stats }) => {
    const solution: AnySolution | undefined = run.incumbent.solutions[0];
    if (reason !== undefined) {
      return {
        status: "stopped",
        reason,
        ...solution,
        ...(bound !== undefined && { bound }),
        strategy,
        stats,
      };
    }
    if (!solution) return { status: noSolution(run), strategy, stats };
    const { answer, moves, cost } = solution;
    return {
      status: objectiveOf(run.model.problem) ? "optimal" : "solved",
      answer,
      moves,
      cost,
      strategy,
      stats,
    };
  });
}

export function bestJob(
  problem: AnyProblem,
  input: unknown,
  k: number,
  options: Options,
): Job<BestResult<unknown, unknown>> {
  checkHowMany("the number of best solutions", k, 1);
  const run = startRun(problem, input, "best", options, k);
  return new Job(run, planBest(run), ({ strategy, reason, bound, stats }) => {
    const solutions = run.incumbent.solutions.slice();
    if (reason !== undefined) {
      return {
        status: "stopped",
        reason,
        solutions,
        ...(bound !== undefined && { bound }),
        strategy,
        stats,
      };
    }
    return {
      status: solutions.length > 0 ? "optimal" : noSolution(run),
      solutions,
      strategy,
      stats,
    };
  });
}

export function countJob(run: Run): Job<CountResult> {
  const { atMost = Infinity } = run.options as CountOptions;
  const { search } = planExhaustive(run, (strategy) =>
    strategy === "dp" ? new DpCounter(run, atMost) : new Counter(run, Number(atMost)),
  );
  return new Job(run, search, ({ strategy, reason, stats }) => {
    const count = search.counted!();
    if (atMost !== Infinity && count >= atMost)
      return { status: "capped", count: BigInt(atMost), strategy, stats };
    if (reason !== undefined) return { status: "stopped", reason, atLeast: count, strategy, stats };
    return { status: "complete", count, strategy, stats };
  });
}

export function sampleJob(
  problem: AnyProblem,
  input: unknown,
  n: number,
  options: Options,
): Job<SampleResult<unknown, unknown>> {
  checkHowMany("the size of a sample", n, 0);
  const run = startRun(problem, input, "sample", options);
  const { search, current } = planExhaustive(run, (strategy) => new Sampler(run, strategy, n));
  return new Job(run, search, ({ strategy, reason, stats }) => {
    if (reason !== undefined) return { status: "stopped", reason, strategy, stats };
    const count = current().counted();
    if (count === 0n) return { status: "infeasible", strategy, stats };
    return { status: "complete", solutions: current().solutions, count, strategy, stats };
  });
}

export function evaluateJob<Value>(
  problem: AnyProblem,
  input: unknown,
  semiring: Semiring<Value>,
  options: Options,
): Job<EvaluateResult<Value>> {
  const isWhole = ["plus", "times", "weight"].every(
    (name) => typeof Reflect.get(Object(semiring), name) === "function",
  );
  if (!isWhole || !("zero" in semiring && "one" in semiring)) {
    throw new UsageError(
      "a semiring is { zero, one, plus, times, weight }, such as semirings.count()",
    );
  }
  const run = startRun(problem, input, "evaluate", options);
  const { search, current } = planExhaustive(
    run,
    (strategy) => new Folding(run, algebraOf(semiring, run.model.data), strategy),
  );
  return new Job(run, search, ({ strategy, reason, stats }) =>
    reason === undefined
      ? { status: "complete", value: current().value, strategy, stats }
      : { status: "stopped", reason, strategy, stats },
  );
}

/** A job whose `step` returns at each solution, which is then in `found`. */
export function listJob(run: Run): { job: Job<Standing>; found: AnySolution[] } {
  const found: AnySolution[] = [];
  let reached = 0;
  const { search } = planExhaustive(run, (strategy) => {
    const lister = new Lister(run, strategy);
    // Both strategies go in the same order, so one that takes over skips what is listed.
    if (reached > 0) lister.target = reached + 1;
    lister.walk.onGoal = (moves, total): void => {
      reached++;
      lister.target = undefined;
      if (!run.incumbent.accepts(total)) return;
      found.push(solutionAt(run.model, lister.walk.live, moves, total));
      job.interrupt();
    };
    return lister;
  });
  const job = new Job(run, search, (standing) => standing);
  return { job, found };
}
