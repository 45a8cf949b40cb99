import type { Start } from "./options.ts";
import type { STRATEGY_NAMES } from "./strategy-names.generated.ts";

export type Strategy = "auto" | (typeof STRATEGY_NAMES)[number];

/** A place in a problem's tree, for a strategy of the caller's own. */
export interface Cursor<State, Move, Answer> {
  /** The moves from here. A goal has none. */
  moves(): Move[];
  /** Makes one of those moves. At a dead end it gives `false`, and the cursor stays where it was. */
  push(move: Move): boolean;
  /** Takes back the last move. */
  pop(): void;
  isGoal(): boolean;
  /** At a goal only. */
  answer(): Answer;
  /** The cost so far. At a goal: the whole cost, or the score. */
  readonly cost: number;
  /** No solution from here has a better whole cost. */
  readonly bound: number | undefined;
  readonly depth: number;
  /** A copy. */
  readonly state: State;
}

/** What a strategy of your own can answer besides `solve`. "all" is `solutions`. */
export type OwnQuestion = "best" | "all" | "count";

/** One of `count` threads. */
export interface Thread {
  readonly index: number;
  readonly count: number;
  /**
   * Passes numbers to the others. A message arrives whole or not at all: it is lost if another thread
   * is busy with the mail just then, or if the mail fills up before it is read, as it does every
   * 250,000 numbers or so.
   */
  send(message: readonly number[]): void;
  /** What the others have sent since the last call. */
  receive(): ArrayLike<number>[];
}

/** What the engine does for a strategy of your own. */
export interface Control<Data = unknown> {
  readonly question: "solve" | OwnQuestion;
  /** For `best`: how many solutions the result keeps. */
  readonly wanted?: number;
  /**
   * Offers the goal on which the cursor stands. True if it is taken. A strategy that ranks by more
   * than cost gives its `rank` from 0 among those kept, once the one at `replaces` has been dropped.
   */
  report(place?: { rank: number; replaces?: number }): boolean;
  /** Says that no solution still to be found is better than this, for a stopped result's `bound`. */
  reportBound(bound: number): void;
  /** Whether a solution of this cost would be the best so far. An unknown bound always might be. */
  beats(cost: number | undefined): boolean;
  /** The cost to beat: Infinity while there is none, or -Infinity when maximising. */
  readonly toBeat: number;
  /** The moves of the best solution so far, such as the one that `start` led to. */
  readonly bestMoves: readonly unknown[] | undefined;
  /** For a strategy that `takesStart`: the option `start`, if it is a result. */
  readonly start?: Start;
  /** The option `shuffle`, which the cursor's moves obey already. */
  readonly shuffles?: boolean;
  /** In a portfolio: which this is, from 0, of the threads that run the same strategy. */
  readonly thread?: Thread;
  readonly maximizes: boolean;
  /** From 0 to just below 1, drawn from `seed`. */
  random(): number;
  /** Counts work that is done without the cursor, so that limits reach it. Default: 1 node. */
  spend(nodes?: number): void;
  /** The part of the limit on time or nodes that is spent, from 0 to 1. Undefined without such a limit. */
  readonly used?: number;
  /** Says how much memory the strategy now holds, so that `limit.memoryMb` reaches it. */
  hold(bytes: number): void;
  /** What `prepare` gave. */
  readonly data: Data;
}

/** `"exhausted"` claims that no better solution is left. */
type Verdict = "exhausted" | void;
/** TypeScript takes a generator's one literal for a `string` here, so a wrong one is caught at run time. */
type Widened = string | void;

/** A way to `solve`, made by `defineStrategy`. */
export interface CustomStrategy<
  State = unknown,
  Move = unknown,
  Data = unknown,
  Name extends string = string,
> {
  readonly name: Name;
  /** What it answers besides `solve`. For those it reports each solution just once. */
  readonly questions?: readonly OwnQuestion[];
  /**
   * As a problem's `auto`, it reads a result that is given as `start`, and the moves are not replayed.
   * Under another strategy it then runs first, until it has a solution.
   */
  readonly takesStart?: boolean;
  /**
   * As a problem's `auto`, it fills a portfolio, since it varies by `control.thread`. The solutions
   * of other threads then reach it as `bestMoves`.
   */
  readonly takesThreads?: boolean;
  /** Each `yield` lets other work take a turn. A limit ends it by a throw from the cursor or `control`. */
  search(
    cursor: Cursor<State, Move, unknown>,
    control: Control<Data>,
  ): Iterator<unknown, Widened, void> | Verdict;
}

/** A problem whose type does not list its strategies is taken to have none. */
export type Listed<Own extends string> = string extends Own ? never : Own;
