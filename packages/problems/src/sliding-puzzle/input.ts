import * as z from "zod/mini";

export const LONGEST_SIDE = 16;

export interface SlidingInput {
  /** The rows of tiles, with 0 for the blank. */
  board: number[][];
  /** Where the blank ends up, with the tiles in order around it. Default: "blank-first". */
  goal?: "blank-first" | "blank-last" | undefined;
  /** Any other goal, in place of `goal`: rows as in `board`. */
  goalBoard?: number[][] | undefined;
}

/** The tiles to slide into the blank, in order. */
export type SlidingAnswer = number[];

const side = [
  z.minLength(1, "a board cannot be empty"),
  z.maxLength(LONGEST_SIDE, `a side can be at most ${LONGEST_SIDE} long`),
];

export function isPermutation(tiles: readonly number[]): boolean {
  return tiles.toSorted((one, other) => one - other).every((tile, index) => tile === index);
}

const rows = z.array(z.array(z.int()).check(...side)).check(
  ...side,
  z.refine(
    (rows) => rows.every((row) => row.length === rows[0].length),
    "the rows must be equally long",
  ),
  z.refine(
    (rows) => isPermutation(rows.flat()),
    "the board must hold 0 for the blank and each tile from 1 up, once each",
  ),
);

export const slidingInput: z.ZodMiniType<SlidingInput, SlidingInput> = z
  .strictObject({
    board: rows,
    goal: z.optional(z.enum(["blank-first", "blank-last"])),
    goalBoard: z.optional(rows),
  })
  .check(
    z.refine(({ goal, goalBoard }) => !goal || !goalBoard, 'give "goal" or "goalBoard", not both'),
    z.refine(
      ({ board, goalBoard = board }) =>
        goalBoard.length === board.length && goalBoard[0]?.length === board[0]?.length,
      "the goal must have as many rows and columns as the board",
    ),
  );
