import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { UsageError } from "../contract/errors.ts";
import { allowCompiling } from "../support/compile.ts";
import { memo, tabulate, traceback } from "./index.ts";

const choices = (...call) => [...traceback(...call)].flatMap((step) => step.choice ?? []);

describe.each([true, false])("compiling %s", (compiling) => {
  beforeEach(() => allowCompiling(compiling));
  afterEach(() => allowCompiling(true));

  test("the items of a knapsack fit, and add up to the brute-force optimum", () => {
    const item = fc.record({ weight: fc.nat(6), profit: fc.nat(9) });
    const total = (list, field) => list.reduce((sum, each) => sum + each[field], 0);
    const recovers = (items, capacity) => {
      const body = (self, n, room) => {
        if (n === 0) return 0;
        const { weight, profit } = items[n - 1];
        const skip = self.choice(undefined, () => self(n - 1, room));
        if (weight > room) return skip;
        return Math.max(
          skip,
          self.choice(items[n - 1], () => self(n - 1, room - weight) + profit),
        );
      };
      const subsets = items.reduce(
        (all, each) => all.flatMap((set) => [set, [...set, each]]),
        [[]],
      );
      const fitting = subsets.filter((set) => total(set, "weight") <= capacity);
      const ranges = [items.length + 1, capacity + 1];
      for (const table of [memo(body), memo(body, { ranges }), tabulate(body, { ranges })]) {
        const taken = choices(table, items.length, capacity);
        expect(total(taken, "weight")).toBeLessThanOrEqual(capacity);
        expect(total(taken, "profit")).toBe(
          Math.max(...fitting.map((set) => total(set, "profit"))),
        );
      }
    };
    fc.assert(fc.property(fc.array(item, { maxLength: 7 }), fc.nat(15), recovers), {
      seed: 5,
      numRuns: 60,
    });
  });

  test("a choice with several parts gives a tree, in which a repeated part is repeated", () => {
    const prices = [0, 1, 5, 6, 9];
    const rod = memo((self, length) => {
      let best = self.choice("sell", () => prices[length]);
      for (let cut = 1; cut < length; cut++) {
        best = Math.max(
          best,
          self.choice(cut, () => self(cut) + self(length - cut)),
        );
      }
      return best;
    });
    const root = traceback(rod, 4);
    expect(root).toMatchObject({ args: [4], value: 10, choice: 2 });
    expect(root.parts.map((part) => [part.args, part.value, part.parts])).toEqual([
      [[2], 5, []],
      [[2], 5, []],
    ]);
    expect(choices(rod, 4)).toEqual([2, "sell", "sell"]);
  });

  test("a case with no choice may pass on the value of one call", () => {
    const [weights, profits] = [
      [3, 9, 2],
      [4, 50, 3],
    ];
    const best = memo((self, item, room) => {
      if (item === 3) return 0;
      if (weights[item] > room) return self(item + 1, room);
      return Math.max(
        self.choice("skip", () => self(item + 1, room)),
        self.choice(item, () => self(item + 1, room - weights[item]) + profits[item]),
      );
    });
    expect([...traceback(best, 0, 5)].map((step) => step.choice)).toEqual([
      0,
      undefined,
      2,
      undefined,
    ]);
    for (const slip of [
      (self) => self(0) + 1,
      (self) => self(0) * 2,
      (self) => Math.max(self(0), self(-1)),
      (self) =>
        Math.max(
          self(0),
          self.choice("stop", () => 0),
        ),
    ]) {
      const wrong = memo((self, n) => (n > 0 ? slip(self) : 0));
      expect(() => traceback(wrong, 1)).toThrow("calls self(0) outside a choice");
    }
  });

  test("a long path needs no deep stack", () => {
    const coins = memo((self, sum) => {
      if (sum === 0) return 0;
      const fitting = [1, 3, 4].filter((coin) => coin <= sum);
      return Math.min(...fitting.map((coin) => self.choice(coin, () => coins(sum - coin) + 1)));
    });
    expect(choices(coins, 6)).toEqual([3, 3]);
    expect(choices(coins, 40_002)).toHaveLength(10_001);
  });

  test("values may be booleans or bigints, and a default may win", () => {
    const wins = memo((self, heap) =>
      [1, 2, 3].some((take) => take <= heap && self.choice(take, () => !self(heap - take))),
    );
    expect(traceback(wins, 10).choice).toBe(2);
    const gains = [2n, -9n, 3n, 4n];
    const suffix = memo((self, end) => {
      const longer = end === 0 ? 0n : self.choice(end - 1, () => self(end - 1) + gains[end - 1]);
      return longer > 0n ? longer : 0n;
    });
    expect(choices(suffix, 4)).toEqual([3, 2]);
  });

  test("a body that hides which choice won is an error, never a wrong path", () => {
    const after = (rest) => memo((self, n) => (n === 0 ? 0 : rest(self)));
    expect(() =>
      traceback(
        after((self) => self(0) + 1),
        1,
      ),
    ).toThrow("calls self(0) outside a choice");
    const nested = after((self) => self.choice("a", () => self.choice("b", () => 1)));
    expect(() => traceback(nested, 1)).toThrow("a choice inside a choice");
    for (const rest of [
      (self) =>
        1 +
        Math.min(
          self.choice("a", () => 3),
          self.choice("b", () => 4),
        ),
      (self) =>
        1 +
        Math.min(
          self.choice("a", () => 3),
          self.choice("b", () => 9),
        ),
      (self) =>
        Math.min(
          self.choice("a", () => 3) + 1,
          self.choice("b", () => 3),
        ),
      (self) => self.choice("a", () => 3) + self.choice("b", () => 4),
      (self) => !self.choice("a", () => true),
    ]) {
      const table = after(rest);
      expect(() => traceback(table, 1)).toThrow("do all arithmetic inside each self.choice");
      expect(table(0)).toBe(0);
    }
    expect(() => traceback((n) => n, 1)).toThrow(UsageError);
  });
});
