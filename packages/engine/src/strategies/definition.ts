import type { AnyProblem } from "../contract/problem.ts";
import type { Algebra } from "../loops/fold.ts";
import type { AnySolution } from "../model/incumbent.ts";
import type { Run } from "../model/run.ts";
import type { GoalSink, Search } from "../model/search.ts";

/** A strategy as the engine holds it: one way to make a `Search` for each question that it answers. */
export interface StrategyDefinition {
  readonly name: string;
  /** It tells an observer of each node, so that its run can be drawn as a tree. */
  readonly isTraced?: boolean;
  /** What it does depends on `seed`. */
  readonly isSeeded?: boolean;
  /** Why it does not suit this problem, if it does not. */
  refusal?(problem: AnyProblem): string | undefined;
  /** `share` is its part of the memory limit. */
  solve(run: Run, share?: number): Search;
  best?(run: Run): Search;
  count?(run: Run, atMost: number | bigint): Search;
  all?(run: Run, sink: GoalSink): Search;
  sample?(run: Run, size: number): Search<AnySolution[]>;
  evaluate?<Value>(run: Run, algebra: Algebra<Value>): Search<Value>;
}

/** One that answers every question. */
export type Exhaustive = StrategyDefinition &
  Required<Omit<StrategyDefinition, "isTraced" | "isSeeded" | "refusal">>;
