import { expect, test } from "vitest";
import { LinearFit } from "./linear-fit.ts";

test("an equation that is nearly spanned is news, and one that is spanned can contradict", () => {
  const fit = new LinearFit(2);
  expect(fit.require(Float64Array.of(1, 1), 8)).toBe(true);
  expect(fit.require(Float64Array.of(2, 2), 17)).toBe(false);
  expect(fit.require(Float64Array.of(1, 1 + 2 ** -18), 8 + 5 * 2 ** -18)).toBe(true);
  expect(fit.solution[0]).toBeCloseTo(3, 6);
  expect(fit.solution[1]).toBeCloseTo(5, 6);
});
