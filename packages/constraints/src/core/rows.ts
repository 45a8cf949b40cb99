import type { Bounds, Literal, Operand } from "./literal.ts";

/** A weight, of either sign, times a view, an operand, or a literal that counts as 1 or 0. */
export interface Summand {
  readonly view: number;
  readonly offset?: number;
  readonly bound?: number;
  readonly weight: number;
}

/** Takes linear facts that every solution within its bounds keeps. It may leave any of them out. */
export interface Rows extends Bounds {
  /** `Σ terms ≤ most`, wherever the guard is true. */
  atMost(terms: readonly Summand[], most: number, guard?: Literal): void;
  /** `subject = Σ terms + constant`. The sum stands for a subject that no earlier fact has named. */
  define(subject: Operand | Literal, terms: readonly Summand[], constant?: number): void;
}

export function weighed(
  items: readonly (Operand | Literal)[],
  weights?: readonly number[],
): Summand[] {
  return items.map((item, at) => ({ ...item, weight: weights?.[at] ?? 1 }));
}
