import type { Limits } from "./options.ts";
import type { CustomStrategy, OwnQuestion } from "./strategy.ts";

/** The name of one of a state's fields. */
export type Field<State> = [keyof State] extends [never] ? string : NoInfer<keyof State & string>;

/** An objective that adds up along the moves. */
export interface CostObjective<State, Data, Move> {
  /** What the move costs. Asked before `apply`. */
  cost(state: State, move: Move, data: Data): number;
  /** Added once, at the goal. */
  finalCost?(state: State, data: Data): number;
  /** An optimistic estimate of all that is still to come, `finalCost` included. */
  remainingBound?(state: State, data: Data): number;
  /** A guess at all that is still to come. It only ranks states, so it need not be optimistic. */
  guide?(state: State, data: Data): number;
  score?: never;
  scoreBound?: never;
}

/** An objective that is read from the goal, such as a makespan or a worst load. */
export interface ScoreObjective<State, Data> {
  score(state: State, data: Data): number;
  /** An optimistic estimate of the final score. */
  scoreBound?(state: State, data: Data): number;
  /** A guess at the final score. It only ranks states, so it need not be optimistic. */
  guide?(state: State, data: Data): number;
  cost?: never;
  finalCost?: never;
  remainingBound?: never;
}

export type Objective<State, Data, Move> =
  | CostObjective<State, Data, Move>
  | ScoreObjective<State, Data>;

/** A puzzle: its state, its moves and its goal. Every callback is deterministic. */
export interface Problem<
  State,
  Data,
  Input = Data,
  Move = number,
  Answer = Move[],
  Own extends string = string,
> {
  /** Builds tables once a run. Default: the input itself. A slow one can watch `limits`. */
  prepare?(input: Input, limits?: Limits): Data;
  /** The first state: an object with a fixed set of fields. */
  initial(data: Data): State;
  /** Offers each choice, most promising first. It returns before any of them is tried. */
  moves?(state: State, offer: (move: Move) => void, data: Data): void;
  /** Instead of `moves`: pulled one move at a time, with the state restored before each pull. */
  lazyMoves?(state: State, data: Data): Iterable<Move>;
  /** Whether `moves` would offer this move, which it has offered in some state. It speeds up `anneal`. */
  allows?(state: State, move: Move, data: Data): boolean;
  /** Mutates the state. Returning `false` marks a dead end. */
  apply(state: State, move: Move, data: Data): void | false;
  /** Instead of `apply`: gives a new state, or `false` for a dead end, and changes nothing. */
  next?(state: State, move: Move, data: Data): NoInfer<State> | false;
  /** Replaces save and restore in depth-first search. Not called after a dead end. */
  undo?(state: State, move: Move, data: Data): void;
  /** A goal is a leaf: no moves are tried from it. */
  isGoal(state: State, data: Data): boolean;
  /** What the caller gets, made from a copy of the goal state. Default: the moves. */
  answer?(state: State, moves: Move[], data: Data): Answer;
  minimize?: Objective<State, Data, Move>;
  maximize?: Objective<State, Data, Move>;
  /** For an objective that the input decides: which way the one above is meant, or that there is none. */
  direction?(data: Data): "minimize" | "maximize" | undefined;
  /** The fields on which the future depends. Default: all fields. `defineProblem` also takes a function. */
  key?: readonly Field<State>[];
  /** Among states with otherwise equal keys, one no worse here and in cost makes the other needless. */
  dominance?: { readonly [Name in Field<State>]?: "less" | "more" };
  /** A state can come back along a path. Costs are then non-negative and minimised. */
  cyclic?: boolean;
  /** Strategies of the problem's own, which `solve` then knows by name. */
  strategies?: readonly CustomStrategy<NoInfer<State>, NoInfer<Move>, NoInfer<Data>, Own>[];
  /** The one of `strategies` that `auto` means for `solve`, and for its other `questions`. */
  auto?: NoInfer<Own>;
  /** Why the tree alone would answer this question wrongly, if it would. Only `auto`'s strategy then may. */
  needsAuto?(question: "solve" | OwnQuestion, data: NoInfer<Data>): string | undefined;
  /**
   * Makes a move that `moves` does not offer, but that `apply` takes in any state, so that a strategy
   * can go straight to a solution. The move keeps these 32-bit whole numbers as its `leap`.
   */
  leap?(numbers: readonly number[], data: NoInfer<Data>): NoInfer<Move> | undefined;
  /** A goal's values by name. A result keeps them, for a strategy that `takesStart`. */
  named?(state: NoInfer<State>, data: NoInfer<Data>): Record<string, unknown> | undefined;
  /** Sentences for the result's `notices`. */
  notices?(data: NoInfer<Data>): readonly string[];
  /** Its callbacks are a library's own, so its first nodes are not checked for slips. `check` still tests it. */
  isTested?: boolean;
  /** Names a move in the puzzle's words, as in "queen on row 3, column 5". Asked before `apply`. */
  describe?(move: NoInfer<Move>, state: NoInfer<State>, data: NoInfer<Data>): string;
  /** A sentence on what a move that fails clashes with. `state` is the one before it. */
  why?(move: NoInfer<Move>, state: NoInfer<State>, data: NoInfer<Data>): string | undefined;
  /** A sentence on why there is no move here, or why one that seems to fit is not offered. */
  whyNot?(state: NoInfer<State>, moves: NoInfer<Move>[], data: NoInfer<Data>): string | undefined;
  /** An SVG of the position that `moves` have reached. `failed` is a move that has just failed in it. */
  draw?(
    state: NoInfer<State>,
    moves: NoInfer<Move>[],
    data: NoInfer<Data>,
    input?: unknown,
    failed?: NoInfer<Move>,
  ): string;
}

