import type { Solution } from "./results.ts";
import type { Strategy } from "./strategy.ts";

export interface Limit {
  ms?: number;
  /** For `solve`: stop once the result's `gap` is at most this, such as 0.01. */
  gap?: number;
  /** For `solve`: stop at a solution that is at least this good. */
  cost?: number;
  /** For `solve`: stop this long after the latest solution, if no better one has come. */
  stallMs?: number;
  /** For `solve`: stop after so many improving solutions. 1 asks for a decent answer now. */
  solutions?: number;
  nodes?: number;
  /** What the engine's own tables and stacks may take, with a constraint model and its clauses. Default: 2,048. */
  memoryMb?: number;
}

/** How the limits reach long work before the search: reading, and `prepare`. */
export interface Limits {
  /**
   * Throws once the run is to stop. Call it every few milliseconds, and let what it throws pass.
   * In `prepare`, `bytes` is what `data` takes so far, which then counts against `limit.memoryMb`.
   */
  check(bytes?: number): void;
}

export interface Progress {
  strategy: string;
  nodes: number;
  ms: number;
  /** The best cost so far. */
  cost?: number;
  /** No solution is better than this. */
  bound?: number;
  /** The solutions counted so far. */
  atLeast?: bigint;
  /** For depth-first runs: an estimate, from 0 to 1, of how much of the tree is done. */
  fraction?: number;
}

/** An earlier result, or as much of one as is known. */
export interface Start {
  readonly moves?: readonly unknown[];
  readonly answer?: unknown;
  readonly named?: Readonly<Record<string, unknown>>;
}

/** `Custom` is what `strategy` may be besides a built-in one. */
export interface Options<Answer = unknown, Move = unknown, Custom = never> {
  strategy?: Strategy | Custom;
  limit?: Limit;
  /** An `AbortSignal`, or anything with its `aborted`. */
  signal?: { readonly aborted: boolean };
  /** For all that is random: a whole number. Default: 0. */
  seed?: number;
  /** For `solve`: an earlier result, or its moves. It is followed as far as it still fits. */
  start?: readonly unknown[] | Start;
  /** For `solve`, `best` and `solutions`: tries each state's moves in an order drawn from `seed`. */
  shuffle?: boolean;
  /** Look only for solutions that are strictly better than this cost. */
  betterThan?: number;
  /** Costs this close count as equal. Default: 1e-9, scaled down for costs below 1. */
  tolerance?: number;
  /** Called with each solution that is better than all before it. */
  onImproved?(solution: Solution<Answer, Move>): void;
  /** Called about ten times a second. */
  onProgress?(progress: Progress): void;
}

export interface CountOptions<Answer = unknown, Move = unknown, Custom = never> extends Options<
  Answer,
  Move,
  Custom
> {
  /** Stop at this many solutions. 2 asks "is it unique?". */
  atMost?: number | bigint;
}
