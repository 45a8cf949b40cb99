import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { answer, open, refusal, workbook } from "../shared/fixtures/files.ts";
import { BAR, cut } from "./fixtures/cut.ts";
import plugin from "./plugin.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.xlsx`, import.meta.url));

describe("workbooks", () => {
  const list = [
    ["Label", "Length", "Qty"],
    ["Leg", 700, 4],
  ];

  test.each([
    ["error-row", /^3: row 3, .*"#REF!" is a formula's error/],
    ["error-cell", /^2: row 2, column A \(Length\): "#DIV\/0!"/],
    [
      "uncomputed-quantity",
      /^3: row 3, column C \(Qty\): "=2\*3" is a formula with no stored value/,
    ],
  ])("%s is refused", async (name, message) =>
    expect(await refusal(plugin, fixture(name), BAR)).toMatch(message),
  );

  test.each([
    ["merged-material", ["Oak", "Pine"], "merged cells D2:D3 and D4:D5"],
    ["hidden-row", ["Oak", "Oak"], "read the hidden row 3 like any other"],
    ["hidden-sheet", ["Oak"], 'passed over the hidden sheet "Old"'],
    ["chart-sheet", ["Oak"], 'passed over the chart sheet "Chart"'],
  ])("%s is read", async (name, bars, notice) => {
    expect(await cut(fixture(name))).toMatchObject({
      bars,
      notices: expect.stringContaining(notice),
    });
  });

  test("are read as a spreadsheet shows them", async () => {
    const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0&quot; mm&quot;"/></numFmts>
      <fonts><font/><font><strike/></font></fonts>
      <cellXfs><xf/><xf numFmtId="164"/><xf fontId="1"/></cellXfs></styleSheet>`;
    const sharedStrings =
      "<sst><si><r><t>A &amp; </t></r><r><t>&#128512;</t></r><rPh><t>guide</t></rPh></si></sst>";
    const rows = [
      list[0],
      [
        { xml: '<c t="s"><v>0</v></c>' },
        { xml: '<c s="1"><f>A9</f><v>700.00000000000011</v></c>' },
        4,
      ],
      [],
      ["Old", { xml: '<c s="2"><v>300</v></c>' }, 1],
    ];
    const sheet = {
      rows,
      before: '<cols><col min="3" max="3" hidden="1"/></cols>',
      after: '<mergeCell ref="B2:B3"/>',
    };
    const { input, notices } = await open(
      plugin,
      workbook({ Cuts: sheet }, { styles, sharedStrings }),
      BAR,
    );
    expect(input.pieces).toEqual([
      { length: 700, quantity: 4, label: "A & 😀" },
      { length: 300, quantity: 1, label: "Old" },
    ]);
    expect(notices).toMatch(/struck-out row 4.*\n.*hidden column C/);
  });

  test("with two lists need --sheet", async () => {
    const file = workbook({
      Gate: list,
      Fence: [list[0], ["Post", "x", 1]],
      Notes: [["By the door"]],
    });
    expect(await refusal(plugin, file, BAR)).toMatch(
      /"Gate" and "Fence" each hold a list: choose one with --sheet/,
    );
    expect((await cut(file, { sheet: "gate" })).notices).toMatch(/sheet "Fence"\n.*sheet "Notes"/);
    expect(await refusal(plugin, file, { ...BAR, sheet: "Fence" })).toMatch(
      /^-: sheet "Fence": row 2, column B/,
    );
    expect(await refusal(plugin, file, { ...BAR, sheet: "Shed" })).toMatch(
      /there is no sheet "Shed"/,
    );
  });

  test("may bring their stock in a second sheet", async () => {
    const file = workbook({
      Stock: [
        ["Length", "Qty", "Price"],
        [6000, "", 40],
        [1500, 2, 0],
      ],
      Parts: list,
    });
    expect(await answer(plugin, file)).toMatchObject({
      cost: 0,
      input: {
        stock: [
          { length: 6000, cost: 40 },
          { length: 1500, quantity: 2, cost: 0 },
        ],
      },
      notices: expect.stringContaining(
        'sheet "Stock": took the blank quantity in row 2 for unlimited',
      ),
    });
  });
});
