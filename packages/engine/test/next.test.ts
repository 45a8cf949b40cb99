// The two ways that restore nothing: `next`, and `withDrafts`, which makes one.
import { describe, expect, test } from "vitest";
import {
  best,
  count,
  cursor,
  defineProblem,
  evaluate,
  explore,
  ProblemError,
  semirings,
  solutions,
  solve,
} from "backtrail";
import { withDrafts } from "backtrail/immer";
import { inBothLoops } from "./modes.ts";

const stairs = {
  initial: (steps) => steps,
  moves: (left, offer) => [1, 2].forEach((stride) => offer(stride)),
  next: (left, stride) => stride <= left && left - stride,
  isGoal: (left) => left === 0,
};

const ITEMS = [3, 4, 5, 6, 7].map((weight, index) => ({ weight, value: weight + (index % 3) }));
const knapsack = {
  initial: () => ({ at: 0, room: 14, taken: [] }),
  moves: (_, offer) => [1, 0].forEach((take) => offer(take)),
  next({ at, room, taken }, take, items) {
    room -= take * items[at].weight;
    return room >= 0 && { at: at + 1, room, taken: take ? [...taken, items[at]] : taken };
  },
  isGoal: ({ at }, items) => at === items.length,
  maximize: {
    cost: ({ at }, take, items) => take * items[at].value,
    remainingBound: ({ room }) => 2 * room,
  },
  answer: ({ taken }) => taken,
};
const sum = (items, name) => items.reduce((total, item) => total + item[name], 0);
const VALUES = Array.from({ length: 32 }, (_, mask) => ITEMS.filter((_, at) => (mask >> at) & 1))
  .filter((items) => sum(items, "weight") <= 14)
  .map((items) => sum(items, "value"))
  .sort((one, other) => other - one);

inBothLoops(() => {
  test("a state may be a number, and each question sees it so", () => {
    for (const strategy of ["dfs", "dp"]) expect(count(stairs, 10, { strategy }).count).toBe(89n);
    expect(solve(stairs, 5, { strategy: "bfs" }).moves).toHaveLength(3);
    const place = cursor(stairs, 3);
    expect([place.push(2), place.state, place.push(2), place.state]).toEqual([true, 1, false, 1]);
    const map = explore(stairs, 4);
    expect([...map.states()].toSorted((one, other) => one - other)).toEqual([0, 1, 2, 3, 4]);
    expect([map.costTo(1), map.pathTo(0), map.costTo(9)]).toEqual([2, [2, 2], undefined]);
    const lefts = semirings.maxPlus((left) => left);
    expect(evaluate(stairs, 4, lefts).value).toBe(4 + 3 + 2 + 1);
  });

  test.each([
    ["no key", {}],
    ["listed fields", { key: ["at", "room"] }],
    ["a key function", { key: ({ at, room }) => [at, room] }],
    ["a key and a dominance", { key: ["at"], dominance: { room: "more" } }],
    ["a dominance alone", { dominance: { room: "more" } }],
  ])("every strategy finds the optimum, with %s", (_, more) => {
    const problem = defineProblem({ ...knapsack, ...more });
    for (const strategy of ["auto", "dfs", "dp", "astar", "idastar", "beam", "lds", "anneal"]) {
      const { cost, answer } = solve(problem, ITEMS, { strategy, limit: { nodes: 5000 } });
      expect([cost, sum(answer, "value")], strategy).toEqual([VALUES[0], VALUES[0]]);
      expect(ITEMS).toContain(answer[0]);
    }
    expect(best(problem, ITEMS, 4).solutions.map(({ cost }) => cost)).toEqual(VALUES.slice(0, 4));
  });

  test("an answer may be changed, by `answer` or by the caller, and later ones stay right", () => {
    const expected = Array.from(solutions(knapsack, ITEMS), ({ answer }) => answer.toReversed());
    const reversing = { ...knapsack, answer: ({ taken }) => taken.reverse() };
    expect(Array.from(solutions(reversing, ITEMS), ({ answer }) => answer)).toEqual(expected);
    const found = Array.from(solutions(knapsack, ITEMS), ({ answer }) =>
      answer.splice(0).reverse(),
    );
    expect(found).toEqual(expected);
  });
});

test.each([
  [{ apply() {} }, /exactly one of "apply" and "next"/],
  [{ undo() {} }, /can have no "undo"/],
  [{ next: () => {} }, /"next" returned undefined/],
  [{ key: ["rooms"] }, /"rooms"/],
  [
    { next: (state) => Object.assign(state, { at: state.at + 1 }) },
    /the move 1 in the first state, \{ at: 0, room: 14.* changed the old state in place/,
  ],
])("a slip with next is an error: %o", (slip, message) => {
  expect(() => solve({ ...knapsack, ...slip }, ITEMS)).toThrow(message);
});

describe("withDrafts", () => {
  const fill = {
    initial: (given) => ({ cells: given, at: 0, used: new Set() }),
    moves: ({ at, used }, offer, given) =>
      (given[at] ? [given[at]] : [1, 2, 3]).forEach((digit) => used.has(digit) || offer(digit)),
    apply(state, digit, given) {
      state.cells[state.at] = digit + 10;
      state.used.add(digit);
      if (given[state.at++] > 10) return false;
    },
    isGoal: ({ at, cells }) => at === cells.length,
    answer: ({ cells }) => cells,
  };

  test("leaves data at its first values, and freezes nothing", () => {
    const given = [0, 2, 0];
    const found = Array.from(solutions(withDrafts(fill), given), ({ answer }) => answer);
    expect(found).toEqual([
      [11, 12, 13],
      [13, 12, 11],
    ]);
    expect([given, Object.isFrozen(given), Object.isFrozen(found[0])]).toEqual([
      [0, 2, 0],
      false,
      false,
    ]);
    expect(count(withDrafts(fill), Object.freeze(given)).count).toBe(2n);
  });

  const jobs = () => [{ id: 0 }, { id: 1 }];
  const picking = {
    initial: (all) => ({ left: [...all], steps: 0 }),
    moves: ({ left }, offer) => left.forEach((job) => offer(job)),
    isGoal: ({ steps }) => steps === 2,
  };
  test.each([
    [
      "=== on a draft",
      {
        apply: (state, job) => {
          state.left = state.left.filter((other) => other !== job);
          state.steps++;
        },
      },
      /A draft is not ===/,
    ],
    [
      "a write through the move",
      {
        apply: (state, job) => {
          job.id++;
          state.steps++;
        },
      },
      /in place/,
    ],
    [
      "a typed array",
      { initial: () => ({ bits: new Uint8Array(1) }), apply() {} },
      /"bits" holds a typed array/,
    ],
  ])("refuses %s", (_, members, message) => {
    const run = () => count(withDrafts({ ...picking, ...members }), jobs());
    expect(run).toThrow(ProblemError);
    expect(run).toThrow(message);
  });
});
