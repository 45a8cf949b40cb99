import { count, InputError, run, solve } from "backtrail";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canFormDominoChain, dominoChains } from "./chains.ts";
import { hierholzer } from "./hierholzer.ts";
import plugin, { problem } from "./plugin.ts";
import { read } from "./read.ts";
import { verify } from "./verify.ts";

/** Tries every tile both ways round at every place, and drops repeats afterwards. */
function bruteForce(tiles, chain = [], found = new Set()) {
  if (tiles.length === 0) found.add(String(chain));
  tiles.forEach((tile, index) => {
    for (const turned of [tile, tile.toReversed()]) {
      if (chain.length > 0 && chain.at(-1)[1] !== turned[0]) continue;
      bruteForce(tiles.toSpliced(index, 1), [...chain, turned], found);
    }
  });
  return found;
}

const anyTiles = (highest, maxLength) =>
  fc.array(fc.tuple(fc.nat(highest), fc.nat(highest)), { maxLength });

/** The shuffled steps of a walk, which always form a chain. */
const walks = (highest, minLength, maxLength) =>
  fc
    .array(fc.nat(highest), { minLength: minLength + 1, maxLength: maxLength + 1 })
    .chain((stops) => {
      const steps = stops.slice(1).map((stop, index) => [stops[index], stop]);
      return fc.shuffledSubarray(steps, { minLength: steps.length });
    });

const counted = (tiles, options) => run(plugin, tiles, { question: "count", ...options });

test.each([
  ["1-4 1-6 2-6 3-4", 2n],
  ["1-2 1-2", 2n],
  ["3-3", 1n],
  ["1-2 2-1 2-2 2-3 3-1 1-1", 24n],
  ["1-2 2-3 3-1 4-5 5-6 6-4", 0n],
  ["double-2", 12n],
  ["double-3", 0n],
  ["double-4", 126_720n],
])("%s has %s chains", async (typed, expected) => {
  for (const strategy of ["pairings", "dfs", "dp"]) {
    expect(await counted(read(typed), { strategy })).toMatchObject({ count: expected });
  }
  expect(canFormDominoChain(read(typed))).toBe(expected > 0n);
});

