import { expect, test } from "vitest";
import { progressLine } from "./progress.ts";

const progress = {
  strategy: "dfs",
  nodes: 2_499_000,
  ms: 2500,
  cost: 200,
  bound: 150,
  fraction: 0.99999,
};

test("the progress line shows the gap and the rate, and never claims to be done", () => {
  expect(progressLine(progress, 100)).toBe(
    "dfs 2.5 s  best 200  bound 150  gap 25%  ~99.9% done  1M nodes/s  2.5M nodes",
  );
});

test("it drops whole parts rather than wrap", () => {
  expect(progressLine(progress, 39)).toBe("dfs 2.5 s  best 200  bound 150");
  expect(progressLine(progress, 5)).toBe("dfs ");
});

test("it leaves out what is not known", () => {
  expect(
    progressLine({ strategy: "dp", nodes: 0, ms: 300, bound: -Infinity, atLeast: 12345n }, 80),
  ).toBe("dp 300 ms  12,345 found");
});
