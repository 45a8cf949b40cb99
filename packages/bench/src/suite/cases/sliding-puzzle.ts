import { readFileSync } from "node:fs";
import { join } from "node:path";
import { solve } from "backtrail";
import { problem } from "backtrail/problems/sliding-puzzle";
import { solveFifteenPuzzle } from "../../baselines/fifteen-puzzle.ts";
import { readOptima } from "../../shared/optima.ts";
import { optimumOf } from "../answers.ts";
import type { Case, Context, Pair } from "../case.ts";
import { warmUp } from "../warm-up.ts";

/** Korf's boards by id: ten of the easiest, and ten from the start of his list. */
const QUICK = [12, 79, 55, 42, 73, 94, 85, 48, 31, 19];
const FULL = [2, 5, 6, 8, 9, 12, 13, 16, 18, 19];

/** A board some random slides from the goal. */
function scramble(slides: number, seed: number): number[] {
  const tiles = Array.from({ length: 16 }, (_, tile) => tile);
  for (let [blank, previous, left] = [0, 0, slides]; left > 0; left--) {
    const across = [blank % 4 > 0 ? blank - 1 : -1, blank % 4 < 3 ? blank + 1 : -1];
    const cells = [blank - 4, blank + 4, ...across].filter(
      (cell) => cell in tiles && cell !== previous,
    );
    seed = (seed * 48_271) % 2_147_483_647;
    [previous, blank] = [blank, cells[seed % cells.length]];
    [tiles[previous], tiles[blank]] = [tiles[blank], 0];
  }
  return tiles;
}

function race(boards: number[][]): Pair {
  warmUp();
  const inputs = boards.map((tiles) => ({
    board: [0, 4, 8, 12].map((cell) => tiles.slice(cell, cell + 4)),
  }));
  return {
    subject: () => inputs.map((input) => optimumOf(solve(problem, input, { strategy: "idastar" }))),
    baseline: () => boards.map((tiles) => solveFifteenPuzzle(tiles).length),
  };
}

async function raceKorf(folder: string, ids: number[]): Promise<Pair> {
  const lines = readFileSync(join(folder, "korf100.txt"), "utf8").trim().split("\n");
  const numbers = lines.map((line) => line.trim().split(/\s+/).map(Number));
  const boards = new Map(numbers.map(([id, ...tiles]) => [id, tiles]));
  const { rows } = await readOptima(join(folder, "optima.tsv"));
  return {
    ...race(ids.map((id) => boards.get(id) ?? [])),
    expected: ids.map((id) => rows.get(String(id))?.value),
    note: `Korf's boards ${ids.join(", ")}`,
  };
}

export default [
  {
    kind: "ratio",
    name: "sliding-puzzle: idastar",
    against: "hand-written IDA*",
    target: { atMost: 1.5 },
    mean: "flat",
    setup({ data, pick }: Context) {
      if (data) return raceKorf(join(data, "sliding-puzzle"), pick([12], QUICK, FULL));
      const slides = pick(20, 50, 70);
      const boards = Array.from({ length: 10 }, (_, index) => scramble(slides, index + 1));
      return { ...race(boards), note: `ten boards, ${slides} random slides from the goal` };
    },
  },
] satisfies Case[];
