import { UsageError } from "../contract/errors.ts";
import type { CountOptions } from "../contract/options.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { isDeadEnd } from "../model/dead-end.ts";
import { learn, objectiveOf, ownAuto } from "../model/model.ts";
import { prepareRun, Run, type AnyOptions, type Preparation } from "../model/run.ts";
import { strategyFor, type Answering, type Asked } from "../strategies/lookup.ts";
import { unprepared } from "../strategies/shared/unprepared.ts";
import { hasTargets, Targets } from "../support/targets.ts";
import { checkOptions } from "./options.ts";

export const NO_OPTIONS = {};

/** Throws, before any work is done, unless the call is right. */
export function checkCall<Question extends Asked>(
  problem: AnyProblem,
  question: Question,
  options: AnyOptions,
): Answering<Question> {
  learn(problem);
  if (options !== NO_OPTIONS) checkOptions(problem, question, options);
  return strategyFor(problem, question, options.strategy);
}

/** Checks the call, and only then prepares the problem. */
export function start<Question extends Asked>(
  problem: AnyProblem,
  input: unknown,
  question: Question,
  options: AnyOptions,
  wanted = 1,
  prepared?: Preparation,
): { run: Run; strategy: Answering<Question> } {
  const strategy = checkCall(problem, question, options);
  prepared ??= prepareRun(problem, input, options, true);
  const run = new Run(problem, input, options, wanted, prepared);
  if (hasTargets(options.limit) && objectiveOf(run.model.problem))
    run.budget.targets = new Targets(options.limit, run.model.costs.sign, options.tolerance);
  if (isDeadEnd(run.model.problem))
    return { run, strategy: strategyFor(run.model.problem, question, "dfs") };
  if (run.isPrepared && problem.direction) checkCall(run.model.problem, question, options);
  if (run.isPrepared) return { run, strategy: ownOr(run, question, strategy) };
  return { run, strategy: { ...strategy, ...unprepared(strategy.name) } };
}

/** What answers, now that the data is known. A whole count gains nothing from a search for solutions. */
function ownOr<Question extends Asked>(
  run: Run,
  question: Question,
  asked: Answering<Question>,
): Answering<Question> {
  const { problem } = run.model;
  const own = ownAuto(problem);
  if (!own || asked.name === own.name) return asked;
  const answers = own.questions?.some((each) => each === question);
  if (asked.name !== "auto" || !(answers || question === "solve")) {
    refuseOthers(run, question, `"${asked.name}"`);
    return asked;
  }
  const isWhole =
    question === "count" && ((run.options as CountOptions).atMost ?? Infinity) === Infinity;
  if (!answers || (isWhole && needOf(run, question) === undefined)) return asked;
  return strategyFor(problem, question, own);
}

function needOf({ model: { problem, data } }: Run, question: Asked): string | undefined {
  return question === "sample" || question === "evaluate"
    ? undefined
    : problem.needsAuto?.(question, data);
}

/** Throws if only the problem's own strategy can answer. */
export function refuseOthers(run: Run, question: Asked, who: string): void {
  const need = needOf(run, question);
  if (need === undefined) return;
  throw new UsageError(
    `cannot use ${who} here: ${need}, which only "${run.model.problem.auto}" minds, in one thread`,
  );
}

export function noSolution({ options, model }: Run): "infeasible" | "none-better" {
  const isLimited =
    options.betterThan !== undefined && model.costs.sign * options.betterThan < Infinity;
  return isLimited ? "none-better" : "infeasible";
}
