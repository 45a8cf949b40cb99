// The forms in which people save the other plugins' inputs, and what their readers say of them.
import { describe, expect, test } from "vitest";
import { catalog } from "#catalog";
import coloring from "../graph-coloring/plugin.ts";
import knapsack from "../knapsack/plugin.ts";
import sliding from "../sliding-puzzle/plugin.ts";
import sudoku from "../sudoku/plugin.ts";
import tsptw from "../tsptw/plugin.ts";
import { answer, open, refusal, workbook } from "./fixtures/files.ts";

async function expectCost(plugin, file, flags, cost, notice) {
  const result = await answer(plugin, file, flags);
  expect([result.status, result.cost]).toEqual(["optimal", cost]);
  expect(result.notices).toMatch(notice);
}

describe("knapsack", () => {
  test.each([
    [
      "name,value,weight\n,EUR,kg\nTent,120,4\nStove,45,1",
      { capacity: "5" },
      165,
      "row 2 for the columns' units",
    ],
    [
      "name,value,weight,volume\nTent,120,4,30\nStove,45,1,4",
      { capacity: "5" },
      165,
      "passed over column D (volume)",
    ],
    [
      "name,value,weight,volume\nTent,120,4,30\nStove,45,1,4",
      { capacity: "5", column: ["weight=volume"] },
      45,
      "passed over column C (weight)",
    ],
    ["Value,Weight,Capacity\n9,4,10\n7,3,\n8,5,\n4,2,", {}, 20, "C (Capacity) as the capacity"],
    ["Capacity: 10\n\nValue,Weight\n9,4\n7,3\n8,5\n4,2", {}, 20, "row 1 for the capacity"],
    [
      "3,9\n7,4\n5,8\n2,6",
      { capacity: "30" },
      14,
      "line 1: took 3 for the number of items and 9 for the capacity",
    ],
    [
      "3,9\n7,4\n5,8\n2,6",
      { capacity: "30", column: ["value=A", "weight=B"] },
      17,
      "A as the value",
    ],
    ["12 3\n9 5\n7 4\n8 6", {}, 17, "12 in line 1 for the capacity"],
    ["12\n3\n9 5\n7 4\n8 6", {}, 17, "12 in line 1 for the capacity"],
    ["12\n9 5\n7 4\n8 6", {}, 17, "line 1: took 12 for the capacity"],
    ["3\n0 9 5\n1 7 4\n2 8 6\n12", {}, 17, "12 in line 5 for the capacity"],
    ["3\n9 5\n7 4\n8 6\n12", {}, 17, "12 in line 5 for the capacity"],
    ["3\n9 5\n7 4\n8 6", { capacity: "12" }, 17, "3 in line 1 for the number of items"],
    ["3 12\n1 9 5\n2 7 4\n3 8 6", {}, 17, "its number, its value and then its weight"],
    ["3 12\n9 7 8\n5 4 6", {}, 17, "line 2 for the values and line 3 for the weights"],
    ["# value weight\n3 12\n9 5\n7 4\n8 6\n1 0 1", {}, 17, "line 6: passed over the 0s and 1s"],
    [
      workbook({
        Gear: [
          ["value", "weight"],
          [9, 5],
          [7, 4],
          [8, 6],
        ],
      }),
      { capacity: "12" },
      17,
      "A (value)",
    ],
  ])("reads form %#", (...given) => expectCost(knapsack, ...given));

  test.each([
    ["3,9\n7,4\n5,8\n2,6\n6,3\n4,4", /^1: .*put a header such as "value,weight"/],
    ["Value,Weight,Capacity\n9,4,10\n7,3,12", /^3: .*"12" is a second capacity/],
    ["name,value,weight\nTent,120,4\nStove 45 1", /^3: row 3: "Stove 45 1" stands alone/],
  ])("refuses %j", async (text, message) =>
    expect(await refusal(knapsack, text, { capacity: "12" })).toMatch(message),
  );
});