// TypeScript settles a type at the first callback that needs it. These two stand in where that came
// too soon, so that the error says what to do.
export interface WriteInitialBeforeThisCallback {}
interface AnnotateOfferForOtherMoves {
  readonly "as in offer: (move: Step) => void": never;
}

/** What `defineProblem` takes. In `Problem`, `initial` gives a state, so that another can extend it. */
export interface Definition<State, Data, Input, Move, Answer, Own extends string> extends Omit<
  Problem<State, Data, Input, Move, Answer, Own>,
  "initial" | "moves" | "apply" | "next" | "key"
> {
  /** The first state: an object with a fixed set of fields. `false` says that there is no solution. */
  initial(data: Data): State | false;
  /** Offers each choice, most promising first. It returns before any of them is tried. */
  moves?(
    state: State,
    offer: (move: Move | NoInfer<number extends Move ? AnnotateOfferForOtherMoves : never>) => void,
    data: Data,
  ): void;
  /** Mutates the state. Returning `false` marks a dead end. */
  apply?(state: State, move: Move, data: Data): void | false;
  // The state is inferred from what it gives, since a Redux reducer also takes `undefined`.
  /** Instead of `apply`: gives a new state, or `false` for a dead end, and changes nothing. */
  next?(state: NoInfer<State>, move: Move, data: Data): State | false;
  /** What the future depends on: some fields, or a value that is made of them. Default: all fields. */
  key?: readonly Field<State>[] | ((state: State, data: Data) => unknown);
}

/** For a call with no input. */
export type NeedingNoInput<Input> = undefined extends Input
  ? unknown
  : "this problem needs an input";

/**
 * A problem seen from outside, where only what goes in and what comes out matter. It is an interface
 * so that it is compared member by member: `Problem` itself is invariant in its state.
 */
export interface AnyProblem<Input = unknown, Answer = unknown> extends Problem<
  unknown,
  unknown,
  Input,
  unknown,
  Answer
> {}

/** A fold over all solutions: `plus` over solutions of `times` over their moves' weights. */
export interface Semiring<Value, State = unknown, Move = unknown, Data = unknown> {
  zero: Value;
  one: Value;
  plus(left: Value, right: Value): Value;
  /** Need not commute: `left` is the earlier move. */
  times(left: Value, right: Value): Value;
  /** Asked before `apply`. Under `dp` it may read key fields only. */
  weight(state: State, move: Move, data: Data): Value;
  /** The weight of ending at this goal. Default: `one`. */
  finalWeight?(state: State, data: Data): Value;
}