test("every way agrees with brute force", async () => {
  const tileLists = fc.oneof(anyTiles(3, 6), anyTiles(5, 5), walks(2, 1, 6), walks(5, 4, 7));
  const property = fc.asyncProperty(tileLists, async (tiles) => {
    const expected = Array.from(bruteForce(tiles), String).sort();
    expect(Array.from(dominoChains(tiles), String).sort()).toEqual(expected);
    expect((await counted(tiles)).count).toBe(BigInt(expected.length));
    expect(canFormDominoChain(tiles)).toBe(expected.length > 0);
    if (expected.length > 0) expect(expected).toContain(String(hierholzer(tiles)));
    else expect(hierholzer(tiles)).toBeUndefined();
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

describe("the search never backtracks", () => {
  test("every node is the start of some chain", () => {
    const property = fc.property(walks(6, 6, 10), (tiles) => {
      const prefixes = new Set([""]);
      for (const chain of dominoChains(tiles)) {
        chain.forEach((_, index) => prefixes.add(String(chain.slice(0, index + 1))));
      }
      expect(count(problem, tiles, { strategy: "dfs" }).stats.nodes).toBe(prefixes.size);
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });

  test.each([6, 40, 400, 5000])("on 1,000 tiles of up to %i pips", async (highest) => {
    const [tiles] = fc.sample(walks(highest, 1000, 1000), { seed: 3, numRuns: 1 });
    expect(await run(plugin, tiles)).toMatchObject({ status: "solved", stats: { nodes: 1001 } });
    for (const spoiler of ["9001-9001", "9001-1 9002-1 9003-1"]) {
      expect(solve(problem, [...tiles, ...read(spoiler)])).toMatchObject({
        status: "infeasible",
        stats: { nodes: 1 },
      });
    }
  });
});

describe("pairings", () => {
  // The circuits of the complete graph, times the places for the doubles, times the cuts.
  test.each([
    ["double-6", 7959229931520n],
    ["double-8", 911520057021235200n * 4n ** 9n * 45n],
  ])("counts %s", async (typed, expected) => {
    expect(await counted(read(typed))).toMatchObject({ strategy: "pairings", count: expected });
  });

  test("agrees with dp on longer lists with many repeats", async () => {
    const property = fc.asyncProperty(
      fc.oneof(walks(3, 14, 22), walks(7, 12, 18)),
      async (tiles) => {
        expect((await counted(tiles)).count).toBe(count(problem, tiles, { strategy: "dp" }).count);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 60 });
  });

  test("counts long, thin lists", async () => {
    const ring = Array.from({ length: 5000 }, (_, index) => [index, (index + 1) % 5000]);
    expect((await counted(ring)).count).toBe(10_000n);
    expect((await counted(read("1-2 ".repeat(5000)))).count).toBe(2n);
  });

  test("keeps to a cap, limits and a signal", async () => {
    const huge = read("double-20");
    expect(await counted(huge, { atMost: 2 })).toMatchObject({ status: "capped", count: 2n });
    expect(await counted(read("double-4"), { atMost: 5000 })).toMatchObject({
      status: "capped",
      count: 5000n,
    });
    for (const [options, reason] of [
      [() => ({ limit: { ms: 20 } }), "time"],
      [() => ({ limit: { nodes: 50 } }), "nodes"],
      [() => ({ limit: { memoryMb: 0.1 } }), "memory"],
      [() => ({ signal: AbortSignal.timeout(30) }), "aborted"],
    ]) {
      expect(await counted(huge, options())).toMatchObject({ status: "stopped", reason });
    }
  });

  test.each(["1-2 2-1 2-2 2-3 3-1 1-1", "1-1 1-1 1-2 1-2 2-2 2-3 3-2"])(
    "samples %s uniformly",
    async (typed) => {
      const chains = [...bruteForce(read(typed))];
      const n = 100 * chains.length;
      const { solutions } = await run(plugin, read(typed), { question: "sample", n, seed: 5 });
      const seen = new Map(chains.map((chain) => [chain, 0]));
      for (const { answer } of solutions) seen.set(String(answer), seen.get(String(answer)) + 1);
      const chiSquared = [...seen.values()].reduce(
        (sum, times) => sum + (times - 100) ** 2 / 100,
        0,
      );
      const freedom = chains.length - 1;
      expect(chiSquared).toBeLessThan(freedom + 4 * Math.sqrt(2 * freedom));
    },
  );
});

test("a long list is solved in linear time, and a refutation says why", async () => {
  expect(await run(plugin, read("double-100"))).toMatchObject({
    strategy: "hierholzer",
    status: "solved",
  });
  expect((await run(plugin, read("double-3"))).reason).toContain("4 values (0, 1, 2, 3)");
  expect((await run(plugin, read("1-1 2-2"))).reason).toContain("from 1 to 2");
});

test("the plain functions are lazy, and check their tiles at once", () => {
  const [first] = dominoChains(read("double-12"));
  expect(first).toHaveLength(91);
  for (const tiles of [[[1]], [[1, 2, 3]], [[1, -2]], [[1, 2.5]], ["1-2"], "1-2"]) {
    expect(() => dominoChains(tiles)).toThrow(InputError);
    expect(() => canFormDominoChain(tiles)).toThrow(InputError);
  }
});

test("verify refuses wrong chains", () => {
  const tiles = read("1-2 2-3");
  expect(() => verify(tiles, read("1-2"))).toThrow("1 of the 2");
  expect(() => verify(tiles, read("1-2 2-1"))).toThrow("more often");
  expect(() => verify(tiles, read("1-2 3-2"))).toThrow("do not match");
});

test("rings are the chains whose ends match, by every way of answering", async () => {
  for (const tiles of fc.sample(anyTiles(2, 5), { seed: 1, numRuns: 60 })) {
    const rings = [...bruteForce(tiles)].filter((chain) => chain[0] === chain.at(-1)).length;
    const input = { tiles, ring: true };
    for (const strategy of ["dfs", "pairings"])
      expect((await run(plugin, input, { question: "count", strategy })).count).toBe(BigInt(rings));
    const { status } = await run(plugin, input, { strategy: "hierholzer" });
    expect(status).toBe(rings > 0 ? "solved" : "infeasible");
  }
  const line = [
    [1, 2],
    [2, 3],
  ];
  expect(() => verify({ tiles: line, ring: true }, line)).toThrow("ends do not match");
  await expect(run(plugin, { tiles: line, rnig: true })).rejects.toThrow(InputError);
});
