import * as z from "zod/mini";
import { findClash, SIZES, type SudokuInput } from "./grid.ts";

function complaint(input: SudokuInput): { message: string; path: (string | number)[] } | undefined {
  const { grid, symbols } = input;
  const size = grid.length;
  if (!SIZES.includes(size)) {
    return { message: `must have 4, 9 or 16 rows, not ${size}`, path: ["grid"] };
  }
  for (const [row, digits] of grid.entries()) {
    if (digits.length !== size) {
      return { message: `must have ${size} cells, not ${digits.length}`, path: ["grid", row] };
    }
    const column = digits.findIndex(
      (digit) => !Number.isInteger(digit) || digit < 0 || digit > size,
    );
    if (column >= 0) {
      const message = `must be from 1 to ${size}, or 0 for an empty cell`;
      return { message, path: ["grid", row, column] };
    }
  }
  if (symbols !== undefined) {
    const fits = symbols.length === size && new Set(symbols.match(/[\p{L}\p{N}]/gu)).size === size;
    if (!fits) return { message: `must be ${size} different letters or digits`, path: ["symbols"] };
  }
  const clash = findClash(input);
  return clash && { message: clash.message, path: ["grid"] };
}

const row = z.array(z.number("must be a number"), "must be a list of numbers");

export const schema = z
  .strictObject({
    grid: z.array(row, "must be a list of rows"),
    symbols: z.optional(z.string("must be text")),
  })
  .check((payload) => {
    const found = complaint(payload.value);
    if (found) payload.issues.push({ code: "custom", input: payload.value, ...found });
  });
