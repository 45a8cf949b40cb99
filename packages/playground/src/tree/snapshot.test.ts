import fc from "fast-check";
import { expect, test } from "vitest";
import { applyChanges, changesBetween, show } from "./snapshot.ts";

const snapshotOf = (state) => applyChanges(new Map(), changesBetween(undefined, state));

test("shows every kind of value that a state may hold", () => {
  const state = {
    big: 2n ** 70n,
    word: "1",
    none: null,
    cells: Int8Array.of(1, -2),
    rows: [[1], { at: 2 }],
    seen: new Set(["a"]),
    owner: new Map([[1, new Set([2])]]),
  };
  expect(Object.fromEntries(snapshotOf(state))).toEqual({
    big: "1180591620717411303424",
    word: '"1"',
    none: "null",
    cells: ["1", "-2"],
    rows: ["[1]", "{at: 2}"],
    seen: ['"a"'],
    owner: ["1: {2}"],
  });
});

test("a value that holds itself is cut short", () => {
  const ring = [];
  ring.push(ring);
  expect(show(ring)).toBe("[[[[[[[[…]]]]]]]]");
});

test("keeps only the cells that changed", () => {
  const before = { depth: 1, board: new Uint8Array(10_000), list: [{ a: 1 }] };
  const after = { depth: 1, board: before.board.with(77, 5), list: [{ a: 1 }] };
  expect(changesBetween(before, after)).toEqual([
    ["board", { length: 10_000, cells: [[77, "5"]] }],
  ]);
});

test("a state's changes lead from its parent's snapshot to its own", () => {
  const small = fc.integer({ min: 0, max: 2 });
  const field = fc.oneof(
    small,
    fc.constantFrom(null, NaN, "1"),
    fc.array(small),
    fc.uint8Array({ max: 2 }),
    fc.array(small).map((items) => new Set(items)),
    fc.dictionary(fc.constantFrom("a", "b"), fc.array(small)),
  );
  const state = fc.record({ one: field, other: field });
  fc.assert(
    fc.property(state, state, (before, after) => {
      const sent = JSON.parse(JSON.stringify(changesBetween(before, after)));
      expect(applyChanges(snapshotOf(before), sent)).toEqual(snapshotOf(after));
    }),
    { seed: 9, numRuns: 500 },
  );
});
