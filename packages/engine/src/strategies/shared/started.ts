import { ownAuto } from "../../model/model.ts";
import type { Run } from "../../model/run.ts";
import type { Search } from "../../model/search.ts";
import { Stepper } from "../../model/stepper.ts";
import { custom } from "../custom.ts";
import { offerGoal, retrace } from "./retrace.ts";
import { Wrapper } from "./wrapper.ts";

/** The search, after the solution that the option `start` leads to, if it is given and leads to one. */
export function started(run: Run, search: Search): Search {
  const own = run.start && ownAuto(run.model.problem);
  if (own && own.name !== search.strategy) return new Seeded(run, search, custom(own).solve(run));
  return run.options.start ? new Started(run, search, run.options.start) : search;
}

/** The problem's own strategy reads the start, and runs until it has a solution. */
class Seeded extends Wrapper {
  private readonly run: Run;
  private first: Search | undefined;

  constructor(run: Run, search: Search, first: Search) {
    super(search);
    this.run = run;
    this.first = first;
  }

  advance(quota: number): boolean {
    const { first } = this;
    if (!first) return this.search.advance(quota);
    if (first.advance(1)) return true;
    if (this.run.incumbent.solutions.length === 0) return false;
    this.first = undefined;
    first.close();
    return false;
  }

  override close(): void {
    super.close();
    this.first?.close();
  }
}

class Started extends Wrapper {
  private readonly run: Run;
  private steps: Generator<unknown, void> | undefined;

  constructor(run: Run, search: Search, moves: readonly unknown[]) {
    super(search);
    this.run = run;
    this.steps = this.replay(moves);
  }

  advance(quota: number): boolean {
    if (!this.steps) return this.search.advance(quota);
    if (this.steps.next().done) this.steps = undefined;
    else this.run.budget.nodes++;
    return this.run.incumbent.isSatisfied;
  }

  override close(): void {
    super.close();
    this.steps?.return();
  }

  /** Whether the moves are an order or a value for each slot is not known, so it tries both readings. */
  private *replay(moves: readonly unknown[]): Generator<unknown, void> {
    const { model, incumbent } = this.run;
    for (const isPositional of [false, true]) {
      const stepper = new Stepper(model);
      try {
        yield* retrace(stepper, moves, isPositional);
        offerGoal(incumbent, stepper);
        const isWhole = stepper.isGoal() && stepper.depth === moves.length;
        if (
          incumbent.isSatisfied ||
          (isWhole && stepper.path.every((move, at) => move === moves[at]))
        )
          return;
      } finally {
        try {
          stepper.rewind();
        } finally {
          stepper.close();
        }
      }
    }
  }
}
