import { defineProblem } from "backtrail";
import * as rules from "../../baselines/ball-sort.ts";

/** It only wraps the reducer. */
export const ballSort = defineProblem({
  initial: (game: rules.Game) => ({ game }),
  moves: ({ game }, offer: (move: rules.Pour) => void) =>
    rules.pours(game).forEach((move) => offer(move)),
  apply(state, move) {
    state.game = rules.pour(state.game, move);
  },
  isGoal: ({ game }) => rules.isSorted(game),
  key: ({ game }) => rules.keyOf(game),
  cyclic: true,
  minimize: { cost: () => 1, remainingBound: ({ game }) => rules.mustMove(game) },
});
