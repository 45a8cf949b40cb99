import { defineProblem, InputError } from "backtrail";

/** A row of the board is one 32-bit mask. */
export const MAX_SIZE = 32;
export const SIZE_RULE = `the size must be a whole number from 1 to ${MAX_SIZE}`;

export function isSize(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= MAX_SIZE;
}

/** The column of each row's queen, counted from 0. */
export type Placement = number[];

/** The squares of the next row that are attacked along a column or one of the two diagonals. */
export interface Attacks {
  columns: number;
  left: number;
  right: number;
}

/** A move is the one bit of its column. */
export const columnOf = (square: number): number => 31 - Math.clz32(square);

export const problem = defineProblem<Attacks, { board: number }, number, number, Placement>({
  prepare(size) {
    if (!isSize(size)) throw new InputError(SIZE_RULE);
    return { board: (2 ** size - 1) | 0 };
  },
  initial: () => ({ columns: 0, left: 0, right: 0 }),
  moves(state, offer, { board }) {
    let free = board & ~(state.columns | state.left | state.right);
    for (; free; free &= free - 1) offer(free & -free);
  },
  apply(state, square) {
    state.columns |= square;
    state.left = (state.left | square) << 1;
    // Unsigned, or a queen in the 32nd column would go on attacking that column's neighbours.
    state.right = (state.right | square) >>> 1;
  },
  isGoal: (state, { board }) => state.columns === board,
  answer: (_state, squares) => squares.map(columnOf),
});
