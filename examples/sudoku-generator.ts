// Makes a sudoku that has one solution, and no clue to spare.
// Run it with: npx jiti examples/sudoku-generator.ts [seed]
import { count, solve } from "backtrail";
import { problem as sudoku } from "backtrail/problems/sudoku";

const seed = Number(process.argv[2] ?? 1);
let state = seed;

function shuffled(length: number): number[] {
  const order: number[] = [];
  for (let next = 0; next < length; next++) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    order.splice(Math.floor((state / 2 ** 32) * (next + 1)), 0, next);
  }
  return order;
}

/** Counting stops at the second solution, however many there are. */
function isUnique(grid: number[][]): boolean {
  const result = count(sudoku, { grid }, { atMost: 2 });
  return result.status === "complete" && result.count === 1n;
}

const empty = Array.from({ length: 9 }, () => Array.from({ length: 9 }, () => 0));
const filled = solve(sudoku, { grid: empty }, { shuffle: true, seed });
if (filled.status !== "solved") throw new Error(`no grid: ${filled.status}`);

const grid = filled.answer;
for (const cell of shuffled(81)) {
  const row = grid[Math.floor(cell / 9)];
  const digit = row[cell % 9];
  row[cell % 9] = 0;
  if (!isUnique(grid)) row[cell % 9] = digit;
}

for (const row of grid) console.log(row.map((digit) => digit || ".").join(" "));
console.log(`# ${grid.flat().filter(Boolean).length} clues, seed ${seed}`);