describe("graph-coloring", () => {
  const binary = Buffer.from("34\nc triangle with a tail\np edge 4 4\n\x00\x80\xc0\x20", "latin1");

  test.each([
    ["c counts each edge twice\np edge 4 8\ne 2 1\ne 3 2\ne 4 3\ne 4 1", 2, "half of the 8 edges"],
    [
      "4 4\n0 1\n1 2\n2 0\n2 3",
      3,
      "line 1: took this line for the number of vertices and of edges",
    ],
    ["1 2\n2 3\n3 1", 3, /^$/],
    ["source,target,weight\n1,2,0.5\n2,3,4\n3,1,1", 3, "passed over column C (weight)"],
    ["1 2 0.5\n2 3 4\n3 1 1", 3, "third number"],
    ["Borders\nto;from\nNew York;Vermont", 2, "passed over row 1"],
    [
      "%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n3 2",
      2,
      "line 2: took this line",
    ],
    ["(1, 2)\n2-3\n3 -- 1", 3, /^$/],
    ["c d\nd e\ne c\n", 3, /^$/],
    ["p edge 2 1\nn 1 7\ne 1 2", 2, "passed over line 2"],
    ["0,1,1\n1,0,1\n1,1,0", 3, "adjacency matrix"],
    [binary, 3, /^$/],
    ["Ayr: Bute, New Cove\nBute: Ayr, New Cove\nNew Cove: Ayr\nSkye:", 3, /^$/],
    ['"é: b","c"\n"b: e\u0301","c"\n"c: é","b"', 3, /^$/],
    ["% 1 2\n1 2\n2 3", 2, /^$/],
    ["1: 2 3\n2: 3", 3, 'no line for the neighbours "3"'],
    [",Ayr,Bute,Cove\nAyr,0,1,1\nBute,1,0,1\nCove,1,1,0", 3, "adjacency matrix"],
    ["Map\nid;1;2;3\n1;;1;\n2;1;;1\n3;;1;", 2, "passed over row 1"],
    ["  c d e\nc 0 1 1\nd 1 0 1\ne 1 1 0", 3, "adjacency matrix"],
  ])("reads form %#", (file, ...expected) => expectCost(coloring, file, {}, ...expected));

  test.each([
    ["WA NT\nNT SA\nSA WA", "color 1: WA\ncolor 2: NT\ncolor 3: SA"],
    ["a: b\nb: a\nc:", "color 1: a c\ncolor 2: b"],
    [",a,b,c\na,0,1,0\nb,1,0,0\nc,0,0,0", "color 1: a c\ncolor 2: b"],
    ["0 1\n1 2\n", "color 1: 0 2\ncolor 2: 1"],
    ["70000 80000\n80000 90000\n", "color 1: 70000 90000\ncolor 2: 80000"],
  ])("calls the vertices of %j as it does", async (text, shown) => {
    const result = await answer(coloring, text);
    expect(coloring.text([result.answer], result.input)).toBe(shown);
  });

  test.each([
    ["p edge 3 4\ne 1 3\ne 3 1", /ends after 2 of the 4 edges/],
    ["4 9\n1 2\n2 3", /^1: this reads as the numbers of vertices and edges, but 2 edges follow/],
    ["1 2\n2 x\n", /^2: the vertex "x" is not a whole number/],
    ["0 1 0 1\n1 0 1 0\n0 1 0 1", /^3: this adjacency matrix ends after 3 of its 4 rows/],
    ["a: b, c\nb: a, C\nc: a, b", /^2: "C" has no line/],
    ["a: b, c\nb: c d\nc: d", /^2: "c d" has no line/],
    ["a: B, c\nb: c", /^1: "B" has no line/],
    ["a: b and c\nb: c", /^1: "and" has no line/],
    ["a: b, c\nb: c.", /^2: "c." has no line/],
    ["1: 2 3\n2: 34\n3: 4", /^2: "34" has no line/],
    ["a: b, c\nb c\nc: a", /^2: expected a vertex, a colon/],
    [",a,b,c\na,0,1,1\nc,1,1,0\nb,1,0,1", /^3: row 3 should start with "b"/],
    [",a,b,c\na,0,1,1\nb,1,01\nc,1,1,0", /^3: row 3 must have a name and 3 cells/],
    [",a,b,c\na,0,1,1\nb,1,0,7\nc,1,1,0", /^3: row 3, column D: "7" must be 0 or 1/],
    [",a,b,c\na,0,1,1\nb,1,0,1", /"c" has none/],
    [binary.subarray(0, -1), /binary DIMACS file ends after 3 of its 4 rows/],
  ])("refuses form %#", async (file, message) =>
    expect(await refusal(coloring, file)).toMatch(message),
  );

  test("takes a word for no neighbours for no vertex", async () => {
    expect((await open(coloring, "a: b, c\nb: none\nc: -")).input.vertices).toBe(3);
  });
});

