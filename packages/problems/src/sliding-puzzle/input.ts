import * as z from "zod/mini";

export const LONGEST_SIDE = 16;

export interface SlidingInput {
  /** The rows of tiles, with 0 for the blank. */
  board: number[][];
  /** Where the blank ends up, with the tiles in order around it. Default: "blank-first". */
  goal?: "blank-first" | "blank-last" | undefined;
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

export const slidingInput: z.ZodMiniType<SlidingInput, SlidingInput> = z.strictObject({
  board: z.array(z.array(z.int()).check(...side)).check(
    ...side,
    z.refine(
      (rows) => rows.every((row) => row.length === rows[0].length),
      "the rows must be equally long",
    ),
    z.refine(
      (rows) => isPermutation(rows.flat()),
      "the board must hold 0 for the blank and each tile from 1 up, once each",
    ),
  ),
  goal: z.optional(z.enum(["blank-first", "blank-last"])),
});
