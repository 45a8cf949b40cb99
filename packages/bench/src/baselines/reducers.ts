// The counts of ordinary.ts by reducers, which give a new state and change nothing, and by plain recursion on them.
import {
  emptyMachines,
  firstEmpty,
  fits,
  isSafe,
  type Job,
  SHIFT_HOURS,
  STEPS,
  toGrid,
} from "./ordinary.ts";

export function withQueen(placed: number[], column: number): number[] {
  return [...placed, column];
}

export function reduceQueens(size: number): number {
  const search = (placed: number[]): number => {
    if (placed.length === size) return 1;
    let total = 0;
    for (let column = 0; column < size; column++) {
      if (isSafe(placed, column)) total += search(withQueen(placed, column));
    }
    return total;
  };
  return search([]);
}

export interface Entry {
  row: number;
  column: number;
  digit: number;
}

export function withDigit(grid: number[][], { row, column, digit }: Entry): number[][] {
  const rows = grid.slice();
  rows[row] = grid[row].slice();
  rows[row][column] = digit;
  return rows;
}

export function reduceSudokus(text: string): number {
  const search = (grid: number[][]): number => {
    const empty = firstEmpty(grid);
    if (!empty) return 1;
    const [row, column] = empty;
    let total = 0;
    for (let digit = 1; digit <= 9; digit++) {
      if (fits(grid, row, column, digit)) total += search(withDigit(grid, { row, column, digit }));
    }
    return total;
  };
  return search(toGrid(text));
}

export interface Shop {
  next: number;
  machines: { load: number; jobs: Job[] }[];
}

export function withJob(shop: Shop, index: number, jobs: Job[]): Shop {
  const job = jobs[shop.next];
  const machines = shop.machines.slice();
  const machine = machines[index];
  machines[index] = { load: machine.load + job.hours, jobs: [...machine.jobs, job] };
  return { next: shop.next + 1, machines };
}

export function reduceAssignments(jobs: Job[]): number {
  const search = (shop: Shop): number => {
    const { next, machines } = shop;
    if (next === jobs.length) return 1;
    let total = 0;
    for (let index = 0; index < machines.length; index++) {
      if (machines[index].load + jobs[next].hours > SHIFT_HOURS) continue;
      total += search(withJob(shop, index, jobs));
    }
    return total;
  };
  return search({ next: 0, machines: emptyMachines() });
}

export interface Walk {
  x: number;
  y: number;
  seen: Set<string>;
}

export function withStep(walk: Walk, [dx, dy]: number[]): Walk {
  const x = walk.x + dx;
  const y = walk.y + dy;
  return { x, y, seen: new Set(walk.seen).add(`${x},${y}`) };
}

export function reduceWalks(length: number): number {
  const search = (walk: Walk): number => {
    const { x, y, seen } = walk;
    if (seen.size > length) return 1;
    let total = 0;
    for (const step of STEPS) {
      if (!seen.has(`${x + step[0]},${y + step[1]}`)) total += search(withStep(walk, step));
    }
    return total;
  };
  return search({ x: 0, y: 0, seen: new Set(["0,0"]) });
}
