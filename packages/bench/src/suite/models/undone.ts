// The models of ordinary.ts, each with an `undo`.
import { defineProblem } from "backtrail";
import { STEPS } from "../../baselines/ordinary.ts";
import { assignments, queensInList, sudokuInRows, walksInSet, walksOnGrid } from "./ordinary.ts";

export const queens = defineProblem({
  ...queensInList,
  undo(state) {
    state.placed.pop();
  },
});

export const sudoku = defineProblem({
  ...sudokuInRows,
  undo({ grid }, { row, column }) {
    grid[row][column] = 0;
  },
});

export const machines = defineProblem({
  ...assignments,
  undo(state, index) {
    const machine = state.machines[index];
    machine.load -= machine.jobs.pop()!.hours;
    state.next--;
  },
});

export const walks = defineProblem({
  ...walksInSet,
  undo(state, [dx, dy]) {
    state.seen.delete(`${state.x},${state.y}`);
    state.x -= dx;
    state.y -= dy;
  },
});

export const grid = defineProblem({
  ...walksOnGrid,
  undo(state, way) {
    state.seen[state.x][state.y] = false;
    state.x -= STEPS[way][0];
    state.y -= STEPS[way][1];
    state.steps--;
  },
});
