import { describe, expect, test } from "vitest";
import { read, split } from "./read.ts";

const LINE = "5..2.1..93.9..7....7.6....5....4..288.......1..5...4....4..2.6.9.......4.27......";
const ROWS = LINE.match(/.{9}/g)!;
const grid = ROWS.map((row) => Array.from(row, (sign) => Number(sign) || 0));
const rows = (draw: (cells: string[]) => string) => ROWS.map((row) => draw(Array.from(row)));
const boxed = (bar: string) =>
  rows((cells) => `${bar} ${cells.join(" ").replace(/(.{6})(?=.)/g, `$1${bar} `)} ${bar}`);
const ruled = (lines: string[], rule: string) => [
  rule,
  ...lines.flatMap((line, at) => (at % 3 === 2 ? [line, rule] : line)),
];
const blank = (cells: string[]) => cells.map((cell) => cell.replace(".", ""));

describe("reading a sudoku", () => {
  test.each([
    ["one line", [LINE]],
    ["zeros", [LINE.replaceAll(".", "0")]],
    ["a count and a solution", [`${LINE}:1:${"123456789".repeat(9)}`]],
    ["a table of puzzles", ["id,puzzle,rating", `7,"${LINE}",2.5`]],
    ["rows", ROWS],
    ["rows as words", [ROWS.join(" ")]],
    ["dashes", ROWS.map((row) => row.replaceAll(".", "-"))],
    ["a title and comments", ["Grid 01", "# easy", ...ROWS.map((row) => `${row}  # a row`), ""]],
    ["a drawn grid", ruled(boxed("|"), "+-------+-------+-------+")],
    ["box drawing", ruled(boxed("│"), "├───────┼───────┼───────┤")],
    ["blank lines between bands", ruled(ROWS, "")],
    ["a spreadsheet", rows((cells) => blank(cells).join(","))],
    [
      "a spreadsheet with margins",
      ["Easy one,,,,,,,,", ",,,,,,,,", ...rows((cells) => `${blank(cells).join()},`), ",,,,,,,,"],
    ],
    ["decimal points", rows((cells) => blank(cells).join().replace(/\d/g, "$&.0"))],
    ["a code fence", ["```", ...ROWS, "```"]],
    ["tabs", rows((cells) => blank(cells).join("\t"))],
    ["a bar around each cell", rows((cells) => `| ${blank(cells).join(" | ")} |`)],
    ["nested lists", [JSON.stringify(grid)]],
  ])("from %s", (_, lines) => {
    expect(split(lines.join("\n")).map((text) => read(text))).toEqual([{ grid }]);
  });

  test.each([
    ["1G", "123456789ABCDEFG", [1, 16]],
    ["0f", "0123456789ABCDEF", [1, 16]],
    ["AP", "ABCDEFGHIJKLMNOP", [1, 16]],
  ])("of 16×16 that starts with %s", (start, symbols, digits) => {
    const cells = start.padEnd(256, ".");
    for (const text of [cells, cells.match(/.{16}/g)!.join("\n")]) {
      expect(split(text)).toHaveLength(1);
      expect(read(text).symbols).toBe(symbols);
      expect(read(text).grid[0].slice(0, 2)).toEqual(digits);
    }
  });

  test("keeps a spreadsheet's empty rows where the grid needs them", () => {
    expect(read(",,,\n1,,,\n,,2,\n,,,").grid.map((row) => row.join(""))).toEqual([
      "0000",
      "1000",
      "0020",
      "0000",
    ]);
    expect(read("1,,,\n" + ",,,\n".repeat(20)).grid).toHaveLength(4);
  });

  test("splits a file of many, whatever their forms", () => {
    const text = [
      LINE,
      "Grid 02",
      ...ROWS,
      ...ROWS,
      "1...",
      "....",
      "....",
      "....",
      "1..............2:18",
    ];
    expect(split(text.join("\n")).map((part) => read(part).grid.length)).toEqual([9, 9, 9, 4, 4]);
    expect(split("1......1........\n".repeat(16))).toHaveLength(16);
  });

  test.each([
    [LINE.slice(1), 1, "this line has 80 cells"],
    [LINE.replace("7", "q"), 1, '"q" is neither a digit from 1 to 9 nor an empty cell'],
    [`${LINE} ${LINE}`, 1, "a second puzzle"],
    [ROWS.with(2, "123").join("\n"), 3, "row 3 has 3 cells, but row 1 has 9"],
    [ROWS.slice(1).join("\n"), 1, "has 8 rows, but needs 9"],
    [LINE.replace("2", "5"), 1, "5 is twice in row 1, in columns 1 and 4"],
    [ROWS.with(8, "527......").join("\n"), 9, "5 is twice in column 1, in rows 1 and 9"],
    [
      "1...\n.1..\n....\n....",
      2,
      "1 is twice in one box, at row 1, column 1 and at row 2, column 2",
    ],
    ["5".padEnd(16, "."), 1, "from 1 to 4"],
    [
      rows((cells) => blank(cells).join())
        .join("\n")
        .replace("5", "NaN"),
      1,
      '"NaN" is neither',
    ],
    [",,,\n1,,,\n,,2,\n,3,,\n,,,", 1, "unclear which empty rows"],
    ["hello there", undefined, "there is no puzzle"],
  ])("refuses %j", (text, line, message) => {
    expect(() => read(text)).toThrow(expect.objectContaining({ name: "InputError", line }));
    expect(() => read(text)).toThrow(message);
  });
});
