import { formatComparison } from "backtrail/bench";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { hasChromium, launchChromium } from "../../../../test/support/chromium.ts";
import { solvedAgainstTime, timeAgainstSize } from "./plots.ts";

const markup = '</script><b id="bold">"a", b</b>';
const formula = "=1+1";
const history = [
  { ms: 1, cost: 9 },
  { ms: 2, cost: -5, bound: -8 },
  { ms: 4, cost: -5, bound: -5 },
];
const comparison = {
  plugin: markup,
  question: "solve",
  machine: "a machine",
  limit: { ms: 5000 },
  inputs: [
    { name: markup, size: 1 },
    { name: formula, size: 2 },
  ],
  rows: [
    {
      input: markup,
      strategy: markup,
      status: "optimal",
      cost: -5,
      ms: 4,
      rank: 1,
      ratio: 1,
      history,
    },
    { input: markup, strategy: "dfs", status: "error", reason: `${markup}\u001b[2J` },
    {
      input: formula,
      strategy: "dfs",
      status: "complete",
      count: 2n ** 70n,
      ms: 3,
      rank: 1,
      ratio: 1,
    },
    { input: formula, strategy: markup, status: "stopped", reason: "time", ms: 5000 },
  ],
  ok: false,
  aborted: false,
};

test("JSON keeps counts exact", () => {
  expect(JSON.parse(formatComparison(comparison, "json")).rows[2].count).toBe(
    "1180591620717411303424",
  );
});

test("CSV keeps text as text and numbers as numbers", () => {
  expect(parse(formatComparison(comparison, "csv"), { columns: true })).toMatchObject([
    { input: markup, cost: "-5" },
    { status: "error" },
    { input: "'=1+1", size: "2", count: "1180591620717411303424" },
    { status: "stopped" },
  ]);
});

test("text carries no control codes", () => {
  expect(formatComparison(comparison)).not.toContain("\u001b");
});

function linesOf(rows) {
  const full = rows.map((row) => ({ input: "one", status: "complete", ...row }));
  const text = formatComparison({ ...comparison, inputs: [{ name: "one" }], rows: full });
  return text.split("\n").filter((line) => line.includes("complete"));
}

test("a tie shows in the rank, not beside the ratio to the fastest", () => {
  const lines = linesOf([
    { strategy: "astar", ms: 1, margin: 0.1, rank: 1, ratio: 1 },
    { strategy: "dp", ms: 765, margin: 0.5, rank: 2, ratio: 765, tied: true },
    { strategy: "dfs", ms: 900, margin: 0.5, rank: 2, ratio: 900, tied: true },
  ]);
  expect(lines.map((line) => line.trim().split(" ")[0])).toEqual(["1", "=2", "=2"]);
  expect(lines.join()).not.toContain("tied");
});

test.each([
  [0.01, undefined, "was timed once"],
  [undefined, 0.01, "now timed once"],
  [undefined, undefined, "-50.0%"],
  [0.01, 0.01, "-50.0%"],
  [0.5, 0.5, "-50.0% (within margins)"],
])("a margin of %s against a baseline's of %s shows as %s", (margin, before, shown) => {
  const baseline = { status: "complete", ms: 2, margin: before };
  const [line] = linesOf([{ strategy: "dfs", ms: 1, margin, baseline }]);
  expect(line.split(/ {2,}/).at(-1)).toBe(shown);
});

test("only finished rows are plotted as solved", () => {
  expect(
    timeAgainstSize(comparison).series.map(({ points }) => points.map(([size]) => size)),
  ).toEqual([[1], [2]]);
  expect(solvedAgainstTime(comparison).series.map(({ points }) => points.at(-1)[1])).toEqual([
    1, 1,
  ]);
});

describe.runIf(hasChromium("the tests of the comparison page"))("in a browser", () => {
  test("the page draws its three plots, fetches nothing and keeps text as text", async () => {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      const troubles = [];
      page.on("pageerror", (error) => troubles.push(error.message));
      page.on("request", (request) => troubles.push(request.url()));
      await page.setContent(formatComparison(comparison, "html"));
      await page.waitForFunction(() => document.querySelectorAll("figure canvas").length === 3);
      expect(await page.locator("#bold").count()).toBe(0);
      expect(await page.locator(".u-label").allTextContents()).toContain(`${markup} bound`);
      expect(await page.title()).toContain(markup);
      expect(troubles).toEqual([]);
    } finally {
      await browser.close();
    }
  });
});
