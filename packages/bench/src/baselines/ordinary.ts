// Counts on plain arrays and objects, by the recursion that a person would write: mutate, recurse, undo.

import { range } from "../shared/seeded.ts";

export function isSafe(placed: number[], column: number): boolean {
  return placed.every(
    (other, row) => other !== column && Math.abs(other - column) !== placed.length - row,
  );
}

export function countQueensInList(size: number): number {
  const placed: number[] = [];
  const search = (): number => {
    if (placed.length === size) return 1;
    let total = 0;
    for (let column = 0; column < size; column++) {
      if (!isSafe(placed, column)) continue;
      placed.push(column);
      total += search();
      placed.pop();
    }
    return total;
  };
  return search();
}

export function toGrid(text: string): number[][] {
  return range(9).map((row) => range(9).map((column) => Number(text[9 * row + column]) || 0));
}

export function fits(grid: number[][], row: number, column: number, digit: number): boolean {
  for (let i = 0; i < 9; i++) {
    if (grid[row][i] === digit || grid[i][column] === digit) return false;
    if (grid[row - (row % 3) + ((i / 3) | 0)][column - (column % 3) + (i % 3)] === digit)
      return false;
  }
  return true;
}

export function firstEmpty(grid: number[][]): [number, number] | undefined {
  for (let row = 0; row < 9; row++) {
    for (let column = 0; column < 9; column++) if (!grid[row][column]) return [row, column];
  }
  return undefined;
}

export function countSudokus(text: string): number {
  const grid = toGrid(text);
  const search = (): number => {
    const empty = firstEmpty(grid);
    if (!empty) return 1;
    const [row, column] = empty;
    let total = 0;
    for (let digit = 1; digit <= 9; digit++) {
      if (!fits(grid, row, column, digit)) continue;
      grid[row][column] = digit;
      total += search();
      grid[row][column] = 0;
    }
    return total;
  };
  return search();
}

export interface Job {
  id: number;
  hours: number;
}

export const SHIFT_HOURS = 17;

export function emptyMachines(): { load: number; jobs: Job[] }[] {
  return range(4).map(() => ({ load: 0, jobs: [] }));
}

export function countAssignments(jobs: Job[]): number {
  const machines = emptyMachines();
  const search = (next: number): number => {
    if (next === jobs.length) return 1;
    const job = jobs[next];
    let total = 0;
    for (const machine of machines) {
      if (machine.load + job.hours > SHIFT_HOURS) continue;
      machine.load += job.hours;
      machine.jobs.push(job);
      total += search(next + 1);
      machine.jobs.pop();
      machine.load -= job.hours;
    }
    return total;
  };
  return search(0);
}

export const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

export function countWalksInSet(length: number): number {
  const seen = new Set(["0,0"]);
  const search = (x: number, y: number): number => {
    if (seen.size > length) return 1;
    let total = 0;
    for (const [dx, dy] of STEPS) {
      const cell = `${x + dx},${y + dy}`;
      if (seen.has(cell)) continue;
      seen.add(cell);
      total += search(x + dx, y + dy);
      seen.delete(cell);
    }
    return total;
  };
  return search(0, 0);
}

export function field(): boolean[][] {
  return range(100).map((x) => range(100).map((y) => x === 50 && y === 50));
}

export function countWalksOnGrid(length: number): number {
  const seen = field();
  const search = (x: number, y: number, steps: number): number => {
    if (steps === length) return 1;
    let total = 0;
    for (const [dx, dy] of STEPS) {
      if (seen[x + dx][y + dy]) continue;
      seen[x + dx][y + dy] = true;
      total += search(x + dx, y + dy, steps + 1);
      seen[x + dx][y + dy] = false;
    }
    return total;
  };
  return search(50, 50, 0);
}
