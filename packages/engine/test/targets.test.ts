import { describe, expect, test, vi } from "vitest";
import {
  count,
  createSearch,
  definePlugin,
  defineProblem,
  defineStrategy,
  run,
  solve,
  UsageError,
} from "../src/index.ts";

const distance = (from, to) => 10 + ((from * 37 + to * 101 + from * to * 13) % 29);
const lengthOf = (order) =>
  order.reduce((sum, to, at) => sum + distance(order[at - 1] ?? 0, to), 0);

const walk = {
  initial: (size) => ({ used: 0, at: 0, left: size }),
  moves(state, offer, size) {
    for (let to = 0; to < size; to++) if (!(state.used & (1 << to))) offer(to);
  },
  apply(state, to) {
    state.used |= 1 << to;
    state.at = to;
    state.left--;
  },
  isGoal: (state) => state.left === 0,
};
const cost = (state, to) => distance(state.at, to);
const shortest = defineProblem({
  ...walk,
  minimize: { cost, remainingBound: (state) => 10 * state.left },
});
const longest = defineProblem({
  ...walk,
  maximize: { cost, remainingBound: (state) => 38 * state.left },
});

/** Depth-first, and it never yields. */
const recursive = defineStrategy({
  name: "recursive",
  search(cursor, control) {
    (function visit() {
      if (cursor.isGoal()) control.report();
      for (const move of cursor.moves()) {
        cursor.push(move);
        if (control.beats(cursor.bound)) visit();
        cursor.pop();
      }
    })();
    return "exhausted";
  },
});

const STRATEGIES = ["auto", "dfs", "anneal", "beam", "lds", "restarts", recursive];
/** It fails a test whose own limit is not heard, and sets the pace of `anneal`. */
const nodes = 3_000_000;

describe.each([
  ["least", shortest, 1, 360],
  ["most", longest, -1, 650],
])("the %s cost", (_, problem, sign, goodEnough) => {
  test.each(STRATEGIES)("%s stops after so many solutions", (strategy) => {
    for (const solutions of [1, 2]) {
      const costs = [];
      const onImproved = ({ cost }) => costs.push(cost);
      const result = solve(problem, 24, { strategy, limit: { solutions, nodes }, onImproved });
      expect(costs).toHaveLength(solutions);
      expect(result).toMatchObject({ status: "stopped", reason: "solutions", cost: costs.at(-1) });
      expect(lengthOf(result.answer)).toBe(result.cost);
    }
  });

  test.each(STRATEGIES)("%s stops at a cost", (strategy) => {
    const target = solve(problem, 24, { strategy, limit: { solutions: 2, nodes } }).cost;
    const result = solve(problem, 24, { strategy, limit: { cost: target, nodes } });
    expect(result.reason).toBe("cost");
    expect(sign * result.cost).toBeLessThanOrEqual(sign * target);
  });

  test.each(STRATEGIES)("%s stops at a gap, with a bound that holds", (strategy) => {
    const first = solve(problem, 24, { strategy, limit: { solutions: 1 } });
    const gap = first.gap - 0.001;
    const result = solve(problem, 24, { strategy, limit: { gap, nodes } });
    const { reason, cost, bound } = result;
    expect(reason).toBe("gap");
    expect(result.gap).toBe(Math.abs(cost - bound) / Math.max(cost, bound));
    expect(result.gap).toBeLessThanOrEqual(gap);
    expect(sign * bound).toBeLessThan(sign * goodEnough);
  });

  test.for(STRATEGIES)("%s stops at the same node, whatever the clock", (strategy, context) => {
    const { cost, gap } = solve(problem, 24, { strategy, limit: { solutions: 2, nodes } });
    let [now, tick] = [0, 0];
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += tick));
    context.onTestFinished(() => clock.mockRestore());
    for (const target of [{ cost }, { gap }, { solutions: 2 }]) {
      const [quick, slow] = [0, 0.3].map((ms) => {
        tick = ms;
        const result = solve(problem, 24, { strategy, limit: { ...target, nodes } });
        return [result.moves, result.bound, result.stats.nodes];
      });
      expect(quick).toEqual(slow);
    }
  });

  test("a limit that is never met leaves the proof alone", () => {
    const { cost } = solve(problem, 7);
    const limit = { cost: cost - sign, solutions: 1000, stallMs: 1e6 };
    const result = solve(problem, 7, { limit });
    expect(result).toMatchObject({ status: "optimal", cost });
    expect(result).not.toHaveProperty("gap");
  });
});

test("a gap with no bound to measure it by gets a notice", () => {
  const unbounded = defineProblem({ ...shortest, minimize: { cost: shortest.minimize.cost } });
  const options = { strategy: "dfs", limit: { gap: 0, nodes: 100 } };
  expect(solve(unbounded, 24, options).notices).toEqual([expect.stringContaining("limit.gap")]);
  expect(solve(shortest, 24, options).notices).toBeUndefined();
});

