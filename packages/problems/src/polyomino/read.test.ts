import { describe, expect, test } from "vitest";
import { read } from "./read.ts";

const board = ["###", "###"];

describe("reading a tiling puzzle", () => {
  test.each([
    "2x3",
    "2 X 3",
    "2×3",
    "2*3\n",
    "###\n###",
    "  XXX\n  XXX  ",
    "# # #\n# # #",
    "...\n...",
    "// small\n2x3",
    "# My board\n###\n###",
  ])("takes the board %j", (text) => expect(read(text)).toEqual({ board }));

  test("takes dots and spaces as gaps", () => {
    expect(read(" ##\n#.#").board).toEqual([".##", "#.#"]);
  });

  test("takes touching cells of one sign as a piece", () => {
    expect(read("2x3\nAAB  #\nA.B").pieces).toEqual([
      { name: "A", shape: ["##", "#."] },
      { name: "B", shape: ["#", "#"] },
      { shape: ["#"] },
    ]);
  });

  test("takes sets, rectangles and counts", () => {
    expect(read("2x3 domino x2 1x3\n\n#\nany", { orientation: "fixed" })).toEqual({
      board,
      pieces: [
        { name: "I", shape: ["##"], count: 2 },
        { shape: ["###"] },
        { shape: ["#"], count: "any" },
      ],
      orientation: "fixed",
    });
  });

  test.each([
    ["0x5", 1, "the height must be from 1"],
    ["101x100", 1, "too large"],
    ["6x", 1, "is not a size"],
    ["6x10x2", 1, "is not a size"],
    ["6 10", 1, "write a size as"],
    ["6x10 pentaminoes", 1, '"pentaminoes" is not'],
    ["6x10\nhexominoes", 2, '"hexominoes" is not'],
    ["dominoes", 1, "the board comes first"],
    ["6x10 x2", 1, "a count must follow"],
    ["6x10\n\n#\t#", 3, "cannot be part of a drawing"],
    [`6x10\n\n${"#".repeat(17)}`, 3, "at most 16 cells across"],
    [`6x10\n${"#.".repeat(300)}`, 2, "at most 256 pieces"],
  ])("refuses %j", (text, line, message) => {
    expect(() => read(text)).toThrow(expect.objectContaining({ name: "InputError", line }));
    expect(() => read(text)).toThrow(message);
  });

  test("refuses an unknown orientation", () => {
    expect(() => read("6x10", { orientation: "upright" })).toThrow("--orientation must be one of");
  });
});
