export { InputError, LimitError, ProblemError, UsageError } from "./contract/errors.ts";
export type { CountOptions, Limit, Options, Progress, Strategy } from "./contract/options.ts";
export type { AnyProblem, Problem, Semiring } from "./contract/problem.ts";
export type {
  BestResult,
  CountResult,
  EvaluateResult,
  SampleResult,
  Solution,
  SolveResult,
  Stats,
  StopReason,
} from "./contract/results.ts";
export type {
  Example,
  FlagValues,
  Found,
  Method,
  Outcome,
  Plugin,
  Question,
  Request,
  RunOptions,
  RunResult,
} from "./plugin/contract.ts";

export * from "./check/index.ts";
export * from "./cover/index.ts";
export * from "./dp/index.ts";
