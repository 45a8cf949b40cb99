import { ProblemError } from "../contract/errors.ts";
import type { Semiring } from "../contract/problem.ts";

type Weight<State, Move, Data> = (state: State, move: Move, data: Data) => number;
type OfNumbers = <State, Move, Data>(
  weight: Weight<State, Move, Data>,
) => Semiring<number, State, Move, Data>;
type Operation = (left: number, right: number) => number;

function ofNumbers(zero: number, one: number, plus: Operation, times: Operation): OfNumbers {
  return (weight) => ({
    zero,
    one,
    plus,
    // No solution stays no solution, even after an infinite weight.
    times: (left, right) => (left === zero || right === zero ? zero : times(left, right)),
    weight(state, move, data) {
      const value = weight(state, move, data);
      if (typeof value !== "number" || Number.isNaN(value)) {
        throw new ProblemError("a semiring's weight returned NaN, or no number at all");
      }
      return value;
    },
  });
}

/**
 * Ready-made folds for `evaluate`.
 *
 * @example
 * evaluate(stairs, 10, semirings.minPlus(() => 1)); // value: 5, the fewest strides
 */
export const semirings: {
  /** The number of solutions. With a weight, each move stands for that many ways. */
  count: <State, Move, Data>(
    weight?: (state: State, move: Move, data: Data) => bigint | number,
  ) => Semiring<bigint, State, Move, Data>;
  /** The least sum of weights, or Infinity if there is no solution. */
  minPlus: OfNumbers;
  /** The greatest sum of weights, or -Infinity if there is no solution. */
  maxPlus: OfNumbers;
  /** The chance of reaching a goal, where a move's weight is the chance of taking it. */
  probability: OfNumbers;
} = {
  count: (weight) => ({
    zero: 0n,
    one: 1n,
    plus: (left, right) => left + right,
    times: (left, right) => left * right,
    weight: weight
      ? (state, move, data): bigint => BigInt(weight(state, move, data))
      : (): bigint => 1n,
  }),
  minPlus: /* @__PURE__ */ ofNumbers(Infinity, 0, Math.min, (left, right) => left + right),
  maxPlus: /* @__PURE__ */ ofNumbers(-Infinity, 0, Math.max, (left, right) => left + right),
  probability: /* @__PURE__ */ ofNumbers(
    0,
    1,
    (left, right) => left + right,
    (left, right) => left * right,
  ),
};
