import { cursor, run } from "backtrail";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectExamples, refusalOf } from "../shared/fixtures/brute-force.ts";
import { toBoard } from "./board.ts";
import { estimate } from "./estimate.ts";
import plugin, { problem } from "./plugin.ts";
import { readBoard, splitBoards } from "./read.ts";
import { verifySlides } from "./verify.ts";

const upTo = (length) => Array.from({ length }, (_, index) => index);
const fold = (tiles, width) =>
  upTo(tiles.length / width).map((row) => tiles.slice(row * width, (row + 1) * width));

/** The fewest slides for every board that has any, breadth first from the goal. */
function distances(width, height, goal) {
  const size = width * height;
  const solved = upTo(size).map((cell) => (goal === "blank-last" ? (cell + 1) % size : cell));
  const found = new Map([[solved.join(""), 0]]);
  for (const [board, slides] of found) {
    const blank = board.indexOf("0");
    const across = [blank % width > 0 ? blank - 1 : -1, (blank + 1) % width > 0 ? blank + 1 : -1];
    for (const cell of [blank - width, blank + width, ...across].filter((one) => board[one])) {
      const next = board.split("").with(blank, board[cell]).with(cell, "0").join("");
      if (!found.has(next)) found.set(next, slides + 1);
    }
  }
  return found;
}

const QUICK = ["auto", "astar", "idastar", "beam"];

