import type { Options } from "./options.ts";
import type { Stats } from "./results.ts";
import type { Control } from "./strategy.ts";

/** An answer with its cost. */
export interface Found<Answer> {
  answer: Answer;
  cost?: number;
}

/** What is left of a run, ready to hand to any question. */
export type Remainder = Pick<Options, "limit" | "signal" | "seed" | "tolerance" | "onProgress">;

export type Spent = { stats: Pick<Stats, "nodes"> };

/**
 * What the engine does for a method. At a limit `spend`, `pause` and `hold` throw a `LimitError`,
 * which the method need not catch: its result is then "stopped", with what it has reported.
 */
export interface MethodBudget<Answer = unknown> extends Pick<
  Control,
  "beats" | "toBeat" | "maximizes" | "random"
> {
  /** Counts work that is about to be done. Default: 1 node. */
  spend(nodes?: number): void;
  /** Offers an answer to `solve` or `best`, not to be changed afterwards. True if it is kept. */
  report(found: Found<Answer>): boolean;
  /** Says that no answer still to be found is better. A function is called only when it is shown. */
  reportBound(bound: number | (() => number)): void;
  /** Await it often. When `isPauseDue`, it lets timers, input and signals run. */
  pause(): Promise<void> | undefined;
  readonly isPauseDue: boolean;
  /** Says how much memory the method holds now. `mostMb` is a limit of its own, beside the caller's. */
  hold(bytes: number, mostMb?: number): void;
  /** For an outside solver. Infinity with no limit, and 0 or less once the run is to stop. */
  readonly msLeft: number;
  /** Runs an inner search on the rest of the limits, shows its progress and counts its nodes. */
  delegate<Result extends Spent | Promise<Spent>>(search: (options: Remainder) => Result): Result;
}
