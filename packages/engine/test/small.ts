// Small problems that several test files use.
import { defineProblem } from "backtrail";

export const queens = defineProblem({
  prepare: (size) => ({ board: (1 << size) - 1 }),
  initial: () => ({ columns: 0, left: 0, right: 0 }),
  moves(state, offer, { board }) {
    let free = board & ~(state.columns | state.left | state.right);
    for (; free; free &= free - 1) offer(free & -free);
  },
  apply(state, square) {
    state.columns |= square;
    state.left = (state.left | square) << 1;
    state.right = (state.right | square) >> 1;
  },
  isGoal: (state, { board }) => state.columns === board,
});

/** Ways up a staircase, by one step or two: the Fibonacci numbers. */
export const stairs = defineProblem({
  initial: (steps) => ({ left: steps }),
  moves(state, offer) {
    offer(1);
    if (state.left > 1) offer(2);
  },
  apply(state, stride) {
    state.left -= stride;
  },
  isGoal: (state) => state.left === 0,
  key: ["left"],
});

/** Three binary choices, with some members changed. It has 8 solutions as it stands. */
export const threeBits = (changes = {}, fields = () => ({})) =>
  defineProblem({
    initial: (data) => ({ depth: 0, ...fields(data) }),
    moves(_, offer) {
      offer(0);
      offer(1);
    },
    isGoal: (state) => state.depth === 3,
    ...changes,
    apply(state, move, data) {
      const result = changes.apply?.(state, move, data);
      state.depth++;
      return result;
    },
  });
