import type { Options } from "./options.ts";
import type { Solution, Stats, StopReason } from "./results.ts";

export interface ExploreOptions extends Pick<
  Options,
  "limit" | "signal" | "tolerance" | "onProgress"
> {
  /** Leaves out the states that cost more than this to reach. */
  maxCost?: number;
}

/** All the best ways to a goal. */
export interface BestPaths<State, Move, Answer> {
  cost: number;
  /** How many there are. `undefined` where free moves form a cycle on them, which makes them endless. */
  count: bigint | undefined;
  /** The states on any of them, cheapest first. */
  states(): Generator<State, void>;
  /** Those that repeat no state, each found as it is asked for. */
  paths(): Generator<Solution<Answer, Move>, void>;
}

/** It knows only the states whose least cost is certain, even when it has `stopped`. */
export type ExploreResult<State, Move, Answer> = {
  /** How many states it knows. */
  size: number;
  /** A copy of each, cheapest first. */
  states(): Generator<State, void>;
  /** The least cost of reaching the state, of which only the key's fields are needed. */
  costTo(state: Partial<State>): number | undefined;
  /** The moves of one cheapest way to the state. */
  pathTo(state: Partial<State>): Move[] | undefined;
  /** `undefined` unless a goal was reached, and nothing left unexplored could be as good. */
  optimal: BestPaths<State, Move, Answer> | undefined;
  stats: Stats;
  notices?: string[];
} & ({ status: "complete"; reason?: undefined } | { status: "stopped"; reason: StopReason });
