import type { Options } from "../contract/options.ts";
import type { AnyProblem, Problem } from "../contract/problem.ts";
import type { BestResult } from "../contract/results.ts";
import type { Listed } from "../contract/strategy.ts";
import type { AnyOptions } from "../model/run.ts";
import { bestPaths } from "../strategies/auto/best-paths.ts";
import { Driver } from "./driver.ts";
import { checkHowMany } from "./options.ts";
import { NO_OPTIONS, noSolution, start } from "./start.ts";

/**
 * The `k` best solutions, best first; fewer if there are no more.
 *
 * @example
 * const { solutions } = best(cheapestStairs, 10, 3);
 * console.log(solutions.map(({ cost }) => cost));
 */
export function best<State, Data, Input, Move, Answer, Own extends string = string>(
  problem: Problem<State, Data, Input, Move, Answer, Own>,
  input: NoInfer<Input>,
  k: number,
  options: NoInfer<Options<Answer, Move, Listed<Own>>> = NO_OPTIONS,
): BestResult<Answer, Move, NoInfer<Listed<Own>>> {
  return bestDriver(problem as AnyProblem, input, k, options).finish() as BestResult<
    Answer,
    Move,
    never
  >;
}

export function bestDriver(
  problem: AnyProblem,
  input: unknown,
  k: number,
  options: AnyOptions,
): Driver<BestResult<unknown, unknown>> {
  checkHowMany("the number of best solutions", k, 1);
  const { run, strategy } = start(problem, input, "best", options, k);
  run.model.pausesOften = true;
  const isMapped = strategy.name === "auto" && run.model.problem.cyclic;
  return new Driver(
    run,
    () => (isMapped ? bestPaths(run) : strategy.best(run)),
    ({ strategy, reason, bound, report }) => {
      const solutions = run.incumbent.solutions.slice();
      if (reason !== undefined) {
        const known = { solutions, ...(bound !== undefined && { bound }) };
        return { status: "stopped", reason, ...known, strategy, ...report };
      }
      const status = solutions.length > 0 ? "optimal" : noSolution(run);
      return { status, solutions, strategy, ...report };
    },
  );
}
