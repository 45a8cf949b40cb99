import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readVersion2 } from "../checkpoint/earlier.ts";
import { flatten, rebuild } from "./flat.ts";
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
  const [second, third] = [2, 3].map((version) =>
    readFileSync(new URL(`../fixtures/every-kind.v${version}.packed`, import.meta.url), "utf8"),
  );
  for (const value of [readVersion2(second), unpack(third)]) {
    expect(value).toEqual(EVERY_KIND);
    expect(value.named.total).toBe(3);
  }
  expect(pack(EVERY_KIND)).toBe(third);
});

test("a value comes back as it was", () => {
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
      expect(unpack(pack(value))).toStrictEqual(value);
    }),
    { seed: 1, numRuns: 500 },
  );
  const shared = new Int32Array(new SharedArrayBuffer(8)).fill(7);
  expect(unpack(pack(shared))).toEqual(new Int32Array([7, 7]));
});

describe.for([
  ["as text", (value) => unpack(pack(value))],
  ["to a thread", (value) => rebuild(structuredClone(flatten(value)))],
])("%s", ([, copy]) => {
  test.each([
    ["an array", () => [1, 2]],
    ["an array with holes", () => Object.assign([], { 1e9: 1 })],
    ["a Map", () => new Map([[[1], [2]]])],
    ["a Set", () => new Set([1])],
    ["a Date", () => new Date(5)],
    ["a RegExp", () => Object.assign(/a/g, { lastIndex: 1 })],
    ["a Buffer", () => Buffer.from("hi")],
    ["a DataView", () => new DataView(Uint8Array.of(1, 2, 3).buffer, 1)],
    ["a long typed array", () => new Float64Array(5000).fill(0.5)],
    ["a dictionary", () => Object.create(null)],
  ])("%s keeps its named properties, and cycles through them", (_, make) => {
    const value = make();
    Object.assign(value, { "007": 5, [2 ** 32]: 6, map: { owner: value } });
    Object.defineProperty(value, "hidden", { value: 7 });
    const back = copy(value);
    expect(Object.keys(back)).toEqual(Object.keys(value));
    expect(isDeepStrictEqual(back, value)).toBe(true);
    expect([back.map.owner === back, back.hidden]).toEqual([true, 7]);
  });

  test("views share their memory, and an object keeps what it inherits", () => {
    const cells = Int16Array.of(1, 2, 3);
    const [all, tail, heir] = copy([cells, cells.subarray(1), Object.create({ size: 4 })]);
    all[2] = 9;
    expect([...tail, heir.size]).toEqual([2, 9, 4]);
  });

  test("depth is no limit", () => {
    let list = null;
    for (let length = 0; length < 50_000; length++) list = { next: list };
    let length = 0;
    for (let at = copy(list); at; at = at.next) length++;
    expect(length).toBe(50_000);
  });
});

const endless = () => ({
  get next() {
    return endless();
  },
});

test.each([
  [Object.assign([], { rate: () => 1 }), "a function"],
  [Object.assign(new Set(), { at: new URL("file:///") }), "an instance of URL"],
  [new (class Map {})(), "an instance of Map"],
  [new (class Row extends Uint8Array {})(1), "an instance of Row"],
  [{ [Symbol("limit")]: 1 }, "a symbol as a key"],
  [endless(), "getters that lead on and on"],
])("what would not come back is refused: %#", (value, obstacle) => {
  expect(() => flatten([value], "the input")).toThrow(`the input holds ${obstacle}, but`);
});
