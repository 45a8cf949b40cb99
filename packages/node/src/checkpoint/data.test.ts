import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runAtScale } from "backtrail/node";
import { expect, test } from "vitest";
import { scratch } from "../fixtures/runs.ts";
import { flatten } from "../scale/flat.ts";
import { canonical, digest, inputDigest } from "./digest.ts";

const HOLDER = fileURLToPath(new URL("../fixtures/holder.ts", import.meta.url));
const digestOf = (value) => inputDigest(flatten(value));
const named = (object, value) => Object.assign(object, { [-1]: value });
const counting = () => ({ question: "count", checkpoint: scratch("run.json") });

function clique(size) {
  const places = Array.from({ length: size }, (_, id) => ({ id }));
  for (const place of places) place.others = places.filter((other) => other !== place);
  return places;
}

function lasso(back) {
  const links = [{}, {}, {}];
  links.forEach((link, at) => (link.next = links[at + 1] ?? links[back]));
  return links[0];
}

function asVersion2(checkpoint, input) {
  const { checksum: _, ...body } = JSON.parse(readFileSync(checkpoint, "utf8"));
  body.version = 2;
  body.fingerprint.input = digest(canonical(input));
  writeFileSync(checkpoint, JSON.stringify({ ...body, checksum: digest(canonical(body)) }));
}

test("inputs that can be told apart have different digests, and equal ones the same", () => {
  const make = (row = [1]) => [
    0,
    -0,
    "0",
    0n,
    NaN,
    null,
    undefined,
    "undefined",
    ["undefined"],
    [],
    [undefined],
    Array(1),
    {},
    Object.create(null),
    { a: undefined },
    [[1, 2]],
    new Map([[1, 2]]),
    new Set([[1, 2]]),
    { a: 1, b: 2 },
    { b: 2, a: 1 },
    [row, row],
    [[1], [1]],
    lasso(0),
    lasso(1),
    Uint8Array.of(1),
    Int8Array.of(1),
    ...[1, 2].flatMap((value) => [
      ...[[], new Map(), new Set(), new Date(0), /a/, new Uint8Array(2000)].map((object) =>
        Object.assign(object, { value }),
      ),
      Buffer.from([value]),
      Uint8Array.of(value).buffer,
      new DataView(Uint8Array.of(value).buffer),
      Float64Array.of(0, value),
      Object.create({ value }),
      Object.defineProperty({}, "value", { value }),
    ]),
  ];
  const digests = make().map(digestOf);
  expect(new Set(digests).size).toBe(digests.length);
  expect(make().map(digestOf)).toEqual(digests);
  expect(digestOf(Uint8Array.of(7, 1).subarray(1))).toBe(digestOf(Uint8Array.of(1)));
});

test("an input that differs in a named property of an array is another input", async () => {
  const options = counting();
  // All 1,024 ways, less the one with ten things and the ten with nine.
  expect((await runAtScale(HOLDER, { quota: named([], 8) }, options)).count).toBe(1013n);
  await expect(runAtScale(HOLDER, { quota: named([], 9) }, options)).rejects.toThrow(
    "it belongs to another input",
  );
  asVersion2(options.checkpoint, { quota: named([], 8) });
  await expect(runAtScale(HOLDER, { quota: named([], 9) }, options)).rejects.toThrow(
    `did not record the property "-1" of the input's Array`,
  );
});

test("an input whose objects all lead to each other is saved", async () => {
  const options = counting();
  const count = () => runAtScale(HOLDER, { quota: [1], places: clique(200) }, options);
  expect((await count()).count).toBe(11n);
  expect(await count()).toMatchObject({ count: 11n, stats: { nodes: 0 } });
});

test("a file of version 2 resumes with its own linked input, and no other", async () => {
  const options = counting();
  const input = (size) => ({ quota: [1], places: clique(size) });
  await runAtScale(HOLDER, input(4), options);
  asVersion2(options.checkpoint, input(4));
  expect(await runAtScale(HOLDER, input(4), options)).toMatchObject({ stats: { nodes: 0 } });
  await expect(runAtScale(HOLDER, input(5), options)).rejects.toThrow("belongs to another input");
});

test.each([undefined, 2])("an answer comes back whole, with threads: %s", async (threads) => {
  const gift = Object.assign([], { "042": named(new Map(), 3) });
  named(gift, { holder: gift });
  const options = { threads, checkpoint: scratch("run.json") };
  for (const isSaved of [false, true]) {
    const { answer, stats } = await runAtScale(HOLDER, { quota: [1], gift }, options);
    expect(Object.keys(answer)).toEqual(["042", "-1"]);
    expect([answer["042"][-1], answer[-1].holder === answer]).toEqual([3, true]);
    expect(stats.nodes === 0).toBe(isSaved);
  }
});
