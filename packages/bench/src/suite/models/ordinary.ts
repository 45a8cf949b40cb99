// Models as an ordinary programmer writes them first.
import { defineProblem, trail } from "backtrail";
import {
  emptyMachines,
  field,
  firstEmpty,
  fits,
  isSafe,
  SHIFT_HOURS,
  STEPS,
  toGrid,
  type Job,
} from "../../baselines/ordinary.ts";

export const queensInList = defineProblem({
  initial: (_size: number) => ({ placed: [] as number[] }),
  moves({ placed }, offer, size) {
    for (let column = 0; column < size; column++) if (isSafe(placed, column)) offer(column);
  },
  apply(state, column) {
    state.placed.push(column);
  },
  isGoal: (state, size) => state.placed.length === size,
});

export const sudokuInRows = defineProblem({
  initial: (text: string) => ({ grid: toGrid(text) }),
  moves({ grid }, offer: (move: { row: number; column: number; digit: number }) => void) {
    const [row, column] = firstEmpty(grid)!;
    for (let digit = 1; digit <= 9; digit++)
      if (fits(grid, row, column, digit)) offer({ row, column, digit });
  },
  apply({ grid }, { row, column, digit }) {
    grid[row][column] = digit;
  },
  isGoal: ({ grid }) => !firstEmpty(grid),
});

export const assignments = defineProblem({
  initial: (_jobs: Job[]) => ({ next: 0, machines: emptyMachines() }),
  moves({ next, machines }, offer, jobs) {
    machines.forEach(({ load }, index) => {
      if (load + jobs[next].hours <= SHIFT_HOURS) offer(index);
    });
  },
  apply(state, index, jobs) {
    const job = jobs[state.next++];
    state.machines[index].load += job.hours;
    state.machines[index].jobs.push(job);
  },
  isGoal: (state, jobs) => state.next === jobs.length,
});

export const walksInSet = defineProblem({
  initial: (_length: number) => ({ x: 0, y: 0, seen: new Set(["0,0"]) }),
  moves({ x, y, seen }, offer: (step: number[]) => void) {
    for (const step of STEPS) if (!seen.has(`${x + step[0]},${y + step[1]}`)) offer(step);
  },
  apply(state, [dx, dy]) {
    state.x += dx;
    state.y += dy;
    state.seen.add(`${state.x},${state.y}`);
  },
  isGoal: ({ seen }, length) => seen.size > length,
});

export const walksOnGrid = defineProblem({
  initial: (_length: number) => ({ x: 50, y: 50, steps: 0, seen: field() }),
  moves({ x, y, seen }, offer) {
    for (let way = 0; way < 4; way++) if (!seen[x + STEPS[way][0]][y + STEPS[way][1]]) offer(way);
  },
  apply(state, way) {
    state.x += STEPS[way][0];
    state.y += STEPS[way][1];
    state.seen[state.x][state.y] = true;
    state.steps++;
  },
  isGoal: ({ steps }, length) => steps === length,
});

/** The same walks, on one typed array with a trail. Cell 0 says where the walker is. */
export const walksOnTrail = defineProblem({
  initial(length: number) {
    const cells = new Int32Array(100 * 100);
    cells[0] = 50 * 100 + 50;
    cells[cells[0]] = 1;
    return { steps: 0, cells, log: trail.create(3 * length) };
  },
  moves({ cells }, offer) {
    for (const [dx, dy] of STEPS)
      if (!cells[cells[0] + 100 * dx + dy]) offer(cells[0] + 100 * dx + dy);
  },
  apply(state, cell) {
    trail.mark(state.log);
    trail.set(state.log, state.cells, 0, cell);
    trail.set(state.log, state.cells, cell, 1);
    state.steps++;
  },
  undo(state) {
    trail.undo(state.log, state.cells);
    state.steps--;
  },
  isGoal: ({ steps }, length) => steps === length,
});
