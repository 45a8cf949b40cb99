import { checkProblem } from "../contract/define.ts";
import { ProblemError } from "../contract/errors.ts";
import { checkMembers, detached, type Members } from "../contract/members.ts";
import type { AnyProblem, WriteInitialBeforeThisCallback } from "../contract/problem.ts";
import type { AnyGame, Game } from "./contract.ts";

const OF_A_PROBLEM: Members = {
  prepare: "function?",
  initial: "function",
  moves: "function",
  apply: "function?",
  next: "function?",
  undo: "function?",
  key: "array or function?",
  cyclic: "boolean?",
};
const GAME: Members = {
  ...OF_A_PROBLEM,
  player: "function",
  outcome: "function",
  evaluate: "function?",
  odds: "function?",
  range: "function?",
};

const problems = /* @__PURE__ */ new WeakMap<AnyGame, AnyProblem>();

/** The problem whose goals are the finished games. It is what the engine restores and checks. */
export function problemOf(game: AnyGame): AnyProblem {
  const known = problems.get(game);
  if (known) return known;
  checkMembers("the game", game, GAME);
  if (game.moves.constructor.name === "GeneratorFunction")
    throw new ProblemError('"moves" is a generator: call offer(move) for each move');
  const outcome = detached(game, "outcome");
  const members = Object.keys(OF_A_PROBLEM).map((name) => [
    name,
    detached(game, name as keyof AnyGame),
  ]);
  const problem: AnyProblem = {
    ...Object.fromEntries(members),
    isGoal: (state, data) => outcome(state, data) !== undefined,
    // So that a trial for a slip compares outcomes too.
    minimize: { score: (state, data) => outcome(state, data)! },
  };
  checkProblem(problem);
  problems.set(game, problem);
  return problem;
}

/**
 * Checks a game's members and gives it its types. Define it once, and reuse it for each move.
 *
 * @example
 * // Take one, two or three. Whoever takes the last wins.
 * const nim = defineGame({
 *   initial: (stones: number) => ({ stones, turn: 0 }),
 *   player: (state) => state.turn,
 *   moves(state, offer) {
 *     for (const take of [1, 2, 3]) if (take <= state.stones) offer(take);
 *   },
 *   apply(state, take) {
 *     state.stones -= take;
 *     state.turn = 1 - state.turn;
 *   },
 *   outcome: ({ stones, turn }) => (stones > 0 ? undefined : turn === 1 ? 1 : -1),
 * });
 */
export function defineGame<
  State = WriteInitialBeforeThisCallback,
  Data = unknown,
  Input = Data,
  Move = number,
>(game: Game<State, Data, Input, Move>): Game<State, Data, Input, Move> {
  problemOf(game as AnyGame);
  return Object.freeze(game);
}
