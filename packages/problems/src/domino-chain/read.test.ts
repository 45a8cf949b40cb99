import { expect, test } from "vitest";
import { read } from "./read.ts";

test.each([
  "1-4 12-0",
  "1|4, 12|0",
  "[1:4][12:0]",
  "[1 | 4] (12, 0)",
  "1 - 4; 12–0 # by hand",
  '["1-4", "12-0"]',
  "[[1,4],[12,0]]",
  "1.0;4.0\n1.2E+01;0",
  "1,4\r\n12\t0\r\n",
])("reads %j", (typed) => {
  expect(read(typed).map(String)).toEqual(["1,4", "12,0"]);
});

test("reads whole sets, and mixes them with tiles", () => {
  expect(read("double-1").map(String)).toEqual(["0,0", "0,1", "1,1"]);
  expect(read("Double Six")).toEqual(read("double-6"));
  expect(read("double-6 double-6 1-2")).toHaveLength(57);
});

test.each([
  "14",
  "1-",
  "-1-2",
  "1--2",
  "1-2-3",
  "1-x",
  "1.5-2",
  "1-2.5",
  "[1:2:3]",
  "[1:2",
  "1:2]",
  "(1:2",
  "double-",
  "double-x",
])("refuses %s, with its line", (typed) => {
  expect(() => read(`1-2\n2-3 ${typed}`)).toThrow(
    expect.objectContaining({ message: expect.stringContaining("is not a tile"), line: 2 }),
  );
});

test("refuses too much at once", () => {
  expect(() => read("double-99999999")).toThrow("at most 100,000 tiles");
  expect(() => read("1-9007199254740993")).toThrow("too many pips");
});
