import { run } from "backtrail";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectExamples, expectSolutions } from "../shared/fixtures/brute-force.ts";
import plugin from "./plugin.ts";
import { verifyPacking } from "./verify.ts";

/** Every choice of quantities that fits. The input is in whole numbers. */
function allPackings([item, ...rest], room, index = 0) {
  if (item === undefined) return [{ id: "", cost: 0 }];
  return Array.from({ length: item.quantity + 1 }, (_, taken) => taken)
    .filter((taken) => taken * item.weight <= room)
    .flatMap((taken) =>
      allPackings(rest, room - taken * item.weight, index + 1).map(({ id, cost }) => ({
        id: taken === 0 ? id : `${index}×${taken} ${id}`,
        cost: cost + taken * item.value,
      })),
    );
}

const idOf = ({ items }) => items.map(({ index, quantity }) => `${index}×${quantity} `).join("");

test("every question and strategy agrees with brute force, in any unit", async () => {
  const item = fc.record({
    value: fc.nat(20),
    weight: fc.nat(12),
    quantity: fc.constantFrom(1, 1, 1, 0, 3),
  });
  const unit = fc.constantFrom(
    (n) => n,
    (n) => n / 10,
    (n) => n * 10_000_000_019,
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(item, { maxLength: 7 }),
      fc.nat(40),
      fc.boolean(),
      unit,
      unit,
      async (drawn, room, correlated, worth, weigh) => {
        const items = drawn.map((one) =>
          correlated ? { ...one, value: one.weight + 5 + (one.value % 2) } : one,
        );
        const input = {
          capacity: weigh(room),
          items: items.map((one) => ({
            ...one,
            value: worth(one.value),
            weight: weigh(one.weight),
          })),
        };
        const all = allPackings(items, room).map(({ id, cost }) => ({ id, cost: worth(cost) }));
        await expectSolutions(plugin, input, all, idOf);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  ["unrelated to weight", (_, other) => other],
  ["weight and a constant", (weight) => weight + 20],
  ["weight less a constant", (weight) => Math.max(1, weight - 20)],
  ["nearly weight and a constant", (weight, other) => weight + 20 + (other % 3)],
  ["weight itself", (weight) => weight],
])("300 items whose value is %s match a full table", async (_, valueOf) => {
  const draw = fc.noBias(fc.integer({ min: 1, max: 200 }));
  const pairs = fc.sample(fc.tuple(draw, draw), { seed: 3, numRuns: 300 });
  const items = pairs.map(([weight, other]) => ({ weight, value: valueOf(weight, other) }));
  const best = new Float64Array(9002);
  for (const { weight, value } of items) {
    for (let room = 9001; room >= weight; room--)
      best[room] = Math.max(best[room], best[room - weight] + value);
  }
  for (const strategy of ["core", "beam"]) {
    const result = await run(plugin, { capacity: 9001, items }, { strategy });
    expect(result).toMatchObject({ status: "optimal", cost: best[9001] });
  }
});

test("the core stops at each limit with an answer and a bound", async () => {
  // All weights but one are even, and so large that few sums coincide.
  const weights = fc.sample(fc.noBias(fc.integer({ min: 1e8, max: 1e9 })), {
    seed: 4,
    numRuns: 60,
  });
  const items = weights.map((half) => ({ value: 2 * half, weight: 2 * half }));
  const input = { capacity: 3e10 + 1, items: [...items, { value: 0, weight: 1 }] };
  for (const [reason, options] of Object.entries({
    nodes: { limit: { nodes: 500 } },
    memory: { limit: { memoryMb: 1 } },
    time: { limit: { ms: 5 } },
    aborted: { signal: AbortSignal.abort() },
  })) {
    const result = await run(plugin, input, options);
    expect(result).toMatchObject({ strategy: "core", status: "stopped", reason });
    expect(result.cost).toBeGreaterThan(2.8e10);
    expect(result.bound).toBeGreaterThanOrEqual(3e10);
  }
});

test("decimals are exact", async () => {
  const items = [0.1, 0.2].map((amount) => ({ value: amount, weight: amount }));
  expect(await run(plugin, { capacity: 0.3, items })).toMatchObject({
    cost: 0.3,
    answer: { weight: 0.3 },
  });
  expect((await run(plugin, { capacity: 0.29999999999, items })).cost).toBe(0.2);
  const thirds = [{ value: 1, weight: 100 / 3 }];
  await expect(run(plugin, { capacity: 50, items: thirds })).rejects.toThrow("15 digits");
});

test("a hundred light items have 2^100 packings", async () => {
  const items = Array.from({ length: 100 }, (_, index) => ({ value: 1, weight: index }));
  const { count } = await run(plugin, { capacity: 1e9, items }, { question: "count" });
  expect(count).toBe(2n ** 100n);
});

test("the examples hold", () => expectExamples(plugin));

test("the verifier adds up for itself", () => {
  const input = { capacity: 5, items: [{ value: 2, weight: 3, quantity: 2 }] };
  const verify = (index, quantity, value) => () =>
    verifyPacking(input, { items: [{ index, quantity }], value, weight: 3 * quantity });
  expect(verify(0, 1, 2)()).toBe(2);
  expect(verify(0, 2, 4)).toThrow("too heavy");
  expect(verify(0, 3, 6)).toThrow("more often");
  expect(verify(1, 1, 2)).toThrow("no such item");
  expect(verify(0, 1, 3)).toThrow("totals");
});

test("names stay text", async () => {
  const input = { capacity: 5, items: [{ name: "<b>\n", value: 2, weight: 3 }] };
  const { answer } = await run(plugin, input);
  expect(plugin.text([answer], input)).toBe(
    "item   value  weight\n<b>        2       3\ntotal      2       3  of 5",
  );
  expect(plugin.svg([answer], input)).toContain("&lt;b&gt;");
});

test("a label is level where it fits, sideways in a narrow block, and left out of a sliver", async () => {
  const weights = { tent: 70, compass: 9, lantern: 3, pin: 1 };
  const items = Object.entries(weights).map(([name, weight]) => ({ name, weight, value: weight }));
  const input = { capacity: 100, items };
  const svg = plugin.svg([(await run(plugin, input)).answer], input);
  const tagOf = (name) => svg.match(new RegExp(`<text[^>]*>${name}<`))?.[0];
  expect(tagOf("tent")).toContain('font-size="16" text-anchor="middle"');
  expect(tagOf("compass")).toContain('font-size="12" text-anchor="middle"');
  expect(tagOf("lantern")).toContain("rotate(-90");
  expect(tagOf("pin")).toBeUndefined();
});

test("a subset sum of doubling weights is proved, though its core would not fit in memory", async () => {
  const bases = [49823, 25741, 57613, 32497, 54249, 57489, 51731];
  const weights = bases.flatMap((base) =>
    Array.from({ length: 11 }, (_, power) => base * 2 ** power),
  );
  const capacity = weights
    .filter((_, index) => index % 3 === 1)
    .reduce((sum, weight) => sum + weight);
  const items = weights.map((weight) => ({ value: weight, weight }));
  expect(await run(plugin, { capacity, items }, { limit: { memoryMb: 100 } })).toMatchObject({
    status: "optimal",
    cost: capacity,
    strategy: "core",
  });
});
