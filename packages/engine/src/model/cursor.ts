import { UsageError } from "../contract/errors.ts";
import type { Cursor } from "../contract/strategy.ts";
import type { Stepper } from "./stepper.ts";

export type Stepping = Pick<
  Stepper,
  "model" | "depth" | "moves" | "push" | "pop" | "isGoal" | "total" | "bound" | "solution" | "state"
>;

/** A stepper as users see it: in the problem's own sign, and with no way in to the live state. */
export function cursorOn(stepper: Stepping): Cursor<unknown, unknown, unknown> {
  const { sign } = stepper.model.costs;
  return {
    moves: () => stepper.moves(),
    push: (move) => stepper.push(move),
    pop: () => stepper.pop(),
    isGoal: () => stepper.isGoal(),
    answer() {
      if (!stepper.isGoal()) throw new UsageError("answer: the cursor is not at a goal");
      return stepper.solution().answer;
    },
    get cost() {
      return sign * stepper.total() + 0;
    },
    get bound() {
      const bound = stepper.bound();
      return bound === -Infinity ? undefined : sign * bound + 0;
    },
    get depth() {
      return stepper.depth;
    },
    get state() {
      return stepper.state();
    },
  };
}
