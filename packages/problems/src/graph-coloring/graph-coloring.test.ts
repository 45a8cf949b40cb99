import { run } from "backtrail";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectExamples, expectSolutions, refusalOf } from "../shared/fixtures/brute-force.ts";
import plugin from "./plugin.ts";
import { readGraph } from "./read.ts";
import { verifyColoring } from "./verify.ts";

/** Every division into independent sets, with colors numbered as they appear. */
function allColorings(input, colors = []) {
  const used = Math.max(0, ...colors);
  if (used > (input.colors ?? Infinity)) return [];
  if (input.edges.some(([one, other]) => colors[one - 1] && colors[one - 1] === colors[other - 1]))
    return [];
  if (colors.length === input.vertices) return [{ id: colors.join(), cost: used }];
  return Array.from({ length: used + 1 }, (_, color) =>
    allColorings(input, [...colors, color + 1]),
  ).flat();
}

function graphOf(vertices, areJoined) {
  const all = Array.from({ length: vertices }, (_, vertex) => vertex);
  const edges = all.flatMap((one) =>
    all.slice(0, one).flatMap((other) => (areJoined(one, other) ? [[one + 1, other + 1]] : [])),
  );
  return { vertices, edges };
}

const ring = (size) => graphOf(size, (one, other) => one - other === 1 || one - other === size - 1);

function mycielski({ vertices, edges }) {
  const shadows = edges.flatMap(([one, other]) => [
    [one + vertices, other],
    [one, other + vertices],
  ]);
  const hub = Array.from({ length: vertices }, (_, index) => [
    vertices + index + 1,
    2 * vertices + 1,
  ]);
  return { vertices: 2 * vertices + 1, edges: [...edges, ...shadows, ...hub] };
}

const union = (...graphs) =>
  graphs.reduce((all, { vertices, edges }) => ({
    vertices: all.vertices + vertices,
    edges: [...all.edges, ...edges.map((ends) => ends.map((end) => end + all.vertices))],
  }));

const queens = (side) =>
  graphOf(side * side, (one, other) => {
    const rows = Math.floor(one / side) - Math.floor(other / side);
    const columns = (one % side) - (other % side);
    return rows === 0 || columns === 0 || Math.abs(rows) === Math.abs(columns);
  });

