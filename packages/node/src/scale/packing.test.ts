import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { pack, unpack } from "./packing.ts";

const ring = { name: "ring" };
ring.next = ring;
const EVERY_KIND = {
  numbers: [0, -0, 1.5, NaN, Infinity, -Infinity, 2n ** 80n],
  others: [undefined, null, true, "é\ud800</script>", new Date(5), /a+/gi],
  holes: Object.assign([], { 2: "third" }),
  named: Object.assign([1, 2], { total: 3 }),
  collections: new Map([[{ at: 1 }, new Set([1, "1"])]]),
  bytes: [new Int16Array([1, 2, 3]).subarray(1), new Float64Array([0.1]), Buffer.from("hi")],
  typed: JSON.parse('{ "__proto__": 1, "constructor": 2 }'),
  ring,
};

test("every kind of plain data is read from text that was stored", () => {
  const stored = readFileSync(new URL("../fixtures/every-kind.v2.packed", import.meta.url), "utf8");
  expect(unpack(stored)).toEqual(EVERY_KIND);
  expect(pack(EVERY_KIND)).toBe(stored);
  expect(unpack(stored).named.total).toBe(3);
});

test("a value comes back as a thread would get it", () => {
  const anything = fc.anything({
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withNullPrototype: true,
    withSparseArray: true,
    withTypedArray: true,
    withUnicodeString: true,
  });
  fc.assert(
    fc.property(anything, (value) => {
      expect(unpack(pack(value))).toEqual(structuredClone(value));
    }),
    { seed: 1, numRuns: 500 },
  );
  const odd = [{ [Symbol("tag")]: 1, a: 2 }, Object.assign(Object.create({ b: 1 }), { a: 2 })];
  expect(unpack(pack(odd))).toStrictEqual([{ a: 2 }, { a: 2 }]);
  const shared = new Int32Array(new SharedArrayBuffer(8)).fill(7);
  expect(unpack(pack(shared))).toEqual(new Int32Array([7, 7]));
});

test("data that is nested too deeply is refused", () => {
  let list = null;
  for (let length = 0; length < 100_000; length++) list = { next: list };
  expect(() => pack(list)).toThrow("nested too deeply");
});
