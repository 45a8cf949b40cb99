// Moves from elsewhere: a caller's, a file's or another thread's. `apply` gets the problem's own.
import { isEqual } from "../values/equal.ts";
import { isObject } from "../values/objects.ts";
import type { Model } from "./model.ts";

/** The numbers of a move that says it is a leap. */
export function leapIn(move: unknown): readonly number[] | undefined {
  const numbers = isObject(move) ? (move as { leap?: unknown }).leap : undefined;
  return Array.isArray(numbers) ? numbers : undefined;
}

/** The problem's own move for a leap from elsewhere, if it takes one. */
export function ownLeap({ problem, data }: Model, move: unknown): unknown {
  const numbers = problem.leap && leapIn(move);
  return numbers?.every((number) => number === (number | 0))
    ? problem.leap!(numbers, data)
    : undefined;
}

/** Where a move from elsewhere is among these: by identity, or else by value. */
export function indexOfMove(offered: readonly unknown[], move: unknown): number {
  const index = offered.indexOf(move);
  return index >= 0 || !isObject(move) ? index : offered.findIndex((other) => isEqual(other, move));
}
