import { check, formatCheck } from "backtrail";
import { expect, test } from "vitest";
import { catalog } from "#catalog";

// These need no luck with the examples, and little time.
const ALWAYS_TESTED = [
  "callbacks",
  "deterministic",
  "read-only",
  "data",
  "fields",
  "moves",
  "engine",
  "verify",
];

test.each(Object.keys(catalog))("%s keeps the laws", async (name) => {
  const { default: plugin } = await catalog[name]();
  const report = await check(plugin, { limit: { nodes: 1500 } });
  expect(report.ok, formatCheck(report)).toBe(true);
  const passed = report.laws.filter(({ status }) => status === "passed").map(({ law }) => law);
  expect(passed, formatCheck(report)).toEqual(expect.arrayContaining(ALWAYS_TESTED));
});
