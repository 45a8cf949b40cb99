import { readFileSync } from "node:fs";
import { InputError } from "backtrail";
import { describe, expect, test } from "vitest";
import { read } from "./read.ts";
import { decodeWorkbook as decode } from "../shared/table/xlsx.ts";

const BAR = { stock: ["6000"] };
const lengths = (text, flags = BAR) => read(text, flags).pieces.map(({ length }) => length);
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

function refusal(text, flags = BAR) {
  try {
    read(text, flags);
  } catch (error) {
    if (error instanceof InputError) return `${error.line ?? "-"}: ${error.message}`;
    throw error;
  }
  return "accepted";
}

describe("words", () => {
  test("give pieces, and flags the rest", () => {
    const flags = { stock: ["6000", "2x2100@0"], kerf: "3", trim: "5", minOffcut: "300" };
    expect(read("3x1200 2x850", flags)).toEqual({
      stock: [{ length: 6000 }, { length: 2100, quantity: 2, cost: 0 }],
      pieces: [
        { length: 1200, quantity: 3 },
        { length: 850, quantity: 2 },
      ],
      kerf: 3,
      trim: 5,
      minOffcut: 300,
    });
  });

  test.each([
    ["40, 30, 40", [40, 30, 40]],
    ["40,30,40", [40, 30, 40]],
    ["40;30", [40, 30]],
    ["3x120,2x85", [120, 85]],
    ["3 x 1200 mm 2 × 850mm", [1200, 850]],
    ["12,5 30", [12.5, 30]],
    ["1200 # the long one\n850\n40", [1200, 850, 40]],
    ["12,5\n30\n40", [12.5, 30, 40]],
  ])("%s", (text, expected) => expect(lengths(text)).toEqual(expected));

  test("keep feet and inches apart only where they were given apart", () => {
    const pieces = (parts) => read(parts.join(" "), { stock: ["8'"] }, parts).pieces;
    expect(pieces([`7' 6"`])).toEqual([{ length: 90 }]);
    expect(pieces(["7'", '6"'])).toEqual([{ length: 84 }, { length: 6 }]);
    expect(pieces(["23", "29/32"])).toEqual([{ length: 23.90625 }]);
  });
});

describe("units", () => {
  test.each([
    ["2.4m 850 mm", "6m", [2400, 850], 6000, "mm"],
    ["2.4m 1.1m", "6", [2.4, 1.1], 6, "m"],
    ["1.1m 35cm", "3300mm", [110, 35], 330, "cm"],
    ["23 29/32 30", "8'", [23.90625, 30], 96, "in"],
    [`7' 6 1/2" 7'-6" 8', 5½"`, "8 ft", [90.5, 90, 96, 5.5], 96, "ft-in"],
    ["7′6″ 2ft 3in", "96", [90, 27], 96, "ft-in"],
    ["2.5'", "8'", [2.5], 8, "ft"],
    ['100mm 1"', "1m", [100, 25.4], 1000, "mm"],
    ["1200 1/2", "6000", [1200.5], 6000, undefined],
  ])("%s from %s", (text, stock, pieces, bar, unit) => {
    const order = read(text, { stock: [stock] });
    expect([order.pieces.map(({ length }) => length), order.stock[0].length, order.unit]).toEqual([
      pieces,
      bar,
      unit,
    ]);
  });

  test.each([
    ["2.4m 850mm 1200", { stock: ["6m"] }, /"1200" has no unit.*mm and m/],
    ["2.4m", { stock: ["6000"] }, /--stock: "6000" has no unit/],
    ["2.4m", { stock: ["6m"], kerf: "3" }, /--kerf: "3" has no unit/],
    ["1200", { stock: ["6m"] }, /"1200" has no unit/],
    ["6", { stock: ["8'"] }, /"6" has no unit/],
  ])("are not guessed for %s with %j", (text, flags, message) => {
    expect(refusal(text, flags)).toMatch(message);
    expect(refusal(text, { ...flags, unit: "mm" })).toBe("accepted");
  });
});

