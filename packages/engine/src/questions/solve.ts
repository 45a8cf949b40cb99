import type { Options } from "../contract/options.ts";
import type { AnyProblem, NeedingNoInput, Problem } from "../contract/problem.ts";
import type { SolveResult } from "../contract/results.ts";
import type { CustomStrategy, Listed } from "../contract/strategy.ts";
import type { AnySolution } from "../model/incumbent.ts";
import { objectiveOf } from "../model/model.ts";
import { prepareRun, type AnyOptions, type Run } from "../model/run.ts";
import type { Answering } from "../strategies/lookup.ts";
import { started } from "../strategies/shared/started.ts";
import { SLICE_MS, yieldToEventLoop } from "../support/event-loop.ts";
import { gapOf } from "../support/targets.ts";
import { Driver } from "./driver.ts";
import { checkCall, NO_OPTIONS, noSolution, start } from "./start.ts";

/** `strategy` may also name one of the problem's own, or be one that fits it. */
export type SolveOptions<
  State,
  Data,
  Move,
  Answer,
  Own extends string,
  Name extends string,
> = Options<
  NoInfer<Answer>,
  NoInfer<Move>,
  NoInfer<Listed<Own>> | CustomStrategy<NoInfer<State>, NoInfer<Move>, NoInfer<Data>, Name>
>;

/**
 * One solution: the best, where there is an objective.
 *
 * @example
 * const result = solve(stairs, 10, { limit: { ms: 1000 } });
 * if (result.status === "solved") console.log(result.answer);
 */
export function solve<
  State,
  Data,
  Input,
  Move,
  Answer,
  Own extends string = string,
  Name extends string = never,
>(
  problem: Problem<State, Data, Input, Move, Answer, Own> & NoInfer<NeedingNoInput<Input>>,
): SolveResult<Answer, Move, NoInfer<Listed<Own> | Name>>;
export function solve<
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
  options?: SolveOptions<State, Data, Move, Answer, Own, Name>,
): SolveResult<Answer, Move, NoInfer<Listed<Own> | Name>>;
export function solve<
  State,
  Data,
  Input,
  Move,
  Answer,
  Own extends string = string,
  Name extends string = never,
>(
  problem: Problem<State, Data, Input, Move, Answer, Own>,
  input?: NoInfer<Input>,
  options: SolveOptions<State, Data, Move, Answer, Own, Name> = NO_OPTIONS,
): SolveResult<Answer, Move, NoInfer<Listed<Own> | Name>> {
  return solveDriver(problem as AnyProblem, input, options).finish() as SolveResult<Answer, Move>;
}

/**
 * As `solve`, but it yields to the event loop about every 10 ms.
 *
 * @example
 * const result = await solveAsync(stairs, 10, { signal: AbortSignal.timeout(1000) });
 */
export function solveAsync<
  State,
  Data,
  Input,
  Move,
  Answer,
  Own extends string = string,
  Name extends string = never,
>(
  problem: Problem<State, Data, Input, Move, Answer, Own> & NoInfer<NeedingNoInput<Input>>,
): Promise<SolveResult<Answer, Move, NoInfer<Listed<Own> | Name>>>;
export function solveAsync<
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
  options?: SolveOptions<State, Data, Move, Answer, Own, Name>,
): Promise<SolveResult<Answer, Move, NoInfer<Listed<Own> | Name>>>;
export async function solveAsync<
  State,
  Data,
  Input,
  Move,
  Answer,
  Own extends string = string,
  Name extends string = never,
>(
  problem: Problem<State, Data, Input, Move, Answer, Own>,
  input?: NoInfer<Input>,
  options: SolveOptions<State, Data, Move, Answer, Own, Name> = NO_OPTIONS,
): Promise<SolveResult<Answer, Move, NoInfer<Listed<Own> | Name>>> {
  const given = problem as AnyProblem;
  checkCall(given, "solve", options);
  const prepared = prepareRun(given, input, options, true);
  const isSlow = (): boolean => performance.now() - prepared.budget.started > SLICE_MS;
  // Called from an I/O callback, the first yield ends before any timer or other input has had its turn.
  if (isSlow()) await yieldToEventLoop().then(yieldToEventLoop);
  const { run, strategy } = start(given, input, "solve", options, 1, prepared);
  if (isSlow()) await yieldToEventLoop();
  const driver = driverOf(run, strategy);
  if (isSlow()) await yieldToEventLoop();
  return (await driver.finishAsync()) as SolveResult<Answer, Move>;
}

export function solveDriver(
  problem: AnyProblem,
  input: unknown,
  options: AnyOptions,
  observer?: Run["observer"],
): Driver<SolveResult<unknown, unknown>> {
  const { run, strategy } = start(problem, input, "solve", options);
  run.observer = observer;
  return driverOf(run, strategy);
}

function driverOf(run: Run, strategy: Answering<"solve">): Driver<SolveResult<unknown, unknown>> {
  return new Driver(
    run,
    () => started(run, strategy.solve(run)),
    ({ strategy, reason, bound, report }) => {
      const solution: AnySolution | undefined = run.incumbent.final ?? run.incumbent.solutions[0];
      if (reason !== undefined) {
        const known = {
          ...solution,
          ...(bound !== undefined && { bound }),
          ...gapOf(solution?.cost, bound),
        };
        return { status: "stopped", reason, ...known, strategy, ...report };
      }
      if (!solution) return { status: noSolution(run), strategy, ...report };
      const status = objectiveOf(run.model.problem) ? "optimal" : "solved";
      return { status, ...solution, strategy, ...report };
    },
  );
}
