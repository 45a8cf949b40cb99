import { UsageError } from "../contract/errors.ts";
import type { Options } from "../contract/options.ts";
import type { AnyProblem, Problem, Semiring } from "../contract/problem.ts";
import type { EvaluateResult } from "../contract/results.ts";
import { algebraOf } from "../loops/fold.ts";
import type { Search } from "../model/search.ts";
import { Driver } from "./driver.ts";
import { NO_OPTIONS, start } from "./start.ts";

/**
 * Folds all solutions into one value.
 *
 * @example
 * // The chance of landing on the top step, where a coin picks each stride.
 * evaluate(stairs, 10, semirings.probability(() => 1 / 2));
 */
export function evaluate<State, Data, Input, Move, Answer, Value>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
  semiring: Semiring<Value, NoInfer<State>, NoInfer<Move>, NoInfer<Data>>,
  options: NoInfer<Options<Answer, Move>> = NO_OPTIONS,
): EvaluateResult<Value> {
  const isWhole = ["plus", "times", "weight"].every(
    (name) => typeof Reflect.get(Object(semiring), name) === "function",
  );
  if (!isWhole || !("zero" in semiring && "one" in semiring)) {
    throw new UsageError(
      "a semiring is { zero, one, plus, times, weight }, such as semirings.count()",
    );
  }
  const { run, strategy } = start(problem as AnyProblem, input, "evaluate", options);
  const begin = (): Search<Value> => strategy.evaluate(run, algebraOf(semiring, run.model));
  return new Driver(run, begin, ({ strategy, reason, report }, search): EvaluateResult<Value> =>
    reason === undefined
      ? { status: "complete", value: search.value!(), strategy, ...report }
      : { status: "stopped", reason, strategy, ...report },
  ).finish();
}