describe("decimal marks", () => {
  test.each([
    ["Length;Qty\n1,200;1\n12,5;1", [1.2, 12.5]],
    ["Length;Qty\n1.200;1\n12,5;1", [1200, 12.5]],
    ['Length,Qty\n"1,200",1\n12.5,1', [1200, 12.5]],
    ["Length;Qty\n1.200,5;1\n1\u00a0300;1\n1'400;1", [1200.5, 1300, 1400]],
    ["Length\n0,125\n1200,500", [0.125, 1200.5]],
    ["Length\n23.125", [23.125]],
  ])("are settled by the file in %j", (text, expected) => expect(lengths(text)).toEqual(expected));

  test.each(["Length;Qty\n1,200;1", "Length;Qty\n1.200;1\n850;1", "850\n1,200"])(
    "are not guessed in %j",
    (text) => {
      expect(refusal(text)).toMatch(/^2: .*ambiguous: it could be 1200 or 1.2/);
    },
  );

  test("are not guessed for stock, or beside a kerf that dwarfs the piece", () => {
    expect(refusal("850", { stock: ["6.000"] })).toMatch(/--stock: "6.000" is ambiguous/);
    expect(refusal("1.200", { stock: ["6.000"], kerf: "3" })).toMatch(/"1.200" is ambiguous/);
    expect(lengths("1.200", { stock: ["6.000"], kerf: "0.003" })).toEqual([1.2]);
  });

  test("can be given", () => {
    expect(lengths("Length\n1,200", { ...BAR, decimal: "point" })).toEqual([1200]);
    expect(lengths("Length\n1,200", { ...BAR, decimal: "comma" })).toEqual([1.2]);
    expect(refusal("Length\n1,200", { ...BAR, kerf: "3.2" })).toMatch(/ambiguous/);
  });
});

describe("tables", () => {
  const pieces = [
    { length: 1200, quantity: 3, label: "Rail, top", material: "Oak" },
    { length: 850.5, quantity: 2, label: "Leg", material: "Oak" },
  ];

  test.each([
    'Length,Qty,Label,Material\n1200,3,"Rail, top",Oak\n850.5,2,Leg,oak',
    'Bench "Anna\n\nMATERIAL;name;Note;COUNT;length\nOak;Rail, top;;3;1200\n;;;;\nOak;Leg;x;2;850,5\nTotal;;;5;',
    "sep=\t\nDesignation\tLength (mm)\tQuantity\tMaterial\nRail, top\t1200\t3.0\tOak\nLeg\t850.5\t2\tOak",
    "| Length | Qty | Label | Material |\n|---|---|---|---|\n| 1200 | 3 | Rail, top | Oak |\n| 850.5 | 2 | Leg | Oak |",
    "Length  Qty  Label      Material\n1200    3    Rail, top  Oak\n850.5   2    Leg        Oak",
  ])("%j", (text) => expect(read(text, BAR).pieces).toEqual(pieces));

  test.each([
    'Length,Width,Qty,Material,Label,Enabled\n1200,40,3,Oak,"Rail, top",true\n9,40,1,Oak,Old,false\n850.5,40,2,Oak,Leg,TRUE',
    "No.;Designation;Quantity;Length - raw;Width - raw;Length;Material type;Material name;Description\nA;Rail, top;3;1200 mm;40 mm;1190 mm;Dimensional;Oak;\nB;Leg;2;~ 850,5 mm;40 mm;840 mm;Dimensional;Oak;",
  ])("%j", (text) =>
    expect(read(text, BAR).pieces).toEqual(
      pieces.map((piece) => ({ ...piece, material: "Oak 40" })),
    ),
  );

  test("take a column's unit from its heading, from a row under that, or from a column of units", () => {
    for (const text of [
      "Length [m],Qty\n2.4,1",
      "Length,Qty\n(m),pcs\n2.4,1",
      "Length,Unit\n2.4,m",
    ]) {
      expect(read(text, { stock: ["6000mm"] })).toMatchObject({
        stock: [{ length: 6 }],
        unit: "m",
      });
    }
  });

  test("spell a material one way", () => {
    const { pieces } = read("Length,Material\n5,Oak\n6,OAK.\n7,Ｏａｋ", BAR);
    expect(pieces.map(({ material }) => material)).toEqual(["Oak", "Oak", "Oak"]);
  });

  test("take inch marks without quotes", () => {
    expect(lengths(`Length,Qty\n23 1/2",2\n"7' 6""",1`, { stock: ["8'"] })).toEqual([23.5, 90]);
  });

  test.each([
    ["Title\n\nLabel,Length\nLeg,12O0", /^4: row 4, column B \(Length\): "12O0" is not a length/],
    [
      'Label,Length,Qty\n"two\nlines",5,1\nLeg,5,two',
      /^4: row 4, column C \(Qty\): "two" is not a quantity/,
    ],
    ["Length,Qty\n5,1.5", /^2: .*not a whole number/],
    ["Length,Qty\n,2", /^2: row 2, column A \(Length\): the length is missing/],
    ["Length,Qty\n-5,2", /negative/],
    ["Length,Qty\n0,2", /^2: .*"0" is not a length from/],
    ["Length,Qty\n12,5,2", /^2: row 2, column C: "2" is past the last heading/],
    ['Length,Label\n5,"open\n6,b', /^2: .*never closed/],
    ["Length,Enabled\n5,perhaps", /neither true nor false/],
    ["Length,Qty,Count\n5,1,2", /two columns could give the quantity/],
    ["Length,none\n5,2\n6,3", /give --column quantity=B, or --column quantity=none/],
    ["Length,Qty\n6000,2\nLength,Qty,Label\n5,1,a", /^3: .*second table/],
    ["Length,Qty", /no pieces/],
    ["Label,Length,Qty\na,1200,2\nb,800,1\n,3200,3", /^4: .*looks like the total/],
    ["Size,Qty\n5,1", /no column is headed "Length"/],
    ["1200,3\n850,2", /without a header/],
    ["1200\t3\n850\t2", /without a header/],
    ["1200,850", /one length or several/],
    ["3x1200@5", /only stock/],
  ])("refuse %j", (text, message) => expect(refusal(text)).toMatch(message));

  test("are read from a workbook, whose numbers are never ambiguous", async () => {
    const text = await decode(fixture("bench.xlsx"));
    expect(read(text, BAR).pieces).toEqual([
      ...pieces,
      { length: 1.125, quantity: 1, label: '"Shim"' },
    ]);
    expect(refusal(await decode(fixture("date-cell.xlsx")))).toMatch(
      /^4: row 4, column B \(Length\)/,
    );
    expect(refusal(await decode(fixture("formula.xlsx")))).toMatch(
      /row 2, column B \(Qty\): .* is a formula with no stored value/,
    );
    await expect(decode(fixture("bench.xlsx").subarray(0, 500))).rejects.toThrow(/damaged/);
    expect(await decode(new TextEncoder().encode("Length"))).toBeUndefined();
  });
});

