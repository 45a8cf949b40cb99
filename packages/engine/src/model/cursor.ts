import { UsageError } from "../contract/errors.ts";
import type { Cursor } from "../contract/strategy.ts";
import type { Stepper } from "./stepper.ts";

/**
 * A stepper as users see it: in the problem's own sign, and with no way in to the live state. It is
 * a class since V8 makes a slow dictionary of a literal with getters. Its methods may be detached.
 */
export class StepperCursor implements Cursor<unknown, unknown, unknown> {
  readonly #stepper: Stepper;

  constructor(stepper: Stepper) {
    this.#stepper = stepper;
  }

  moves = (): unknown[] => this.#stepper.moves();
  push = (move: unknown): boolean => this.#stepper.push(move);
  pop = (): void => this.#stepper.pop();
  isGoal = (): boolean => this.#stepper.isGoal();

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
