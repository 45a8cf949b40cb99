import { expect, test } from "vitest";
import { constraints } from "./index.ts";

/** The names of the first moves, and the picture after the first of them. */
function opening(build) {
  const problem = constraints(build);
  const data = problem.prepare(undefined);
  const state = problem.initial(data);
  const moves = [];
  problem.moves(state, (move) => moves.push(move), data);
  const names = moves.map((move) => problem.describe(move, state, data));
  problem.apply(state, moves[0], data);
  return { names, svg: problem.draw(state, moves.slice(0, 1), data) };
}

test.each([
  ["its own name", (m) => ({ x: m.int(1, 2, "age") }), ["age = 1", "age = 2"]],
  ["a list's name", (m) => void m.ints(2, 5, 6, "row"), ["row[0] = 5", "row[0] = 6"]],
  [
    "its place in the answer",
    (m) => ({ week: [{ open: m.bool() }] }),
    ["week[0].open = false", "week[0].open = true"],
  ],
  [
    "a Map's key, with records for values",
    (m) => new Map([[{ name: "Monday" }, m.oneOf([{ name: "Ann" }, { name: "Bo" }])]]),
    ["Monday = Ann", "Monday = Bo"],
  ],
  ["its number", (m) => void m.oneOf([3, 70]), ["variable 1 = 3", "variable 1 = 70"]],
  ["ranges", (m) => ({ x: m.int(0, 1000) }), ["x = 0", "x from 1 to 500", "x from 501 to 1000"]],
  [
    "its own values, though it is branched on in another form",
    (m) => {
      const x = m.int(1, 3);
      m.branch([x.times(-1).plus(10)]);
      return { x };
    },
    ["x = 3", "x = 2", "x = 1"],
  ],
])("a decision goes by %s", (_, build, names) => {
  expect(opening(build).names).toEqual(names);
});

test("the picture marks the values that a decision rules out, and keeps names as text", () => {
  const { svg } = opening((m) => {
    const [one, other] = m.ints(2, 1, 3);
    const wide = m.int(0, 900);
    m.require(m.allDifferent([one, other]));
    m.require(wide.le(one.times(100)));
    return { "<a>": one, other, wide };
  });
  const cells = Array.from(svg.matchAll(/class="(\w+)"/g), ([, look]) => look);
  expect(cells.slice(0, 6)).toEqual(["fixed", "lost", "lost", "lost", "left", "left"]);
  expect(svg).toContain(">0 to 100<");
  expect(svg).toContain("&#60;a&#62;");
});
