import type { Formula, Requirement } from "./formula.ts";
import type { Literal, Operand } from "./literal.ts";
import type { Network } from "./network.ts";

/** Which variable to decide next. */
export type VariableOrder = "first" | "fewest-values" | "most-values" | "smallest" | "largest";
/** Which of its values to try first. */
export type ValueOrder = "min" | "max" | "lower-half" | "upper-half";

export interface Branching {
  readonly operands: readonly Operand[];
  readonly variable: VariableOrder;
  readonly value: ValueOrder;
}

/**
 * What is minimised: `scale × high + low`. One variable is too narrow for some sums, and for all
 * others `scale` is 1 and `low` is 0.
 */
export interface Objective {
  readonly high: Operand;
  readonly low: Operand;
  readonly scale: number;
  /** -1 where the model maximises, and so this is its objective negated. */
  readonly sign: 1 | -1;
  /** So many of its steps make 1 in the model's own terms, which may have decimals. */
  readonly unit: number;
  /** The views that add to it, and so are better low. */
  readonly views: readonly number[];
  /** It has an `m.compute` with no range, so the bounds of its digits say nothing until they meet. */
  readonly isUnranged?: boolean;
  /** What is minimised, as it was stated. */
  readonly formula: Formula;
}

/** A model, built for one input. */
export interface Compiled {
  readonly network: Network;
  /** The user's variables. They determine all others. */
  readonly variables: readonly Operand[];
  /** All that a solution must keep, as it was stated. */
  readonly required: readonly Requirement[];
  /** What the model asked to have decided first. */
  readonly branchings: readonly Branching[];
  /** `learn` is to decide in that order and no other. */
  readonly isStrict: boolean;
  /** By rank: each decides only among solutions that tie on all before it. */
  readonly objectives: readonly Objective[];
  /** Solutions that agree on these are one. */
  readonly projection: readonly Operand[] | undefined;
  /** By label: the literal that switches its rules on. Only in a session. */
  readonly switches: ReadonlyMap<string, Literal>;
}

/** A step this fine is within the engine's default tolerance. */
const TOLERATED_UNIT = 1e9;

/** Why the engine cannot rank solutions by their `cost`, if it cannot. */
export function beyondCost({ objectives }: Compiled): string | undefined {
  if (objectives.length > 1) return "the model ranks its objectives";
  return objectives.some(({ unit }) => unit >= TOLERATED_UNIT)
    ? "the objective has more than eight decimal places"
    : undefined;
}

/** The objective's least value under these lower bounds. */
export function leastOf({ high, low, scale }: Objective, lower: ArrayLike<number>): number {
  return scale * (lower[high.view] + high.offset) + lower[low.view] + low.offset;
}

/** The objective's greatest value under these bounds. */
export function mostOf({ high, low, scale }: Objective, lower: ArrayLike<number>): number {
  return scale * (high.offset - lower[high.view ^ 1]) + low.offset - lower[low.view ^ 1];
}
