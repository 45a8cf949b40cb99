import { exactCover } from "backtrail";
import { boxOf, gridOf, type SudokuInput } from "./grid.ts";

/** Each cell takes one digit, and each row, column and box takes each digit once. */
export const sudokuAsCover = exactCover(({ grid }: SudokuInput) => {
  const size = grid.length;
  const cells = size * size;
  const options = [];
  for (let cell = 0; cell < cells; cell++) {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const units = [row, size + column, 2 * size + boxOf(row, column, Math.sqrt(size))];
    for (let digit = 1; digit <= size; digit++) {
      if (grid[row][column] !== 0 && grid[row][column] !== digit) continue;
      options.push({
        items: [cell, ...units.map((unit) => cells + unit * size + digit - 1)],
        digit,
      });
    }
  }
  return {
    primary: Array.from({ length: 4 * cells }, (_, item) => item),
    options,
    answer: (chosen) => gridOf(size, (cell) => chosen[cell].digit),
  };
});
