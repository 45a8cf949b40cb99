import { InputError, run, solve } from "backtrail";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cutStock } from "./cut-stock.ts";
import plugin, { problem } from "./plugin.ts";
import { read } from "./read.ts";
import { verify } from "./verify.ts";

const order = (text, stock, flags = {}) => read(text, { stock: stock.split(" "), ...flags });
const lengthsOf = ({ bars }) =>
  bars.map(
    ({ count, stock, cuts }) => `${count}x${stock}: ${cuts.map((cut) => cut.length).join(" ")}`,
  );

/** Puts each piece into every open bar and into a new one of every stock. Lengths are whole. */
function bruteForce({ stock, pieces, kerf, trim }) {
  const several = new Set(stock.map((row) => row.length)).size > 1;
  const all = pieces.flatMap((piece) => Array(piece.quantity).fill(piece));
  const bars = [];
  let best = Infinity;
  const place = (at, cost) => {
    if (cost >= best) return;
    if (at === all.length) return void (best = cost);
    const { length, material } = all[at];
    for (const bar of bars) {
      if (bar.row.material !== material || bar.used + kerf + length > bar.row.length - 2 * trim)
        continue;
      bar.used += kerf + length;
      place(at + 1, cost);
      bar.used -= kerf + length;
    }
    for (const row of stock) {
      if (row.material !== material || length > row.length - 2 * trim) continue;
      if (bars.filter((bar) => bar.row === row).length === row.quantity) continue;
      bars.push({ row, used: length });
      place(at + 1, cost + (row.cost ?? (several ? row.length : 1)));
      bars.pop();
    }
  };
  place(0, 0);
  return best;
}

const between = (min, max) => fc.integer({ min, max });
const material = fc.constantFrom("oak", "oak", "oak", "oak", "oak", "ash");
const orders = fc
  .record({
    stock: fc.array(
      fc.record(
        {
          length: between(18, 45),
          material,
          cost: between(0, 36).map((cost) => cost / 4),
          quantity: between(0, 4),
        },
        { requiredKeys: ["length", "material"] },
      ),
      { minLength: 1, maxLength: 4 },
    ),
    pieces: fc.array(
      fc.record({
        length: between(3, 22),
        quantity: between(1, 3),
        material,
        label: fc.constantFrom("a", "b"),
      }),
      { minLength: 2, maxLength: 5 },
    ),
    kerf: between(0, 2),
    trim: between(0, 2),
  })
  .filter(({ pieces }) => pieces.reduce((sum, { quantity }) => sum + quantity, 0) <= 9);

describe.each(["columns", "dfs", "dp"])("%s", (strategy) => {
  test("agrees with brute force on orders with kerf, trim, prices and limited stock", async () => {
    const seen = new Set();
    const agrees = async (input) => {
      const result = await run(plugin, input, { strategy });
      const least = bruteForce(input);
      seen.add(result.status);
      if (least === Infinity)
        expect(result).toMatchObject({ status: "infeasible", reason: expect.any(String) });
      else expect(result).toMatchObject({ status: "optimal", cost: least });
    };
    await fc.assert(fc.asyncProperty(orders, agrees), { seed: 6, numRuns: 400 });
    expect(seen.size).toBe(2);
  });

  test.each([
    ["4 3 4 1 7 8", "10", {}, 3],
    ["6 4 3", "15", { kerf: "1" }, 1],
    ["6 4 3.01", "15", { kerf: "1" }, 2],
    ["1500", "1500", { kerf: "3" }, 1],
    ["10x100", "1000", {}, 1],
    ["3x96", "96", { kerf: "2" }, 3],
    ["2x1258 2x3958", "6500", { kerf: "20" }, 2],
    ["2x110 4x66 80", "100@1 140@1.8", { kerf: "0.125" }, 8.2],
    ["4x20", "80 100 110", {}, 80],
    ["8x2408", "8x6950@6950 2x7000@3500", { kerf: "4" }, 20_900],
    ["2x2000 1200 2x2900", "6000@1 2x2100@0 1x1300@0", { kerf: "3" }, 1],
    ["3x1.1", "3.3", {}, 1],
    ["3x1.1000001", "3.3", {}, 2],
    ["3x1/3", "1", {}, 1],
    ["4x23 29/32", "96", { kerf: "1/8" }, 1],
    ['4x1" 2x127mm', '14"', {}, 1],
    ["3x1000:steel 2x1000:alu", "6000", { kerf: "3" }, 2],
  ])("cuts %s from %s", async (text, stock, flags, cost) => {
    const result = await run(plugin, order(text, stock, flags), { strategy });
    expect(result).toMatchObject({ status: "optimal", cost });
  });

  test.each([
    ["3x96", "96", { trim: "0.25" }, /piece of 96 fits no bar because of the trim.*leaves 95.5/],
    ["97", "96 50", { trim: "1" }, /piece of 97 fits no bar: the longest is 96/],
    ["5:oak 5:ash", "10:oak", {}, /no stock of "ash"/],
    ["5:oak 3x5:ash", "10:oak 1x10:ash", {}, /too little stock of "ash".*15.*10/],
    ["5:oak 3x6:ash", "10:oak 2x10:ash", {}, /too little stock of "ash"/],
    ["3x15 2", "10 2x20", {}, /do not fit the unlimited bars of 10/],
  ])("says why %s cannot be cut from %s", async (text, stock, flags, reason) => {
    const result = await run(plugin, order(text, stock, flags), { strategy });
    expect(result).toMatchObject({ status: "infeasible", reason: expect.stringMatching(reason) });
  });

  test.each([
    ["owned offcuts", "500 100", "900@1 1x100@0", ["1x900: 500", "1x100: 100"]],
    ["few patterns", "2x30 2x40", "100", ["2x100: 40 30"]],
    ["one long leftover", "60 45 30 25", "100", ["1x100: 60", "1x100: 45 30 25"]],
    ["the shorter of two owned bars", "40", "1x100@0 1x50@0", ["1x50: 40"]],
  ])("prefers %s at equal cost", async (_, text, stock, bars) => {
    const { answer } = await run(plugin, order(text, stock), { strategy });
    expect(lengthsOf(answer)).toEqual(bars);
  });
});

