import { run } from "backtrail";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fitsCover } from "./cover.ts";
import type { Piece } from "./pieces.ts";
import plugin, { type PolyominoAnswer, type PolyominoInput } from "./plugin.ts";
import { read } from "./read.ts";
import { svg, text } from "./render.ts";
import { verify } from "./verify.ts";

const countOf = async (source: string, orientation?: string) =>
  (await run(plugin, read(source, { orientation }), { question: "count" })).count;

function pointsOf(rows: string[]): number[][] {
  return rows.flatMap((row, y) =>
    Array.from(row).flatMap((sign, x) => (sign === "#" ? [[y, x]] : [])),
  );
}

const nameOf = (tiles: number[][][]) =>
  tiles
    .map((cells) => cells.map(String).sort().join(" "))
    .sort()
    .join("|");

/** Lays every piece in every way, and keeps the different cuttings of the board. */
function bruteForce({ board, pieces = [], orientation }: PolyominoInput): string[] {
  const poses = pieces.map(({ shape }) => {
    const all = [shape];
    const turn = (rows: string[]) =>
      Array.from(rows[0], (_, x) =>
        rows
          .map((row) => row[x])
          .reverse()
          .join(""),
      );
    while (orientation !== "fixed" && all.length < 4) all.push(turn(all.at(-1)!));
    if (orientation === "free") all.push(...all.map((rows) => rows.toReversed()));
    return [...new Set(all.map(String))].map((rows) => pointsOf(rows.split(",")));
  });
  const found = new Set<string>();
  const fill = (free: number[][], left: (number | "any")[], tiles: number[][][]): void => {
    if (free.length === 0) {
      if (left.every((count) => count === "any" || count === 0)) found.add(nameOf(tiles));
      return;
    }
    left.forEach((count, piece) => {
      for (const pose of count === 0 ? [] : poses[piece]) {
        const cells = pose.map(([y, x]) => [
          y - pose[0][0] + free[0][0],
          x - pose[0][1] + free[0][1],
        ]);
        const rest = free.filter(([y, x]) => !cells.some((cell) => cell[0] === y && cell[1] === x));
        if (rest.length + cells.length !== free.length) continue;
        fill(rest, left.with(piece, count === "any" ? count : count - 1), [...tiles, cells]);
      }
    });
  };
  fill(
    pointsOf(board),
    pieces.map(({ count = 1 }) => count),
    [],
  );
  return [...found].sort();
}

const BOARDS = [
  "###/###/###",
  "####/####",
  "##/##/##/##/##",
  "###/#.#/###",
  ".##./####/####/.##.",
  "##./###/.##",
  "##../####/..##",
  "..../.###/.###",
  "##.##/##.##",
  ".#./###/###",
  "#######",
  "###/###/##.",
];
const SHAPES = [
  "#",
  "##",
  "#/#",
  "###",
  "#./##",
  "##/##",
  "###/.#.",
  ".##/##.",
  "##./.##",
  "###/#..",
  ".#./###/.#.",
];

const inputs = fc.record({
  board: fc.constantFrom(...BOARDS).map((board) => board.split("/")),
  pieces: fc
    .tuple(
      fc.array(fc.tuple(fc.constantFrom(...SHAPES), fc.constantFrom(1, 1, 1, 2)), { maxLength: 3 }),
      fc.tuple(
        fc.constantFrom(...SHAPES.slice(0, 5)),
        fc.constantFrom("any" as const, "any" as const, 1),
      ),
    )
    .map(([some, last]) =>
      [...some, last].map(([shape, count]): Piece => ({ shape: shape.split("/"), count })),
    ),
  orientation: fc.constantFrom("free" as const, "one-sided" as const, "fixed" as const),
});

