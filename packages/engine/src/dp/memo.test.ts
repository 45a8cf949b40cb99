import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { LimitError, ProblemError, UsageError } from "../contract/errors.ts";
import { allowCompiling } from "../support/compile.ts";
import { memo, tabulate } from "./index.ts";

const RUNS = { seed: 3, numRuns: 60 };
const plain = (body) => {
  const self = (...args) => body(self, ...args);
  return self;
};
const NUMBERS = [0, -0, 1, -1, 2 ** 31 - 1, 2 ** 31, 2 ** 53, 0.5, NaN, Infinity, -Infinity];
const LOWEST = Array.from({ length: 18 }, (_, code) => -(2 ** 31) + code);
const OTHERS = [undefined, null, true, false, "", "text", 5n, Symbol.iterator, [1], {}, Math.max];
const VALUES = [...NUMBERS, ...LOWEST, ...OTHERS];

describe.each([true, false])("compiling %s", (compiling) => {
  beforeEach(() => allowCompiling(compiling));
  afterEach(() => allowCompiling(true));

  test("memo, tabulate and plain recursion agree on longest common subsequences", () => {
    const word = fc.string({ unit: fc.constantFrom("a", "b", "c"), maxLength: 8 });
    const agree = (a, b) => {
      const body = (self, i, j) => {
        if (i === 0 || j === 0) return 0;
        if (a[i - 1] === b[j - 1]) return self(i - 1, j - 1) + 1;
        return Math.max(self(i - 1, j), self(i, j - 1));
      };
      const ranges = [a.length + 1, b.length + 1];
      for (const way of [memo(body), memo(body, { ranges }), tabulate(body, { ranges })]) {
        expect(way(a.length, b.length)).toBe(plain(body)(a.length, b.length));
      }
    };
    fc.assert(fc.property(word, word, agree), RUNS);
  });

  test("they agree in one to six dimensions, in any order of filling, on integers and floats", () => {
    const axis = fc.record({ size: fc.integer({ min: 1, max: 3 }), down: fc.boolean() });
    const agree = (axes, scale) => {
      const body = (self, ...args) =>
        axes.reduce((sum, { size, down }, place) => {
          const before = args[place] + (down ? 1 : -1);
          if (before < 0 || before === size) return sum + args[place];
          return sum + scale * (place + 1) * self(...args.with(place, before));
        }, 1);
      const ranges = axes.map(({ size }) => size);
      const order = axes.map(({ down }) => (down ? "down" : "up"));
      const last = axes.map(({ size, down }) => (down ? 0 : size - 1));
      const expected = plain(body)(...last);
      for (const way of [memo(body), memo(body, { ranges }), tabulate(body, { ranges, order })]) {
        expect(way(...last)).toBe(expected);
        expect(way.stats.states).toBe(ranges.reduce((product, size) => product * size));
      }
    };
    const axes = fc.array(axis, { minLength: 1, maxLength: 6 });
    fc.assert(fc.property(axes, fc.constantFrom(1, -3, 0.25), agree), RUNS);
  });

  test("integer calls are told apart whether they lie close together or far apart", () => {
    const integer = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.integer());
    const calls = fc.array(fc.array(integer, { minLength: 1, maxLength: 4 }), { size: "large" });
    const agree = (lists, memoryMb) => {
      let runs = 0;
      const body = (_, ...args) => {
        runs++;
        return args.join();
      };
      const text = memo(body, { limit: { memoryMb } });
      for (const args of [...lists, ...lists]) expect(text(...args)).toBe(args.join());
      expect(runs).toBe(new Set(lists.map(String)).size);
    };
    fc.assert(fc.property(calls, fc.constantFrom(1, 2048), agree), { ...RUNS, numRuns: 20 });
  });

  test("neighbouring calls share their keys, and scattered ones waste few cells", () => {
    const bytesEach = (step) => {
      const size = memo((_, i, j) => i + j);
      for (let at = 0; at < 250_000; at++) size(step * (at % 500), step * Math.floor(at / 500));
      return size.stats.bytes / size.stats.states;
    };
    expect(bytesEach(1)).toBeLessThan(8);
    expect(bytesEach(1000)).toBeLessThan(30);
  });

  test("any value is kept as it is, and computed once", () => {
    const ranges = [VALUES.length + 1];
    for (const [make, options] of [[memo], [memo, { ranges }], [tabulate, { ranges }]]) {
      let runs = 0;
      const pick = make((self, index) => {
        runs++;
        return index < VALUES.length ? VALUES[index] : VALUES.map((_, each) => self(each));
      }, options);
      pick(VALUES.length).forEach((value, index) => expect(value).toBe(VALUES[index]));
      VALUES.forEach((value, index) => expect(pick(index)).toBe(value));
      expect(runs).toBe(VALUES.length + 1);
    }
  });

  test("calls that differ have different keys", () => {
    // prettier-ignore
    const calls = [
      [], [undefined], [null], [0], [0, 0], [0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0, 0], [0, undefined],
      [1], ["1"], [1n], [true], ["true"], [[1]], [[[1]]], [{ 0: 1 }], [Uint32Array.of(1)], [1.5],
      [2 ** 32 + 1], [2n ** 64n + 1n], [2n ** 128n + 1n], [-1n], [2n ** 64n - 1n], [NaN], [Infinity],
      ["a,b", "c"], ["a", "b,c"], [[1, 2], 3], [[1], 2, 3], [[], []], [[[]]], [[]], [{}], [""],
      [{ a: 1 }], [{ b: 1 }], [{ a: undefined }], [{ a: { b: 1 } }], [{ a: {}, b: 1 }], [false],
      ...Array.from({ length: 14 }, (_, tag) => [[-(2 ** 31) + tag]]), [[false]], [[NaN]],
    ];
    let serial = 0;
    const numbered = memo(() => serial++);
    const expected = calls.map((_, index) => index);
    expect(calls.map((args) => numbered(...args))).toEqual(expected);
    expect(structuredClone(calls).map((args) => numbered(...args))).toEqual(expected);
    expect([numbered(-0), numbered({ b: 1, a: {} })]).toEqual([
      numbered(0),
      numbered({ a: {}, b: 1 }),
    ]);
  });

  test("keys survive the growth of their tables", () => {
    const numbers = fc.oneof(fc.integer(), fc.nat(40), fc.double({ noNaN: true }), fc.bigInt());
    const calls = fc.array(fc.array(numbers, { maxLength: 5 }), { minLength: 400, maxLength: 400 });
    const text = (args) => args.map((value) => `${typeof value} ${value}`).join();
    const keeps = (list) => {
      const named = memo((_, ...args) => text(args));
      for (const args of [...list, ...list]) expect(named(...args)).toBe(text(args));
      expect(named.stats.states).toBe(new Set(list.map(text)).size);
    };
    fc.assert(fc.property(calls, keeps), { ...RUNS, numRuns: 5 });
  });

  test("an array is keyed by what it held at the call", () => {
    const sum = memo((_, list) => list.reduce((a, b) => a + b));
    const list = [1, 2];
    expect(sum(list)).toBe(3);
    list.push(4);
    expect(sum(list)).toBe(7);
  });

  test("an argument that has no value to key on is an error", () => {
    const loop = [];
    loop.push(loop);
    const any = memo(() => 1);
    for (const value of [() => 1, Symbol("s"), [new WeakMap()], { [Symbol()]: 1 }]) {
      expect(() => any(1, value)).toThrow(/^self\(1, .*\) cannot be keyed by value/);
    }
    expect(() => any(loop)).toThrow(/contains itself/);
    expect(any.stats.states).toBe(0);
  });

  test("an argument outside its range is an error, never a neighbouring cell", () => {
    for (const ranges of [[3], [3, 3], [3, 3, 3], [3, 3, 3, 3]]) {
      for (const table of [memo(() => 1, { ranges }), tabulate(() => 1, { ranges })]) {
        const inside = ranges.map(() => 1);
        for (const place of ranges.keys()) {
          for (const wrong of [
            -1,
            3,
            0.5,
            "1",
            1n,
            true,
            NaN,
            undefined,
            2 ** 31 - 1,
            2 ** 32 + 1,
          ]) {
            expect(() => table(...inside.with(place, wrong))).toThrow(
              `lies outside ranges: argument ${place + 1}`,
            );
          }
        }
        expect(() => table(...inside, 0)).toThrow("one argument for each of the ranges");
        expect(() => table(...inside.slice(1))).toThrow(ProblemError);
      }
    }
  });

  test("tabulate refuses to read a cell that is not yet filled", () => {
    const suffix = (self, i) => (i === 3 ? 0 : self(i + 1) + 1);
    expect(() => tabulate(suffix, { ranges: [4] })).toThrow(
      "self(1) was read before it was filled",
    );
    expect(() => tabulate((self, i) => self(i), { ranges: [4] })).toThrow(ProblemError);
    expect(tabulate(suffix, { ranges: [4], order: ["down"] })(0)).toBe(3);
  });

  test("tabulate fills long rows either way", () => {
    const sum = (self, i, j) => (j === 4999 ? i : self(i, j + 1) + 1);
    expect(tabulate(sum, { ranges: [2, 5000], order: ["up", "down"] })(1, 0)).toBe(5000);
    expect(tabulate((self, i) => (i ? self(i - 1) + 2 : 0), { ranges: [5000] })(4999)).toBe(9998);
  });

  test("clear forgets every value", () => {
    for (const [make, options] of [[memo], [memo, { ranges: [9] }], [tabulate, { ranges: [9] }]]) {
      let base = 2;
      const power = make((self, n) => (n === 0 ? 1 : base * self(n - 1)), options);
      expect([power(8), power.stats.states]).toEqual([256, 9]);
      expect(power.stats.bytes).toBeGreaterThanOrEqual(36);
      base = 0.5;
      power.clear();
      expect(power.stats.states).toBe(0);
      expect([power(8), power.stats.states]).toEqual([1 / 256, 9]);
    }
    const suicidal = memo(() => suicidal.clear());
    expect(() => suicidal(1)).toThrow(UsageError);
  });

  test("memos made at one place keep their own values, even inside one another", () => {
    const chain = (step, below) =>
      memo((self, n) => (n === 0 ? (below?.(5) ?? 0) : self(n - 1) + step));
    const ones = chain(1);
    const tens = chain(10, ones);
    expect([ones(2), tens(3), ones(7), tens(4), chain(100, tens)(1)]).toEqual([2, 35, 7, 45, 155]);
  });

  test("a value may call self later", () => {
    const lazy = (step) => memo((self, n) => () => (n === 0 ? 0 : self(n - 1)() + step));
    const [ones, tens] = [lazy(1)(5), lazy(10)(5)];
    expect([ones(), tens()]).toEqual([5, 50]);
    let escaped;
    memo((self) => void (escaped = self))(1);
    expect(() => escaped(1)).toThrow("after its memo had returned");
  });

  test("each limit ends a call with its reason, and the values found stay right", () => {
    const grid = (self, i, j) =>
      i === 0 || j === 0 ? 1 : Math.max(self(i - 1, j), self(i, j - 1)) + 0.5;
    const reasonOf = (call) => {
      try {
        return call();
      } catch (error) {
        return error instanceof LimitError ? error.reason : error;
      }
    };
    const limits = {
      nodes: { limit: { nodes: 500 } },
      time: { limit: { ms: 0.2 } },
      memory: { limit: { memoryMb: 2 } },
      aborted: { signal: AbortSignal.abort() },
    };
    const ranges = [500, 500];
    for (const [reason, options] of Object.entries(limits)) {
      expect(reasonOf(() => memo(grid, options)(499, 499))).toBe(reason);
      expect(reasonOf(() => memo(grid, { ...options, ranges })(499, 499))).toBe(reason);
      expect(reasonOf(() => tabulate(grid, { ...options, ranges }))).toBe(reason);
    }
    const limited = memo(grid, { limit: { memoryMb: 1 } });
    expect(() => limited(999, 999)).toThrow("outgrew its limit of 1 MB");
    expect(limited.stats.bytes).toBeLessThanOrEqual(2 ** 20);
    expect(limited(3, 3)).toBe(3.5);
    expect(tabulate(grid, { ranges: [3, 3], limit: { nodes: 9 } })(2, 2)).toBe(2.5);
    expect(memo(grid, { limit: { nodes: 8 } })(2, 2)).toBe(2.5);
  });
});

test.each([
  [() => memo(5), "memo takes a function"],
  [() => memo((n) => n * 2)(3), "write a body as (self, n)"],
  [() => tabulate((n) => (n < 2 ? 1 : 0), { ranges: [3] }), "write a body as (self, n)"],
  [() => memo(() => 1, { range: [2] }), 'not "range"'],
  [() => memo(() => 1, { limit: 5 }), "limit must be an object"],
  [() => memo(() => 1, { limit: { memory: 5 } }), 'not "memory"'],
  [() => memo(() => 1, { limit: { ms: NaN } }), "limit.ms must be a number"],
  [() => memo(() => 1, { ranges: [1.5] }), "ranges must list a whole number"],
  [() => memo((self, i, j) => self(i, j), { ranges: [3] }), "takes 2 arguments after self"],
  [() => memo(() => 1, { ranges: [1e6, 1e6] }), "1,000,000,000,000 cells"],
  [() => tabulate(() => 1), "ranges must list"],
  [() => tabulate(() => 1, { ranges: [2, 2], order: ["down"] }), "order must list"],
])("a wrong call is refused: %#", (call, message) => {
  expect(call).toThrow(message);
});
