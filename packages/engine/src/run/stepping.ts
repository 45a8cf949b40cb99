import { UsageError } from "../contract/errors.ts";
import type { CountOptions, Options } from "../contract/options.ts";
import type { AnyProblem, Problem } from "../contract/problem.ts";
import type { CountResult, SolveResult } from "../contract/results.ts";
import type { TraceNode } from "../search/trace.ts";
import type { Job } from "./job.ts";
import { countJob, solveJob, startRun } from "./jobs.ts";

/** A run that goes on only when it is told to. However it is stepped, it ends the same. */
export interface SteppedSearch<Result> {
  /** Visits at most this many more nodes. True once the run has ended. */
  step(nodes: number): boolean;
  /** Until the run ends, its status is "stopped" for the reason "paused", with the best so far. */
  readonly result: Result;
}

type EitherResult = SolveResult<unknown, unknown> | CountResult;
type EitherOptions = CountOptions & { question?: "solve" | "count" };

/** As `createSearch`. Depth-first strategies and `dp` tell `onNode` of each node that they count. */
export function trace(
  problem: AnyProblem,
  input: unknown,
  { question = "solve", ...options }: EitherOptions,
  onNode?: (node: TraceNode) => void,
): SteppedSearch<EitherResult> {
  if (question !== "solve" && question !== "count") {
    throw new UsageError('the option "question" must be "solve" or "count"');
  }
  const run = startRun(problem, input, question, options);
  run.onNode = onNode;
  const job: Job<EitherResult> = question === "solve" ? solveJob(run) : countJob(run);
  return {
    step(nodes) {
      if (!(nodes >= 1)) throw new UsageError("step takes a number of nodes, 1 or more");
      return job.step(Math.floor(nodes));
    },
    get result() {
      return job.result;
    },
  };
}

/** `solve`, or `count`, for a caller's own loop. */
export function createSearch<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
  options: NoInfer<CountOptions<Answer, Move>> & { question: "count" },
): SteppedSearch<CountResult>;
export function createSearch<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
  options?: NoInfer<Options<Answer, Move>> & { question?: "solve" },
): SteppedSearch<SolveResult<Answer, Move>>;
export function createSearch(
  problem: AnyProblem,
  input: unknown,
  options: EitherOptions = {},
): SteppedSearch<EitherResult> {
  return trace(problem, input, options);
}
