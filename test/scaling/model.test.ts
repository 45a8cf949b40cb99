// A module that exports a constraint model can import `backtrail/constraints` only from the build.
import { expect, test } from "vitest";
import { runAtScale } from "../../dist/node.js";
import { RULER, scratch } from "../../packages/node/src/fixtures/runs.ts";

test.each([
  [{ threads: 2 }, "dfs"],
  [{ portfolio: true, threads: 1 }, "learn"],
  [{ portfolio: true, threads: 3 }, "learn"],
])("with %j, %s finds the shortest Golomb ruler of 6 marks", async (options, strategy) => {
  expect(await runAtScale(RULER, 6, options)).toMatchObject({
    plugin: "ruler",
    status: "optimal",
    strategy,
    cost: 17,
  });
});

test("learn goes on from its checkpoint to the proof", async () => {
  const checkpoint = scratch("run.json");
  const first = await runAtScale(RULER, 8, { checkpoint, limit: { solutions: 2 } });
  expect(first).toMatchObject({ strategy: "learn", reason: "solutions" });
  const costs = [];
  const onImproved = ({ cost }) => costs.push(cost);
  expect(await runAtScale(RULER, 8, { checkpoint, onImproved })).toMatchObject({
    status: "optimal",
    strategy: "learn",
    cost: 34,
  });
  expect(costs[0]).toBeLessThan(first.cost);
});
