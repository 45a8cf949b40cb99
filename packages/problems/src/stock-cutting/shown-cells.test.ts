import { describe, expect, test } from "vitest";
import { open, refusal, workbook } from "../shared/fixtures/files.ts";
import { decodeWorkbook } from "../shared/table/xlsx.ts";
import plugin from "./plugin.ts";

const STOCK = { stock: ["6000mm"] };
const HEADER = ["Label", "Length", "Qty"];

/** Style 1 has the format, and style 2 is struck out. */
const stylesWith = (code = "General") => `<styleSheet>
  <numFmts><numFmt numFmtId="164" formatCode="${code.replaceAll('"', "&quot;").replaceAll("<", "&lt;")}"/></numFmts>
  <fonts><font/><font><strike/></font></fonts>
  <cellXfs><xf/><xf numFmtId="164"/><xf fontId="1"/></cellXfs></styleSheet>`;
const formatted = (value) => ({ xml: `<c s="1"><v>${value}</v></c>` });
const listOf = (row, { code, parts, save } = {}) =>
  workbook({ Cuts: [HEADER, row] }, { styles: stylesWith(code), ...parts }, save);
const pieceOf = async (file) => (await open(plugin, file, STOCK)).input.pieces[0];

describe("a number format", () => {
  test.each([
    ['0" cm"', 70, "70 cm"],
    ["0\\ \\c\\m", 70.25, "70.25 cm"],
    ["0 mm", 70, "70 mm"],
    ["0 kg", 70, "70 kg"],
    ["0 [$cm]", 70, "70 cm"],
    ['General\\"', 23.5, '23.5"'],
    ['0.0,"m"', 2450, "2.45m"],
    ['[<10]0.0" m";0" mm"', 2.4, "2.4 m"],
    ['[<10]0.0" m";0" mm"', 700, "700 mm"],
    ["# ?/?", 23.5, "23 1/2"],
    ["# ?/?", 23.47, "23.47"],
    ['"P-"000', 7, "P-007"],
    ['0" m "00', 240, "2 m 40"],
    ["#,##0", 1200.5, "1200.5"],
    ["#\\ ##0", 1200, "1200"],
    ["0.00E+00", 1234, "1234"],
    ["0%", 0.5, "0.5"],
    ["0;(0)", -5, "-5"],
    ['_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', 0, "$0"],
    ["#,##0.00\\ [$kr-414]", 12.5, "12.5"],
    ['"CHF"\\ 0.00', 12.5, "12.5"],
    ['0" Stück"', 4, "4"],
    ["d-mmm", 45355, "2024-03-04"],
    ["h:mm", 0.5, "12:00:00"],
  ])("%s shows %d as %s", async (code, value, text) => {
    const file = workbook({ Cuts: [[formatted(value)]] }, { styles: stylesWith(code) });
    expect(await decodeWorkbook(file)).toBe(text);
  });

  test("gives a length its unit", async () => {
    const { input } = await open(
      plugin,
      listOf(["Leg", formatted(70), 4], { code: '0" cm"' }),
      STOCK,
    );
    expect(input).toMatchObject({ unit: "cm", pieces: [{ length: 70 }], stock: [{ length: 600 }] });
  });

  test("with a word that is not known is refused", async () => {
    const file = listOf(["Leg", 700, formatted(2)], { code: '0" dozen"' });
    expect(await refusal(plugin, file, STOCK)).toMatch(/row 2, column C.*"2 dozen"/);
  });

  test("counts days from 1904 where the workbook does", async () => {
    const save = (xml) => Buffer.from(xml.replace("<x:sheets>", '<x:workbookPr date1904="1"/>$&'));
    const file = listOf([formatted(43_893), 700, 4], { code: "m/d/yy", save });
    expect((await pieceOf(file)).label).toBe("2024-03-04");
  });
});

describe("runs", () => {
  const struck = "<r><rPr><strike/></rPr><t>4</t></r>";

  test.each([
    ["in the cell", `<c t="inlineStr"><is>${struck}<r><t>2</t></r></is></c>`, ""],
    ["in a shared string", '<c t="s"><v>0</v></c>', `${struck}<r><t> 2</t></r>`],
    ["by the cell's font", '<c t="s" s="2"><v>0</v></c>', "<r><t>4</t></r><r><rPr/><t>2</t></r>"],
  ])("that are struck out %s are left out", async (_, xml, shared) => {
    const parts = { sharedStrings: `<sst><si>${shared}</si></sst>` };
    const { input, notices } = await open(plugin, listOf(["Leg", 700, { xml }], { parts }), STOCK);
    expect(input.pieces[0].quantity).toBe(2);
    expect(notices).toContain("left out what is struck out in C2");
    expect(notices).not.toContain("struck-out row");
  });

  test("that are all struck out count as a struck-out cell", async () => {
    const file = listOf(["Leg", 700, { xml: `<c t="inlineStr"><is>${struck}</is></c>` }]);
    const { input, notices } = await open(plugin, file, STOCK);
    expect([input.pieces[0].quantity, notices]).toEqual([
      4,
      expect.stringContaining("struck-out row 2"),
    ]);
  });

  test("that are raised add no digit", async () => {
    const runs = '<r><t>4</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>1</t></r>';
    const file = listOf(["Leg", 700, { xml: `<c t="inlineStr"><is>${runs}</is></c>` }]);
    expect(await refusal(plugin, file, STOCK)).toMatch(/row 2, column C.*"4\^1"/);
  });
});

describe("XML", () => {
  const piece = { label: "Tür", length: 700, quantity: 4 };

  test.each([
    '<c t="inlineStr"><v>4</v><is><t>4</t></is></c>',
    '<c t="inlineStr"><v>4</v></c>',
    "<c><is><t>4</t></is><v>4</v></c>",
    "<c t = 's'\n><v> 0 </v></c >",
    "<c><v><!-- checked --><![CDATA[4]]></v></c>",
    "<c><v>&#x34;</v><extLst><ext><v>9</v></ext></extLst></c>",
  ])("%s is 4", async (xml) => {
    const parts = { sharedStrings: "<sst><si><t>4</t></si></sst>" };
    expect(await pieceOf(listOf(["Tür", 700, { xml }], { parts }))).toEqual(piece);
  });

  const declared = (name, xml) => `<?xml version="1.0" encoding="${name}"?>${xml}`;
  test.each([
    ["UTF-8 with a mark", (xml) => Buffer.from(`\uFEFF${xml}`)],
    ["UTF-16", (xml) => Buffer.from(`\uFEFF${declared("UTF-16", xml)}`, "utf16le")],
    ["big-endian UTF-16", (xml) => Buffer.from(`\uFEFF${xml}`, "utf16le").swap16()],
    ["UTF-16 without a mark", (xml) => Buffer.from(declared("UTF-16LE", xml), "utf16le")],
    ["Latin-1", (xml) => Buffer.from(declared("ISO-8859-1", xml), "latin1")],
  ])("may be %s", async (_, save) => {
    expect(await pieceOf(listOf(["Tür", 700, 4], { save }))).toEqual(piece);
  });
});
