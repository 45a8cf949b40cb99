import { count, solve, type AnyProblem } from "backtrail";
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
import { countSchedules } from "../../baselines/schedules.ts";
import { countOf, optimumOf } from "../answers.ts";
import type { Case, RatioCase } from "../case.ts";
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
import { schedules } from "../models/schedules.ts";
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
const WALKS = "walks of 10 steps on 100 × 100 cells";

export default [
  ...[
    counting("queens in a list", queensInList, countQueensInList, [6, 10], "10 queens"),
    counting("sudoku in rows", sudokuInRows, countSudokus, [SUDOKU, SUDOKU], "one hard grid"),
    counting(
      "machines with lists of jobs",
      assignments,
      countAssignments,
      [JOBS.slice(5), JOBS],
      "10 jobs on 4 machines",
    ),
    counting("walks in a Set", walksInSet, countWalksInSet, [5, 11], "walks of 11 steps"),
    counting("walks on a grid", walksOnGrid, countWalksOnGrid, [5, 10], WALKS),
  ].map((each): RatioCase => ({ ...each, target: { atMost: 60 }, mean: "plain" })),
  counting("the same walks with a trail", walksOnTrail, countWalksOnGrid, [5, 10], WALKS),
  {
    ...counting("the same walks, beside immer", walksOnGrid, countWalksByDrafts, [5, 10], WALKS),
    against: "recursion on immer's drafts",
  },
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