describe("polyomino", () => {
  test("gives each tiling once, whatever the symmetries of board and pieces", async () => {
    let solvable = 0;
    await fc.assert(
      fc.asyncProperty(inputs, async (input) => {
        const expected = bruteForce(input);
        if (expected.length > 0) solvable++;
        for (const strategy of fitsCover(input) === true ? ["dfs", "exact-cover"] : ["dfs"]) {
          const { solutions = [] } = await run(plugin, input, { question: "all", strategy });
          expect(
            solutions.map(({ answer }) => nameOf(answer.map(({ cells }) => cells))).sort(),
          ).toEqual(expected);
        }
        const counted = await run(plugin, input, { question: "count", strategy: "dp" });
        expect(counted.count).toBe(BigInt(expected.length));
      }),
      { seed: 3, numRuns: 600 },
    );
    expect(solvable).toBeGreaterThan(80);
  });

  test.each([
    ["6x10", 9356n],
    ["3x20", 8n],
    ["20x3", 8n],
    ["4x15", 4n * 368n],
    ["########\n########\n########\n###..###\n###..###\n########\n########\n########", 8n * 65n],
    ["8x8 dominoes any", 12_988_816n],
    ["8x8 dominoes x32", 12_988_816n],
    ["2x40 dominoes any", 165_580_141n],
    ["4x4 tetrominoes any", 117n],
    ["40x40 10x10 any", 1n],
  ])("counts the tilings of %j", async (source, expected) => {
    expect(await countOf(source)).toBe(expected);
  });

  test.each(["30x30 pentominoes any", "32x32 monomino\n\n#\n##\nany", "12x12 dominoes x72"])(
    "tiles the wide board %j",
    async (source) => {
      expect(await run(plugin, read(source), { limit: { nodes: 10_000 } })).toMatchObject({
        status: "solved",
      });
    },
  );

  test.each([
    ["8x8", "the pieces cover 60 cells, but the board has 64"],
    ["31x31 dominoes any", "a multiple of 2"],
    ["2x30", "does not fit"],
    ["10x10 tetrominoes x5", "chessboard"],
    [".###\n####\n####\n###.\ndominoes any", "chessboard"],
  ])("says why %j has no tiling", async (source, reason) => {
    expect(await run(plugin, read(source))).toMatchObject({
      status: "infeasible",
      reason: expect.stringContaining(reason),
    });
  });

  test.each([
    [{ board: ["..."] }, "has no cells"],
    [{ board: Array(101).fill("#".repeat(100)) }, "at most 10,000"],
    [{ board: ["#"], pieces: [{ shape: ["#.#"] }] }, "hang together"],
    [{ board: ["#"], pieces: [{ shape: ["#"], count: 0 }] }, "from 1 to 10,000"],
  ])("refuses bad JSON input %#", async (input, message) => {
    await expect(run(plugin, input)).rejects.toThrow(message);
  });

  const input = {
    board: ["###", "##."],
    pieces: [{ name: "<", shape: ["##", "#."] }, { shape: ["##"] }],
  };
  const tiles = (...cells: string[]): PolyominoAnswer =>
    cells.map((each, piece) => ({
      piece,
      name: input.pieces[piece].name,
      cells: each.split(" ").map(([row, column]) => [+row, +column]),
    }));
  const answer = tiles("00 10 11", "01 02");

  test("verify refuses wrong answers", () => {
    expect(() => verify(input, answer)).not.toThrow();
    expect(() => verify({ ...input, orientation: "fixed" }, answer)).toThrow("its shape");
    expect(() => verify(input, tiles("00 01 02", "10 11"))).toThrow("its shape");
    expect(() => verify(input, tiles("00 10 11", "00 01"))).toThrow("covered twice");
    expect(() => verify(input, tiles("00 10 11"))).toThrow("not covered");
    expect(() => verify({ ...input, pieces: [...input.pieces, { shape: ["#"] }] }, answer)).toThrow(
      "used 0 times",
    );
  });

  test("draws its answers", () => {
    expect(text([answer], input)).toBe("A B B\nA A .");
    expect(svg([answer], input)).toContain(">&lt;</text>");
  });
});