test("rows that share a length keep their pieces and their labels", async () => {
  const pieces = [
    { length: 40, quantity: 3, label: "left" },
    { length: 40, quantity: 2, label: "right" },
    { length: 40, label: "left" },
  ];
  const { answer } = await run(plugin, { stock: [{ length: 90 }], pieces });
  const cuts = (label) => [
    { length: 40, label },
    { length: 40, label },
  ];
  expect(answer.bars).toEqual([
    { stock: 90, count: 2, cuts: cuts("left"), offcut: 10 },
    { stock: 90, count: 1, cuts: cuts("right"), offcut: 10 },
  ]);
});

test("lengths with no short fraction are still cut", async () => {
  const pieces = [Math.PI, Math.E, Math.SQRT2, 0.1 + 0.2].map((length) => ({
    length,
    quantity: 4,
  }));
  expect(await run(plugin, { stock: [{ length: 7.6 }], pieces })).toMatchObject({
    status: "optimal",
    cost: 4,
  });
});

test("the bare problem runs on the engine", () => {
  expect(solve(problem, order("4 3 4 1 7 8", "10"))).toMatchObject({
    status: "optimal",
    cost: 3,
  });
});

describe("the schema refuses", () => {
  const base = { stock: [{ length: 10 }], pieces: [{ length: 3 }] };
  test.each([
    [{ kerff: 1 }, /kerff/],
    [{ pieces: [{ length: 3, qty: 2 }] }, /qty/],
    [{ pieces: [{ length: 3, quantity: 1.5 }] }, /whole number/],
    [{ pieces: [{ length: -3 }] }, /must be a number from/],
    [{ pieces: [{ length: 0.0001, quantity: 50_000 }] }, /one bar could take/],
    [
      { pieces: Array.from({ length: 5001 }, (_, at) => ({ length: 1 + at })) },
      /5001 distinct lengths/,
    ],
    [
      {
        stock: [{ length: 10, quantity: 2 }],
        pieces: ["oak", "ash"].map((material) => ({ length: 3, material })),
      },
      /limited stock must name its own/,
    ],
  ])("case %#", async (change, message) => {
    await expect(run(plugin, { ...base, ...change })).rejects.toThrow(message);
  });
});

describe("verify refuses", () => {
  const input = order("2x4", "1x10 9", { kerf: "1" });
  const bar = { stock: 10, count: 1, cuts: [{ length: 4 }, { length: 4 }], offcut: 0 };
  const single = { ...bar, cuts: [{ length: 4 }], offcut: 5 };
  test.each([
    [single, /1 too few/],
    [{ ...bar, count: 2 }, /2 too many/],
    [{ ...bar, stock: 8.5 }, /need 9/],
    [{ ...bar, offcut: 1 }, /offcut is 0/],
    [{ ...single, count: 2 }, /1 short/],
    [{ ...bar, material: "oak" }, /too few/],
  ])("case %#", (wrong, message) => {
    expect(verify(input, { bars: [bar] })).toBe(10);
    expect(() => verify(input, { bars: [wrong] })).toThrow(message);
  });
});

describe("cutStock", () => {
  test("finds the fewest bars", () => {
    expect(cutStock([4, 3, 4, 1, 7, 8], 10)).toMatchObject({ count: 3, optimal: true });
    expect(cutStock([], 10)).toEqual({ count: 0, optimal: true, bars: [] });
    const agrees = (lengths) => {
      const pieces = lengths.map((length) => ({ length, quantity: 1 }));
      const input = { stock: [{ length: 100 }], pieces, kerf: 0, trim: 0 };
      const { count, optimal, bars } = cutStock(lengths, 100);
      expect([count, verify(input, { bars }), optimal]).toEqual([bruteForce(input), count, true]);
    };
    fc.assert(fc.property(fc.array(between(20, 55), { minLength: 7, maxLength: 10 }), agrees), {
      seed: 6,
    });
  });

  test("names what is wrong", () => {
    expect(() => cutStock([4, 11], 10)).toThrow(InputError);
    expect(() => cutStock([4, NaN], 10)).toThrow(/lengths\[1\]/);
    expect(() => cutStock([4], 0)).toThrow(/stockLength/);
  });
});
