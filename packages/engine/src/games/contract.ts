import type { Limit, Options } from "../contract/options.ts";
import type { Definition } from "../contract/problem.ts";
import type { Stats, StopReason } from "../contract/results.ts";

/** Two players, whose gains add up to nothing, and perhaps dice. Every value is player 0's. */
export interface Game<State, Data, Input = Data, Move = number> extends Pick<
  Definition<State, Data, Input, Move, unknown, string>,
  "apply" | "next" | "undo" | "key"
> {
  /** Builds tables once a call. Default: the input itself. */
  prepare?(input: Input): Data;
  /** The first position: an object with a fixed set of fields. */
  initial(data: Data): State;
  /** Offers each move, most promising first. At a chance position, each thing that can happen. */
  moves: NonNullable<Definition<State, Data, Input, Move, unknown, string>["moves"]>;
  /** Who moves. Player 0 wants a high value, and player 1 a low one. A player may move twice. */
  player(state: State, data: Data): number | "chance";
  /** What a finished game is worth, and else `undefined`. */
  outcome(state: State, data: Data): number | undefined;
  /** A guess at the outcome, on the same scale, where the search is cut off. */
  evaluate?(state: State, data: Data): number;
  /** The weight of a chance move. Default: equal. */
  odds?(state: State, move: Move, data: Data): number;
  /** The least and the most that an unfinished position can be worth. It shortens proofs. */
  range?(state: State, data: Data): readonly [least: number, most: number];
  /** A position can come back. Endless play is then worth 0. */
  cyclic?: boolean;
}

export type AnyGame = Game<unknown, unknown, unknown, unknown>;

export type GameStrategy = "auto" | "alphabeta" | "mcts";

export interface GameLimit extends Limit {
  /** How many moves `alphabeta` looks ahead: those of both players, and of chance. */
  depth?: number;
}

/** What a search makes of a position. */
export interface Choice<Move> {
  /** `undefined` only where the game is over, or chance is to move. */
  move: Move | undefined;
  /** For player 0. */
  value: number;
  /** The play that is expected, from `move` on, as far as it is known. It ends at a chance position. */
  line: Move[];
  /** How many moves ahead the search has looked. */
  depth: number;
}

export interface GameOptions<Move> extends Pick<Options, "signal"> {
  /** Default: "auto". */
  strategy?: GameStrategy;
  limit?: GameLimit;
  /** For `mcts`: a whole number. Default: 0. */
  seed?: number;
  /** The moves played so far, those of chance too. */
  after?: readonly Move[];
  /** Called as the search deepens, with its choice so far. */
  onImproved?(choice: Choice<Move>): void;
}

/** `solved` means that no guess took part. */
export type GameResult<Move> = Choice<Move> & {
  strategy: Exclude<GameStrategy, "auto">;
  stats: Stats;
  /** Sentences on what is worth knowing about the run. Absent if there are none. */
  notices?: string[];
} & ({ status: "solved" } | { status: "stopped"; reason: StopReason | "depth" });
