// Mitchell Lee's "miracle" sudoku: three more rules, and only two clues.
// Run it with: npx jiti examples/miracle-sudoku.ts
import { count, solve } from "backtrail";
import { constraints } from "backtrail/constraints";

type Clue = [row: number, column: number, digit: number];

const miracle = constraints((m, clues: Clue[]) => {
  const grid = Array.from({ length: 9 }, () => m.ints(9, 1, 9));
  const cells = grid.flatMap((digits, row) =>
    digits.map((digit, column) => ({ digit, row, column })),
  );
  const boxOf = ({ row, column }: (typeof cells)[number]): number =>
    3 * Math.floor(row / 3) + Math.floor(column / 3);
  for (let unit = 0; unit < 9; unit++) {
    m.require(m.allDifferent(grid[unit]));
    m.require(m.allDifferent(grid.map((digits) => digits[unit])));
    m.require(
      m.allDifferent(cells.filter((cell) => boxOf(cell) === unit).map(({ digit }) => digit)),
    );
  }
  cells.forEach((one, index) => {
    for (const other of cells.slice(0, index)) {
      const squaredDistance = (one.row - other.row) ** 2 + (one.column - other.column) ** 2;
      // A king's or a knight's move apart, digits differ. Side by side, they are not consecutive.
      if ([2, 5].includes(squaredDistance)) m.require(one.digit.ne(other.digit));
      if (squaredDistance === 1)
        m.require(m.test([one.digit, other.digit], (a, b) => Math.abs(a - b) > 1));
    }
  });
  for (const [row, column, digit] of clues) m.require(grid[row][column].eq(digit));
  return grid;
});

const clues: Clue[] = [
  [4, 2, 1],
  [5, 6, 2],
];
const result = solve(miracle, clues);
if (result.status === "solved") for (const row of result.answer) console.log(row.join(" "));
const counted = count(miracle, clues);
if (counted.status === "complete") console.log(`Solutions: ${counted.count}`);
