import type { CountOptions } from "../contract/options.ts";
import type { AnyProblem, NeedingNoInput, Problem } from "../contract/problem.ts";
import type { CountResult } from "../contract/results.ts";
import type { Listed } from "../contract/strategy.ts";
import type { AnyOptions, Run } from "../model/run.ts";
import { Driver } from "./driver.ts";
import { NO_OPTIONS, start } from "./start.ts";

/**
 * The exact number of solutions, where a solution is a sequence of moves.
 *
 * @example
 * count(stairs, 10); // { status: "complete", count: 89n, … }
 * count(stairs, 10, { atMost: 2 }); // "capped": the solution is not unique
 */
export function count<State, Data, Input, Move, Answer, Own extends string = string>(
  problem: Problem<State, Data, Input, Move, Answer, Own> & NoInfer<NeedingNoInput<Input>>,
): CountResult<NoInfer<Listed<Own>>>;
export function count<State, Data, Input, Move, Answer, Own extends string = string>(
  problem: Problem<State, Data, Input, Move, Answer, Own>,
  input: NoInfer<Input>,
  options?: NoInfer<CountOptions<Answer, Move, Listed<Own>>>,
): CountResult<NoInfer<Listed<Own>>>;
export function count<State, Data, Input, Move, Answer, Own extends string = string>(
  problem: Problem<State, Data, Input, Move, Answer, Own>,
  input?: NoInfer<Input>,
  options: NoInfer<CountOptions<Answer, Move, Listed<Own>>> = NO_OPTIONS,
): CountResult<NoInfer<Listed<Own>>> {
  return countDriver(problem as AnyProblem, input, options).finish();
}

/**
 * As `count`, but it yields to the event loop about every 10 ms.
 *
 * @example
 * const result = await countAsync(stairs, 30, { onProgress: console.log });
 */
export function countAsync<State, Data, Input, Move, Answer, Own extends string = string>(
  problem: Problem<State, Data, Input, Move, Answer, Own> & NoInfer<NeedingNoInput<Input>>,
): Promise<CountResult<NoInfer<Listed<Own>>>>;
export function countAsync<State, Data, Input, Move, Answer, Own extends string = string>(
  problem: Problem<State, Data, Input, Move, Answer, Own>,
  input: NoInfer<Input>,
  options?: NoInfer<CountOptions<Answer, Move, Listed<Own>>>,
): Promise<CountResult<NoInfer<Listed<Own>>>>;
export async function countAsync<State, Data, Input, Move, Answer, Own extends string = string>(
  problem: Problem<State, Data, Input, Move, Answer, Own>,
  input?: NoInfer<Input>,
  options: NoInfer<CountOptions<Answer, Move, Listed<Own>>> = NO_OPTIONS,
): Promise<CountResult<NoInfer<Listed<Own>>>> {
  return countDriver(problem as AnyProblem, input, options).finishAsync();
}

export function countDriver(
  problem: AnyProblem,
  input: unknown,
  options: AnyOptions & Pick<CountOptions, "atMost">,
  observer?: Run["observer"],
): Driver<CountResult<never>> {
  const { run, strategy } = start(problem, input, "count", options);
  run.observer = observer;
  const { atMost = Infinity } = options;
  return new Driver(
    run,
    () => strategy.count(run, atMost),
    ({ strategy, reason, report }, search) => {
      const count = search.counted!();
      if (atMost !== Infinity && count >= atMost)
        return { status: "capped", count: BigInt(atMost), strategy, ...report };
      if (reason !== undefined)
        return { status: "stopped", reason, atLeast: count, strategy, ...report };
      return { status: "complete", count, strategy, ...report };
    },
  );
}
