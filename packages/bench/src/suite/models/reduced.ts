// The models of ordinary.ts, each with a reducer as its `next`.
import { defineProblem } from "backtrail";
import { firstEmpty, fits, isSafe, toGrid } from "../../baselines/ordinary.ts";
import { type Entry, withDigit, withJob, withQueen, withStep } from "../../baselines/reducers.ts";
import { assignments, walksInSet } from "./ordinary.ts";

export const queens = defineProblem({
  initial: (_size: number): number[] => [],
  moves(placed, offer, size) {
    for (let column = 0; column < size; column++) if (isSafe(placed, column)) offer(column);
  },
  next: withQueen,
  isGoal: (placed, size) => placed.length === size,
});

export const sudoku = defineProblem({
  initial: toGrid,
  moves(grid, offer: (entry: Entry) => void) {
    const [row, column] = firstEmpty(grid)!;
    for (let digit = 1; digit <= 9; digit++)
      if (fits(grid, row, column, digit)) offer({ row, column, digit });
  },
  next: withDigit,
  isGoal: (grid) => !firstEmpty(grid),
});

export const machines = defineProblem({ ...assignments, apply: undefined, next: withJob });

export const walks = defineProblem({ ...walksInSet, apply: undefined, next: withStep });
