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

/** Forward checking: the squares still open in each row, in a typed array that the engine restores. */
export const queensWithDomains = defineProblem({
  initial: (size: number) => ({ row: 0, domains: new Int32Array(size).fill((1 << size) - 1) }),
  moves({ row, domains }, offer) {
    for (let free = domains[row]; free; free &= free - 1) offer(free & -free);
  },
  apply(state, square, size): void | false {
    const { domains } = state;
    const row = state.row++;
    for (let later = row + 1; later < size; later++) {
      const distance = later - row;
      const left = domains[later] & ~(square | (square << distance) | (square >> distance));
      if (left === 0) return false;
      domains[later] = left;
    }
  },
  isGoal: (state, size) => state.row === size,
});

const none = (length: number): boolean[] => Array.from({ length }, () => false);

export const queensWithPlainArrays = defineProblem({
  initial: (size: number) => ({
    row: 0,
    columns: none(size),
    rising: none(2 * size),
    falling: none(2 * size),
  }),
  moves({ row, columns, rising, falling }, offer, size) {
    for (let column = 0; column < size; column++) {
      if (!(columns[column] || rising[row + column] || falling[row - column + size])) offer(column);
    }
  },
  apply(state, column, size) {
    const row = state.row++;
    state.columns[column] = state.rising[row + column] = state.falling[row - column + size] = true;
  },
  isGoal: (state, size) => state.row === size,
});
