import type { Options, Strategy } from "../contract/options.ts";
import type { AnyProblem } from "../contract/problem.ts";
import type { TraceNode } from "../search/trace.ts";
import { Budget, Meter } from "./budget.ts";
import { Incumbent } from "./incumbent.ts";
import { modelOf, type Model } from "./model.ts";

export type StrategyName = Exclude<Strategy, "auto">;

/** One strategy at work on one question. */
export interface Search {
  readonly strategy: StrategyName;
  /** Visits at most `quota` nodes, and maybe fewer. True once the question is answered. */
  advance(quota: number): boolean;
  /** No solution that is still to be found has a signed total below this. */
  bound?(): number;
  /** The solutions counted so far. */
  counted?(): bigint;
  fraction?(): number | undefined;
  /** Gives back what it borrowed. Called once, however the search ended. */
  close(): void;
}

/** What the searches of one run share. */
export class Run {
  readonly budget: Budget;
  readonly model: Model;
  readonly options: Options;
  readonly incumbent: Incumbent;
  onNode: ((node: TraceNode) => void) | undefined = undefined;
  states = 0;
  bytes = 0;

  constructor(problem: AnyProblem, input: unknown, options: Options, wanted = 1) {
    this.budget = new Budget(options);
    this.model = modelOf(problem, input);
    this.options = options;
    this.incumbent = new Incumbent(this.model, options, wanted, this.budget);
  }

  meter(share = 1): Meter {
    return new Meter(this.budget.maxBytes * share);
  }

  noteTable(states: number, meter: Meter): void {
    this.states = Math.max(this.states, states);
    this.bytes = Math.max(this.bytes, meter.used);
  }
}
