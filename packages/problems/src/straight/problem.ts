import { defineProblem } from "backtrail";
import { type Hand, HAND_SIZE, JOKER, KING, LAST_START, type Straight } from "./hand.ts";

export interface Table {
  laid: number;
  /** The rank laid last. */
  top: number;
  jokers: number;
}

/** A move lays the run's next rank. A second card of a rank is never laid, so a pair falls short. */
export const problem = defineProblem<Table, Hand, Hand, number, Straight>({
  initial: ({ ranks }) => ({
    laid: 0,
    top: 0,
    jokers: ranks.filter((rank) => rank === JOKER).length,
  }),
  moves(state, offer, { rule }) {
    if (state.laid > 0) offer((state.top % KING) + 1);
    else for (let start = LAST_START[rule]; start >= 1; start--) offer(start);
  },
  apply(state, rank, { ranks }) {
    if (!ranks.includes(rank)) {
      if (state.jokers === 0) return false;
      state.jokers--;
    }
    state.laid++;
    state.top = rank;
  },
  isGoal: (state) => state.laid === HAND_SIZE,
  answer: (_state, run, { ranks }) => ({
    run,
    jokers: run.filter((rank) => !ranks.includes(rank)),
  }),
});
