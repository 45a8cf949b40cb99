// What passes between a coordinator and those who search for it, in a thread or on another machine.
import type { Options, StopReason, Strategy, Thread } from "backtrail";
import type { Subproblem } from "#engine";
import type { Flat } from "./flat.ts";

export interface Solved {
  answer: unknown;
  cost: number;
  /** Where a strategy found it: what the next sitting starts from. */
  moves?: unknown[];
}

export interface Piece extends Subproblem {
  /** No solution in it is better than this. */
  bound?: number;
}

/** What a run asks. With the plugin and the input, it decides the result. */
export interface Query {
  question: "solve" | "count" | "all";
  /** "dfs" for the plugin's own problem, or the name of a method that is a second model. */
  model: string;
  betterThan?: number;
  tolerance?: number;
}

/** A thread's place among those that run one strategy, as it can be passed to a worker. */
export interface Address extends Pick<Thread, "index" | "count"> {
  readonly log: SharedArrayBuffer;
}

/** All that a thread needs to start. */
export interface Setup {
  source: string;
  raw: Flat;
  query: Query;
  memoryMb: number | undefined;
  /** The thread refuses to work if the plugin that it loads has other digests. */
  expected: { source?: string; behaviour?: string };
  /** For a thread of a portfolio. */
  racer?: {
    strategy: Strategy;
    address: Address;
    seed: number;
    start: Options["start"];
    /** When the time limit ends, by `Date.now()`, so that annealing has cooled by then. */
    deadline: number | undefined;
  };
}

export interface Task {
  piece: Piece;
  /** Makes it a job: one report, after at most this long, with what is left cut this many times. */
  stint?: { ms: number; cuts: number };
}

/**
 * The work since the last report, and all that is left of the task. A report is taken whole or not
 * at all, which is why no solution is ever counted twice or missed, whoever dies when.
 */
export interface Report {
  count: number;
  nodes: number;
  /** For `all`. */
  solutions: Solved[];
  /** For `solve`, where it beats the best that the coordinator is known to have. */
  best?: Solved;
  /** What the searcher goes on with. Without it, the searcher is free. */
  kept?: Piece;
  given: Piece[];
  stopped?: StopReason;
  /** What the engine has to say of all that this searcher has done. In a last report only. */
  notices?: string[];
}

export function isPiece(value: unknown): value is Piece {
  const { path, floor, bound } = Object(value) as Partial<Piece>;
  return (
    Array.isArray(path) &&
    path.every(isCount) &&
    isCount(floor) &&
    floor < Math.max(1, path.length) &&
    (bound === undefined || Number.isFinite(bound))
  );
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
