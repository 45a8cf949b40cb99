import { count, solve } from "backtrail";
import { constraints, findConflict } from "backtrail/constraints";
import { expect, test } from "vitest";

const paints = (m, { colours, horizon = 100, options }) => {
  const tasks = colours.map((colour) => ({ start: m.int(0, horizon), duration: 2, colour }));
  m.require(m.noOverlap(tasks, options), "one booth");
  return tasks;
};
const soonest = constraints((m, input) => {
  const tasks = paints(m, input);
  m.minimize(m.max(tasks.map(({ start, duration }) => start.plus(duration))));
  return tasks.map(({ start }) => start);
});

test("a setup is due between neighbours only, so a task between two can save it", () => {
  const setup = (a, b) =>
    a.colour !== b.colour && a.colour !== "clear" && b.colour !== "clear" ? 20 : 1;
  const costOf = (colours) => solve(soonest, { colours, options: { setup } }).cost;
  expect([costOf(["red", "blue"]), costOf(["red", "blue", "clear"])]).toEqual([24, 8]);
});

test("a task that is absent or takes no time is nobody's neighbour, and minds no closed stretch", () => {
  const model = constraints((m) => {
    const tasks = [
      { start: 0, duration: 1 },
      { start: 1, duration: m.int(0, 1), when: m.bool() },
      { start: 4, duration: 1 },
    ];
    m.require(m.noOverlap(tasks, { setup: () => 3, closed: [[1, 4]] }));
  });
  expect(count(model).count).toBe(3n);
});

test("a setup may fall in a closed stretch, and a task may touch either end of one", () => {
  const options = {
    setup: () => 3,
    closed: [
      [4, 5],
      [2, 4.5],
      [7, 50],
    ],
  };
  expect(solve(soonest, { colours: ["red", "blue"], options }).cost).toBe(7);
});

test("times may have decimals", () => {
  const model = constraints((m) => {
    const tasks = [0.25, 0.5].map((duration) => ({ start: m.int(0, 99).times(0.05), duration }));
    m.require(m.noOverlap(tasks, { setup: () => 0.101, closed: [[0, 0.099]] }));
    m.minimize(m.max(tasks.map(({ start, duration }) => start.plus(duration))));
  });
  expect(solve(model)).toMatchObject({ status: "optimal", cost: 1 });
});

test("a machine with too little time is named in a conflict", () => {
  const model = constraints((m, input) => {
    const [first] = paints(m, input);
    m.require(first.start.ge(1), "not at once");
  });
  const input = { colours: [1, 2, 3], horizon: 9, options: { setup: () => 3 } };
  expect(findConflict(model, input).labels).toEqual(["one booth"]);
});
