import type { Options } from "../contract/options.ts";
import type { AnyProblem } from "../contract/problem.ts";
import type { CustomStrategy } from "../contract/strategy.ts";
import type { Observer } from "../contract/trace.ts";
import type { Live } from "../state/live.ts";
import { Budget, Halt } from "../support/budget.ts";
import { Meter } from "../support/meter.ts";
import { Random } from "../support/random.ts";
import { Incumbent, solutionBytes, type AnySolution } from "./incumbent.ts";
import { modelOf, type Model } from "./model.ts";

export type AnyOptions = Options<unknown, unknown, string | CustomStrategy>;

/** Takes the place of a problem whose `prepare` was ended by a limit. It is never searched. */
const NOTHING: AnyProblem = {
  initial: () => ({ depth: 0 }),
  moves() {},
  apply() {},
  isGoal: () => false,
};

/** What the searches of one run share. */
export class Run {
  readonly budget: Budget;
  readonly model: Model;
  readonly options: AnyOptions;
  readonly incumbent: Incumbent;
  observer: Observer | undefined = undefined;
  states = 0;
  bytes = 0;

  /** Where `mayHalt`, a limit can end `prepare`, and the caller must then ask `isPrepared`. */
  constructor(
    problem: AnyProblem,
    input: unknown,
    options: AnyOptions,
    wanted = 1,
    mayHalt = false,
  ) {
    this.budget = new Budget(options);
    try {
      this.model = modelOf(problem, input, mayHalt ? this.budget : undefined);
    } catch (thrown) {
      if (!(thrown instanceof Halt)) throw thrown;
      this.model = modelOf(NOTHING, undefined);
    }
    this.options = options;
    this.incumbent = new Incumbent(this.model, options, wanted, this.budget);
  }

  get isPrepared(): boolean {
    return this.model.problem !== NOTHING;
  }

  meter(share = 1): Meter {
    return new Meter(this.budget.maxBytes * share);
  }

  /** With the option `shuffle`: a search's own source of orders. */
  shuffler(): Random | undefined {
    return this.options.shuffle ? new Random(this.options.seed ?? 0) : undefined;
  }

  /** Counts a solution that the result will hold against the limits. */
  keep(live: Live, solution: AnySolution): AnySolution {
    this.budget.solutionBytes += solutionBytes(live, solution);
    this.budget.check();
    return solution;
  }

  noteTable(states: number, meter: Meter): void {
    this.states = Math.max(this.states, states);
    this.bytes = Math.max(this.bytes, meter.used);
  }
}
