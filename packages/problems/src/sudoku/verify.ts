import type { Grid, SudokuInput } from "./grid.ts";

export function verify({ grid }: SudokuInput, answer: Grid): void {
  const size = grid.length;
  const side = Math.sqrt(size);
  if (answer.length !== size || answer.some((row) => row.length !== size)) {
    throw new Error(`the answer is not a ${size}×${size} grid`);
  }
  const seen = new Int32Array(3 * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const digit = answer[row][column];
      const box = side * Math.floor(row / side) + Math.floor(column / side);
      let fault: string | undefined;
      if (!Number.isInteger(digit) || digit < 1 || digit > size) fault = "is not a digit";
      else if (grid[row][column] !== 0 && grid[row][column] !== digit) fault = "replaces a clue";
      else if (((seen[row] | seen[size + column] | seen[2 * size + box]) >> digit) & 1) {
        fault = "comes twice in its row, column or box";
      }
      if (fault) throw new Error(`${digit} at row ${row + 1}, column ${column + 1} ${fault}`);
      seen[row] |= 1 << digit;
      seen[size + column] |= 1 << digit;
      seen[2 * size + box] |= 1 << digit;
    }
  }
}
