import type { Options, Start } from "../contract/options.ts";
import type { AnyProblem } from "../contract/problem.ts";
import type { CustomStrategy, Thread } from "../contract/strategy.ts";
import type { Observer } from "../contract/trace.ts";
import type { Live } from "../state/live.ts";
import { Budget, Halt } from "../support/budget.ts";
import { Meter } from "../support/meter.ts";
import { Random } from "../support/random.ts";
import { Incumbent, solutionBytes, type AnySolution } from "./incumbent.ts";
import { dataOf, modelOf, modelOn, ownAuto, type Model } from "./model.ts";

export type AnyOptions = Options<unknown, unknown, string | CustomStrategy>;

/** Takes the place of a problem whose `prepare` was ended by a limit. It is never searched. */
const NOTHING: AnyProblem = {
  initial: () => ({ depth: 0 }),
  moves() {},
  apply() {},
  isGoal: () => false,
};

export function isResult(start: AnyOptions["start"]): start is Start {
  return start !== undefined && !Array.isArray(start);
}

/** A run's first step, after which its caller may yield. */
export interface Preparation {
  readonly budget: Budget;
  readonly data: unknown;
  readonly isHalted: boolean;
}

/** Where `mayHalt`, a limit can end `prepare`, and the run must then be asked `isPrepared`. */
export function prepareRun(
  problem: AnyProblem,
  input: unknown,
  options: AnyOptions,
  mayHalt: boolean,
): Preparation {
  const budget = new Budget(options);
  try {
    return { budget, data: dataOf(problem, input, mayHalt ? budget : undefined), isHalted: false };
  } catch (thrown) {
    if (!(thrown instanceof Halt)) throw thrown;
    return { budget, data: undefined, isHalted: true };
  }
}

/** What the searches of one run share. */
export class Run {
  readonly budget: Budget;
  readonly model: Model;
  /** `start` is always moves here. */
  readonly options: AnyOptions & { start?: readonly unknown[] };
  /** The result to start from, where the problem's own strategy reads it. */
  readonly start: Start | undefined = undefined;
  readonly incumbent: Incumbent;
  private readonly lacksMoves: boolean;
  observer: Observer | undefined = undefined;
  thread: Thread | undefined = undefined;
  states = 0;
  bytes = 0;

  constructor(
    problem: AnyProblem,
    input: unknown,
    options: AnyOptions,
    wanted = 1,
    { budget, data, isHalted } = prepareRun(problem, input, options, false),
  ) {
    this.budget = budget;
    try {
      this.model = modelOn(isHalted ? NOTHING : problem, data);
    } catch (thrown) {
      // `initial` may finish what `prepare` began, under the same limits.
      if (!(thrown instanceof Halt)) throw thrown;
      this.model = modelOf(NOTHING, undefined);
    }
    const { start } = options;
    if (isResult(start)) {
      if (ownAuto(this.model.problem)?.takesStart) this.start = start;
      this.options = { ...options, start: this.start ? undefined : start.moves };
    } else this.options = options as Run["options"];
    this.lacksMoves = isResult(start) && !this.start && !start.moves && start.answer !== undefined;
    this.incumbent = new Incumbent(this.model, options, wanted, this.budget);
  }

  get isPrepared(): boolean {
    return this.model.problem !== NOTHING;
  }

  /** For a run that has taken this long. */
  notices(ms: number): string[] {
    const { problem, data, stopwatch } = this.model;
    const notices = [...(problem.notices?.(data) ?? []), ...(stopwatch?.notices(ms) ?? [])];
    if (this.lacksMoves && this.isPrepared)
      notices.push(
        '"start" was not followed: it has no moves, and this problem cannot go on from an answer alone.',
      );
    return notices;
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
