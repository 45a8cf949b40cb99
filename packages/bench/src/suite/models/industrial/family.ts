import type { Model, Solved } from "backtrail/constraints";

/** A kind of public instance, modelled as a user first would. */
export interface Family<Input = unknown, Shape = unknown> {
  read(text: string): Input;
  model(this: void, m: Model, input: Input): Shape;
  /** Works from the input alone. It gives the answer's cost, or throws. */
  verify(input: Input, answer: Solved<Shape>): number;
}

export function ensure(holds: unknown, complaint: string): asserts holds {
  if (!holds) throw new Error(complaint);
}

export const isWithin = (value: number, min: number, max = Infinity): boolean =>
  Number.isInteger(value) && value >= min && value <= max;

export const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("#"));
