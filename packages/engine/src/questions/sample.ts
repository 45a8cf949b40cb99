import type { Options } from "../contract/options.ts";
import type { AnyProblem, Problem } from "../contract/problem.ts";
import type { SampleResult } from "../contract/results.ts";
import type { AnySolution } from "../model/incumbent.ts";
import type { Search } from "../model/search.ts";
import type { AnyOptions } from "../model/run.ts";
import { Driver } from "./driver.ts";
import { checkHowMany } from "./options.ts";
import { NO_OPTIONS, start } from "./start.ts";

/**
 * `n` solutions, each drawn uniformly from all, so one may come twice.
 *
 * @example
 * const result = sample(stairs, 10, 3, { seed: 1 });
 * if (result.status === "complete") console.log(result.solutions);
 */
export function sample<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
  n: number,
  options: NoInfer<Options<Answer, Move>> = NO_OPTIONS,
): SampleResult<Answer, Move> {
  return sampleDriver(problem as AnyProblem, input, n, options).finish() as SampleResult<
    Answer,
    Move
  >;
}

export function sampleDriver(
  problem: AnyProblem,
  input: unknown,
  n: number,
  options: AnyOptions,
): Driver<SampleResult<unknown, unknown>, Search<AnySolution[]>> {
  checkHowMany("the size of a sample", n, 0);
  const { run, strategy } = start(problem, input, "sample", options);
  run.model.pausesOften = true;
  return new Driver(
    run,
    () => strategy.sample(run, n),
    ({ strategy, reason, report }, search) => {
      if (reason !== undefined) return { status: "stopped", reason, strategy, ...report };
      const count = search.counted!();
      if (count === 0n) return { status: "infeasible", strategy, ...report };
      return { status: "complete", solutions: search.value!(), count, strategy, ...report };
    },
  );
}
