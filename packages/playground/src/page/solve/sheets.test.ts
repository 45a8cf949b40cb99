import { expect, test } from "vitest";
import { findBreaks } from "./sheets.ts";

const rows = (picture) => picture.split("").map((row) => row === ".");

test("a sheet ends in the widest gap near its foot", () => {
  expect(findBreaks(rows("....########...#.###########"), 18)).toEqual([0, 13]);
});

test("a picture without gaps is cut at each full sheet, and a short one not at all", () => {
  expect(findBreaks(rows("#".repeat(25)), 10)).toEqual([0, 10, 20]);
  expect(findBreaks(rows("##..##"), 6)).toEqual([0]);
});