describe("tsptw", () => {
  const title =
    "!! demo\n\nCUST NO.  XCOORD.  YCOORD.  DEMAND  READY TIME  DUE DATE  SERVICE TIME\n\n";
  const nodes = "1  0  0  0  0  100  0\n2  3  0  0  0  50  0\n3  3  4  0  0  50  0\n";

  test.each([
    [`${title}${nodes}999  0  0  0  0  0  0\n`, {}, 12, "passed over lines 1, 3 and 8"],
    ["3\n0 0 0 100\n3 0 0 50\n3 4 0 50", {}, 12, "last four numbers"],
    [nodes, {}, 12, "straight distance"],
    [
      "id;x;y;ready;due;service\na;0;0;0;99;0\nb;3;0;0;50;1,5\nc;3;4;0;50;2",
      {},
      15.5,
      "cost includes service",
    ],
    ["x,y,earliest,latest\n0,0,0,9\n1,1.5,0,9", {}, 3.60556, "to 5 decimals"],
    ["x,y,earliest,latest\n0,0,0,9\n1,1.5,0,9", { round: "down" }, 2, "rounded down"],
    [
      "x,y,from,latest\n0,0,0,9\n1,1.5,0,9",
      { round: "nearest", column: ["earliest=from"] },
      4,
      "C (from)",
    ],
  ])("reads form %#", (...given) => expectCost(tsptw, ...given));

  test.each([
    [`${title}${nodes}5 1 1 0 0 50 0`, /^8: expected node 4/],
    [`${title}${nodes}4 1 1 0 50 0`, /^8: .*but found 6 words/],
    ["x,y,from,latest\n0,0,0,9", /no column is headed "Earliest"/],
  ])("refuses form %#", async (text, message) =>
    expect(await refusal(tsptw, text)).toMatch(message),
  );
});

describe("sliding-puzzle", () => {
  const grid = "1 2 3\n5 0 6\n4 7 8";

  test.each([
    `3\n${grid}`,
    `3 3\n${grid}`,
    `3x3\n${grid}`,
    `8\n${grid}`,
    `3\n\n${grid}`,
    "3\n1 2 3 5 0 6 4 7 8",
  ])("reads %j", (text) => expectCost(sliding, text, { blankLast: true }, 4, "the board's size"));

  test("advises --goal for a board that cannot reach the usual one", async () => {
    const spiral = "1 2 3\n8 4 0\n7 6 5";
    expect(await answer(sliding, spiral)).toMatchObject({
      status: "infeasible",
      reason: expect.stringContaining("--goal"),
    });
    expect((await answer(sliding, spiral, { goal: "1 2 3 / 8 0 4 / 7 6 5" })).cost).toBe(1);
  });

  test("tells a size from a row, in one board or many", async () => {
    expect((await open(sliding, "2 3\n0 1\n4 5")).input.board).toHaveLength(3);
    expect((await open(sliding, "2 3\n0 1 2 3 4 5")).input.board).toHaveLength(2);
    expect((await open(sliding, `3\n${grid}\n\n2\n0 1\n2 3\n\n3\n${grid}`)).instances).toHaveLength(
      3,
    );
    expect(await refusal(sliding, `4\n${grid}`)).toMatch(
      /^1: this reads as the size 4 × 4, but 9 tiles follow/,
    );
  });
});

