import { describe, expect, test } from "vitest";
import { answer, open, refusal } from "../shared/fixtures/files.ts";
import { BAR, cut, lines, piecesOf } from "./fixtures/cut.ts";
import plugin from "./plugin.ts";

describe("columns", () => {
  test.each(["No. off", "#", "No.", "Req'd", "Stückzahl", "# of cuts", "Кол-во"])(
    "%s is the quantity",
    async (heading) => {
      const text = lines(`Length,${heading}`, "1200,9", "800,6");
      expect((await piecesOf(text)).map(({ quantity }) => quantity)).toEqual([9, 6]);
      expect((await cut(text)).bars).toHaveLength(3);
    },
  );

  test.each([
    "Length,Wanted\n1200,9\n800,6",
    "#,Length\n9,1200\n6,800",
    "Length,Units\n1200,9\n800,6",
    "Length,\n1200,9\n800,6",
  ])("that could be the quantity are asked about in %j", async (text) => {
    const [, flag] = /could be the quantity: give --column "?(quantity=[^",]+)/.exec(
      await refusal(plugin, text, BAR),
    );
    expect(await piecesOf(text, { column: [flag] })).toMatchObject([
      { quantity: 9 },
      { quantity: 6 },
    ]);
    expect(await piecesOf(text, { column: ["quantity=none"] })).toEqual([
      { length: 1200 },
      { length: 800 },
    ]);
  });

  test.each([
    "#,Length\n1,1200\n2,800",
    "Length,Angle\n1200,45\n800,90",
    "ID,Length\n17,1200\n4,800",
  ])("that are something else are named in %j", async (text) => {
    const { input, notices } = await open(plugin, text, BAR);
    expect(input.pieces).toEqual([{ length: 1200 }, { length: 800 }]);
    expect(notices).toMatch(/passed over column [AB] \((#|Angle|ID)\)/);
  });

  test("of feet and of inches are not read as feet alone", async () => {
    expect(await refusal(plugin, "Length (ft),Inches,Qty\n3,4,2", { stock: ["8'"] })).toMatch(
      /column B \(Inches\) could hold/,
    );
  });

  test("are given by heading or by letter", async () => {
    const text = lines("tag,colour,cut_mm", "K1,red,120", "K2,red,95", "K3,red,60");
    const flags = { stock: ["1000"], column: ["length=cut_mm", "label=A"] };
    const { bars, input, notices } = await cut(text, flags);
    expect([bars, input.unit, input.pieces[0]]).toEqual([[""], "mm", { length: 120, label: "K1" }]);
    expect(notices).toBe(
      "took column A (tag) as the label and C (cut_mm) as the length\npassed over column B (colour)",
    );
    expect(await piecesOf("1200,3\n850,2", { column: ["length=A", "qty=B"] })).toEqual([
      { length: 1200, quantity: 3 },
      { length: 850, quantity: 2 },
    ]);
  });

  test.each([
    [["length"], /takes ROLE=HEADER/],
    [["colour=B"], /"colour" is not a role; the roles are length, quantity/],
    [["length=none"], /cannot be none/],
    [["label=A", "label=B"], /twice/],
    [["label=Tag"], /no column is headed "Tag"; the headings of row 1 are "Length" and "Qty"/],
    [["stock-cost=Price"], /applies to a table/],
    [["length=Size"], /no column is headed "Size"/],
  ])("refuse --column %j", async (column, message) => {
    expect(await refusal(plugin, "Length,Qty\n5,1", { ...BAR, column })).toMatch(message);
  });
});

describe("rows", () => {
  const withRow = (row) => lines("Label,Length,Qty", "Side,1800,2", row, "Top,920,1");

  test.each([
    "Shelf 870 5",
    "Shelf;870;5",
    "Shelf 870",
    "40x40 tube",
    "Shelf,#REF!,#REF!",
    "#REF!,#REF!,#REF!",
    '"Shelf,870,5\nTrim 2",400,1',
    "Side total,3600,2",
  ])("%j is refused by its number", async (row) =>
    expect(await refusal(plugin, withRow(row), BAR)).toMatch(/^3: row 3\b/),
  );

  test.each([
    "Doors",
    "# Shelf 870 5",
    "Printed 2024-05-17 09:30",
    "Page 1 of 2",
    "Subtotal,3600,2",
    "Shelf,870,0",
    "Label,Length,Qty",
  ])("%j is passed over by its number", async (row) => {
    const { input, notices } = await open(plugin, withRow(row), BAR);
    expect(input.pieces.map(({ label }) => label)).toEqual(["Side", "Top"]);
    expect(notices).toMatch(/passed over row 3\b/);
  });

  test("may end in an unlabelled sum of the quantities, but in no other row without a length", async () => {
    expect((await open(plugin, `${withRow("")},,3`, BAR)).notices).toContain(
      'passed over row 5 ("3")',
    );
    expect(await refusal(plugin, `${withRow("")},,4`, BAR)).toMatch(/^5: .*the length is missing/);
  });

  test("above the header are titles, unless they could be pieces", async () => {
    expect((await open(plugin, `Kerf,3\n${withRow("")}`, BAR)).notices).toContain(
      'passed over row 1 ("Kerf 3")',
    );
    expect(await refusal(plugin, `Shelf,870,5\n${withRow("")}`, BAR)).toMatch(
      /^1: row 1 is above the header/,
    );
  });
});

describe("stock", () => {
  const stock = [
    { length: 6000, cost: 42.5 },
    { length: 2100, quantity: 2, cost: 0 },
  ];

  test.each(["Length;Qty;Cost\r\n6000;;42,50\r\n2100;2;0\n", "6000@42.5 # new\n2x2100@0\n"])(
    "comes from the file %j",
    async (file) => {
      expect((await open(plugin, "500", { stock: [file] })).input.stock).toEqual(stock);
    },
  );

  test.each([
    ["Length,Qty\n6000,x\n", /^-: --stock: row 2, column B \(Qty\)/],
    ["Length,Cost\n6000,40\n900,\n", /row 3 has no cost/],
    ["Length,Rack\n6000,4\n900,4\n", /--column stock-quantity=Rack/],
    ["6000,2,40\n", /line 1: expected a header/],
  ])("is refused in the file %j", async (file, message) => {
    expect(await refusal(plugin, "500", { stock: [file] })).toMatch(message);
  });

  test.each(["96 120", "96,144", "72,96", "96, 120", "96,120,144", "2400,3000", "96 120in"])(
    "%j may be several bars",
    async (term) => {
      expect(await refusal(plugin, "30 41.5", { stock: [term], kerf: "0.125" })).toMatch(
        /ambiguous.* give --stock \d+ --stock \d+/,
      );
    },
  );

  test.each([
    ["6 000", "800", 6000],
    ["2 400", "300", 2400],
    ["12 500", "1200", 12_500],
    ["2,4m", "0.5m", 2.4],
    ["243,8", "50", 243.8],
    ["72,96", "30,5", 72.96],
    ["96 1/2", "30", 96.5],
  ])("%j is one bar for %s", async (term, pieces, length) => {
    expect((await open(plugin, pieces, { stock: [term] })).input.stock).toEqual([{ length }]);
  });
});

test("a list in fractions keeps its inches, and asks what a kerf of 3 is", async () => {
  const text = "Length,Qty\n23 1/2,4\n30,2";
  for (const kerf of ["3", "1"]) {
    expect(await refusal(plugin, text, { stock: ["96"], kerf })).toMatch(
      /--kerf: "\d" has no unit/,
    );
  }
  expect((await open(plugin, text, { stock: ["96"], kerf: "2.54mm" })).input).toMatchObject({
    unit: "in",
    kerf: 0.1,
  });
});

test("JSON is refused by its real cause, and may hold null", async () => {
  const order = (stock, more = "") =>
    `{"stock":[{"length":${stock}}],"pieces":[{"length":900,"quantity":4${more}}]}`;
  expect(await refusal(plugin, `// shed\n${order(3000)}`)).toMatch(/^1: not valid JSON/);
  expect(await refusal(plugin, order('"3000"'))).toMatch(/"3000" is text/);
  expect(await refusal(plugin, order(3000), { column: ["length=A"] })).toMatch(
    /do not apply to JSON/,
  );
  expect((await answer(plugin, order(3000, ',"label":null'))).cost).toBe(2);
});
