// The `dancing-links` package as its README advises for speed: sparse constraints, added in a batch.
import { DancingLinks } from "dancing-links";

/** Items are numbers, the primary ones first. */
export interface NumberedMatrix {
  primary: number;
  secondary: number;
  options: number[][];
}

export function countCovers({ primary, secondary, options }: NumberedMatrix): number {
  const links = new DancingLinks<number>();
  if (secondary === 0) {
    const solver = links.createSolver({ columns: primary });
    solver.addSparseConstraints(options.map((columnIndices, data) => ({ data, columnIndices })));
    return solver.findAll().length;
  }
  const solver = links.createSolver({ primaryColumns: primary, secondaryColumns: secondary });
  solver.addSparseConstraints(
    options.map((items, data) => ({
      data,
      columnIndices: {
        primary: items.filter((item) => item < primary),
        secondary: items.filter((item) => item >= primary).map((item) => item - primary),
      },
    })),
  );
  return solver.findAll().length;
}

function itemsOf(cell: number, digit: number): number[] {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  const box = row - (row % 3) + Math.floor(column / 3);
  return [cell, 81 + 9 * row + digit, 162 + 9 * column + digit, 243 + 9 * box + digit];
}

/** The solution's 81 digits. Options that a clue rules out are left out of the matrix. */
export function solveSudoku(cells: number[]): string {
  const taken = new Uint8Array(324);
  cells.forEach((clue, cell) => {
    if (clue !== 0) for (const item of itemsOf(cell, clue - 1)) taken[item] = 1;
  });
  const constraints = [];
  for (let cell = 0; cell < 81; cell++) {
    for (let digit = 0; digit < 9; digit++) {
      if (cells[cell] !== 0 && cells[cell] !== digit + 1) continue;
      const columnIndices = itemsOf(cell, digit);
      if (cells[cell] === 0 && columnIndices.some((item) => taken[item])) continue;
      constraints.push({ data: 9 * cell + digit, columnIndices });
    }
  }
  const solver = new DancingLinks<number>().createSolver({ columns: 324 });
  solver.addSparseConstraints(constraints);
  const digits = cells.slice();
  for (const { data } of solver.findOne()[0]) digits[Math.floor(data / 9)] = (data % 9) + 1;
  return digits.join("");
}
