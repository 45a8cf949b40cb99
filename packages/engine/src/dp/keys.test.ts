import { describe, expect, test } from "vitest";
import { LimitError, memo, ProblemError, tabulate, traceback, UsageError } from "backtrail";

/** For each value, the number of the first call that it is remembered by. */
function classesOf(values, options = {}) {
  let calls = 0;
  const numbered = memo(() => calls++, options);
  return values.map((value) => numbered(value));
}

class Point {
  constructor(x) {
    this.x = x;
  }
}

describe.each([{}, { maxSize: 100 }])("arguments, with %o", (options) => {
  test("Sets and Maps count by what they hold, in any order", () => {
    const sets = [
      new Set([1, 2]),
      new Set([2, 1]),
      [1, 2],
      new Set([1, 2, 3]),
      new Set(),
      new Map(),
    ];
    expect(classesOf(sets, options)).toEqual([0, 0, 1, 2, 3, 4]);
    const entries = [
      ["a", [1]],
      ["bc", new Set([0.5, "x"])],
    ];
    const maps = [
      new Map(entries),
      new Map(entries.toReversed()),
      new Set(entries),
      new Map([["a", [1]]]),
    ];
    expect(classesOf(maps, options)).toEqual([0, 0, 1, 2]);
    expect(
      classesOf(
        [
          new Map([
            [1, 2],
            [3, 4],
          ]),
          new Map([
            [1, 4],
            [3, 2],
          ]),
        ],
        options,
      ),
    ).toEqual([0, 1]);
  });

  test("instances count by their class and properties", () => {
    const values = [
      new Point(1),
      new Point(1),
      { x: 1 },
      new Point(2),
      new Date(1),
      new Date(1),
      new Date(2),
    ];
    expect(classesOf(values, options)).toEqual([0, 0, 1, 2, 3, 3, 4]);
    expect(classesOf([1, "1", 1n, [1], "", "\0", NaN, NaN, 0, -0], options)).toEqual([
      0, 1, 2, 3, 4, 5, 6, 6, 7, 7,
    ]);
  });

  test("one that hides what it holds needs a key", () => {
    class Secret {
      #value = 1;
      read() {
        return this.#value;
      }
    }
    for (const value of [new Secret(), new WeakSet()])
      expect(() => classesOf([value], options)).toThrow(/give the memo a `key`/);
    expect(classesOf([/a/, /b/, /a/], options)).toEqual([0, 1, 0]);
    const key = (secret) => secret.read();
    expect(classesOf([new Secret(), new Secret()], { ...options, key })).toEqual([0, 0]);
  });

  test("an input is known by its identity, and each has its own values", () => {
    const sum = memo(
      (self, list, at) => (at === list.length ? 0 : +list[at] + self(list, at + 1)),
      {
        ...options,
        takesInput: true,
      },
    );
    const ones = Array(50_000).fill(1);
    expect([sum(ones, 0), sum([2, 3], 0), sum([4, 5], 0), sum("67", 0)]).toEqual([
      50_000, 5, 9, 13,
    ]);
  });
});

test("a key merges calls, and the body and traceback still get the arguments", () => {
  const steps = memo(
    (self, at, name) =>
      at === 0 ? 0 : self.choice(name, () => 1 + self(at - Math.sign(at), name)),
    { key: (at) => Math.abs(at) },
  );
  expect([steps(20_000, "in"), steps(-20_000, "out"), steps.stats.states]).toEqual([
    20_000, 20_000, 20_001,
  ]);
  expect([...traceback(steps, -2, "up")].map(({ args }) => args[0])).toEqual([-2, -1, 0]);
  expect(() => memo(() => 1, { key() {} })(1)).toThrow(/key returned undefined/);
});

describe("maxSize", () => {
  test("the value that has been unused for longest makes room", () => {
    expect(classesOf("abacab".split(""), { maxSize: 2 })).toEqual([0, 1, 0, 2, 0, 3]);
  });

  test.each([1, 2, 7, 50])("answers stay right with room for %i", (maxSize) => {
    const body = (self, n, k) => (k === 0 || k === n ? 1 : self(n - 1, k - 1) + self(n - 1, k));
    const choose = memo(body, { maxSize });
    expect([choose(14, 7), choose(10, 3), choose(14, 7)]).toEqual([3432, 120, 3432]);
    expect(choose.stats.states).toBe(maxSize);
  });

  test("two deep calls of one body do not evict each other for ever", () => {
    const chain = (self, side, n) => (n === 0 ? 0.5 : 1 + self(side, n - 1));
    const both = memo(
      (self, side, n) => (side ? chain(self, side, n) : self("a", n) + self("b", n)),
      {
        maxSize: 1,
        limit: { ms: 20_000 },
      },
    );
    expect([both("", 30_000), both.stats.states]).toEqual([60_001, 1]);
    const fibonacci = memo((self, n) => (n < 2 ? n : (self(n - 1) + self(n - 2)) % 1000), {
      maxSize: 3,
    });
    // The last three digits repeat after 1,500.
    expect(fibonacci(30_010)).toBe(55);
  });

  test("memory stays level, and limits, errors and cycles are met as ever", () => {
    const shout = memo((_, text) => text.toUpperCase(), { maxSize: 10, limit: { memoryMb: 0.1 } });
    for (let n = 0; n < 20_000; n++) shout(`word ${n}`);
    expect(shout.stats.states).toBe(10);
    const slow = memo((self, n) => (n < 2 ? n : self(n - 1) + self(n - 2)), {
      maxSize: 1,
      limit: { ms: 20 },
    });
    expect(() => slow(80)).toThrow(LimitError);
    expect(slow(10)).toBe(55);
    const failing = memo((self, n) => (n === 0 ? JSON.parse("{") : self(n - 1)), { maxSize: 2 });
    for (const n of [20_000, 3]) expect(() => failing(n)).toThrow(SyntaxError);
    expect(failing.stats.states).toBe(0);
    expect(() => memo((self, n) => self((n + 1) % 5), { maxSize: 1 })(0)).toThrow(/cycle/);
  });
});

test("options that cannot work are refused", () => {
  for (const options of [
    { maxSize: 0 },
    { key: "id" },
    { takesInput: 1 },
    { maxSize: 5, ranges: [5] },
  ])
    expect(() => memo(() => 1, options)).toThrow(UsageError);
  expect(() => tabulate(() => 1, { ranges: [2], maxSize: 1 })).toThrow(UsageError);
});

test("an async body is refused at its first call, and one in disguise when it is interrupted", () => {
  const body = async (self, n) => (n === 0 ? 0 : 1 + (await self(n - 1)));
  expect(() => memo(body)(1)).toThrow(ProblemError);
  expect(() => memo((self, n) => body(self, n))(50_000)).toThrow(/cannot be async/);
});
