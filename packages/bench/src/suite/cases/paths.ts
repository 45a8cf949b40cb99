import { deepStrictEqual } from "node:assert";
import { best, explore, memo, solve, type AnyProblem, type ExploreResult } from "backtrail";
import { digMaze, searchMaze, type BestWays, type Maze } from "../../baselines/maze.ts";
import { cpuMs } from "../../shared/machine.ts";
import { optimumOf } from "../answers.ts";
import type { Case, RatioCase } from "../case.ts";
import { flatMaze, mazeOfObjects } from "../models/maze.ts";
import {
  type City,
  crossing,
  ringOfCities,
  tableOf,
  tollsOf,
  tripByIndex,
  tripByName,
  tripByNext,
  tripByRecord,
} from "../models/roads.ts";
import { warmUp } from "../warm-up.ts";

function bestWays<State, Move>(
  { optimal }: ExploreResult<State, Move, Move[]>,
  placeOf: (state: State) => { x: number; y: number },
): BestWays {
  const tiles = new Set([...optimal!.states()].map(placeOf).map(({ x, y }) => `${x},${y}`));
  return { cost: optimal!.cost, paths: Number(optimal!.count), tiles: tiles.size };
}

function mazeCase(state: string, atMost: number, search: (maze: Maze) => BestWays): RatioCase {
  return {
    kind: "ratio",
    name: `paths: all the best ways through a maze, ${state}`,
    against: "hand-written search on string keys",
    target: { atMost },
    setup({ pick }) {
      warmUp();
      const maze = digMaze(pick(15, 141, 141));
      const note = `${maze.length} × ${maze.length} cells`;
      return { note, subject: () => search(maze), baseline: () => searchMaze(maze) };
    },
  };
}

function tripCase(name: string, trip: AnyProblem<City[]>): RatioCase {
  return {
    kind: "ratio",
    name: `paths: ${name}`,
    against: "the same search by index",
    setup({ pick }) {
      warmUp();
      const cities = ringOfCities(pick(50, 5000, 5000));
      const table = tableOf(cities);
      return {
        note: `${cities.length.toLocaleString("en")} cities`,
        subject: () => optimumOf(solve(trip, cities)),
        baseline: () => optimumOf(solve(tripByIndex, table)),
      };
    },
  };
}

/** The least of three runs. */
function flood(side: number): { ms: number; bytes: number } {
  const input = tollsOf(side);
  const runs = [1, 2, 3].map(() => {
    const started = cpuMs();
    const { size, stats } = explore(crossing, input);
    deepStrictEqual(size, side * side);
    return { ms: cpuMs() - started, bytes: stats.bytes! };
  });
  return runs.sort((one, other) => one.ms - other.ms)[0];
}

const growth = (what: "ms" | "bytes", noun: string): Case => ({
  kind: "figure",
  name: `paths: ten times the states, in ${noun}`,
  unit: `times the ${noun}`,
  target: { atMost: 15 },
  measure({ pick }) {
    const side = pick(10, 200, 500);
    const [small, large] = [flood(side), flood(Math.round(side * Math.sqrt(10)))];
    const note = `explore on ${(side * side).toLocaleString("en")} states, then ten times as many`;
    return { value: large[what] / Math.max(small[what], 0.01), note };
  },
});

export default [
  mazeCase("plain objects", 1, (maze) =>
    bestWays(explore(mazeOfObjects, maze), ({ place }) => place),
  ),
  mazeCase("flat", 1 / 3, (maze) => bestWays(explore(flatMaze, maze), (state) => state)),
  {
    kind: "figure",
    name: "paths: the three best routes",
    unit: "ms",
    target: { atMost: 100 },
    measure() {
      const { solutions, stats } = best(crossing, tollsOf(15), 3);
      deepStrictEqual(
        solutions.map(({ cost }) => cost),
        [94, 95, 95],
      );
      return { value: stats.ms, note: "a grid of 15 × 15 tolls, in the first call of a process" };
    },
  },
  tripCase("a record of a linked graph as the state", tripByRecord),
  { ...tripCase("the linked graph, with a key", tripByName), target: { atMost: 3 } },
  { ...tripCase("the linked graph, with a key and next", tripByNext), target: { atMost: 3 } },
  growth("ms", "time"),
  growth("bytes", "memory"),
  {
    kind: "ratio",
    name: "memo: the input as an argument",
    against: "a body that closes over it",
    setup({ pick }) {
      const coins = Array.from({ length: pick(5, 100, 100) }, (_, index) => 3 + index * 7);
      const sum = pick(50, 3000, 3000);
      const closing = (): number =>
        memo((self, next: number, left: number): number => {
          if (left <= 0 || next === coins.length) return left === 0 ? 0 : Infinity;
          return Math.min(1 + self(next, left - coins[next]), self(next + 1, left));
        })(0, sum);
      const taking = (): number =>
        memo(
          (self, given: number[], next: number, left: number): number => {
            if (left <= 0 || next === given.length) return left === 0 ? 0 : Infinity;
            return Math.min(1 + self(given, next, left - given[next]), self(given, next + 1, left));
          },
          { takesInput: true },
        )(coins, 0, sum);
      return {
        note: `takesInput, on the fewest of ${coins.length} coins`,
        subject: taking,
        baseline: closing,
      };
    },
  },
] satisfies Case[];
