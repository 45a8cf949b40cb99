import { defineProblem, defineStrategy, solve } from "backtrail";
import { expect, test } from "vitest";

/** Three digits with no two alike, of the least sum. A leap gives all that are left. */
const rules = {
  initial: () => ({ digits: [] }),
  moves(_, offer) {
    for (let digit = 9; digit >= 0; digit--) offer({ digits: [digit] });
  },
  apply({ digits }, move) {
    digits.push(...move.digits);
    if (new Set(digits).size < digits.length) return false;
  },
  isGoal: ({ digits }) => digits.length === 3,
  minimize: { score: ({ digits }) => digits[0] + digits[1] + digits[2] },
  answer: ({ digits }) => [...digits],
};
const leaping = defineProblem({
  ...rules,
  leap: (numbers) => (numbers.length === 3 ? { digits: numbers, leap: numbers } : undefined),
});

const pushing = (move) => ({
  strategy: defineStrategy({
    name: "pushing",
    *search(cursor, control) {
      if (cursor.push(move)) control.report();
      yield;
    },
  }),
});

test("a strategy may leap, and `apply` gets the problem's own move", () => {
  const { answer, cost, moves } = solve(
    leaping,
    undefined,
    pushing({ leap: [4, 0, 2], digits: [1] }),
  );
  expect([answer, cost]).toEqual([[4, 0, 2], 6]);
  expect(moves).toEqual([{ digits: [4, 0, 2], leap: [4, 0, 2] }]);
});

test("a leap that breaks a rule fails like any move", () => {
  expect(solve(leaping, undefined, pushing({ leap: [1, 1, 2] })).answer).toBeUndefined();
});

test.each([[[1, 2]], [[1, 2, 0.5]], [[1, 2, 2 ** 31]], [[1, 2, "3"]], ["123"]])(
  "%j is no leap",
  (leap) => expect(() => solve(leaping, undefined, pushing({ leap }))).toThrow(/pushed/),
);

test("a problem with no `leap` takes none", () => {
  expect(() => solve(defineProblem(rules), undefined, pushing({ leap: [0, 1, 2] }))).toThrow(
    /pushed/,
  );
});

test("a stored leap is a start, unless it no longer holds", () => {
  const firstFrom = (leap) => {
    const start = JSON.parse(JSON.stringify([{ leap }]));
    return solve(leaping, undefined, { strategy: "dfs", start, limit: { solutions: 1 } }).answer;
  };
  expect(firstFrom([5, 0, 2])).toEqual([5, 0, 2]);
  expect(firstFrom([5, 5, 2])).toEqual([9, 8, 7]);
});
