import type { AnyProblem, NeedingNoInput, Problem } from "../contract/problem.ts";
import type { Cursor } from "../contract/strategy.ts";
import { StepperCursor } from "../model/cursor.ts";
import { LoneStepper } from "../model/lone-stepper.ts";
import { modelOf } from "../model/model.ts";

/**
 * Stands at the root of a problem's tree, and moves at your word. It does the saving and restoring.
 *
 * @example
 * const place = cursor(stairs, 3);
 * place.moves(); // [1, 2]
 * place.push(2);
 * place.state; // { left: 1 }
 * place.pop();
 */
export function cursor<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer> & NoInfer<NeedingNoInput<Input>>,
): Cursor<State, Move, Answer>;
export function cursor<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
): Cursor<State, Move, Answer>;
export function cursor<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input?: NoInfer<Input>,
): Cursor<State, Move, Answer> {
  const stepper = new LoneStepper(modelOf(problem as AnyProblem, input));
  return new StepperCursor(stepper, stepper.walk()) as Cursor<State, Move, Answer>;
}
