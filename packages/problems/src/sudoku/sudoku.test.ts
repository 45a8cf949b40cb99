import { run } from "backtrail";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import plugin from "./plugin.ts";
import { read } from "./read.ts";
import { svg, text } from "./render.ts";
import { verify } from "./verify.ts";

/** A full grid by a well-known pattern, with its digits renamed. */
function fullGrid(side: number, names: number[]): number[][] {
  const lines = [...Array(side * side).keys()];
  return lines.map((row) =>
    lines.map((column) => names[(side * row + Math.floor(row / side) + column) % (side * side)]),
  );
}

function allows(grid: number[][], row: number, column: number, digit: number): boolean {
  const box = (line: number) => Math.floor(line / Math.sqrt(grid.length));
  return grid.every((digits, y) =>
    digits.every(
      (other, x) =>
        other !== digit ||
        (y !== row && x !== column && (box(y) !== box(row) || box(x) !== box(column))),
    ),
  );
}

function bruteForce(grid: number[][]): number {
  const row = grid.findIndex((digits) => digits.includes(0));
  if (row < 0) return 1;
  const column = grid[row].indexOf(0);
  let total = 0;
  for (let digit = 1; digit <= grid.length; digit++) {
    if (!allows(grid, row, column, digit)) continue;
    grid[row][column] = digit;
    total += bruteForce(grid);
    grid[row][column] = 0;
  }
  return total;
}

/** A full grid with holes, and then one more clue that may leave no solution. */
function puzzles(side: number, holes: number): fc.Arbitrary<number[][]> {
  const size = side * side;
  const digits = Array.from({ length: size }, (_, digit) => digit + 1);
  const cells = [...Array(size * size).keys()];
  return fc
    .tuple(
      fc.shuffledSubarray(digits, { minLength: size }),
      fc.shuffledSubarray(cells, { minLength: holes, maxLength: holes }),
    )
    .map(([names, emptied]) => {
      const grid = fullGrid(side, names);
      for (const cell of emptied) grid[Math.floor(cell / size)][cell % size] = 0;
      const [row, column] = [Math.floor(emptied[0] / size), emptied[0] % size];
      grid[row][column] = names.find((digit) => allows(grid, row, column, digit))!;
      return grid;
    });
}

describe("sudoku", () => {
  test.each([
    [2, 13, ["dfs", "dp", "exact-cover"]],
    [3, 45, ["dfs", "bands", "exact-cover"]],
    [4, 85, ["dfs", "exact-cover"]],
  ])("with boxes of side %i counts as brute force does", async (side, holes, strategies) => {
    const counts = new Set<number>();
    await fc.assert(
      fc.asyncProperty(puzzles(side, holes), async (grid) => {
        const expected = bruteForce(grid);
        counts.add(expected);
        for (const strategy of strategies) {
          const { solutions = [] } = await run(plugin, { grid }, { question: "all", strategy });
          expect(solutions).toHaveLength(expected);
          expect(new Set(solutions.map(({ answer }) => String(answer))).size).toBe(expected);
        }
      }),
      { seed: 1, numRuns: side === 4 ? 12 : 40 },
    );
    expect(Math.max(...counts)).toBeGreaterThan(1);
  });

  test("the models agree where many guesses are needed", async () => {
    for (const grid of fc.sample(puzzles(3, 56), { seed: 2, numRuns: 15 })) {
      const ask = async (strategy: string) =>
        (await run(plugin, { grid }, { question: "count", strategy })).count;
      const expected = await ask("exact-cover");
      expect([await ask("bands"), await ask("dfs")]).toEqual([expected, expected]);
    }
  });

  test.each([4, 9, 16])("fills an empty grid of size %i", async (size) => {
    expect(await run(plugin, read(".".repeat(size * size)))).toMatchObject({ status: "solved" });
  });

  test("there are 288 grids of 4×4", async () => {
    expect(await run(plugin, read("0".repeat(16)), { question: "count" })).toMatchObject({
      count: 288n,
    });
  });

  test.each([
    [{ grid: [[1]] }, "4, 9 or 16 rows"],
    [{ grid: fullGrid(2, [1, 2, 3, 5]) }, "from 1 to 4"],
    [{ grid: fullGrid(2, [1, 2, 3, 4]).with(1, [0]) }, "must have 4 cells"],
    [{ grid: fullGrid(2, [1, 2, 3, 3]) }, "3 is twice in row 1"],
    [{ grid: fullGrid(2, [1, 2, 3, 4]), symbols: "AABC" }, "4 different"],
  ])("refuses the JSON %j", async (input, message) => {
    await expect(run(plugin, input)).rejects.toThrow(message);
  });

  const answer = fullGrid(2, [1, 2, 3, 4]);
  test("verify refuses wrong answers", () => {
    const empty = read(".".repeat(16));
    expect(() => verify(empty, answer)).not.toThrow();
    expect(() => verify(read("2".padEnd(16, ".")), answer)).toThrow("replaces a clue");
    expect(() => verify(empty, answer.with(0, [0, 2, 3, 4]))).toThrow("not a digit");
    expect(() => verify(empty, [answer[0], answer[2], answer[1], answer[3]])).toThrow("twice");
    expect(() => verify(empty, answer.slice(1))).toThrow("not a 4×4 grid");
  });

  test("draws its answers", () => {
    const input = read("1".padEnd(16, "."));
    expect(text([answer], input)).toBe("1 2 | 3 4\n3 4 | 1 2\n----+----\n2 3 | 4 1\n4 1 | 2 3");
    expect(svg([answer, answer], input).match(/<text/g)).toHaveLength(32);
    expect(svg([], input).match(/<text.*?bold/g)).toHaveLength(1);
  });

  test("reads back what it prints", () => {
    const grid = fullGrid(
      4,
      Array.from({ length: 16 }, (_, digit) => digit + 1),
    );
    for (const input of [
      { grid },
      { grid, symbols: "123456789ABCDEFG" },
      { grid, symbols: "ABCDEFGHIJKLMNOP" },
    ]) {
      expect(read(text([grid], input))).toEqual(input);
    }
  });
});

test("clues that contradict each other are blamed on an open cell, and are quoted as given", () => {
  const full = fullGrid(3, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
  let blamed = 0;
  for (let cell = 0; cell < 81; cell++) {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const grid = full.map((digits, y) =>
      digits.map((digit, x) => ((x * y + x + cell) % 7 < 3 ? 0 : digit)),
    );
    grid[row][column] = 0;
    const wrong = full[0].find(
      (digit) => digit !== full[row][column] && allows(grid, row, column, digit),
    );
    if (wrong === undefined) continue;
    grid[row][column] = wrong;
    const data = plugin.problem.prepare({ grid });
    const words = plugin.whyNot(plugin.problem.initial(data), [], data, { grid }) ?? "";
    for (const [, y, x] of words.matchAll(/row (\d), column (\d) has no digit/g)) {
      expect(grid[y - 1][x - 1]).toBe(0);
      blamed++;
    }
    for (const [, digit, y, x] of words.matchAll(/the (\d) at \(row (\d), column (\d)/g))
      expect([0, Number(digit)]).toContain(grid[y - 1][x - 1]);
  }
  expect(blamed).toBeGreaterThan(10);
});
