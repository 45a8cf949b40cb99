import type { Bounds, Literal, Operand } from "./literal.ts";

/** A weight, of either sign, times an operand, or times a literal that counts as 1 or 0. */
export interface Summand {
  readonly item: Operand | Literal;
  readonly weight: number;
}

/** Takes linear facts that every solution within its bounds keeps. It may leave any of them out. */
export interface Rows extends Bounds {
  /** `Σ terms ≤ most`, wherever the guard is true. */
  atMost(terms: readonly Summand[], most: number, guard?: Literal): void;
  /** `subject = Σ terms + constant`. The sum stands for a subject that no earlier fact has named. */
  define(subject: Operand | Literal, terms: readonly Summand[], constant?: number): void;
}

/** A number is a view. Without `weights`, each weighs 1. */
export function weighed(
  items: readonly (Operand | Literal | number)[],
  weights?: readonly number[],
): Summand[] {
  return items.map((item, at) => summand(item, weights?.[at] ?? 1));
}

export function summand(item: Operand | Literal | number, weight: number): Summand {
  return { item: typeof item === "number" ? { view: item, offset: 0 } : item, weight };
}
