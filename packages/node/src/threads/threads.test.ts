import { writeFileSync } from "node:fs";
import { InputError, ProblemError, run, UsageError } from "backtrail";
import { runAtScale } from "backtrail/node";
import { describe, expect, test } from "vitest";
import { Parts } from "#engine";
import { scratch, TREE, truthOf } from "../fixtures/runs.ts";
import tree, { valueAfter } from "../fixtures/tree.ts";
import ruler from "../fixtures/ruler.ts";
import { Board } from "./board.ts";
import { lineUp } from "./portfolio.ts";

const input = { seed: 5, depth: 8, pauseMs: 0.02 };
const truth = truthOf(input);
const faultAt = valueAfter(input.seed, truth.solutions[truth.solutions.length >> 1].answer);
const sorted = (solutions) => solutions.map(({ answer, cost }) => `${answer} ${cost}`).sort();

describe("threads", () => {
  test("say so when they pass over the method that a plain run would use", async () => {
    const notices = [];
    const order = { stock: [{ length: 10 }], pieces: [{ length: 4, quantity: 3 }] };
    const options = { threads: 2, limit: { ms: 50_000 }, onNotice: (text) => notices.push(text) };
    expect(await runAtScale("stock-cutting", order, options)).toMatchObject({
      strategy: "dfs",
      cost: 2,
    });
    await runAtScale("stock-cutting", order, { ...options, strategy: "dfs" });
    expect(notices).toEqual([expect.stringContaining('the method "columns"')]);
  });

  test("count a built-in plugin, and visit each node once", async () => {
    const alone = await runAtScale("queens", 12, { question: "count" });
    const shared = await runAtScale("queens", 12, { question: "count", threads: 3 });
    expect(shared).toMatchObject({ status: "complete", count: 14200n, strategy: "dfs" });
    expect(shared.stats.nodes).toBe(alone.stats.nodes);
  });

  test("find the optimum, and tell of each improvement", async () => {
    const costs = [];
    const onImproved = ({ cost }) => costs.push(cost);
    const result = await runAtScale(TREE, input, { strategy: "most", threads: 2, onImproved });
    expect(result).toMatchObject({ status: "optimal", cost: truth.most, strategy: "most" });
    expect(costs).toEqual([...new Set(costs)].sort((a, b) => a - b));
    expect(costs.at(-1)).toBe(truth.most);
  });

  test("take a module that exports a bare problem", async () => {
    const file = scratch("named.ts");
    writeFileSync(
      file,
      `import tree from ${JSON.stringify(TREE)}; export const walk = tree.problem;`,
    );
    expect((await runAtScale(file, input, { question: "count", threads: 1 })).count).toBe(
      truth.count,
    );
  });

  test.each([
    [{ solutions: 1 }, "solutions"],
    [{ cost: 100 }, "cost"],
    [{ gap: 0.9 }, "gap"],
    [{ stallMs: 1 }, "stall"],
  ])("stop at %j", async (limit, reason) => {
    const result = await runAtScale(
      TREE,
      { seed: 5, depth: 60 },
      { strategy: "most", threads: 2, limit },
    );
    expect(result).toMatchObject({ status: "stopped", reason });
    expect(result.cost).toBeGreaterThanOrEqual(limit.cost ?? 0);
    expect(result.gap).toBeLessThanOrEqual(limit.gap ?? 1);
  });

  test("tell infeasible from none-better, and stop at atMost", async () => {
    const results = await Promise.all([
      runAtScale("queens", 3, { threads: 2 }),
      runAtScale(TREE, input, { threads: 1, betterThan: truth.least }),
      runAtScale("queens", 20, { question: "count", threads: 2, atMost: 2 }),
    ]);
    expect(results).toMatchObject([
      { status: "infeasible" },
      { status: "none-better" },
      { status: "capped", count: 2n },
    ]);
  });

  test("list each solution once, though a thread dies", async () => {
    const notices = [];
    const dying = { ...input, fault: "exit", faultAt, marker: scratch("died") };
    const result = await runAtScale(TREE, dying, {
      question: "all",
      threads: 2,
      onNotice: (text) => notices.push(text),
    });
    expect(notices).toEqual([expect.stringContaining("a thread died")]);
    expect(result.count).toBe(truth.count);
    expect(sorted(result.solutions)).toEqual(sorted(truth.solutions));
  });

  test("fail loudly when a piece kills every thread that takes it", async () => {
    const deadly = { ...input, pauseMs: 0, fault: "exit", faultAt };
    const failure = await runAtScale(TREE, deadly, { question: "count", threads: 1 }).catch(
      (error) => error,
    );
    expect(failure).toBeInstanceOf(ProblemError);
    expect(failure.message).toMatch(/threads have died.*code 7/);
  });

  test("pass on what the plugin throws, with its place", async () => {
    const failure = await runAtScale(
      TREE,
      { ...input, faultAt },
      { question: "count", threads: 2 },
    ).catch((error) => error);
    expect(failure).toBeInstanceOf(RangeError);
    expect(failure.stack).toContain("tree.ts");
  });

  test("keep a node limit, and a time limit even in a callback that never returns", async () => {
    const counted = await runAtScale("queens", 14, {
      question: "count",
      threads: 2,
      limit: { nodes: 50_000 },
    });
    expect(counted).toMatchObject({ status: "stopped", reason: "nodes" });
    expect(counted.stats.nodes).toBeLessThanOrEqual(50_000);
    const hanging = { ...input, fault: "hang", faultAt };
    const hung = await runAtScale(TREE, hanging, {
      question: "count",
      threads: 1,
      limit: { ms: 700 },
    });
    expect(hung).toMatchObject({ status: "stopped", reason: "time" });
    expect(hung.atLeast).toBeLessThan(truth.count);
  });

  test("keep a time limit while the problem is being prepared", async () => {
    const file = scratch("slow.ts");
    writeFileSync(
      file,
      `import tree from ${JSON.stringify(TREE)};
      export default { ...tree.problem, direction: () => "minimize", prepare(_, limits) { for (;;) limits.check(); } };`,
    );
    const result = await runAtScale(file, input, { portfolio: true, limit: { ms: 100 } });
    expect(result).toMatchObject({ status: "stopped", reason: "time" });
  });

  test("wait for a slow reader, and obey a signal", async () => {
    const controller = new AbortController();
    let read = 0;
    async function onSolution() {
      await new Promise((done) => setTimeout(done, 100));
      if (++read === 5) controller.abort();
    }
    const wide = { seed: 5, depth: 25 };
    const result = await runAtScale(TREE, wide, {
      question: "all",
      threads: 1,
      onSolution,
      signal: controller.signal,
    });
    expect(result).toMatchObject({ status: "stopped", reason: "aborted", atLeast: 5n });
    expect(result.stats.nodes).toBeLessThan(50_000);
  });

  test.each([
    [{ threads: 0 }, /from 1 to 256/],
    [{ threads: 2, question: "sample" }, /goes with solve, count or all/],
    [{ threads: 2, strategy: "dp" }, /only a depth-first search.*use dfs/],
    [{ threads: 2, strategy: "formula" }, /only a depth-first search/],
    [{ threads: 2, thraeds: 2 }, /unknown option/],
    [{ checkpoint: "never-written", question: "all" }, /goes with solve or count/],
    [{ portfolio: true, redis: "never-reached" }, /does not go with/],
    [{ threads: 2, start: [] }, /"start" does not go with "threads"/],
    [{ portfolio: true, shuffle: true }, /"shuffle" does not go with "portfolio"/],
    [{ portfolio: ["astar"] }, /needs a bound/],
    [{ portfolio: [{ name: "own", *search() {} }] }, /"own" cannot .* list it in the problem's/],
    [{ portfolio: ["dfs", "lds"], threads: 1 }, /needs as many threads/],
  ])("refuse %j", async (options, message) => {
    const failure = await runAtScale("queens", 8, options).catch((error) => error);
    expect(failure).toBeInstanceOf(UsageError);
    expect(failure.message).toMatch(message);
  });

  test("refuse bad input, and an answer that a copy would change", async () => {
    await expect(runAtScale("queens", -1, { threads: 2 })).rejects.toThrow(InputError);
    await expect(runAtScale(TREE, { ...input, fault: "class" }, { threads: 1 })).rejects.toThrow(
      /an instance of Boxed/,
    );
  });
});

describe("a portfolio", () => {
  test("includes the problem's own strategies", () => {
    expect(lineUp(ruler, { portfolio: true, threads: 2 })).toEqual(["learn", "learn"]);
    const strategies = ["one", "two", "three"].map((name) => ({ name, search() {} }));
    const names = lineUp({ ...tree.problem, strategies }, { portfolio: true });
    expect(names.slice(0, 4)).toEqual(["dfs", "one", "two", "three"]);
  });

  test("races a problem's own strategy, which drops out if it ends without a proof", async () => {
    const file = scratch("idle.ts");
    writeFileSync(
      file,
      `import tree from ${JSON.stringify(TREE)};
      const strategies = [{ name: "idle", search() {} }];
      export default { ...tree, problem: { ...tree.problem, strategies } };`,
    );
    const race = (...portfolio) => runAtScale(file, input, { portfolio, question: "solve" });
    expect(await race("idle", "dfs")).toMatchObject({ status: "optimal", strategy: "dfs" });
    expect(await race("idle")).toMatchObject({ status: "stopped", reason: "incomplete" });
    await expect(race("idel")).rejects.toThrow(/did you mean "?idle/);
  });

  test.each([[true], [["beam", "astar"]], [["dp", "idastar", "restarts"]]])(
    "of %j proves the optimum",
    async (portfolio) => {
      const result = await runAtScale(TREE, input, { portfolio });
      expect(result).toMatchObject({ status: "optimal", cost: truth.least });
      if (portfolio !== true) expect(portfolio).toContain(result.strategy);
    },
  );

  test("anneals, and a racer that anneals goes on from another's solution", async () => {
    const large = { seed: 5, depth: 40 };
    const { moves, cost } = await run(tree, large, { strategy: "beam", limit: { nodes: 20_000 } });
    const limit = { nodes: large.depth + 10 };
    const started = await runAtScale(TREE, large, { portfolio: ["anneal"], limit, start: moves });
    expect([started.cost, started.answer]).toEqual([cost, moves]);

    const board = new Board();
    const racer = (strategy) =>
      new Parts(tree.problem, large, "solve", { strategy }, ({ cost }) => found.push(cost)).race(
        board,
        strategy === "anneal",
      );
    const found = [];
    racer("beam").step(20_000);
    expect(board.pathTotal).toBe(found.splice(0).at(-1));
    racer("anneal").step(1);
    expect(found).toEqual([board.pathTotal]);
  });

  test("goes on when one strategy runs out of memory, and stops when all have", async () => {
    const large = { seed: 5, depth: 40 };
    const limit = { memoryMb: 0.5, nodes: 300_000 };
    const mixed = await runAtScale(TREE, large, { portfolio: ["astar", "dfs"], limit });
    expect(mixed).toMatchObject({ status: "stopped", reason: "nodes" });
    expect(mixed.bound).toBeLessThan(mixed.cost);
    expect(await runAtScale(TREE, large, { portfolio: ["astar"], limit })).toMatchObject({
      status: "stopped",
      reason: "memory",
    });
  });
});
