import { count, InputError, run, solutions } from "backtrail";
import { expect, test } from "vitest";
import { placeByFormula } from "./formula.ts";
import queens, { problem } from "./plugin.ts";
import { read } from "./read.ts";
import { svg, text } from "./render.ts";
import { verify } from "./verify.ts";

test.each([
  [1, 1n],
  [2, 0n],
  [3, 0n],
  [4, 2n],
  [8, 92n],
  [12, 14_200n],
  [13, 73_712n],
])("%i queens have %s placements", (size, expected) => {
  expect(count(problem, size)).toMatchObject({ status: "complete", count: expected });
});

test("every size is solved, and the answer verified", async () => {
  for (let size = 1; size <= 32; size++) {
    const { status } = await run(queens, size);
    expect(status).toBe(size === 2 || size === 3 ? "infeasible" : "solved");
  }
});

test("the formula holds for every remainder", () => {
  for (let size = 4; size <= 60; size++) verify(size, placeByFormula(size));
  expect([1, 2, 3].map(placeByFormula)).toEqual([[0], undefined, undefined]);
});

test.each([30, 31, 32])("on %i columns the masks offer just the safe squares", (size) => {
  const data = problem.prepare(size);
  const state = problem.initial(data);
  const placement = placeByFormula(size);
  placement.forEach((column, row) => {
    const offered = [];
    problem.moves(state, (square) => offered.push(square), data);
    const safe = [...placement.keys()].filter((square) =>
      placement
        .slice(0, row)
        .every((other, above) => other !== square && Math.abs(other - square) !== row - above),
    );
    expect(problem.answer(state, offered, data)).toEqual(safe);
    expect(problem.isGoal(state, data)).toBe(false);
    problem.apply(state, 1 << column, data);
  });
  expect(problem.isGoal(state, data)).toBe(true);
});

test("a size that the masks cannot hold is refused", async () => {
  for (const size of [0, 33, 4.5]) {
    expect(() => count(problem, size)).toThrow(InputError);
    await expect(run(queens, size)).rejects.toThrow("from 1 to 32");
  }
  expect(() => read("33")).toThrow('the size must be from 1 to 32, not "33"');
  expect(() => read("eight")).toThrow("whole number");
});

test("verify refuses wrong placements", () => {
  expect(() => verify(4, [1, 3, 0])).toThrow("3 queens");
  expect(() => verify(4, [1, 3, 0, 4])).toThrow("off the board");
  expect(() => verify(4, [1, 3, 1, 2])).toThrow("attack");
  expect(() => verify(4, [0, 2, 3, 1])).toThrow("attack");
});

test("boards are drawn, up to a hundred", () => {
  expect(text([[1, 3, 0, 2]], 4)).toBe(". Q . .\n. . . Q\nQ . . .\n. . Q .");
  const all = Array.from(solutions(problem, 9), ({ answer }) => answer);
  const picture = svg(all, 9);
  expect(picture.match(/href="#queen"/g)).toHaveLength(900);
  expect(picture).toContain("the first 100 of 352");
});
