import { defineProblem } from "backtrail";

export const queensWithMasks = defineProblem({
  prepare: (size: number) => ({ board: (1 << size) - 1 }),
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

export const queensWithArrays = defineProblem({
  initial: (size: number) => ({
    row: 0,
    columns: new Uint8Array(size),
    rising: new Uint8Array(2 * size),
    falling: new Uint8Array(2 * size),
  }),
  moves({ row, columns, rising, falling }, offer, size) {
    for (let column = 0; column < size; column++) {
      if (!(columns[column] || rising[row + column] || falling[row - column + size])) offer(column);
    }
  },
  apply(state, column, size) {
    const row = state.row++;
    state.columns[column] = state.rising[row + column] = state.falling[row - column + size] = 1;
  },
  undo(state, column, size) {
    const row = --state.row;
    state.columns[column] = state.rising[row + column] = state.falling[row - column + size] = 0;
  },
  isGoal: (state, size) => state.row === size,
});
