import { UsageError } from "../contract/errors.ts";
import type { Cursor } from "../contract/strategy.ts";
import type { Stepper, Walk } from "./stepper.ts";

/**
 * A stepper as users see it: in the problem's own sign, and with no way in to the live state. It is
 * a class since V8 makes a slow dictionary of a literal with getters. Its methods may be detached.
 */
export class StepperCursor implements Cursor<unknown, unknown, unknown> {
  readonly #stepper: Stepper;
  readonly moves: Walk["moves"];
  readonly push: Walk["push"];
  readonly pop: Walk["pop"];
  readonly isGoal: Walk["isGoal"];

  constructor(stepper: Stepper, walk: Walk) {
    this.#stepper = stepper;
    this.moves = walk.moves;
    this.push = walk.push;
    this.pop = walk.pop;
    this.isGoal = walk.isGoal;
  }

  answer = (): unknown => {
    if (!this.#stepper.isGoal()) throw new UsageError("answer: the cursor is not at a goal");
    return this.#stepper.solution().answer;
  };

  get cost(): number {
    return this.#stepper.model.costs.sign * this.#stepper.total() + 0;
  }

  get bound(): number | undefined {
    const bound = this.#stepper.bound();
    return bound === -Infinity ? undefined : this.#stepper.model.costs.sign * bound + 0;
  }

  get depth(): number {
    return this.#stepper.depth;
  }

  get state(): unknown {
    return this.#stepper.state();
  }
}
