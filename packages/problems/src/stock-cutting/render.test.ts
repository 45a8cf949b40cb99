import { run } from "backtrail";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import plugin from "./plugin.ts";
import { read } from "./read.ts";
import { csv, svg, text } from "./render.ts";
import { formatLength } from "./render/format.ts";

async function shown(render, order) {
  const result = await run(plugin, order);
  return render([result.answer], order, result);
}

const labelled = (...labels) => ({
  stock: [{ length: 6000 }],
  pieces: labels.map((label, index) => ({ length: 1000 - 330 * index, label })),
});

test("the text has the patterns, what to buy, the offcuts, the waste and the proof", async () => {
  const flags = { stock: ["3000@12.5", "1x900@0"], kerf: "3", minOffcut: "500" };
  expect(await shown(text, read("Length mm,Qty,Label\n1200,4,Rail\n850,1,Leg", flags))).toBe(
    [
      "Lengths in mm, kerf 3 mm",
      "",
      "#  Bars             Cuts from each bar  Offcut",
      "1  2 × 3000         2 × 1200 (Rail)        594  keep",
      "2  1 × 900 (owned)  1 × 850 (Leg)           47  scrap",
      "",
      "Cut    5 pieces from 3 bars, in 2 patterns",
      "Buy    2 × 3000 mm",
      "Owned  1 × 900 mm",
      "Keep   2 × 594 mm",
      "Waste  62 mm of 6900 mm (0.9%)",
      "Cost   25, proved optimal",
    ].join("\n"),
  );
});

test("a plan that is not proved shows its bound and its gap", async () => {
  const order = read("4x6", { stock: ["10"] });
  const { answer } = await run(plugin, order);
  expect(text([answer], order, { status: "stopped", bound: 3 })).toMatch(
    /not proved.*less than 3 \(gap 25.0%\)/,
  );
});

test("waste that is mostly one long offcut says so", async () => {
  expect(await shown(text, read("9 2", { stock: ["10"] }))).toContain(
    "9 of 20 (45.0%), of which 8 is one offcut",
  );
});

test("a cost that is a length says so", async () => {
  expect(await shown(text, read("9", { stock: ["10", "20"] }))).toContain(
    "10 (the length bought), proved",
  );
});

test("owned bars are told from bought ones of the same length", async () => {
  expect(await shown(text, read("3x6", { stock: ["10", "1x10@0"] }))).toMatch(
    /Buy +2 × 10\nOwned +1 × 10\n/,
  );
});

test.each([
  [23.90625, "in", '23 29/32"'],
  [0.125, "in", '1/8"'],
  [1.1, "in", '1.1"'],
  [90.5, "ft-in", `7' 6 1/2"`],
  [96, "ft-in", "8'"],
  [0, "ft-in", '0"'],
  [0.1 + 0.2, "m", "0.3 m"],
])("%d in %s is %s", (length, unit, expected) => expect(formatLength(length, unit)).toBe(expected));

test("the picture spells out every dimension, however short, and keeps labels as text", async () => {
  const picture = await shown(svg, labelled("<b>&", "b", "c", "tiny"));
  expect(picture).toContain("&lt;b&gt;&amp;");
  expect(picture).not.toContain("<b>");
  expect(picture).toContain("1 × 10 tiny");
});

test("no label is a formula in the CSV", async () => {
  const rows = parse(await shown(csv, labelled("=1+1", '@a,"b"', "a;=b", "Tür")), {
    columns: true,
    bom: true,
  });
  expect(rows.map((row) => [row.Length, row.Label])).toEqual([
    ["1000", "'=1+1"],
    ["670", `'@a,"b"`],
    ["340", "a;'=b"],
    ["10", "Tür"],
  ]);
});
