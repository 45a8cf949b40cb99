import { LimitError } from "../contract/errors.ts";
import type { CountOptions, Options } from "../contract/options.ts";
import type { AnyProblem, Problem, Semiring } from "../contract/problem.ts";
import type {
  BestResult,
  CountResult,
  EvaluateResult,
  SampleResult,
  Solution,
  SolveResult,
} from "../contract/results.ts";
import { finishAsync } from "./async.ts";
import type { Run } from "./context.ts";
import type { AnySolution } from "./incumbent.ts";
import {
  bestJob,
  countJob,
  evaluateJob,
  listJob,
  NO_OPTIONS,
  sampleJob,
  solveJob,
  startRun,
} from "./jobs.ts";

/** One solution: the best, where there is an objective. */
export function solve<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
  options: NoInfer<Options<Answer, Move>> = NO_OPTIONS,
): SolveResult<Answer, Move> {
  const job = solveJob(startRun(problem as AnyProblem, input, "solve", options));
  return job.finish() as SolveResult<Answer, Move>;
}

/** As `solve`, but it yields to the event loop about every 10 ms. */
export async function solveAsync<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
  options: NoInfer<Options<Answer, Move>> = NO_OPTIONS,
): Promise<SolveResult<Answer, Move>> {
  const job = solveJob(startRun(problem as AnyProblem, input, "solve", options));
  return (await finishAsync(job)) as SolveResult<Answer, Move>;
}

/** The `k` best solutions, best first; fewer if there are no more. */
export function best<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
  k: number,
  options: NoInfer<Options<Answer, Move>> = NO_OPTIONS,
): BestResult<Answer, Move> {
  return bestJob(problem as AnyProblem, input, k, options).finish() as BestResult<Answer, Move>;
}

/** The exact number of solutions, where a solution is a sequence of moves. */
export function count<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
  options: NoInfer<CountOptions<Answer, Move>> = NO_OPTIONS,
): CountResult {
  return countJob(startRun(problem as AnyProblem, input, "count", options)).finish();
}

/** As `count`, but it yields to the event loop about every 10 ms. */
export async function countAsync<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
  options: NoInfer<CountOptions<Answer, Move>> = NO_OPTIONS,
): Promise<CountResult> {
  return finishAsync(countJob(startRun(problem as AnyProblem, input, "count", options)));
}

/** `n` solutions, each drawn uniformly from all, so one may come twice. */
export function sample<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
  n: number,
  options: NoInfer<Options<Answer, Move>> = NO_OPTIONS,
): SampleResult<Answer, Move> {
  return sampleJob(problem as AnyProblem, input, n, options).finish() as SampleResult<Answer, Move>;
}

/** Folds all solutions into one value. */
export function evaluate<State, Data, Input, Move, Answer, Value>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
  semiring: Semiring<Value, NoInfer<State>, NoInfer<Move>, NoInfer<Data>>,
  options: NoInfer<Options<Answer, Move>> = NO_OPTIONS,
): EvaluateResult<Value> {
  return evaluateJob(problem as AnyProblem, input, semiring, options).finish();
}

/** Every solution, found as it is asked for. A limit that ends the list throws `LimitError`. */
export function solutions<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
  options: NoInfer<Options<Answer, Move>> = NO_OPTIONS,
): Generator<Solution<Answer, Move>, void> {
  const run = startRun(problem as AnyProblem, input, "all", options);
  return list(run) as Generator<Solution<Answer, Move>, void>;
}

function* list(run: Run): Generator<AnySolution, void> {
  const { job, found } = listJob(run);
  try {
    for (let hasEnded = false; !hasEnded;) {
      hasEnded = job.step(Infinity);
      if (found.length > 0) yield found.pop()!;
    }
  } finally {
    job.abandon();
  }
  const { reason } = job.result;
  if (reason === undefined) return;
  const cause =
    reason === "aborted" ? "the signal" : `the ${reason === "nodes" ? "node" : reason} limit`;
  throw new LimitError(`${cause} ended the list before the last solution`, reason);
}
