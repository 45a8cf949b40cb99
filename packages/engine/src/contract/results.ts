import type { Strategy } from "./strategy.ts";

export interface Stats {
  /**
   * For depth-first search and `dp`: the root and every move applied. For `bfs`, `astar` and `beam`:
   * the states expanded. For `anneal`: the moves replayed, and a part of a node for lighter work.
   */
  nodes: number;
  /** By the clock, `prepare` included. */
  ms: number;
  /** The most states that a table held. */
  states?: number;
  /** The most memory that those tables and their queues took. */
  bytes?: number;
  /** Whether the problem had its own copy of the loop, which needs `new Function` and at most 48 fields. */
  loop?: "private" | "shared";
}

/**
 * `paused` is the reason of a `createSearch` that has more steps to take, and `incomplete` that of a
 * strategy that ended without a proof.
 */
export type StopReason =
  | "time"
  | "nodes"
  | "memory"
  | "gap"
  | "cost"
  | "stall"
  | "solutions"
  | "aborted"
  | "paused"
  | "incomplete";

export interface Solution<Answer, Move> {
  answer: Answer;
  moves: Move[];
  /** The objective's value, or 0 where there is none. */
  cost: number;
  /** Values by name, for a later `start`, where the problem has `named`. */
  named?: Record<string, unknown>;
}

interface Report<Name = never> {
  /** What ran. Where `auto` ran several, the one that had the last word. */
  strategy: Exclude<Strategy, "auto"> | Name;
  stats: Stats;
  /** Sentences on what is worth knowing about the run. Absent if there are none. */
  notices?: string[];
}

interface Stopped {
  status: "stopped";
  reason: StopReason;
}

/** So that `result.answer` can be read before the status is known. */
interface NoSolution {
  answer?: undefined;
  moves?: undefined;
  cost?: undefined;
  named?: undefined;
}

/** `Name` is that of a strategy of your own. */
export type SolveResult<Answer, Move, Name extends string = never> = Report<Name> &
  (
    | ({ status: "solved" } & Solution<Answer, Move>)
    | ({ status: "optimal" } & Solution<Answer, Move>)
    | ({ status: "infeasible" } & NoSolution)
    | ({ status: "none-better" } & NoSolution)
    | (Stopped &
        Partial<Solution<Answer, Move>> & {
          bound?: number;
          /** How far `cost` is from `bound`, as a share of the larger of the two. */
          gap?: number;
        })
  );

export type BestResult<Answer, Move, Name extends string = string> = Report<Name> & {
  solutions: Solution<Answer, Move>[];
} & (
    | { status: "optimal" }
    | { status: "infeasible" }
    | { status: "none-better" }
    | (Stopped & { bound?: number })
  );

export type CountResult<Name extends string = string> = Report<Name> &
  (
    | { status: "complete"; count: bigint }
    | { status: "capped"; count: bigint }
    | (Stopped & { atLeast: bigint })
  );

export type SampleResult<Answer, Move> = Report &
  (
    | { status: "complete"; solutions: Solution<Answer, Move>[]; count: bigint }
    | { status: "infeasible" }
    | Stopped
  );

export type EvaluateResult<Value> = Report & ({ status: "complete"; value: Value } | Stopped);
