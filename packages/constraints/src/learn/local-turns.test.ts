import { solve } from "backtrail";
import { constraints } from "backtrail/constraints";
import { expect, test } from "vitest";
import { generator } from "../fixtures/random-models.ts";
import { isInterlocked } from "../local/interlock.ts";
import { compile } from "../model/compile.ts";

const range = (length) => Array.from({ length }, (_, at) => at);

test("a kind of plan that finds none gives way to the next", () => {
  // A packing lays its pieces side by side, and so never leaves these gaps.
  const spaced = constraints((m) => {
    const boxes = range(8).map(() => ({ x: m.int(0, 60), y: m.int(0, 3), width: 3, height: 2 }));
    m.require(m.noOverlap2D(boxes));
    for (const at of range(7)) m.require(m.abs(boxes[at].x.minus(boxes[at + 1].x)).ge(20));
    m.minimize(m.max(boxes.map(({ x }) => x)));
    return boxes.map(({ x }) => x);
  });
  const { answer } = solve(spaced, undefined, {
    strategy: "local",
    limit: { nodes: 40_000, solutions: 1 },
  });
  for (const at of range(7))
    expect(Math.abs(answer[at + 1] - answer[at])).toBeGreaterThanOrEqual(20);
});

test("a grid is interlocked if both its rows and its columns are words", () => {
  const words = range(50).map((word) => [word % 5, word % 7, word % 3]);
  const isSo = (linesOf) => {
    const build = (m) => {
      const grid = range(3).map(() => m.ints(3, 0, 6));
      for (const line of linesOf(grid)) m.require(m.table(line, words));
      return grid;
    };
    return isInterlocked(compile(build, undefined, false));
  };
  expect(isSo((grid) => [...grid, ...range(3).map((at) => grid.map((row) => row[at]))])).toBe(true);
  expect(isSo((grid) => grid)).toBe(false);
});

test.each(["local", "auto"])("by %s, a run repeats under a limit on nodes", (strategy) => {
  const { int } = generator(1);
  const jobs = range(60).map(() => range(6).map(() => [int(5, 25), int(10, 50)]));
  const office = constraints((m) => {
    const agents = m.ints(jobs.length, 0, 5);
    for (const agent of range(6)) {
      const sizes = jobs.map((job) => job[agent][0]);
      m.require(
        m
          .sum(
            agents.map((own) => own.eq(agent)),
            sizes,
          )
          .le(120),
      );
    }
    const prices = agents.map((own, at) =>
      m.element(
        jobs[at].map(([, price]) => price),
        own,
      ),
    );
    // The square keeps the relaxation from proving it.
    m.minimize(m.sum(prices.map((price) => price.times(price))));
    return agents;
  });
  const run = (seed) => {
    const costs = [];
    const onImproved = ({ cost }) => costs.push(cost);
    const limit = { nodes: 5000 };
    const { answer, stats } = solve(office, undefined, { strategy, seed, limit, onImproved });
    return { answer, costs, nodes: stats.nodes };
  };
  const first = run(1);
  expect(first.costs.length).toBeGreaterThan(2);
  expect(run(1)).toEqual(first);
  expect(run(2)).not.toEqual(first);
});