test("a stall is timed from the latest solution", ({ onTestFinished }) => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  let improvedAt;
  const onImproved = () => (improvedAt = now);
  const search = createSearch(shortest, 24, {
    strategy: "dfs",
    limit: { stallMs: 50 },
    onImproved,
  });
  now = 1000;
  while (!search.step(1)) now++;
  expect(search.result.reason).toBe("stall");
  expect(improvedAt).toBeGreaterThan(1000);
  expect(now - improvedAt).toBe(50);
});

describe("a method", () => {
  const answerOf = (cost) => ({ answer: cost, cost });
  const plugin = definePlugin({
    name: "countdown",
    summary: "Each answer is one better",
    input: { "~standard": { validate: (value) => ({ value }) } },
    problem: shortest,
    verify: (_, answer) => answer,
    methods: {
      spending: {
        questions: ["solve"],
        run(_, { budget }) {
          budget.reportBound(() => 50);
          for (let cost = 100; ; budget.spend()) budget.report(answerOf(Math.max(60, cost--)));
        },
      },
      listening: {
        questions: ["solve"],
        run(_, { options }) {
          let cost = 101;
          while (!options.signal.aborted) if (cost > 60) options.onImproved(answerOf(--cost));
          return { status: "stopped", reason: "aborted", ...answerOf(cost) };
        },
      },
      counting: {
        questions: ["solve"],
        run: (_, { options: { limit } }) => ({
          status: "optimal",
          ...answerOf(Number(count(shortest, 4, { limit }).count)),
        }),
      },
      delegating: {
        questions: ["solve"],
        run(_, { budget }) {
          const onImproved = ({ cost }) => budget.report(answerOf(cost));
          return budget.delegate((rest) => {
            const { reason, stats } = solve(shortest, 24, { ...rest, strategy: "dfs", onImproved });
            return { status: "stopped", reason, stats };
          });
        },
      },
    },
  });

  test.each([
    ["spending", { solutions: 3 }, { reason: "solutions", cost: 98 }],
    ["spending", { cost: 90 }, { reason: "cost", cost: 90 }],
    ["spending", { gap: 0.375 }, { reason: "gap", cost: 80, bound: 50, gap: 0.375 }],
    ["spending", { stallMs: 1 }, { reason: "stall" }],
    ["listening", { cost: 90 }, { reason: "cost", cost: 90 }],
    ["listening", { stallMs: 1 }, { reason: "stall" }],
    ["delegating", { solutions: 1 }, { reason: "solutions" }],
  ])("that is %s stops at %j", async (strategy, limit, expected) => {
    expect(await run(plugin, 0, { strategy, limit })).toMatchObject({
      status: "stopped",
      ...expected,
    });
  });

  test("may hand its limit to another question", async () => {
    expect((await run(plugin, 0, { strategy: "counting", limit: { gap: 0.1 } })).cost).toBe(24);
  });

  test("claims no gap from a bound that is only assumed", async () => {
    const assuming = { ...plugin, assumption: () => "it is small" };
    const result = await run(assuming, 0, { strategy: "spending", limit: { gap: 0.375 } });
    expect(result.reason).toBe("incomplete");
    expect(result).not.toHaveProperty("gap");
  });

  test("a plugin's own targets leave its other questions alone", async () => {
    const result = await run({ ...plugin, limit: { gap: 0.1 } }, 4, { question: "count" });
    expect(result.count).toBe(24n);
  });
});

test.each([
  [() => solve(shortest, 3, { limit: { gap: 5 } }), /0\.05 for 5%/],
  [() => solve(shortest, 3, { limit: { solutions: 0 } }), /1 or more/],
  [() => solve(shortest, 3, { limit: { cost: NaN } }), /"cost" must be a number/],
  [() => solve(defineProblem(walk), 3, { limit: { gap: 0.1 } }), /needs a problem with/],
  [() => count(shortest, 3, { limit: { solutions: 2 } }), /means nothing to "count"/],
])("a wrong limit is refused: %#", (call, message) => {
  expect(call).toThrow(UsageError);
  expect(call).toThrow(message);
});

test("a stopped run has its cost and gap, though its answer is undefined", async () => {
  const problem = defineProblem({ ...shortest, answer: () => undefined });
  const input = { "~standard": { validate: (value) => ({ value }) } };
  const verify = () => ({});
  const plugin = definePlugin({ name: "silent", summary: "No answer", input, problem, verify });
  const options = { strategy: "dfs", limit: { nodes: 1000 } };
  const { cost, gap } = solve(problem, 24, options);
  expect([cost, gap]).toEqual([expect.any(Number), expect.any(Number)]);
  expect(await run(plugin, 24, options)).toMatchObject({ status: "stopped", cost, gap });
});
