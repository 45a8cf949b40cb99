export { defineProblem, defineStrategy } from "./contract/define.ts";
export { definePlugin } from "./plugin/define.ts";
export { run } from "./plugin/run.ts";
export { best } from "./questions/best.ts";
export { count, countAsync } from "./questions/count.ts";
export { cursor } from "./questions/cursor.ts";
export { evaluate } from "./questions/evaluate.ts";
export { explore } from "./questions/explore.ts";
export { sample } from "./questions/sample.ts";
export { solutions } from "./questions/solutions.ts";
export { solve, solveAsync } from "./questions/solve.ts";
export { semirings } from "./questions/semirings.ts";
export { createSearch, type SteppedSearch } from "./questions/create-search.ts";
export { bitset } from "./state/bitset.ts";
export { trail } from "./state/trail.ts";
export { Random } from "./support/random.ts";
export { Scheduler, type Contender } from "./support/scheduler.ts";
export { InputError, LimitError, ProblemError, UsageError } from "./contract/errors.ts";
export type { CountOptions, Limit, Limits, Options, Progress, Start } from "./contract/options.ts";
export type { Control, Cursor, CustomStrategy, Strategy, Thread } from "./contract/strategy.ts";
export type { BestPaths, ExploreOptions, ExploreResult } from "./contract/explore.ts";
export type { MethodBudget } from "./contract/budget.ts";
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
  MethodRequest,
  Outcome,
  Plugin,
  Question,
  Reading,
  Room,
  Request,
  RunOptions,
  RunResult,
} from "./contract/plugin.ts";

export * from "./check/index.ts";
export * from "./cover/index.ts";
export * from "./dp/index.ts";
