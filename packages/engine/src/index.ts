export { defineProblem } from "./contract/define.ts";
export { definePlugin } from "./plugin/define.ts";
export { run } from "./plugin/run.ts";
export { cursor, type Cursor } from "./run/cursor.ts";
export {
  best,
  count,
  countAsync,
  evaluate,
  sample,
  solutions,
  solve,
  solveAsync,
} from "./run/questions.ts";
export { semirings } from "./run/semirings.ts";
export { createSearch, type SteppedSearch } from "./run/stepping.ts";
export { bitset } from "./state/bitset.ts";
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
