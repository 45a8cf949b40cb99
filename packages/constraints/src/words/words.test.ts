import { expect, test } from "vitest";
import { isLeft, rangeOf } from "../core/order.ts";
import { randomModel, unlessRefused } from "../fixtures/random-models.ts";
import { constraints } from "../index.ts";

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
    "the stop that it follows, with places that have no names for values",
    (m) => void m.routes([{}, {}], { depot: {}, vehicles: 2, distance: () => 1 }),
    ["after stop number 0 = the depot", "after stop number 0 = stop number 1"],
  ],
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

test("a long name is drawn whole", () => {
  const name = "the night shift of the second Wednesday in the intensive care unit";
  const { svg } = opening((m) => void m.int(1, 2, name));
  expect(svg.replace(/<[^>]*>/g, "")).toContain(name);
});

/** Calls `see` at each move of the tree that fails. */
function atDeadEnds(build, see) {
  const problem = constraints(build);
  const data = problem.prepare(undefined);
  const state = problem.initial(data);
  (function visit() {
    const moves = [];
    if (!problem.isGoal(state, data)) problem.moves(state, (move) => moves.push(move), data);
    for (const move of moves) {
      if (problem.apply(state, move, data) === false) {
        const before = structuredClone(state);
        const svg = problem.draw(state, [], data, undefined, move);
        see({ why: problem.why(move, state, data), svg, move, state, data });
        expect(state).toEqual(before);
        continue;
      }
      visit();
      problem.undo(state, move, data);
    }
  })();
}

test("a dead end names its rules and the variable with no value, and draws its own losses", () => {
  const seen = [];
  atDeadEnds(
    (m) => {
      const [ann, bo, cy, di] = m.ints(4, 1, 2);
      m.require(ann.ne(bo), "Ann and Bo apart");
      m.require(ann.ne(cy));
      m.require(bo.ne(cy), "Bo and Cy apart");
      m.require(di.ge(ann), "beside the point");
      return { ann, bo, cy, di };
    },
    (deadEnd) => seen.push(deadEnd),
  );
  expect(seen[0].why).toMatch(
    /^After it, the rules “Ann and Bo apart” and “Bo and Cy apart” cannot hold together: (bo|cy) has no value left.$/,
  );
  const cells = Array.from(seen[0].svg.matchAll(/class="(\w+)"/g), ([, look]) => look);
  expect(cells.slice(0, 2)).toEqual(["fixed", "lost"]);
  expect(cells.slice(2, 6).filter((look) => look === "lost")).toHaveLength(3);
});

test("a model that fails at its root names the rules", () => {
  const problem = constraints((m) => {
    const guests = m.int(0, 50, "guests");
    m.require(guests.ge(20), "all the family");
    m.require(guests.ne(7), "no bad luck");
    m.require(guests.le(12), "one table");
  });
  const data = problem.prepare(undefined);
  expect(problem.whyNot(problem.initial(data), [], data)).toContain(
    "the rules “all the family” and “one table” cannot hold",
  );
});

test("by enumeration, the rules that a dead end names do rule its move out", () => {
  let [deadEnds, labelled, emptied] = [0, 0, 0];
  for (let seed = 0; seed < 40; seed++) {
    const { build, rules, keeping } = randomModel(seed, ({ rule }, { list, int }) =>
      list(2, 4, () => rule(int(0, 2))),
    );
    const check = ({ why, move, state: { lower }, data: { tree } }) => {
      const named = Array.from(why.matchAll(/“\w+ (\d+)”/g), ([, index]) => rules[index]);
      deadEnds++;
      if (why.includes("has no value")) emptied++;
      if (named.length === 0) return;
      labelled++;
      const isOpen = (value, slot) => {
        const { operand, values } = tree.order.slots[slot];
        const [min, max] = slot === move.variable ? [move.min, move.max] : rangeOf(operand, lower);
        const entry = values?.find((each) => each.value === value);
        return value >= min && value <= max && (!entry || isLeft(operand, entry, lower));
      };
      expect(
        keeping(named).filter((values) => values.every(isOpen)),
        `seed ${seed}`,
      ).toEqual([]);
    };
    unlessRefused(() => atDeadEnds((m) => build(m, {}), check));
  }
  expect(deadEnds).toBeGreaterThan(20);
  expect(Math.min(labelled, emptied) / deadEnds).toBeGreaterThan(0.9);
});
