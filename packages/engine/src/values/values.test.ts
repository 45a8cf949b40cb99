import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { holds, putBack, reachable } from "./contents.ts";
import { copied } from "./copy.ts";
import { digest } from "./digest.ts";
import { isEqual } from "./equal.ts";

const RUNS = { seed: 1, numRuns: 2000 };
const anything = fc.anything({
  key: fc.constantFrom("a", "b", "0", "-1"),
  values: [fc.constantFrom(0, 1, 0.5, NaN, "a", true, null, undefined, 1n)],
  maxKeys: 2,
  withSet: true,
  withMap: true,
  withDate: true,
  withTypedArray: true,
});

test("a copy is equal, by Node's comparison and by the walker's, and shares nothing", () =>
  fc.assert(
    fc.property(anything, (value) => {
      const [copy] = copied([value], () => true);
      expect(copy).toEqual(value);
      expect([isEqual(copy, value), digest(copy)]).toEqual([true, digest(value)]);
      const own = reachable([value]);
      expect([...reachable([copy]).keys()].filter((object) => own.has(object))).toEqual([]);
    }),
    RUNS,
  ));

test("two values are equal just where Node says so", () => {
  const small = fc.anything({
    key: fc.constantFrom("a", "b"),
    values: [fc.constantFrom(1, "1")],
    maxKeys: 2,
    maxDepth: 1,
    withSet: true,
  });
  let equal = 0;
  fc.assert(
    fc.property(small, small, (one, other) => {
      const truth = isDeepStrictEqual(one, other);
      equal += Number(truth && typeof one === "object");
      expect([isEqual(one, other), digest(one) === digest(other)]).toEqual([truth, truth]);
    }),
    RUNS,
  );
  expect(equal).toBeGreaterThan(10);
});

test("a long chain and a cycle need no call stack", () => {
  const chain = (length) => {
    const first = { next: null };
    let last = first;
    for (let made = 1; made < length; made++) last = { next: last };
    return (first.next = last);
  };
  expect(isEqual(chain(50_000), chain(50_000))).toBe(true);
  expect(digest(chain(50_000))).not.toBe(digest(chain(50_001)));
});

test.each([
  ["a hole", () => [1, 2], (list) => Reflect.deleteProperty(list, 0)],
  ["a negative index", () => [1], (list) => (list[-1] = 0)],
  ["the sign of zero", () => ({ a: 0 }), (record) => (record.a = -0)],
  ["the order of keys", () => ({ a: 1, b: 2 }), (record) => (delete record.a, (record.a = 1))],
  ["the order of a Set", () => new Set([1, 2]), (set) => (set.delete(1), set.add(1))],
  ["a Map's property", () => new Map(), (map) => (map.note = 1)],
  ["a Date", () => new Date(0), (date) => date.setTime(1)],
])("a change to %s is seen, and put back", (_, make, change) => {
  const object = make();
  const contents = reachable([object]).get(object);
  change(object);
  expect(holds(object, contents)).toBe(false);
  putBack(object, contents);
  const seen = (value) => [value, Object.keys(value), Symbol.iterator in value && [...value]];
  expect(seen(object)).toStrictEqual(seen(make()));
});
