import type { Choice } from "./contract.ts";
import type { Position } from "./position.ts";

export type Ending = "solved" | "depth" | "memory" | "incomplete";

/** One way to search a game, which can take turns with others. It has a position of its own. */
export interface Searcher {
  readonly position: Position;
  /** Set once it has nothing more to do. */
  readonly ending: Ending | undefined;
  /** Does so many nodes at most, and counts them in the budget. True where it has a new choice to tell. */
  advance(quota: number): boolean;
  /** Only once it has ended, or will not be advanced again, or has just given true. */
  choice(): Omit<Choice<unknown>, "move"> | undefined;
}

/** A generator that yields at each node, and true for a new choice, as `advance`. */
export function advanceBy(
  work: Iterator<boolean | void>,
  quota: number,
  budget: { nodes: number },
): boolean {
  for (; quota > 0; quota--) {
    budget.nodes++;
    const { done, value } = work.next();
    if (done || value) return !done;
  }
  return false;
}
