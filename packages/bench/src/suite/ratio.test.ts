import { expect, test } from "vitest";
import { judge } from "./outcome.ts";
import { runRatio } from "./ratio.ts";

const tiny = { size: "tiny", pick: (value) => value };
const runPair = (pair) =>
  runRatio({ kind: "ratio", name: "pair", against: "other", setup: () => pair }, tiny);

test("a wrong answer on either side fails the case", async () => {
  await expect(runPair({ subject: async () => 91n, baseline: () => 92 })).rejects.toThrow(
    "subject gave 91n",
  );
  await expect(runPair({ subject: () => 1, baseline: () => 1, expected: 2 })).rejects.toThrow(
    "baseline gave 1",
  );
  await expect(runPair({ subject() {}, baseline() {} })).rejects.toThrow("no answer");
  await expect(runPair({ subject: () => 92n, baseline: () => 92 })).resolves.toMatchObject({
    rounds: 1,
  });
});

test("a target is met up to and including its figure", () => {
  const verdicts = (target) => [1.4, 1.5, 1.6].map((value) => judge(value, target, "×").verdict);
  expect(verdicts({ atMost: 1.5 })).toEqual(["met", "met", "missed"]);
  expect(verdicts({ atLeast: 1.5 })).toEqual(["missed", "met", "met"]);
});
