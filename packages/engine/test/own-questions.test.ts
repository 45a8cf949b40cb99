import { best, count, defineProblem, defineStrategy, solutions, solve } from "backtrail";
import { expect, test } from "vitest";

const stairs = {
  initial: (steps) => ({ left: steps }),
  moves(state, offer) {
    for (const stride of [1, 2]) if (stride <= state.left) offer(stride);
  },
  apply(state, stride) {
    state.left -= stride;
  },
  isGoal: (state) => state.left === 0,
};
const priced = { ...stairs, minimize: { cost: (_, stride) => stride + 1 } };

/** It never yields, and takes long strides first. */
const backwards = defineStrategy({
  name: "backwards",
  questions: ["best", "all", "count"],
  search(cursor, control) {
    (function visit() {
      if (cursor.isGoal()) control.report();
      for (const move of cursor.moves().reverse()) {
        cursor.push(move);
        visit();
        cursor.pop();
      }
    })();
    return "exhausted";
  },
});
const own = { strategies: [backwards], auto: "backwards" };

test("auto means a problem's own strategy for its questions, but for a whole count", () => {
  const problem = defineProblem({ ...priced, ...own });
  expect([...solutions(problem, 3)].map(({ answer }) => answer.join(""))).toEqual([
    "21",
    "12",
    "111",
  ]);
  expect(best(problem, 4, 2)).toMatchObject({
    strategy: "backwards",
    solutions: [{ cost: 6 }, { cost: 7 }],
  });
  expect(count(problem, 90, { atMost: 5 })).toMatchObject({
    strategy: "backwards",
    status: "capped",
  });
  expect(count(problem, 10)).toMatchObject({ strategy: "dfs", count: 89n });
});

test("a question that needs it goes to no other strategy", () => {
  const needsAuto = (question, steps) =>
    question === "count" && steps > 3 ? "it is tall" : undefined;
  const problem = defineProblem({ ...stairs, ...own, needsAuto });
  expect(count(problem, 10)).toMatchObject({ strategy: "backwards", count: 89n });
  expect(count(problem, 3, { strategy: "dfs" }).count).toBe(3n);
  expect(() => count(problem, 4, { strategy: "dfs" })).toThrow("it is tall");
});

test("start takes a result, and says so if that has no moves to follow", () => {
  const problem = defineProblem(stairs);
  const before = solve(problem, 6, { strategy: backwards });
  expect(solve(problem, 6, { start: before }).answer).toEqual([2, 2, 2]);
  expect(solve(problem, 6, { start: { answer: before.answer } }).notices[0]).toContain("no moves");
  expect(solve(problem, 2, { start: { status: "infeasible" } }).notices).toBeUndefined();
  expect(() => solve(problem, 6, { start: { first: 2 } })).toThrow("an earlier result");
});

test("a problem gives notices, and prepare tells of its memory", () => {
  const problem = defineProblem({
    ...stairs,
    prepare: (steps, limits) => (limits.check(steps * 2 ** 20), steps),
    notices: (steps) => [`There are ${steps} steps.`],
  });
  expect(count(problem, 3, { limit: { memoryMb: 4 } }).notices).toEqual(["There are 3 steps."]);
  expect(count(problem, 5, { limit: { memoryMb: 4 } }).reason).toBe("memory");
});
