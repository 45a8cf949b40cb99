/** Rows of digits from 1 to the grid's size, with 0 for an empty cell. */
export type Grid = number[][];

export interface SudokuInput {
  grid: Grid;
  /** A character for each digit, to show it by. Default: the number itself. */
  symbols?: string;
}

export const SIZES = [4, 9, 16];

export interface Place {
  row: number;
  column: number;
}

export function gridOf(size: number, digitAt: (cell: number) => number): Grid {
  const grid: Grid = [];
  for (let row = 0; row < size; row++) {
    grid.push([]);
    for (let column = 0; column < size; column++) grid[row].push(digitAt(row * size + column));
  }
  return grid;
}

export function symbolOf(digit: number, symbols: string | undefined): string {
  return symbols?.[digit - 1] ?? String(digit);
}

/** Boxes are numbered in reading order. */
export function boxOf(row: number, column: number, side: number): number {
  return row - (row % side) + Math.floor(column / side);
}

/** The first clue that repeats an earlier one of its row, column or box, with words for it. */
export function findClash({
  grid,
  symbols,
}: SudokuInput): (Place & { message: string }) | undefined {
  const size = grid.length;
  const side = Math.sqrt(size);
  const seen = new Int32Array(3 * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const digit = grid[row][column];
      if (digit === 0) continue;
      const box = boxOf(row, column, side);
      if (((seen[row] | seen[size + column] | seen[2 * size + box]) >> digit) & 1) {
        const places = describeClash(grid, { row, column });
        return {
          row,
          column,
          message: `two clues clash: ${symbolOf(digit, symbols)} is ${places}`,
        };
      }
      seen[row] |= 1 << digit;
      seen[size + column] |= 1 << digit;
      seen[2 * size + box] |= 1 << digit;
    }
  }
  return undefined;
}

function describeClash(grid: Grid, { row, column }: Place): string {
  const digit = grid[row][column];
  const inRow = grid[row].indexOf(digit);
  if (inRow < column) return `twice in row ${row + 1}, in columns ${inRow + 1} and ${column + 1}`;
  const inColumn = grid.findIndex((digits) => digits[column] === digit);
  if (inColumn < row)
    return `twice in column ${column + 1}, in rows ${inColumn + 1} and ${row + 1}`;
  const side = Math.sqrt(grid.length);
  const box = boxOf(row, column, side);
  const first = grid.findIndex(
    (digits, at) => digits.includes(digit) && boxOf(at, digits.indexOf(digit), side) === box,
  );
  const earlier = `row ${first + 1}, column ${grid[first].indexOf(digit) + 1}`;
  return `twice in one box, at ${earlier} and at row ${row + 1}, column ${column + 1}`;
}
