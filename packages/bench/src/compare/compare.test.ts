import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compare, formatComparison, saveBaseline } from "backtrail/bench";
import { afterAll, describe, expect, test } from "vitest";

const coins = new URL("fixtures/coins.ts", import.meta.url);
const version1 = fileURLToPath(new URL("fixtures/baseline-1.json", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "compare-"));
afterAll(() => rmSync(folder, { recursive: true }));

const byStrategy = ({ rows }) => Object.fromEntries(rows.map((row) => [row.strategy, row]));

describe.concurrent("compare", () => {
  test("a wrong answer, a throw, a crash and an endless loop each get their own row", async () => {
    const strategies = [
      "greedy",
      "invalid",
      "throws",
      "exits",
      "spins",
      "waits",
      "picky",
      "bfs",
      "dfs",
      "table",
    ];
    const comparison = await compare(coins, [{ input: 6 }], {
      strategies,
      repeats: 1,
      limit: { ms: 300 },
    });
    expect(byStrategy(comparison)).toMatchObject({
      greedy: { cost: 3, disagreement: "called 3 optimal, but dfs found 2" },
      invalid: { status: "error", reason: expect.stringContaining("pays 2") },
      throws: {
        status: "error",
        reason: expect.stringMatching(/out of <b>ideas<\/b>.*coins\.ts:49/),
      },
      exits: { status: "error", reason: "its process exited with code 7" },
      spins: { status: "killed", reason: "did not stop at the time limit of 300 ms" },
      waits: { status: "killed" },
      picky: { status: "skipped", reason: expect.stringContaining("only for amounts of 0") },
      bfs: { status: "skipped", reason: expect.stringContaining("objective") },
      dfs: { status: "optimal", cost: 2, rank: expect.any(Number) },
      table: { status: "optimal", cost: 2, rank: expect.any(Number) },
    });
    expect(comparison.ok).toBe(false);
    expect(formatComparison(comparison)).toContain("FAULT  greedy on 6: called 3 optimal");
  });

  test("a method that fills the memory is ended", async () => {
    const limit = { memoryMb: 1, ms: 30_000 };
    const { rows } = await compare(coins, [{ input: 6 }], { strategies: ["hoards"], limit });
    expect(rows).toMatchObject([{ status: "killed", reason: "ran out of memory" }]);
  });

  test("contestants take turns, and their timings are checked too", async () => {
    const turns = [];
    const comparison = await compare(coins, [{ input: 6 }], {
      strategies: ["dp", "awaited", "fickle"],
      repeats: 3,
      onProgress: ({ strategy }) => turns.push(strategy),
    });
    expect(turns.slice(0, 10).join(" ")).toBe(
      "dp awaited fickle fickle awaited dp dp awaited awaited dp",
    );
    const { dp, awaited, fickle } = byStrategy(comparison);
    for (const row of [dp, awaited]) {
      expect(row.margin).toBeGreaterThan(0);
      expect(row.ratio).toBeCloseTo(row.ms / Math.min(dp.ms, awaited.ms));
      expect(row.peakBytes).toBeGreaterThan(2 ** 20);
    }
    expect(fickle.disagreement).toBe("run again, it gave a cost of 3, after a cost of 2 at first");
  });

  // 6 is 1+1+1+1+1+1, 3+3, three orders of 4+1+1 and four of 3+1+1+1.
  test.for([
    [{ question: "count" }, { count: 9n }],
    [{ question: "all" }, { count: 9n }],
    [{ question: "sample", n: 2 }, { status: "complete" }],
    [{ question: "best", n: 3 }, { costs: [2, 3, 3] }],
  ])("asks %j", async ([options, expected]) => {
    const { rows, ok } = await compare(coins, [{ input: 6 }], {
      ...options,
      strategies: ["auto"],
      repeats: 2,
    });
    expect(rows).toMatchObject([{ ...expected, rank: 1 }]);
    expect(ok).toBe(true);
  });

  test("a stopped run keeps its best cost and its history", async () => {
    const { rows } = await compare(coins, [{ input: 400, optimum: 100 }], {
      strategies: ["dfs"],
      limit: { nodes: 5000 },
    });
    expect(rows).toMatchObject([
      { status: "stopped", reason: "nodes", cost: 100, history: [{ cost: 100 }] },
    ]);
    expect([rows[0].rank, rows[0].ratio]).toEqual([1, undefined]);
  });

  test("a mistake in the call is refused before anything runs", async () => {
    const six = [{ input: 6 }];
    await expect(compare(coins, six, { strategies: ["tabel"] })).rejects.toThrow(
      'did you mean "table"',
    );
    await expect(compare(coins, six, { repeat: 1 })).rejects.toThrow('did you mean "repeats"');
    await expect(compare(coins, six, { limit: { ms: 0 } })).rejects.toThrow("limit.ms");
    await expect(compare(coins, [6])).rejects.toThrow("{ input }");
    await expect(compare({}, six)).rejects.toThrow("a plugin's file");
    await expect(compare(coins, [...six, { input: -1, name: "debt" }])).rejects.toThrow(/^debt: /);
  });
});

describe.concurrent("a baseline", () => {
  const against = (baseline, input = 6) =>
    compare(coins, [{ input, name: "6" }], { strategies: ["dfs"], repeats: 1, baseline });
  const altered = (name, change) => {
    writeFileSync(join(folder, name), change(readFileSync(version1, "utf8")));
    return join(folder, name);
  };

  test("of format 1 opens, and what is saved today opens as well", async () => {
    const first = await against(version1);
    const { nodes } = first.rows[0];
    expect(first.rows[0].baseline).toMatchObject({ cost: 2, ms: 0.0125, nodes: 1000 });
    expect(formatComparison(first)).toContain(`-${(100 - nodes / 10).toFixed(1)}%`);
    await saveBaseline(join(folder, "saved.json"), first);
    expect((await against(join(folder, "saved.json"))).rows[0].baseline.nodes).toBe(nodes);
  });

  test("is matched by the input itself, and not by its name", async () => {
    expect((await against(version1, 7)).rows[0].baseline).toBeUndefined();
  });

  test("with another answer is a disagreement", async () => {
    const { rows } = await against(
      altered("cost.json", (text) => text.replace('"cost": 2', '"cost": 1')),
    );
    expect(rows[0].disagreement).toBe("gave a cost of 2, but a cost of 1 in the baseline");
  });

  test.for([
    ["newer Backtrail", (text) => text.replace('"version": 1', '"version": 2')],
    ["not complete JSON", (text) => text.slice(0, 150)],
    ["not a saved baseline", () => '{"rows":[]}'],
    ["rows.0.ms is missing or wrong", (text) => text.replace("0.0125", '"fast"')],
    ['for "count coins", not', (text) => text.replace("solve", "count")],
  ])("is refused: %s", async ([message, change]) => {
    const file = altered(message.replace(/\W/g, ""), change);
    await expect(against(file)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining(message),
    });
  });
});
