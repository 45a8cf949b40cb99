import { solve } from "backtrail";
import { constraints } from "backtrail/constraints";
import { expect, test } from "vitest";
import { generator } from "../fixtures/random-models.ts";
import { checkRows, enumerate } from "../fixtures/solutions.ts";
import { compile } from "../model/compile.ts";
import { workloadBounds } from "./workload.ts";

const SEEDS = 150 * Number(process.env.PROPERTY_SCALE ?? 1);
const range = (length) => [...Array(length).keys()];

function tinyShop(m, { int, pick }) {
  const shift = pick([0, -3, 1000]);
  const tasks = range(int(2, 4)).map(() => ({
    start: m.int(shift + int(0, 2), shift + 4),
    duration: int(0, 3) ? int(0, 3) : m.int(int(0, 1), 2),
    demand: int(0, 5) ? int(1, 2) : m.int(0, 2),
    ...(int(0, 3) === 0 && { when: m.bool() }),
  }));
  const rule = m.cumulative(tasks, int(0, 5) ? 2 : m.int(1, 3));
  m.require(int(0, 9) ? rule : m.bool().implies(rule));
  const ends = tasks.map(({ start, duration }) => start.plus(duration, int(-1, 2)));
  if (int(0, 1)) m.require(ends[0].le(tasks[1].start));
  if (int(0, 4)) m.minimize(m.max(int(0, 3) ? ends : ends.slice(1)).times(pick([1, 3])));
  else m.maximize(m.min(tasks.map(({ start }) => start)));
}

test("no solution ends before the bound by workloads, or breaks one of their rows", () => {
  let raised = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const compiled = compile((m) => tinyShop(m, generator(seed)), undefined, false);
    const { network } = compiled;
    const solutions = enumerate(compiled);
    const bounds = workloadBounds(compiled, network);
    const holds = (lower) => bounds.every(({ view, bound }) => lower[view] >= bound);
    expect(solutions.every(holds), `seed ${seed}`).toBe(true);
    checkRows(compiled, solutions, generator(seed), `seed ${seed}`);
    if (solutions.length > 0 && !holds(network.lower)) raised++;
  }
  expect(raised).toBeGreaterThan(SEEDS / 20);
});

const boundOf = (build, nodes) => {
  const { cost, bound = cost } = solve(constraints(build), undefined, { limit: { nodes } });
  return bound;
};

test("500 tasks on one machine end no sooner than their durations and the least tail allow", () => {
  const bound = boundOf((m) => {
    const tasks = range(500).map((at) => ({ start: m.int(7, 1e5), duration: 1 + (at % 4) }));
    m.require(m.noOverlap(tasks));
    m.minimize(m.max(tasks.map(({ start, duration }) => start.plus(duration, 5))));
  }, 3000);
  expect(bound).toBe(7 + 1250 + 5);
});

test("300 boxes need the rows that their area fills", () => {
  const bound = boundOf((m) => {
    const boxes = range(300).map(() => ({
      x: m.int(0, 18),
      y: m.int(0, 999),
      width: 2,
      height: 3,
    }));
    m.require(m.noOverlap2D(boxes));
    m.minimize(m.max(boxes.map(({ y }) => y.plus(3))));
  }, 3000);
  expect(bound).toBe((300 * 6) / 20);
});

test("41 jobs that may go to any of four machines cannot all end by 30", () => {
  const bound = boundOf((m) => {
    const jobs = range(41).map(() => ({ start: m.int(0, 200), machine: m.int(0, 3) }));
    for (const own of range(4))
      m.require(
        m.noOverlap(
          jobs.map(({ start, machine }) => ({ start, duration: 3, when: machine.eq(own) })),
        ),
      );
    m.minimize(m.max(jobs.map(({ start }) => start.plus(3))));
  }, 20_000);
  expect(bound).toBeGreaterThan(30);
});
