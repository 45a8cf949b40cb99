import fc from "fast-check";
import { expect, test } from "vitest";
import { estimate } from "./statistics.ts";

test("one pause does not move the estimate", () => {
  expect(estimate([10, 10, 500, 10, 10]).value).toBeCloseTo(10);
});

test("one sample has no margin", () => {
  expect(estimate([3]).margin).toBeUndefined();
});

test.for([3, 7, 30])(
  "the margin of %i samples holds the true value about 95 times in 100",
  (size) => {
    const draws = fc.sample(fc.noBias(fc.integer({ min: -1000, max: 1000 })), {
      seed: 1,
      numRuns: 3000 * size,
    });
    const noise = () => Math.exp((draws.pop() + draws.pop() + draws.pop()) / 10_000);
    const trials = Array.from({ length: 1000 }, () =>
      estimate(Array.from({ length: size }, noise)),
    );
    const hits = trials.filter(({ value, margin }) => Math.abs(Math.log(value)) <= margin).length;
    expect(hits).toBeGreaterThan(915);
    expect(hits).toBeLessThan(980);
  },
);
