import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { backtrail, start } from "../../packages/cli/src/fixtures/command.ts";
import { RULER, scratch, TREE, truthOf } from "../../packages/node/src/fixtures/runs.ts";

const countIn = (file) =>
  existsSync(file) ? Number(JSON.parse(readFileSync(file, "utf8")).count) : 0;
const PATIENCE = { timeout: 30_000, interval: 5 };

test("a count survives kill -9 at random moments, on any number of threads", async () => {
  const input = { seed: 5, depth: 10, pauseMs: 0.1 };
  const file = scratch("run.json");
  const args = ["count", TREE, JSON.stringify(input), "--checkpoint", file, "--json"];
  const rounds = fc.sample(fc.tuple(fc.nat(3), fc.integer({ min: 0, max: 300 })), {
    seed: 8,
    numRuns: 8,
  });
  const counts = [];
  for (const [threads, ms] of rounds) {
    const before = countIn(file);
    const { child, done } = start([...args, ...(threads ? ["--threads", String(threads)] : [])]);
    await vi.waitUntil(() => countIn(file) > before || child.exitCode !== null, PATIENCE);
    await sleep(ms);
    child.kill("SIGKILL");
    if ((await done).signal === "SIGKILL") counts.push(countIn(file));
  }
  const { count } = truthOf(input);
  expect(new Set(counts.filter((saved) => saved < count)).size).toBeGreaterThanOrEqual(3);
  const { stdout } = await backtrail([...args, "--threads", "8"]);
  expect(JSON.parse(stdout)).toMatchObject({ status: "complete", count: String(count) });
});

test.each([
  ["anneal", TREE, { seed: 5, depth: 200 }],
  ["learn", RULER, 14],
])("the best solution of %s survives kill -9", async (strategy, model, input) => {
  const [file, plugin] = [scratch("run.json"), scratch("plugin.ts")];
  writeFileSync(
    plugin,
    `import model from ${JSON.stringify(model)};
    const input = { "~standard": { validate: (value) => ({ value }) } };
    export default { name: "long", summary: "", input, problem: model.problem ?? model, verify() {} };`,
  );
  const args = [
    "solve",
    plugin,
    JSON.stringify(input),
    "--strategy",
    strategy,
    "--checkpoint",
    file,
    "--json",
  ];
  const saved = () => existsSync(file) && JSON.parse(readFileSync(file, "utf8")).best;
  const { child, done } = start([...args, "--time-limit", "600"]);
  await vi.waitUntil(saved, PATIENCE);
  child.kill("SIGKILL");
  expect((await done).signal).toBe("SIGKILL");
  const { cost } = saved();
  const { stdout } = await backtrail([...args, "--node-limit", "1"]);
  expect(JSON.parse(stdout)).toMatchObject({ status: "stopped", strategy, cost });
});

test.each([
  ["SIGINT", []],
  ["SIGTERM", ["--threads", "2"]],
])("%s saves all that was counted", async (signal, flags) => {
  const file = scratch("run.json");
  const { child, done } = start([
    "count",
    "queens",
    "20",
    "--checkpoint",
    file,
    "--json",
    ...flags,
  ]);
  await vi.waitUntil(() => countIn(file) > 0, PATIENCE);
  await sleep(700);
  child.kill(signal);
  const { code, stdout, stderr } = await done;
  expect(code).toBe(3);
  expect(stderr).toContain(`saved in ${file}`);
  expect(JSON.parse(stdout)).toMatchObject({ reason: "aborted", atLeast: String(countIn(file)) });
});

test("the command races the strategies that it is given", async () => {
  const input = { seed: 5, depth: 8 };
  const { stdout } = await backtrail([
    "solve",
    TREE,
    JSON.stringify(input),
    "--portfolio",
    "--strategy",
    "beam,lds",
    "--json",
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    status: "optimal",
    cost: truthOf(input).least,
    strategy: expect.stringMatching(/^(beam|lds)$/),
  });
});
