import { readFileSync, writeFileSync } from "node:fs";
import { run } from "backtrail";
import { runAtScale } from "backtrail/node";
import { expect, test } from "vitest";
import { scratch, TREE, truthOf } from "../fixtures/runs.ts";
import tree from "../fixtures/tree.ts";

const small = { seed: 5, depth: 8 };
const large = { seed: 5, depth: 40 };
const storedIn = (file) => JSON.parse(readFileSync(file, "utf8"));

test.each([
  ...["auto", "anneal", "beam", "lds", "dfs", "keyed"].map((strategy) => ({ strategy })),
  { strategy: "dfs", shuffle: true },
  { start: [1, 0, 1] },
])("a checkpoint leaves the search by %j as it is", async (given) => {
  const options = { ...given, limit: { nodes: 5000 } };
  const checkpoint = scratch("run.json");
  const { answer, cost, bound } = await run(tree, large, options);
  expect(await runAtScale(TREE, large, { ...options, checkpoint })).toMatchObject({
    answer,
    cost,
    bound,
  });
  const { best, pending } = storedIn(checkpoint);
  expect([best.cost, pending[0].bound]).toEqual([cost, bound]);
});

test.each(["anneal", "lds"])(
  "the next sitting of %s starts from the stored solution",
  async (strategy) => {
    const [file, input] = [TREE, large];
    const options = { strategy, checkpoint: scratch("run.json") };
    // A first dive leaves both much to gain.
    const dive = { strategy: "lds", limit: { solutions: 1 } };
    const first = await runAtScale(file, input, { ...options, ...dive });
    const { answer, cost, moves } = first;
    expect(await runAtScale(file, input, { ...options, limit: { nodes: 1 } })).toMatchObject({
      answer,
      cost,
      moves,
    });
    expect(await runAtScale(file, input, { ...options, limit: { cost } })).toMatchObject({
      reason: "cost",
      cost,
    });
    const costs = [];
    const onImproved = (found) => costs.push(found.cost);
    const next = await runAtScale(file, input, { ...options, limit: { solutions: 1 }, onImproved });
    expect(costs).toEqual([next.cost]);
    expect(next.cost).toBeLessThan(cost);
  },
);

test("the best solution and bound outlast a change of strategy", async () => {
  const checkpoint = scratch("run.json");
  const sit = (options, nodes) =>
    runAtScale(TREE, large, { ...options, checkpoint, limit: { nodes } });
  const { bound } = await sit({ strategy: "astar" }, 2000);
  expect(bound).toBeGreaterThan(0);
  const { cost } = await sit({ strategy: "beam" }, 20_000);
  for (const options of [{ strategy: "dfs" }, { strategy: "anneal" }, { portfolio: ["lds"] }]) {
    const result = await sit(options, 50);
    expect(result.cost).toBe(cost);
    expect(result.bound).toBeGreaterThanOrEqual(bound);
  }
});

test("open subproblems outlast another strategy, and auto goes on with them", async () => {
  const checkpoint = scratch("run.json");
  const paths = () => storedIn(checkpoint).pending.map(({ path }) => path);
  await runAtScale(TREE, small, { strategy: "dfs", checkpoint, limit: { nodes: 40 } });
  const open = paths();
  await runAtScale(TREE, small, { strategy: "anneal", checkpoint, limit: { nodes: 40 } });
  expect(paths()).toEqual(open);
  expect(await runAtScale(TREE, small, { checkpoint })).toMatchObject({
    status: "optimal",
    strategy: "dfs",
    cost: truthOf(small).least,
  });
});

test("what a method's inner search finds is not taken for the method's own", async () => {
  const file = scratch("inner.ts");
  writeFileSync(
    file,
    `import tree from ${JSON.stringify(TREE)};
    function run(_, { options }) {
      options.onImproved({ answer: "of another problem", cost: 1 });
      options.onProgress({ strategy: "dfs", nodes: 1, ms: 1, bound: 1000 });
      return { status: "stopped", reason: "incomplete" };
    }
    export default { ...tree, methods: { inner: { questions: ["solve"], run } } };`,
  );
  const checkpoint = scratch("run.json");
  await runAtScale(file, small, { strategy: "inner", checkpoint });
  const { best, pending } = storedIn(checkpoint);
  expect([best, pending[0].bound]).toEqual([undefined, undefined]);
});

test("a method runs as usual, and proves a stored answer that it cannot beat", async () => {
  const order = { stock: [{ length: 10 }], pieces: [{ length: 4, quantity: 3 }] };
  const checkpoint = scratch("run.json");
  const optimal = { status: "optimal", strategy: "columns", cost: 2 };
  expect(await runAtScale("stock-cutting", order, { checkpoint })).toMatchObject(optimal);
  expect(await runAtScale("stock-cutting", order, { checkpoint })).toMatchObject(optimal);

  const file = scratch("late.ts");
  const { least, solutions } = truthOf(small);
  const best = JSON.stringify(solutions.find(({ cost }) => cost === least));
  writeFileSync(
    file,
    `import tree from ${JSON.stringify(TREE)};
    const method = (outcome) => ({ questions: ["solve"], run: () => ({ ...outcome, ...${best} }) });
    const methods = { guess: method({ status: "stopped", reason: "incomplete" }), prove: method({ status: "optimal" }) };
    export default { ...tree, methods };`,
  );
  const options = { checkpoint: scratch("run.json") };
  await runAtScale(file, small, { ...options, strategy: "guess" });
  expect(await runAtScale(file, small, { ...options, strategy: "prove" })).toMatchObject({
    status: "optimal",
    cost: least,
  });
});

test.each([{ strategy: "dfs" }, { threads: 1 }, { portfolio: ["anneal"] }])(
  "a sitting with %j keeps its solution's moves",
  async (options) => {
    const checkpoint = scratch("run.json");
    const limit = { nodes: 500 };
    const { answer, moves } = await runAtScale(TREE, large, { ...options, checkpoint, limit });
    expect(moves).toHaveLength(large.depth);
    expect(moves).toEqual(answer);
    expect(storedIn(checkpoint).best.moves).toBeDefined();
  },
);

test("a stored solution takes the place of an earlier result, as of its moves", async () => {
  const earlier = await run(tree, large, { strategy: "dfs", limit: { solutions: 1 } });
  const twice = async (start) => {
    const options = { start, checkpoint: scratch("run.json") };
    await runAtScale(TREE, large, { ...options, strategy: "beam", limit: { nodes: 5000 } });
    return runAtScale(TREE, large, {
      ...options,
      strategy: "dfs",
      limit: { solutions: 1, nodes: 5000 },
    });
  };
  const [byResult, byMoves] = [await twice(earlier), await twice(earlier.moves)];
  expect([byResult.cost, byResult.reason, byResult.stats.nodes]).toEqual([
    byMoves.cost,
    byMoves.reason,
    byMoves.stats.nodes,
  ]);
});
