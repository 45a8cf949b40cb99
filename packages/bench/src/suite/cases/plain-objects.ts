import { count, solve, type AnyProblem } from "backtrail";
import { countBookings, wishesOf } from "../../baselines/bookings.ts";
import { countWalksByDrafts } from "../../baselines/drafts.ts";
import { digMaze, searchMaze } from "../../baselines/maze.ts";
import {
  countAssignments,
  countQueensInList,
  countSudokus,
  countWalksInSet,
  countWalksOnGrid,
} from "../../baselines/ordinary.ts";
import { countQueensByCopying } from "../../baselines/queens.ts";
import {
  reduceAssignments,
  reduceQueens,
  reduceSudokus,
  reduceWalks,
} from "../../baselines/reducers.ts";
import { countSchedules } from "../../baselines/schedules.ts";
import { countOf, optimumOf } from "../answers.ts";
import type { Case, RatioCase } from "../case.ts";
import {
  bookings,
  bookingsWithDrafts,
  bookingsWithNext,
  bookingsWithUndo,
} from "../models/bookings.ts";
import { mazeOfObjects } from "../models/maze.ts";
import {
  assignments,
  queensInList,
  sudokuInRows,
  walksInSet,
  walksOnGrid,
  walksOnTrail,
} from "../models/ordinary.ts";
import { queensWithPlainArrays } from "../models/queens.ts";
import * as reduced from "../models/reduced.ts";
import { schedules } from "../models/schedules.ts";
import * as undone from "../models/undone.ts";
import { warmUp } from "../warm-up.ts";

function counting<Input>(
  name: string,
  problem: AnyProblem<Input>,
  byHand: (input: Input) => number,
  [tiny, full]: [Input, Input],
  note: string,
): RatioCase {
  return {
    kind: "ratio",
    name: `plain objects: ${name}`,
    against: "hand-written mutate and undo",
    setup({ pick }) {
      warmUp();
      const input = pick(tiny, full, full);
      return { note, subject: () => countOf(count(problem, input)), baseline: () => byHand(input) };
    },
  };
}

const SUDOKU = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
const JOBS = [5, 7, 3, 8, 4, 6, 9, 2, 5, 4].map((hours, id) => ({ id, hours }));
const workshop = (jobs: number): Parameters<typeof countSchedules>[0] => ({
  durations: Array.from({ length: jobs }, (_, job) => jobs + 1 - job),
  machines: 4,
  deadline: 2 * jobs,
});
const stepsOnGrid = (steps: number): string => `walks of ${steps} steps on 100 × 100 cells`;

type Way<Input> = [problem: AnyProblem<Input>, byHand: (input: Input) => number];

/** One count as the engine restores it, with `undo`, and with `next`. */
function threeWays<Input>(
  name: string,
  [problem, byHand]: Way<Input>,
  withUndo: AnyProblem<Input>,
  [withNext, byReducer]: Way<Input>,
  inputs: [Input, Input],
  note: string,
): RatioCase[] {
  return [
    { ...counting(name, problem, byHand, inputs, note), target: { atMost: 40 }, mean: "plain" },
    { ...counting(`${name}, with undo`, withUndo, byHand, inputs, note), target: { atMost: 1.5 } },
    {
      ...counting(`${name}, with next`, withNext, byReducer, inputs, note),
      against: "recursion on the same reducer",
      target: { atMost: 1.5 },
    },
  ];
}

export default [
  ...threeWays(
    "queens in a list",
    [queensInList, countQueensInList],
    undone.queens,
    [reduced.queens, reduceQueens],
    [6, 10],
    "10 queens",
  ),
  ...threeWays(
    "sudoku in rows",
    [sudokuInRows, countSudokus],
    undone.sudoku,
    [reduced.sudoku, reduceSudokus],
    [SUDOKU, SUDOKU],
    "one hard grid",
  ),
  ...threeWays(
    "machines with lists of jobs",
    [assignments, countAssignments],
    undone.machines,
    [reduced.machines, reduceAssignments],
    [JOBS.slice(5), JOBS],
    "10 jobs on 4 machines",
  ),
  ...threeWays(
    "walks in a Set",
    [walksInSet, countWalksInSet],
    undone.walks,
    [reduced.walks, reduceWalks],
    [5, 11],
    "walks of 11 steps",
  ),
  // A step fewer where the engine restores, since it compares the whole grid at each node.
  counting("walks on a grid", walksOnGrid, countWalksOnGrid, [5, 9], stepsOnGrid(9)),
  ...Object.entries<AnyProblem<number>>({ undo: undone.grid, "a trail": walksOnTrail }).map(
    ([way, problem]): RatioCase => ({
      ...counting(
        `walks on a grid, with ${way}`,
        problem,
        countWalksOnGrid,
        [5, 10],
        stepsOnGrid(10),
      ),
      target: { atMost: 3 },
    }),
  ),
  {
    ...counting(
      "walks on a grid, beside immer",
      walksOnGrid,
      countWalksByDrafts,
      [5, 9],
      stepsOnGrid(9),
    ),
    against: "recursion on immer's drafts",
  },
  ...Object.entries({
    "the engine": bookings,
    undo: bookingsWithUndo,
    next: bookingsWithNext,
    withDrafts: bookingsWithDrafts,
  }).map(([way, problem]) =>
    counting(
      `four ways to restore, by ${way}`,
      problem,
      countBookings,
      [wishesOf(3), wishesOf(9)],
      "9 meetings in 30 rooms of 40 hours",
    ),
  ),
  {
    ...counting(
      "flags in arrays, beside copying",
      queensWithPlainArrays,
      countQueensByCopying,
      [6, 11],
      "11 queens",
    ),
    against: "hand-written copying",
  },
  {
    ...counting(
      "nested records, beside copying",
      schedules,
      countSchedules,
      [workshop(5), workshop(10)],
      "10 jobs on 4 machines",
    ),
    against: "hand-written copying",
  },
  {
    kind: "ratio",
    name: "plain objects: a maze",
    against: "hand-written search on string keys",
    target: { atMost: 1 },
    setup({ pick }) {
      warmUp();
      const maze = digMaze(pick(15, 141, 141));
      return {
        note: `${maze.length} × ${maze.length} cells`,
        subject: () => optimumOf(solve(mazeOfObjects, maze)),
        baseline: () => searchMaze(maze).cost,
      };
    },
  },
] satisfies Case[];
