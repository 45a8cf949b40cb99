import { expect, test } from "vitest";
import { summarise } from "./summary.ts";

const verdict = (strategy, nodes, rest) => ({ strategy, stats: { nodes, ms: 1 }, ...rest });

test("says how much less work one strategy did", () => {
  const found = { status: "complete", count: 8n };
  expect(summarise(verdict("dfs", 1500, found), verdict("dp", 60, found), ["dfs", "dp"])).toEqual({
    tone: "good",
    title: "The answers agree",
    detail: "dp visits 60 nodes; dfs visits 1,500, 25 times as many",
  });
});

test.each([
  [{ status: "complete", count: 8n }, { status: "complete", count: 9n }, "The answers differ"],
  [{ status: "optimal", cost: 3 }, { status: "optimal", cost: 4 }, "The answers differ"],
  [{ status: "solved" }, { status: "infeasible" }, "The answers differ"],
  [{ status: "optimal", cost: 0.3 }, { status: "optimal", cost: 0.1 + 0.2 }, "The answers agree"],
  [{ status: "optimal", cost: 3 }, { status: "stopped", cost: 4 }, "Stopped"],
])("%o against %o", (one, other, title) => {
  expect(summarise(verdict("dfs", 1, one), verdict("dp", 1, other), []).title).toBe(title);
});
