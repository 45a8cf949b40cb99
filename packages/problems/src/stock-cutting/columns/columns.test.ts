import { run } from "backtrail";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scaleOrder } from "../model/job.ts";
import plugin from "../plugin.ts";
import { read } from "../read.ts";
import { byPairs } from "./branching.ts";
import { loadHighs, Master } from "./master.ts";
import { relaxed } from "./relax.ts";
import { wholeJob } from "./subproblem.ts";
import { Tree } from "./tree.ts";

const order = (text, stock, flags = {}) => read(text, { stock: stock.split(" "), ...flags });
const between = (min, max) => fc.integer({ min, max });

/** Bars cut in three without waste, so the optimum is known and first-fit decreasing misses it. */
function triplets(bars, capacity = 1000) {
  const part = between(0.26 * capacity, 0.37 * capacity);
  const pairs = fc.sample(fc.tuple(part, part), { seed: 1, numRuns: bars, unbiased: true });
  const pieces = pairs.flatMap(([a, b]) => [a, b, capacity - a - b]).map((length) => ({ length }));
  return { stock: [{ length: capacity }], pieces };
}

test("agrees with dp on orders that need branching, and no bound passes the optimum", async () => {
  const orders = fc.record({
    stock: fc.array(
      fc.record(
        { length: between(70, 130), cost: between(20, 40), quantity: between(1, 6) },
        { requiredKeys: ["length"] },
      ),
      { minLength: 2, maxLength: 4 },
    ),
    pieces: fc.array(fc.record({ length: between(15, 65), quantity: between(1, 4) }), {
      minLength: 4,
      maxLength: 6,
    }),
    kerf: between(0, 2),
  });
  let branched = 0;
  for (const input of fc.sample(orders, { seed: 6, numRuns: 150, unbiased: true })) {
    const { status, cost } = await run(plugin, input, { strategy: "dp" });
    const result = await run(plugin, input);
    expect([result.status, result.cost]).toEqual([status, cost]);
    if (result.stats.nodes < 2) continue;
    branched++;
    const early = await run(plugin, input, { limit: { nodes: 1 } });
    expect(early.bound ?? early.cost ?? Infinity).toBeLessThanOrEqual(cost ?? Infinity);
  }
  expect(branched).toBeGreaterThan(15);
});

test.each([
  ["21x7 17x76 7x80", "96@1 24@0.25", "0.125", 24],
  [
    "1022 1022 3x922 3x512 5x920 5x510 415 415 2x315 2x315 265 265 925 515 215 215",
    "4000@4000",
    "4",
    20_000,
  ],
  ["3x1768 5x1764 2x964 864 1774 764", "900 1400 1900 2400 2900 3400 3900 4500", "4", 19_900],
  ["820x837 26640x1587 372x1987 15602x2487 40x727 40x1627 40x747", "6000@6000", "4", 87_570_000],
  [
    "236x9809 4x739 241x4624 884x3589 48x8369 348x3236 302x3470 299x732 613x365 299x2056",
    "3000 7000@8008 10000",
    "0",
    10_718_528,
  ],
])("cuts %s from %s", async (text, stock, kerf, cost) => {
  expect(await run(plugin, order(text, stock, { kerf }))).toMatchObject({
    status: "optimal",
    cost,
  });
});

test("a purchase without the one stock that takes the longest piece is ruled out", async () => {
  const input = order("17 3 2x6", "19@1.25 18@0.5", { kerf: "1", trim: "1" });
  expect(await run(plugin, input)).toMatchObject({ status: "optimal", cost: 2.25 });
});

test("proves an optimum that is a whole bar above the linear program's", async () => {
  const input = order("4 6 6 9 16 29 32 37 40 62", "81");
  expect(await run(plugin, input, { strategy: "dp" })).toMatchObject({
    status: "optimal",
    cost: 4,
  });
  const result = await run(plugin, input);
  expect(result).toMatchObject({ status: "optimal", cost: 4 });
  expect(result.stats.nodes).toBeGreaterThan(1);
});

test.each([1000, 100_000_000])("finds a plan without waste in bars of %d", async (capacity) => {
  const costs = [];
  const result = await run(plugin, triplets(25, capacity), {
    onImproved: ({ cost }) => costs.push(cost),
  });
  expect(result).toMatchObject({ status: "optimal", cost: 25 });
  expect(costs.at(-1)).toBe(25);
});

test("branching on pairs loses no plan, with no rounding to make up for it", async () => {
  let steps = 0;
  for (let bars = 8; bars <= 22; bars += 2) {
    const [job] = scaleOrder(triplets(bars, 300)).jobs;
    let best = bars + 1;
    const round = (batches) => {
      if (batches.some(({ count }) => Math.abs(count - Math.round(count)) > 1e-6)) return;
      best = Math.min(best, Math.round(batches.reduce((sum, { count }) => sum + count, 0)));
    };
    const master = new Master(await loadHighs(), job);
    const context = { job, master, round, cutoff: () => best, msLeft: () => Infinity };
    const tree = new Tree(context, relaxed(context, wholeJob(job, []), 0), byPairs());
    for (; !tree.finished; steps++) tree.step();
    master.dispose();
    expect([best, tree.bound]).toEqual([bars, bars]);
  }
  expect(steps).toBeGreaterThan(30);
});

test("finds a plan where greedy filling runs out of stock", async () => {
  const input = { ...triplets(25), stock: [{ length: 1000, quantity: 25 }] };
  expect(await run(plugin, input)).toMatchObject({ status: "optimal", cost: 25 });
});

test("work follows the lengths, not the quantities", async () => {
  const input = triplets(10);
  const pieces = input.pieces.map((piece) => ({ ...piece, quantity: 1_000_000 }));
  const result = await run(plugin, { ...input, pieces }, { limit: { nodes: 500 } });
  expect(result).toMatchObject({ status: "optimal", cost: 10_000_000 });
});

test.each([
  [{ limit: { ms: 1 } }, "time"],
  [{ limit: { nodes: 1 } }, "nodes"],
  [{ limit: { memoryMb: 0.001 } }, "memory"],
  [{ signal: { aborted: true } }, "aborted"],
])("stops at %j with a plan and a bound", async (options, reason) => {
  const result = await run(plugin, triplets(40), options);
  expect(result).toMatchObject({ status: "stopped", reason, bound: 40, answer: expect.anything() });
});

test("gives the event loop its turn, so that a signal is heard", async () => {
  const controller = new AbortController();
  const onProgress = () => setTimeout(() => controller.abort());
  // It must outlast the first report of progress by far.
  const slow = triplets(300, 10_000);
  const result = await run(plugin, slow, { signal: controller.signal, onProgress });
  expect(result).toMatchObject({ status: "stopped", reason: "aborted" });
});

test("looks only for what is better than asked", async () => {
  expect(await run(plugin, triplets(25), { betterThan: 25 })).toMatchObject({
    status: "none-better",
  });
  expect(await run(plugin, triplets(25), { betterThan: 25.5 })).toMatchObject({
    status: "optimal",
    cost: 25,
  });
});
