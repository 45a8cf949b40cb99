import { InputError, run } from "backtrail";
import { expect, test } from "vitest";
import { refuse } from "./figure.ts";
import plugin from "./plugin.ts";
import { read } from "./read.ts";
import { svg, text } from "./render.ts";
import { sierpinski } from "./sierpinski.ts";
import { verify } from "./verify.ts";

test("order 0 is one triangle of the given side", () => {
  const height = 5 * Math.sqrt(3);
  expect(sierpinski(0, 10).flat(2)).toEqual(
    [5, 0, 0, height, 10, height].map((value) => expect.closeTo(value)),
  );
});

test("order 6 has 729 different triangles, each verified", async () => {
  const { solutions } = await run(plugin, { order: 6, size: 300 });
  expect(solutions.map(({ answer }) => answer)).toEqual(sierpinski(6, 300));
  expect(new Set(sierpinski(6, 300).map(String)).size).toBe(729);
});

test("counting goes far past drawing", async () => {
  expect(await run(plugin, read("40", {}), { question: "count" })).toMatchObject({
    strategy: "dp",
    count: 12157665459056928801n,
  });
  expect((await run(plugin, { order: 10_000 }, { question: "count" })).count).toBe(3n ** 10_000n);
});

test("drawing past order 10 is refused", async () => {
  expect(refuse({ order: 10 }, { question: "all", svg: true })).toBeUndefined();
  expect(refuse({ order: 11 }, { question: "solve", svg: true })).toContain("order 10");
  await expect(run(plugin, { order: 11 })).rejects.toThrow("order 10");
  expect(() => sierpinski(11)).toThrow("order 10");
});

test("single triangles are located up to order 40", async () => {
  for (const size of [1e-100, 0.3, 7, 1e100]) {
    const { solutions } = await run(plugin, { order: 40, size }, { question: "sample", n: 50 });
    expect(new Set(solutions.map(({ answer }) => String(answer))).size).toBe(50);
  }
  await expect(run(plugin, { order: 41 }, { question: "solve" })).rejects.toThrow("order 40");
});

test("a bad order or size is an input error", () => {
  for (const order of [-1, 1.5, NaN]) expect(() => sierpinski(order)).toThrow(InputError);
  for (const size of [0, -1, Infinity]) expect(() => sierpinski(1, size)).toThrow("the size");
  expect(() => read("3", { size: "big" })).toThrow('--size must be a number, not "big"');
});

test("verify refuses triangles that are not filled", () => {
  const figure = { order: 2, size: 4 };
  const [first] = sierpinski(2, 4);
  const lowered = (rows) => first.map(([x, y]) => [x, y + rows * Math.sin(Math.PI / 3)]);
  expect(() => verify(figure, lowered(2))).toThrow("hole");
  expect(() => verify(figure, lowered(4))).toThrow("outside");
  expect(() => verify(figure, sierpinski(1, 4)[0])).toThrow("corners");
});

test("text and picture show every triangle", () => {
  expect(text(sierpinski(2), { order: 2, size: 1 })).toBe("   ▲\n  ▲ ▲\n ▲   ▲\n▲ ▲ ▲ ▲");
  const [coarse, fine] = [5, 7].map((order) => text(sierpinski(order, 3), { order, size: 3 }));
  expect(fine).toBe(`${coarse}\nEach ▲ holds 9 triangles; --svg draws them all.`);
  const shapes = svg(sierpinski(7), { order: 7, size: 1 }).match(/M\d+ \d+l/g);
  expect(new Set(shapes).size).toBe(3 ** 7);
});
