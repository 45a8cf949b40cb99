import { defineProblem } from "backtrail";
import { type Cards, type Fifteen, pointsOf } from "./hand.ts";

export const TARGET = 15;

export interface Taken {
  /** Cards are taken in the hand's order, so that each set is reached once. */
  next: number;
  sum: number;
}

interface Hand {
  cards: Cards;
  points: number[];
}

export const problem = defineProblem<Taken, Hand, Cards, number, Fifteen>({
  prepare: (cards) => ({ cards, points: cards.map(pointsOf) }),
  initial: () => ({ next: 0, sum: 0 }),
  moves(state, offer, { points }) {
    for (let card = state.next; card < points.length; card++) {
      if (state.sum + points[card] <= TARGET) offer(card);
    }
  },
  apply(state, card, { points }) {
    state.next = card + 1;
    state.sum += points[card];
  },
  isGoal: (state) => state.sum === TARGET,
  answer: (_state, taken, { cards }) => taken.map((card) => cards[card]),
  key: ["next", "sum"],
});
