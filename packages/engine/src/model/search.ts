import type { Live } from "../state/live.ts";

/** One strategy at work on one question. */
export interface Search<Value = unknown> {
  readonly strategy: string;
  /** Visits at most `quota` nodes, and maybe fewer. True once the question is answered. */
  advance(quota: number): boolean;
  /** No solution that is still to be found has a signed total below this. */
  bound?(): number;
  /** The solutions counted so far. */
  counted?(): bigint;
  /** What `sample` or `evaluate` asked for, once it is answered. */
  value?(): Value;
  fraction?(): number | undefined;
  /** For a depth-first search: how often the part of the tree that is done would have to double. */
  bitsLeft?(): number | undefined;
  /** For one that merges states: the part of those that it has met that it had met before. NaN at first. */
  repeats?(): number;
  /** Gives back what it borrowed. Called once, however the search ended. */
  /** For a heuristic: the total that it looks set to reach, once it can tell. */
  hope?(): number | undefined;
  close(): void;
}

/** Takes goals in depth-first order. */
export interface GoalSink {
  /** The number, from 1, of the next goal that it wants, or Infinity if it wants no more. */
  readonly wanted: number;
  take(live: Live, moves: unknown[], total: number): void;
}
