import { InputError, run, solve } from "backtrail";
import { describe, expect, test } from "vitest";
import { RULES, straightFrom } from "./hand.ts";
import { isStraight } from "./is-straight.ts";
import { bitmask, elimination, gaps } from "./methods.ts";
import straight, { problem } from "./plugin.ts";
import { read, split } from "./read.ts";
import { svg, text } from "./render.ts";
import { verify } from "./verify.ts";

/** Each multiset of ranks, with the number of hands of the 56-card deck that show it. */
function* hands(ranks = [], ways = 1) {
  const rank = ranks.length === 0 ? 0 : ranks.at(-1) + 1;
  if (ranks.length === 5) return yield { ranks, ways };
  for (let next = rank; next <= 13; next++) {
    for (let copies = 1; copies <= Math.min(4, 5 - ranks.length); copies++) {
      yield* hands([...ranks, ...Array(copies).fill(next)], ways * [1, 4, 6, 4, 1][copies]);
    }
  }
}

/** Tries every rank for every joker. */
function bruteForce(ranks, runs) {
  const joker = ranks.indexOf(0);
  if (joker < 0) return runs.has(ranks.toSorted((left, right) => left - right).join());
  for (let rank = 1; rank <= 13; rank++) {
    if (!ranks.includes(rank) && bruteForce(ranks.with(joker, rank), runs)) return true;
  }
  return false;
}

const LOW = Array.from({ length: 9 }, (_, start) =>
  [1, 2, 3, 4, 5].map((step) => start + step).join(),
);
const RUNS = {
  "ace-low": LOW,
  "ace-high": [...LOW, "1,10,11,12,13"],
  wrap: [...LOW, "1,10,11,12,13", "1,2,11,12,13", "1,2,3,12,13", "1,2,3,4,13"],
};

test.each([
  ["ace-low", 72_116],
  ["ace-high", 79_796],
  ["wrap", 99_892],
])("under %s all four ways agree on every hand, and %i are straights", (rule, expected) => {
  const runs = new Set(RUNS[rule]);
  const disagreements = [];
  let [all, straights] = [0, 0];
  for (const { ranks: sorted, ways } of hands()) {
    const ranks = [3, 0, 4, 2, 1].map((index) => sorted[index]);
    const truth = bruteForce(ranks, runs);
    const { answer } = solve(problem, { ranks, rule });
    if (answer) verify({ ranks, rule }, answer);
    const others = [elimination, gaps, bitmask].map((findStart) => {
      const start = findStart(ranks, rule);
      return JSON.stringify(start && straightFrom(start, ranks));
    });
    const agree = others.every((other) => other === JSON.stringify(answer));
    if (!agree || Boolean(answer) !== truth || isStraight(ranks, rule) !== truth) {
      disagreements.push(ranks);
    }
    all += ways;
    if (truth) straights += ways;
  }
  expect(disagreements).toEqual([]);
  expect([all, straights]).toEqual([3_819_816, expected]);
});

test.each(["auto", "elimination", "gaps", "bitmask"])("%s names the jokers", async (strategy) => {
  expect(await run(straight, read("A 3 joker joker 5", {}), { strategy })).toMatchObject({
    status: "solved",
    answer: { run: [1, 2, 3, 4, 5], jokers: [2, 4] },
  });
  expect(await run(straight, { ranks: [10, 11, 12, 13, 1] }, { strategy })).toMatchObject({
    status: "infeasible",
    reason: expect.stringContaining("ace-low"),
  });
});

test("what is no hand is no straight, and an input error for the plugin", async () => {
  const notHands = [
    [],
    [1, 2, 3, 4],
    [1, 2, 3, 4, 5, 0],
    [10, 11, 12, 13, 14],
    [-1, 1, 2, 3, 0],
    [0, 0, 0, 0, 0],
    [1.5, 2, 3, 4, 5],
    [NaN, 2, 3, 4, 5],
  ];
  for (const ranks of notHands) {
    for (const rule of RULES) expect(isStraight(ranks, rule)).toBe(false);
    await expect(run(straight, { ranks })).rejects.toThrow(InputError);
  }
  expect(() => isStraight([1, 2, 3, 4, 5], "high")).toThrow("ace-low, ace-high or wrap");
});

describe("reading", () => {
  test.each(["10 J Q K joker", "t, j, q, k, JOKER", "[10,11,12,13,0]", "10h jack Q♠ king 0"])(
    "%s",
    (typed) => {
      expect(read(typed, { rule: "wrap" })).toEqual({ ranks: [10, 11, 12, 13, 0], rule: "wrap" });
    },
  );

  test.each([
    ["1 2 3 4", "five cards, not 4"],
    ["1 2 3 4 14", '"14" is not a rank'],
    ["1 2 3 4 -1", '"-1" is not a rank'],
    ["0 0 0 joker 0", "only four jokers"],
  ])("%s is refused", (typed, message) => {
    expect(() => read(typed, {})).toThrow(message);
  });

  test("a file has a hand a line, or one hand over many lines", () => {
    expect(split("# two\n1 2 3 4 5\n\n2 3 4 5\n")).toEqual(["1 2 3 4 5", "2 3 4 5"]);
    expect(split("1 2 3 4\n1 2 3 4 5")).toHaveLength(2);
    expect(split("1\n2\n3\n4\n5")).toHaveLength(1);
  });
});

test("verify refuses wrong answers", () => {
  const hand = { ranks: [11, 12, 13, 1, 0], rule: "ace-high" };
  expect(() => verify(hand, { run: [11, 12, 13, 1, 2], jokers: [2] })).toThrow("not a straight");
  expect(() => verify(hand, { run: [10, 11, 12, 13, 1], jokers: [9] })).toThrow("do not make");
  expect(() => verify(hand, { run: [9, 10, 11, 12, 13], jokers: [9, 10] })).toThrow("do not make");
});

test("text and picture say what each joker stands for", () => {
  const hand = read("A 3 joker joker 5", {});
  const answers = [straightFrom(1, hand.ranks)];
  expect(text(answers)).toBe("A 2 3 4 5  (the jokers stand for 2, 4)");
  expect(svg(answers, hand).match(/as \w/g)).toEqual(["as 2", "as 4"]);
  expect(svg([], hand)).toContain("<title>No straight</title>");
});