test.each([
  [1, 1, "blank-first", QUICK],
  [3, 1, "blank-last", [...QUICK, "dfs"]],
  [1, 4, "blank-first", [...QUICK, "dfs"]],
  [2, 2, "blank-last", [...QUICK, "dfs", "lds", "restarts"]],
  [3, 2, "blank-first", [...QUICK, "dfs", "lds", "restarts"]],
  [2, 4, "blank-last", QUICK],
  [3, 3, "blank-first", QUICK],
])("%i × %i, %s, agrees with breadth-first search", async (width, height, goal, strategies) => {
  const fewest = distances(width, height, goal);
  const size = width * height;
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(upTo(size), { minLength: size }), async (tiles) => {
      const slides = fewest.get(tiles.join(""));
      for (const strategy of strategies) {
        const { status, cost } = await run(
          plugin,
          { board: fold(tiles, width), goal },
          { strategy },
        );
        expect([status, cost]).toEqual([slides === undefined ? "infeasible" : "optimal", slides]);
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("on any rectangle the bound kept slide by slide is the one counted afresh", () => {
  const side = fc.constantFrom(2, 3, 4, 5, 5, 6, 16);
  const walks = fc.array(fc.nat(11), { minLength: 150, maxLength: 150 });
  fc.assert(
    fc.property(side, side, walks, (width, height, walk) => {
      const tiles = upTo(width * height).toReversed();
      const goal = ["blank-first", "blank-last"][walk[0] % 2];
      if (!toBoard({ board: fold(tiles, width), goal }).solvable)
        [tiles[0], tiles[1]] = [tiles[1], tiles[0]];
      const search = cursor(problem, { board: fold(tiles, width), goal });
      for (const choice of walk) {
        if (search.isGoal()) break;
        const moves = search.moves();
        search.push(moves[choice % moves.length]);
        const board = fold([...search.state.tiles], width);
        expect(search.state.left).toBe(estimate(toBoard({ board, goal })));
      }
    }),
    { seed: 2, numRuns: 40 },
  );
});

test("linear conflicts count the tiles that must leave a line", () => {
  expect(estimate(toBoard(readBoard("0 1 2 / 5 4 3 / 6 7 8")))).toBe(4 + 2 * 2);
});

test("the best solutions go either way round", async () => {
  const { solutions } = await run(plugin, readBoard("1 0 2 3"), { question: "best", n: 2 });
  expect(solutions.map(({ cost }) => cost)).toEqual([1, 11]);
});

test("deepening finds the same best solutions as dfs, and shortest ones of a hardest board", async () => {
  const costsOf = async (text, options) => {
    const { solutions } = await run(plugin, readBoard(text, { blankLast: true }), {
      question: "best",
      ...options,
    });
    return solutions.map(({ cost }) => cost);
  };
  for (const text of ["4 1 3 / 2 0 5", "1 2 3 / 4 5 0", "0 / 1 / 2"]) {
    expect(await costsOf(text, { n: 6 })).toEqual(await costsOf(text, { n: 6, strategy: "dfs" }));
  }
  expect(await costsOf("867254301", { n: 2 })).toEqual([31, 31]);
  expect(await costsOf("4 1 3 / 2 0 5", { n: 6, betterThan: 6 })).toEqual([5]);
});

test("Loyd's board is infeasible at once, and the other goal is named", async () => {
  const input = readBoard("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0", { blankLast: true });
  const result = await run(plugin, input, { limit: { nodes: 10 } });
  expect(result).toMatchObject({
    status: "infeasible",
    reason: expect.stringContaining("without --blank-last"),
  });
});

test("the examples hold", () => expectExamples(plugin));

const BOARD = fold([8, 6, 7, 2, 5, 4, 3, 0, 1], 3);

test.each([
  "8 6 7\n2 5 4\n3 0 1",
  "8 6 7\n\n2 5 4\n\n3 _ 1\n",
  "8,6,7,2,5,4,3,0,1",
  "12 8 6 7 2 5 4 3 0 1",
  "9 8 6 7 2 5 4 3 0 1",
  "867254301",
  "867/254/3.1",
  "867\n254\n301",
  "8 6 7 / 2 5 4 / 3 x 1",
  "+---+---+---+\n| 8 | 6 | 7 |\n+---+---+---+\n| 2 | 5 | 4 |\n| 3 |   | 1 |\n+---+---+---+",
  "┌─┬─┬─┐\n│8│6│7│\n│2│5│4│\n│3│ │1│\n└─┴─┴─┘",
])("%j is one board", (text) => {
  expect(splitBoards(text).map((one) => readBoard(one))).toEqual([{ board: BOARD }]);
});

test("a rectangle on one line takes a width", () => {
  expect(readBoard("9 1 2 3 4 5 0", { width: "2" }).board).toEqual(fold([1, 2, 3, 4, 5, 0], 2));
});

test("any number can be an id, with or without a width", () => {
  for (const id of upTo(20)) {
    expect(readBoard(`${id} ${upTo(16).join(" ")}`).board).toEqual(fold(upTo(16), 4));
    expect(readBoard(`${id} ${upTo(6).join(" ")}`, { width: "3" }).board).toEqual(fold(upTo(6), 3));
  }
});

test("a file holds boards a line each, or as grids", () => {
  const read = (text) => splitBoards(text).map((one) => readBoard(one).board.flat().join(""));
  expect(read("# two\n0 1 0 2 3\n1 3 2 1 0\n")).toEqual(["1023", "3210"]);
  expect(read("0 1 2 3\n4 5 6 7\n\n1 0\n2 3")).toEqual(["01234567", "1023"]);
});

test.each([
  ["1 2 3\n4 5\n7 8 0", /^2: this row has 2 tiles, but the board is 3 wide/],
  ["1 2 3\n4 5 5\n7 8 0", /^2: "5" is there twice/],
  ["1 2 3\n4 5 6\n7 8 9", /^3: "9" is not on a 3 × 3 board/],
  ["1 2\nthree 0", /^2: "three" is not a tile/],
  ["1 2 3 4 5 0", /^1: 6 tiles do not make a square/],
  [upTo(400).join(" "), /^1: a side can be at most 16/],
])("%j is refused", (text, message) => {
  expect(refusalOf(readBoard, text)).toMatch(message);
});

test("the verifier plays the slides", () => {
  const input = readBoard("1 3 2 0");
  expect(verifySlides(input, [3, 1])).toBe(2);
  expect(() => verifySlides(input, [1])).toThrow("not beside");
  expect(() => verifySlides(input, [3])).toThrow("does not end");
});

test("text and picture show the way that each tile goes", () => {
  expect(plugin.text([[3, 1]], readBoard("1 3 2 0"))).toBe("3↓ 1→");
  expect(plugin.svg([[3, 1]], readBoard("1 3 2 0"))).toContain(">1 →<");
});

test.each([
  [3, 2],
  [4, 1],
])("any goal board of %i × %i is as far as breadth-first search says", async (width, height) => {
  // Slides can be taken back, so the way from the ordered board to another is as long as the way home.
  const far = distances(width, height, "blank-first");
  const cells = upTo(width * height);
  const orders = fc.sample(fc.shuffledSubarray(cells, { minLength: cells.length }), {
    seed: 1,
    numRuns: 60,
  });
  for (const order of orders) {
    const { cost } = await run(plugin, {
      board: fold(cells, width),
      goalBoard: fold(order, width),
    });
    expect(cost).toBe(far.get(order.join("")));
  }
});

test("a goal that does not fit the board is refused", async () => {
  expect(() => readBoard("1 2 / 3 0", { goal: "1 2 3 4 0" })).toThrow("--goal has 5 tiles");
  expect(() => readBoard("1 2 / 3 0", { goal: "1 1 3 0" })).toThrow(/^--goal: .* twice/);
  expect(() => readBoard("1 2 / 3 0", { goal: "1 2 3 0", blankLast: true })).toThrow("not both");
  await expect(run(plugin, { board: [[1, 0]], goalBoard: [[1], [0]] })).rejects.toThrow(
    "as many rows",
  );
});
