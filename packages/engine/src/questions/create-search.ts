import { UsageError } from "../contract/errors.ts";
import type { CountOptions } from "../contract/options.ts";
import type { AnyProblem, Problem } from "../contract/problem.ts";
import type { CountResult, SolveResult } from "../contract/results.ts";
import type { Listed } from "../contract/strategy.ts";
import type { Observer } from "../contract/trace.ts";
import { tracing } from "../loops/tracer.ts";
import type { AnyOptions } from "../model/run.ts";
import { countDriver } from "./count.ts";
import { solveDriver, type SolveOptions } from "./solve.ts";

/** A run that goes on only when it is told to. However it is stepped, it ends the same. */
export interface SteppedSearch<Result> {
  /** Visits at most this many more nodes. True once the run has ended. */
  step(nodes: number): boolean;
  /** Until the run ends, its status is "stopped" for the reason "paused", with the best so far. */
  readonly result: Result;
}

type EitherResult = SolveResult<unknown, unknown> | CountResult;
type EitherOptions = AnyOptions & Pick<CountOptions, "atMost"> & { question?: "solve" | "count" };

/** As `createSearch`. Depth-first strategies and `dp` tell `onNode` of each node that they count. */
export function trace(
  problem: AnyProblem,
  input: unknown,
  { question = "solve", ...options }: EitherOptions,
  onNode?: Observer["onNode"],
  more?: Omit<Observer, "onNode">,
): SteppedSearch<EitherResult> {
  if (question !== "solve" && question !== "count") {
    throw new UsageError('the option "question" must be "solve" or "count"');
  }
  const driver = (question === "solve" ? solveDriver : countDriver)(
    problem,
    input,
    options,
    onNode && tracing({ ...more, onNode }),
  );
  return {
    step(nodes) {
      if (!(nodes >= 1)) throw new UsageError("step takes a number of nodes, 1 or more");
      return driver.step(Math.floor(nodes));
    },
    get result() {
      return driver.result;
    },
  };
}

/**
 * `solve`, or `count`, for a caller's own loop.
 *
 * @example
 * const search = createSearch(stairs, 20, { question: "count" });
 * while (!search.step(1000)) console.log(search.result.stats.nodes);
 */
export function createSearch<State, Data, Input, Move, Answer, Own extends string = string>(
  problem: Problem<State, Data, Input, Move, Answer, Own>,
  input: NoInfer<Input>,
  options: NoInfer<CountOptions<Answer, Move, Listed<Own>>> & { question: "count" },
): SteppedSearch<CountResult<NoInfer<Listed<Own>>>>;
export function createSearch<
  State,
  Data,
  Input,
  Move,
  Answer,
  Own extends string = string,
  Name extends string = never,
>(
  problem: Problem<State, Data, Input, Move, Answer, Own>,
  input: NoInfer<Input>,
  options?: SolveOptions<State, Data, Move, Answer, Own, Name> & { question?: "solve" },
): SteppedSearch<SolveResult<Answer, Move, NoInfer<Listed<Own> | Name>>>;
export function createSearch(
  problem: AnyProblem,
  input: unknown,
  options: EitherOptions = {},
): SteppedSearch<unknown> {
  return trace(problem, input, options);
}