test("every question and strategy agrees with brute force", async () => {
  const coins = fc.array(fc.boolean(), { minLength: 49, maxLength: 49 });
  await fc.assert(
    fc.asyncProperty(
      fc.nat(7),
      coins,
      fc.constantFrom(undefined, 2, 3, 4),
      async (size, joined, colors) => {
        const input = { ...graphOf(size, (one, other) => joined[one * 7 + other]), colors };
        await expectSolutions(plugin, input, allColorings(input), (answer) => answer.join());
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  ["Grötzsch's graph", mycielski(ring(5)), 4],
  ["the next of Mycielski's", mycielski(mycielski(ring(5))), 5],
  ["6 × 6 queens", queens(6), 7],
  ["7 × 7 queens", queens(7), 7],
  ["a long odd ring", ring(2001), 3],
])("%s needs its published number of colors", async (_, graph, cost) => {
  expect(await run(plugin, graph)).toMatchObject({ status: "optimal", cost });
});

test("easy parts do not hold up a hard one", async () => {
  const graph = union(...Array(40).fill(ring(6)), mycielski(ring(5)), ring(7), mycielski(ring(7)));
  const options = { limit: { nodes: 5000 } };
  expect(await run(plugin, graph, options)).toMatchObject({
    strategy: "parts",
    status: "optimal",
    cost: 4,
  });
  expect((await run(plugin, { ...graph, colors: 3 }, options)).status).toBe("infeasible");
  expect((await run(plugin, graph, { ...options, betterThan: 4 })).status).toBe("none-better");
});

test("parts improve on their first colorings, and stop with a valid bound", async () => {
  const graph = union(queens(6), queens(7));
  const costs = [];
  const result = await run(plugin, graph, { onImproved: ({ cost }) => costs.push(cost) });
  expect([result.status, result.cost, costs.at(-1)]).toEqual(["optimal", 7, 7]);
  expect(costs[0]).toBeGreaterThan(7);
  const stopped = await run(plugin, graph, { limit: { nodes: 10 } });
  expect(stopped).toMatchObject({ status: "stopped", reason: "nodes", cost: costs[0], bound: 7 });
});

test("learning proves a sparse graph that the search alone cannot", async () => {
  // Hajós's construction: each step keeps the graph in need of four colors.
  const edges = graphOf(4, () => true).edges;
  let vertices = 4;
  for (let step = 0; step < 40; step++) {
    const [[shared, other]] = edges.splice((7 * step) % edges.length, 1);
    const [a, b, c] = [++vertices, ++vertices, ++vertices];
    edges.push([shared, b], [shared, c], [a, b], [a, c], [b, c], [a, other]);
  }
  const limit = { nodes: 300_000 };
  expect(await run(plugin, { vertices, edges }, { limit })).toMatchObject({
    strategy: "learn",
    status: "optimal",
    cost: 4,
  });
  expect((await run(plugin, { vertices, edges }, { limit, strategy: "dfs" })).status).toBe(
    "stopped",
  );
});

test("too few colors are explained by a clique", async () => {
  const { reason } = await run(plugin, { ...ring(3), colors: 2 });
  expect(reason).toContain("1 2 3 are all neighbours");
});

test("the examples hold", () => expectExamples(plugin));

test("edges may be listed once or both ways, and counted either way", () => {
  for (const [count, lines] of [
    [1, "e 1 2"],
    [2, "e 1 2\ne 2 1"],
    [1, "e 1 2\n\nc note\ne 2 1"],
  ]) {
    const { vertices, edges } = readGraph(`c a graph\np col 3 ${count}\n${lines}`);
    expect([vertices, edges[0]]).toEqual([3, [1, 2]]);
  }
  expect(readGraph("p edge 2 1\ne 2 2", { ignoreLoops: true }).edges).toEqual([]);
});

test.each([
  ["p edge 3 2\ne 1 2\n", /^2: the input ends after 1 of the 2 edges that line 1 announces/],
  ["p edge 3 1\ne 1 2\ne 2 3", /^3: there are more edges than the 1/],
  ["p edge 3 1\ne 1", /^2: an edge needs 2 vertices/],
  ["p edge 3 1\ne 0 1", /^2: a vertex must be from 1 to 3/],
  ["p edge 3 1\ne 2 2", /^2: .*--ignore-loops/],
  ["e 1 2", /^1: an edge comes before/],
  ["p edge 3 0\np edge 3 0", /^2: line 1 is a "p" line already/],
  ["p cnf 3 1", /^1: expected "p edge/],
  ["p edge 3 1\ncat 1 2\n1 2", /^[23]: a line starts with c, p or e/],
  ["p edge 99999 0", /^1: the number of vertices must be from 0 to 10000/],
])("%j is refused", (text, message) => {
  expect(refusalOf(readGraph, text)).toMatch(message);
});

test("JSON edges must lie within the graph", async () => {
  await expect(run(plugin, { vertices: 2, edges: [[0, 1]] })).rejects.toThrow("from 1 to 2");
});

test("the verifier checks each edge and the limit", () => {
  expect(verifyColoring(ring(4), [1, 2, 1, 2])).toBe(2);
  expect(() => verifyColoring(ring(3), [1, 2, 1])).toThrow("same color");
  expect(() => verifyColoring(ring(3), [1, 2])).toThrow("every vertex");
  expect(() => verifyColoring({ ...ring(3), colors: 2 }, [1, 2, 3])).toThrow("too many");
});

test("text and picture show each vertex", () => {
  expect(plugin.text([[1, 2, 1, 2]], ring(4))).toBe("color 1: 1 3\ncolor 2: 2 4");
  expect(plugin.svg([[1, 2, 1, 2]], ring(4)).match(/<circle/g)).toHaveLength(4);
});

test("parts has a coloring even where its first descent outlasts the time limit", async () => {
  const vertices = 10_000;
  const edges = [1, 37, 211, 1009].flatMap((step) =>
    Array.from({ length: vertices }, (_, at) => [at + 1, ((at + step) % vertices) + 1]),
  );
  const options = { strategy: "parts", limit: { ms: 1 } };
  expect((await run(plugin, { vertices, edges }, options)).answer).toHaveLength(vertices);
});

test.each([
  ["sparse", 200, 4, 0.1, 150_000],
  ["dense", 90, 11, 0.55, 150_000],
])(
  "scouts find the colors hidden in a %s graph that the search alone misses",
  async (_, size, colors, density, nodes) => {
    let seed = 7;
    const roll = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const input = graphOf(
      size,
      (one, other) => one % colors !== other % colors && roll() < density,
    );
    const limit = { nodes };
    const [alone, helped] = await Promise.all(
      ["dfs", "auto"].map((strategy) => run(plugin, input, { strategy, limit })),
    );
    expect([alone.cost > colors, helped.cost <= colors]).toEqual([true, true]);
    expect(helped.bound ?? helped.cost).toBeLessThanOrEqual(helped.cost);
    expect(helped.stats.nodes).toBeLessThanOrEqual(nodes);
  },
);
