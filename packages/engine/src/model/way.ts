import type { AnyProblem } from "../contract/problem.ts";
import { boxed } from "./next.ts";

const ways = /* @__PURE__ */ new WeakMap<object, { moves: unknown[]; problem: AnyProblem }>();

/** Notes the moves that an error speaks of, so that a plugin can put them in its own words. */
export function along<Fault extends Error>(
  error: Fault,
  moves: readonly unknown[],
  problem: AnyProblem,
): Fault {
  ways.set(error, { moves: moves.slice(), problem });
  return error;
}

/** Those moves, if they are this problem's, and not a method's or a nested search's. */
export function wayOf(thrown: unknown, problem: AnyProblem): unknown[] | undefined {
  const way = ways.get(thrown as object);
  // A model may hold a copy of its problem.
  return way && way.problem.apply === boxed(problem).apply ? way.moves : undefined;
}
