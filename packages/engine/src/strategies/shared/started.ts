import { objectiveOf, ownAuto } from "../../model/model.ts";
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
    return this.run.incumbent.isSatisfied;
  }

  override close(): void {
    super.close();
    this.steps?.return();
  }

  /**
   * Whether the moves are an order or a value for each slot is not known, so it tries both readings, and
   * offers only the better. One reading counts for nodes, so that a limit cannot fall between the two.
   */
  private *replay(moves: readonly unknown[]): Generator<unknown, void> {
    const { model, incumbent, budget } = this.run;
    let asOrder = Infinity;
    for (const reading of ["order", "slots", "order again"]) {
      const stepper = new Stepper(model);
      try {
        for (const _ of retrace(stepper, moves, reading === "slots")) {
          if (reading === "order") budget.nodes++;
          yield;
        }
        const total = stepper.isGoal() ? stepper.total() : Infinity;
        const isWhole =
          stepper.depth === moves.length && stepper.path.every((move, at) => move === moves[at]);
        const isSettled =
          reading === "order"
            ? total < Infinity && (isWhole || !objectiveOf(model.problem))
            : reading !== "slots" || total < asOrder || asOrder === Infinity;
        if (isSettled) return offerGoal(incumbent, stepper);
        if (reading === "order") asOrder = total;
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
