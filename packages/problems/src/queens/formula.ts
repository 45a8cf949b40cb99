import type { Placement } from "./problem.ts";

/**
 * One placement with no search. Two staircases of knight's moves, over the odd columns and then
 * the even ones, share no diagonal unless the size leaves 2 or 3 over a multiple of 6; moving a
 * few queens mends those two cases.
 */
export function placeByFormula(size: number): Placement | undefined {
  if (size === 2 || size === 3) return undefined;
  const staircase = (from: number): number[] =>
    Array.from({ length: Math.ceil((size - from) / 2) }, (_, step) => from + 2 * step);
  if (size % 6 === 2) return [...staircase(1), 2, 0, ...staircase(6), 4];
  if (size % 6 === 3) return [...staircase(3), 1, ...staircase(4), 0, 2];
  return [...staircase(1), ...staircase(0)];
}