describe("OptiCutter's rows", () => {
  const rows =
    "N,Gate\n@,Length,Quantity\nK,3\nS,5500,4,red,12.5\nS,3000,,red,8\nP,1200,7,Rail,red\n";

  test("give the whole order", () => {
    expect(read(`${rows}LT,2\nRT,2\nMR,100\nO,c`, {})).toEqual({
      stock: [
        { length: 5500, quantity: 4, cost: 12.5, material: "red" },
        { length: 3000, cost: 8, material: "red" },
      ],
      pieces: [{ length: 1200, quantity: 7, label: "Rail", material: "red" }],
      kerf: 3,
      trim: 2,
      minOffcut: 100,
    });
    expect(read(rows, { kerf: "1", stock: ["900"] })).toMatchObject({
      kerf: 1,
      stock: { length: 3 },
    });
  });

  test.each([
    ["ZZ,4", /^7: .*"ZZ" is not supported/],
    ["K,4", /^7: row 7 gives K a second value/],
    ["LT,4", /^7: LT is 4 and RT is 0/],
    ["S,900,1,red,1,y", /^7: .*priority/],
    ["P,950,1000,6,Door,y", /^7: .*linear plan/],
  ])("refuse %s by name", (row, message) => expect(refusal(rows + row, {})).toMatch(message));
});

describe("BPPLIB", () => {
  test("is read in both formats", () => {
    expect(read("2\n10\n7\n3\n", {})).toEqual({
      stock: [{ length: 10 }],
      pieces: [{ length: 7 }, { length: 3 }],
    });
    expect(read("1\n10\n7\t4\n", {}).pieces).toEqual([{ length: 7, quantity: 4 }]);
  });

  test("is not confused with a list of lengths", () => {
    expect(refusal("3\n10\n7\n3", {})).toMatch(/says 3 and has 2/);
    expect(refusal("2\n10\n7\n3")).toMatch(/names its own stock/);
    expect(lengths("3\n10\n7\n3")).toEqual([3, 10, 7, 3]);
    expect(refusal("4 3", {})).toMatch(/--stock/);
  });
});
