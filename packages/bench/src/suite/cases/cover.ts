import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readInstances } from "#engine";
import { count, exactCover, type Plugin, run } from "backtrail";
import polyomino from "backtrail/problems/polyomino";
import sudoku, { type SudokuInput } from "backtrail/problems/sudoku";
import { countCovers, solveSudoku } from "../../baselines/dancing-links.ts";
import { countOf } from "../answers.ts";
import type { Case, Context } from "../case.ts";
import type { NumberedMatrix } from "../../baselines/dancing-links.ts";
import { pentominoMatrix, queensMatrix } from "../models/cover.ts";
import { warmUp } from "../warm-up.ts";

const against = "dancing-links";

const range = (from: number, length: number): number[] =>
  Array.from({ length }, (_, at) => from + at);

const cover = exactCover(({ primary, secondary, options }: NumberedMatrix) => ({
  primary: range(0, primary),
  secondary: range(primary, secondary),
  options,
}));

const needsData = ({ data }: Context): string | undefined => (data ? undefined : "needs --data");

async function readPuzzles(
  { data }: Context,
  file: string,
): Promise<{ input: SudokuInput; text: string }[]> {
  const instances = await readInstances(sudoku as Plugin, [
    await readFile(join(data!, "sudoku", file), "utf8"),
  ]);
  return instances.map(({ input, text }) => ({ input: input as SudokuInput, text }));
}

export default [
  {
    kind: "ratio",
    name: "exact cover: queens",
    against,
    target: { atLeast: 1.3 },
    setup({ pick }) {
      warmUp();
      const [size, expected] = pick([8, 92], [12, 14_200], [12, 14_200]);
      return {
        note: `${size} queens`,
        subject: () => countOf(count(cover, queensMatrix(size))),
        baseline: () => countCovers(queensMatrix(size)),
        expected,
      };
    },
  },
  {
    kind: "ratio",
    name: "exact cover: pentominoes",
    against,
    target: { atLeast: 1.3 },
    setup({ pick }) {
      warmUp();
      const [height, width, expected] = pick([3, 20, 4], [4, 15, 402], [6, 10, 2339]);
      return {
        note: `${height}×${width}, the X held to one quadrant`,
        subject: () => countOf(count(cover, pentominoMatrix(height, width))),
        baseline: () => countCovers(pentominoMatrix(height, width)),
        expected,
      };
    },
  },
  {
    kind: "ratio",
    name: "polyomino: counting pentomino tilings",
    against,
    target: { atLeast: 5 },
    setup({ pick }) {
      warmUp();
      // The X of a 3×20 board lies on the middle line, so a quadrant holds half of the tilings.
      const [height, width, copies, expected] = pick(
        [3, 20, 2, 8],
        [6, 10, 4, 9356],
        [6, 10, 4, 9356],
      );
      const board = Array<string>(height).fill("#".repeat(width));
      return {
        note: `${height}×${width}; dancing-links holds the X to one quadrant and multiplies`,
        subject: async () => (await run(polyomino, { board }, { question: "count" })).count,
        baseline: () => copies * countCovers(pentominoMatrix(height, width)),
        expected,
      };
    },
  },
  {
    kind: "ratio",
    name: "sudoku: the hardest puzzles",
    against,
    target: { atLeast: 5 },
    skip: needsData,
    async setup(context) {
      warmUp();
      const puzzles = (await readPuzzles(context, "forum-hardest-375.txt")).slice(
        0,
        context.pick(3, 375, 375),
      );
      return {
        note: `${puzzles.length} puzzles; the plugin also validates and verifies each`,
        async subject() {
          const answers = [];
          for (const { input } of puzzles)
            answers.push((await run(sudoku, input)).answer?.flat().join(""));
          return answers;
        },
        baseline: () => puzzles.map(({ input }) => solveSudoku(input.grid.flat())),
      };
    },
  },
  {
    kind: "figure",
    name: "sudoku: published solution counts",
    unit: "puzzles agree",
    skip: needsData,
    async measure(context) {
      const puzzles = await readPuzzles(context, "solution-counts.txt");
      const strategies = ["bands", "dfs", "exact-cover"];
      for (const { input, text } of puzzles) {
        const [puzzle, published, solution] = text.trim().split(":");
        for (const strategy of strategies) {
          const counted = await run(sudoku, input, { question: "count", strategy });
          if (counted.count !== BigInt(published)) {
            throw new Error(`${puzzle}: ${strategy} counts ${counted.count}, not ${published}`);
          }
          const { answer } = await run(sudoku, input, { strategy });
          if (published === "1" && solution && answer?.flat().join("") !== solution) {
            throw new Error(`${puzzle}: ${strategy} does not give the published solution`);
          }
        }
      }
      return { value: puzzles.length, note: `by ${strategies.join(", ")}` };
    },
  },
] satisfies Case[];
