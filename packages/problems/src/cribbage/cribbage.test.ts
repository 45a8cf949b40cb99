import { InputError, run } from "backtrail";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fifteens } from "./fifteens.ts";
import cribbage from "./plugin.ts";
import { read } from "./read.ts";
import { svg } from "./render.ts";
import { verify } from "./verify.ts";

const DECK = read("deck");
const pointsOf = (card) => Math.min((DECK.indexOf(card) % 13) + 1, 10);

test.each([
  ["5S AH 9S 6H 5H", 3],
  ["5C 5D 5H 5S JC", 8],
  ["AS 2S 3S 4S 5S", 1],
  ["KS", 0],
])("%s has %i fifteens", async (hand, expected) => {
  expect(fifteens(hand.split(" "))).toHaveLength(expected);
  expect((await run(cribbage, read(hand))).solutions ?? []).toHaveLength(expected);
});

test("any hand gives the sets that trying every subset gives", () => {
  const property = fc.property(fc.shuffledSubarray(DECK, { maxLength: 10 }), (hand) => {
    const subsets = hand.reduce((sets, card) => sets.flatMap((set) => [set, [...set, card]]), [[]]);
    const expected = subsets.filter(
      (set) => set.reduce((sum, card) => sum + pointsOf(card), 0) === 15,
    );
    expect(fifteens(hand).map(String).sort()).toEqual(expected.map(String).sort());
  });
  fc.assert(property, { seed: 1 });
});

test("dp counts the whole deck", async () => {
  const ways = [1, ...Array(15).fill(0)];
  for (const points of DECK.map(pointsOf)) {
    for (let sum = 15; sum >= points; sum--) ways[sum] += ways[sum - points];
  }
  const result = await run(cribbage, DECK, { question: "count" });
  expect(result).toMatchObject({ strategy: "dp", count: BigInt(ways[15]) });
  expect(result.stats.states).toBeLessThanOrEqual(53 * 16);
});

test("cards are read in every spelling, and fifteens keeps the caller's", () => {
  expect(read("5S, 10h; TD\n5♣ q♥\ufe0f a♤")).toEqual(["5S", "10H", "10D", "5C", "QH", "AS"]);
  expect(fifteens(["5♠", "th"])).toEqual([["5♠", "th"]]);
});

test("a bad or repeated card is an error with its place", async () => {
  expect(() => read("10h\n5S TH")).toThrow(
    expect.objectContaining({ message: "the card 10H is given twice", line: 2, column: 4 }),
  );
  for (const card of ["5", "S", "5X", "11S", "1S", "5SS"]) {
    expect(() => read(card)).toThrow(`"${card}" is not a card`);
  }
  expect(() => fifteens(["5S", "5♠"])).toThrow("given twice");
  expect(() => fifteens([5, 10])).toThrow(InputError);
  await expect(run(cribbage, ["5S", "5s"])).rejects.toThrow("given twice");
});

test("verify refuses wrong sets", () => {
  const hand = ["5S", "KH", "9D"];
  expect(() => verify(hand, ["5S", "9D"])).toThrow("sums to 14");
  expect(() => verify(hand, ["5S", "5S", "5S"])).toThrow("used twice");
  expect(() => verify(hand, ["5S", "QH"])).toThrow("not in the hand");
});

test("the picture has a row a set, and stays small for the whole deck", () => {
  const hand = read("5S AH 9S 6H 5H");
  const rows = svg(fifteens(hand), hand).match(/<g transform="translate\(0 \d+\)">(<use [^>]*>)+/g);
  expect(rows.map((row) => row.split("<use").length - 1)).toEqual([3, 3, 2]);
  const picture = svg(fifteens(DECK), DECK);
  expect(picture).toContain("Showing the first 100 of");
  expect(picture.length).toBeLessThan(200_000);
});
