import { UsageError } from "../contract/errors.ts";
import type { AnyProblem, Problem } from "../contract/problem.ts";
import { Stepper } from "../search/stepper.ts";
import { modelOf } from "./model.ts";

/** A place in a problem's tree, for a strategy of the caller's own. */
export interface Cursor<State, Move, Answer> {
  /** The moves from here. A goal has none. */
  moves(): Move[];
  /** Makes one of those moves. At a dead end it gives `false`, and the cursor stays where it was. */
  push(move: Move): boolean;
  /** Takes back the last move. */
  pop(): void;
  isGoal(): boolean;
  /** At a goal only. */
  answer(): Answer;
  /** The cost so far. At a goal: the whole cost, or the score. */
  readonly cost: number;
  /** No solution from here has a better whole cost. */
  readonly bound: number | undefined;
  readonly depth: number;
  /** A copy. */
  readonly state: State;
}

export function cursor<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
): Cursor<State, Move, Answer> {
  const model = modelOf(problem as AnyProblem, input);
  const { sign } = model.costs;
  const stepper = new Stepper(model);
  return {
    moves: () => stepper.moves() as Move[],
    push: (move) => stepper.push(move),
    pop: () => stepper.pop(),
    isGoal: () => stepper.isGoal(),
    answer() {
      if (!stepper.isGoal()) throw new UsageError("answer: the cursor is not at a goal");
      return stepper.solution().answer as Answer;
    },
    get cost() {
      return sign * stepper.total() + 0;
    },
    get bound() {
      const bound = stepper.bound();
      return bound === -Infinity ? undefined : sign * bound + 0;
    },
    get depth() {
      return stepper.path.length;
    },
    get state() {
      return stepper.live.snapshot() as State;
    },
  };
}
