import { expect, test } from "vitest";
import { crossCheck } from "./cross-check.ts";
import { rank } from "./rank.ts";

const named = (rows) => rows.map((row, index) => ({ input: "x", strategy: "abcd"[index], ...row }));
const optimal = (cost) => ({ status: "optimal", cost });
const stopped = (fields) => ({ status: "stopped", ...fields });
const counted = (count) => ({ status: "complete", count });
const listed = (...costs) => ({ ...optimal(costs[0]), costs });

function blamed(given, maximize = false, optimum?) {
  const rows = named(given);
  crossCheck(rows, maximize, optimum);
  return rows.flatMap((row) => (row.disagreement ? row.strategy : [])).join("");
}

test.for([
  ["equal optima", [optimal(5), optimal(5), stopped({ cost: 7, bound: 5 })], ""],
  ["float noise", [optimal(0.1 + 0.2), optimal(0.3)], ""],
  ["large whole costs", [optimal(2 ** 52 + 1), optimal(2 ** 52)], "a"],
  ["a majority against a verified solution", [optimal(6), optimal(6), optimal(5)], "ab"],
  ["an incumbent beyond an optimum", [optimal(6), stopped({ cost: 5 })], "a"],
  ["a bound beyond an optimum", [optimal(5), stopped({ bound: 6 })], "b"],
  ["a bound beyond an incumbent", [stopped({ cost: 5 }), stopped({ bound: 6 })], "b"],
  [
    "a false infeasible",
    [{ status: "infeasible" }, { status: "infeasible" }, { status: "solved" }],
    "ab",
  ],
  ["an odd count out", [counted(4n), counted(5n), counted(4n)], "b"],
  ["counts with no majority", [counted(2n ** 70n), counted(2n ** 70n + 1n)], "ab"],
  [
    "a partial count beyond a whole one",
    [counted(4n), stopped({ atLeast: 5n }), stopped({ atLeast: 4n })],
    "b",
  ],
  ["a different second best", [listed(1, 2), listed(1, 3), listed(1, 2)], "b"],
  ["rows with nothing to say", [optimal(5), { status: "killed" }, { status: "skipped" }], ""],
])("%s", ([, rows, expected]) => {
  expect(blamed(rows)).toBe(expected);
});

test("maximising turns every comparison round", () => {
  expect(
    blamed([optimal(6), optimal(5), stopped({ cost: 4, bound: 7 }), stopped({ bound: 5 })], true),
  ).toBe("bd");
});

test("a known optimum outranks every row, within its rounding", () => {
  const known = { value: 481.0694, slack: 0.00005 };
  const rows = [
    optimal(481.069368),
    optimal(481.0696),
    stopped({ cost: 400, bound: 481 }),
    { status: "infeasible" },
  ];
  expect(blamed(rows, true, known)).toBe("bcd");
});

test("only a solution contradicts a known infeasible", () => {
  const rows = [{ status: "infeasible" }, optimal(3), stopped({ bound: 9 })];
  expect(
    [false, true].map((maximize) => blamed(rows, maximize, { value: Infinity, slack: 0 })),
  ).toEqual(["b", "b"]);
});

test("rows within each other's margin share a rank, and a wrong row has none", () => {
  const timed = (ms, more) => ({ ...optimal(5), ms, margin: 0.1, ...more });
  const rows = rank(
    named([timed(20), timed(1, { disagreement: "wrong" }), timed(11), timed(10)]),
    false,
  );
  expect(rows.map((row) => [row.strategy, row.rank, row.ratio, row.tied])).toEqual([
    ["d", 1, 1, true],
    ["c", 1, 1.1, true],
    ["a", 3, 2, undefined],
    ["b", undefined, undefined, undefined],
  ]);
});

test("rows that a limit stopped rank after the proofs, by the cost that they reached", () => {
  const stopped = (strategy, cost) => ({
    strategy,
    status: "stopped",
    reason: "time",
    ms: 9,
    cost,
  });
  const proof = { strategy: "astar", status: "optimal", ms: 5, cost: 9 };
  const rows = rank(
    [stopped("dfs", 4), stopped("lds"), stopped("beam", 8), stopped("anneal", 8), proof],
    true,
  );
  expect(rows.map(({ strategy, rank, ratio }) => [strategy, rank, ratio])).toEqual([
    ["astar", 1, 1],
    ["beam", 2, undefined],
    ["anneal", 2, undefined],
    ["dfs", 4, undefined],
    ["lds", undefined, undefined],
  ]);
});
