import type { AnyProblem } from "../contract/problem.ts";
import { learn } from "../model/model.ts";
import { Run, type AnyOptions } from "../model/run.ts";
import { strategyFor, type Answering, type Asked } from "../strategies/lookup.ts";
import { checkOptions } from "./options.ts";

export const NO_OPTIONS = {};

/** Checks the call, and only then prepares the problem. */
export function start<Question extends Asked>(
  problem: AnyProblem,
  input: unknown,
  question: Question,
  options: AnyOptions,
  wanted = 1,
): { run: Run; strategy: Answering<Question> } {
  learn(problem);
  if (options !== NO_OPTIONS) checkOptions(problem, question, options);
  const strategy = strategyFor(problem, question, options.strategy);
  return { run: new Run(problem, input, options, wanted), strategy };
}

export function noSolution({ options, model }: Run): "infeasible" | "none-better" {
  const isLimited =
    options.betterThan !== undefined && model.costs.sign * options.betterThan < Infinity;
  return isLimited ? "none-better" : "infeasible";
}
