import { LimitError } from "../contract/errors.ts";
import type { Options } from "../contract/options.ts";
import type { AnyProblem, NeedingNoInput, Problem } from "../contract/problem.ts";
import type { Solution } from "../contract/results.ts";
import type { Listed } from "../contract/strategy.ts";
import { solutionAt, type AnySolution } from "../model/incumbent.ts";
import type { AnyOptions, Run } from "../model/run.ts";
import type { GoalSink } from "../model/search.ts";
import { PathsBelow } from "../strategies/auto/paths-below.ts";
import { Driver, type Standing } from "./driver.ts";
import { NO_OPTIONS, start } from "./start.ts";

/**
 * Every solution, found as it is asked for. A limit that ends the list throws `LimitError`.
 *
 * @example
 * for (const { answer } of solutions(stairs, 4)) console.log(answer);
 */
export function solutions<State, Data, Input, Move, Answer, Own extends string = string>(
  problem: Problem<State, Data, Input, Move, Answer, Own> & NoInfer<NeedingNoInput<Input>>,
): Generator<Solution<Answer, Move>, void>;
export function solutions<State, Data, Input, Move, Answer, Own extends string = string>(
  problem: Problem<State, Data, Input, Move, Answer, Own>,
  input: NoInfer<Input>,
  options?: NoInfer<Options<Answer, Move, Listed<Own>>>,
): Generator<Solution<Answer, Move>, void>;
export function solutions<State, Data, Input, Move, Answer, Own extends string = string>(
  problem: Problem<State, Data, Input, Move, Answer, Own>,
  input?: NoInfer<Input>,
  options: NoInfer<Options<Answer, Move, Listed<Own>>> = NO_OPTIONS,
): Generator<Solution<Answer, Move>, void> {
  return list(listing(problem as AnyProblem, input, options)) as Generator<
    Solution<Answer, Move>,
    void
  >;
}

function* list(begin: () => Listing): Generator<AnySolution, void> {
  const { driver, found } = begin();
  try {
    for (let hasEnded = false; !hasEnded;) {
      hasEnded = driver.step(Infinity);
      while (found.length > 0) yield found.shift()!;
    }
  } finally {
    driver.abandon();
  }
  const { reason } = driver.result;
  if (reason === undefined) return;
  const cause =
    reason === "aborted" ? "the signal" : `the ${reason === "nodes" ? "node" : reason} limit`;
  throw new LimitError(`${cause} ended the list before the last solution`, reason);
}

/** The driver's `step` returns at each solution, which is then in `found`. */
interface Listing {
  driver: Driver<Standing>;
  found: AnySolution[];
}

/** Checks the call at once, but borrows nothing until the list is begun, which it may never be. */
export function listing(problem: AnyProblem, input: unknown, options: AnyOptions): () => Listing {
  const { run, strategy } = start(problem, input, "all", options);
  run.model.pausesOften = true;
  const isMapped =
    strategy.name === "auto" &&
    run.model.problem.cyclic &&
    options.betterThan !== undefined &&
    !options.shuffle;
  return () => {
    const found: AnySolution[] = [];
    const sink = everySolution(run, (solution) => {
      found.push(solution);
      driver.interrupt();
    });
    const driver = new Driver(
      run,
      () => (isMapped ? new PathsBelow(run, sink) : strategy.all(run, sink)),
      (standing) => standing,
    );
    return { driver, found };
  };
}

/** Every strategy goes in the same order, so one that takes over skips what is listed. */
export function everySolution(
  run: Run,
  onSolution: (solution: AnySolution) => void,
): GoalSink & { wanted: number } {
  const sink = { wanted: 1, take };
  function take(...[live, moves, total]: Parameters<GoalSink["take"]>): void {
    if (run.incumbent.accepts(total)) onSolution(solutionAt(run.model, live, moves, total));
    sink.wanted++;
  }
  return sink;
}