describe("sudoku", () => {
  const rows =
    "123456...\n456789...\n.89....5.\n.3456..91\n.6..91234\n8.12.4567\n.456.89.2\n6.891..45\n912.....8\n";

  test("takes pencil marks for empty cells", async () => {
    const marks = `1 2 3 4 5 6 78 78 9\n4 5 6 7 8 9 13 12 3\n7 8 9 13 23 23 13467 5 36
27 3 4 5 6 7 8 9 1\n57 6 7 8 9 1 2 3 4\n8 9 1 2 3 4 5 6 7
37 4 5 6 37 8 9 17 2\n6 7 8 9 1 237 37 4 5\n9 1 2 3 347 357 367 7 u8`;
    const { count, notices } = await answer(sudoku, marks, {}, { question: "count" });
    expect([count, notices]).toEqual([1n, expect.stringMatching(/^line 1: .*pencil marks/)]);
  });

  test.each([
    [",", "123456789", "123456789"],
    ["\t", "ABCDEFGHI", "123456789"],
    [" ", "123456789", "abcdefghi"],
  ])("passes over labels between %j: %s above, and %s beside", async (separator, above, beside) => {
    const cellsOf = (row) =>
      row.split("").map((cell) => (cell === "." && separator !== " " ? "" : cell));
    const grid = rows
      .trim()
      .split("\n")
      .map((row, at) => [beside[at], ...cellsOf(row)]);
    const text = [["", ...above.split("")], ...grid]
      .map((cells) => cells.join(separator))
      .join("\n");
    const { input, notices } = await open(sudoku, text);
    expect(input).toEqual((await open(sudoku, rows)).input);
    expect(notices).toContain("labels");
  });

  test.each(["", ","])(
    "refuses clues that a separator shifts, in rows that end in %j",
    async (end) => {
      const grid = (second) => ["1,,,", second, ",3,,", ",,,4"].map((row) => row + end).join("\n");
      expect((await open(sudoku, grid(",,2,"))).input.grid[1]).toEqual([0, 0, 2, 0]);
      expect(await refusal(sudoku, grid(end ? ",2," : ",,,2,"))).toMatch(
        /^2: row 2 has one separator/,
      );
    },
  );

  test("reads the puzzle of an .sdk file, and not the game in progress", async () => {
    const { instances, input, notices } = await open(
      sudoku,
      `[Puzzle]\n${rows}[State]\n${rows.replace(".", "7")}`,
    );
    expect([instances.length, input]).toEqual([1, (await open(sudoku, rows)).input]);
    expect(notices).toBe("passed over lines 1 and 11 to 20, outside the puzzle");
  });

  test("reads a long list of grids whole", async () => {
    const { instances, notices } = await open(
      sudoku,
      `Grids 2024\n${"1...\n..2.\n.3..\n...4\n".repeat(700)}`,
    );
    expect([instances.length, notices]).toEqual([
      700,
      'passed over line 1 ("Grids 2024"), outside any instance',
    ]);
  });
});

test.each(Object.keys(catalog))("%s refuses junk near its start", async (name) => {
  const plugin = (await catalog[name]()).default;
  for (const line of ["junk line\n", "?!,;\n"]) {
    const [place] = (await refusal(plugin, line.repeat(50_000))).split(":");
    expect(place === "-" || Number(place) <= 10_001, place).toBe(true);
  }
});
