// One slip of the keys must never become a plan.
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { answer, open, refusal, workbook } from "../shared/fixtures/files.ts";
import { cut, lines, piecesOf } from "./fixtures/cut.ts";
import plugin from "./plugin.ts";
import { read } from "./read.ts";

const BOARD = { stock: ["96"] };

describe("rows", () => {
  test.each([
    [
      "Part,Material,Section,Length,Qty",
      "Post,Ash,3x3,31,2",
      "Seat board,Fir 1x4,48,5",
      /row 3 has 4 cells, and the others 5/,
    ],
    [
      "Part,Length,Qty",
      "Post,31,2",
      "Very long back rail of the bench 47 1/2 2",
      /row 3: .* stands alone/,
    ],
    ["Part,Length,Qty", "Post,31,2", "Note holder 12 2", /row 3: .* stands alone/],
    ["Part,Length,Qty", "Post,31,2", "Cabinet 2", /start it with #/],
    ["Part,Length,Qty", "Post,31,2", "Shelf,145/8,2", /is it 14 5\/8\?/],
    ["Part,Length,Qty", "Post,31,2", "Shelf,2311/16,2", /is it 23 11\/16\?/],
    ["Part,Length,Qty,Notes", "Post,31,2,", "Rail,20,,4,", /row 3 has 5 cells/],
    ["Length,Qty,Label,Material", "31,2,Post,Ash", "20,4,Rail Ash", /row 3 has 3 cells/],
    ["Length,Section,Qty", "31,2x2,2", "20,2,x 4,", /row 3 has 4 cells/],
    ["Part,Length,Qty,Notes", "Post,31,2", "Rail,20,,4", /"4" may belong one column to the left/],
    ["Part,Length,Qty,Notes", "Post,31,2,", "Rail,20,,4", /"4" may belong/],
    ["Length,Qty,Part,Notes", "31,2,Post", "20,5,4,Rail", /"4" may belong/],
    ["Length,Qty,Material,Notes", "31,2,Ash", "20,4,,Ash", /"Ash" may belong/],
    ["Part,Length,Qty", "Post,31,2", "Rail,45/50,2", /may be two lengths/],
    ["Item no,Length", "1,31", "220", /row 3: "220" stands alone/],
    ["Part,Qty,Length", "Post,2,31", "Rail,4,20 x 3 x 1", /split the column/],
  ])("under %s and %s, %s is refused", async (header, good, bad, message) => {
    const text = await refusal(plugin, lines(header, good, bad, good), BOARD);
    expect(text).toMatch(/^3: /);
    expect(text).toMatch(message);
  });

  test.each([
    ["Length,Qty,Notes", "31,2,sand well", "20,4"],
    ["Length,Qty,Notes", "31,2", "20,4"],
    ["Length,Qty", "31,2,", "20,4"],
    ["Length,Qty,", "31,2", "20,4"],
    ["No.,Length,Qty", "1,31,2", "2,20,4", "3,,"],
    ["Length,Qty", "31,2", "20,4", "Total: 6 pieces"],
  ])("%s / %s / %s cannot have shifted", async (...rows) => {
    expect(await piecesOf(lines(...rows), BOARD)).toEqual([
      { length: 31, quantity: 2 },
      { length: 20, quantity: 4 },
    ]);
  });
});

describe("headings", () => {
  const bare = lines("Post,Ash,3x3,2,31 1/2", "Rail,Ash,1x3,4,20", "Seat,Fir,1x3,5,15");

  test("are never numbers", async () => {
    const column = ["length=31 1/2", "quantity=2"];
    expect(await refusal(plugin, bare, { ...BOARD, column })).toMatch(
      /^1: .*not a heading.*--column length=E --column quantity=D/,
    );
    expect(await refusal(plugin, "Length,Qty,31,2\n20,4", BOARD)).toMatch(/^1: .*not a heading/);
  });

  test("are not needed for columns that plainly hold materials and sections", async () => {
    expect(await piecesOf(bare, { ...BOARD, column: ["length=E", "quantity=D"] })).toEqual([
      { length: 31.5, quantity: 2, material: "Ash 3x3" },
      { length: 20, quantity: 4, material: "Ash 1x3" },
      { length: 15, quantity: 5, material: "Fir 1x3" },
    ]);
  });
});

describe("an unread column", () => {
  test.each([
    ["Part,Lumber type,Length", "Post,Ash,30", "Seat,Fir,30"],
    ["Part,Sorte,Length", "Post,Iroko,30", "Seat,Sapele,30"],
    ["Part,Notes,Length", "Post,Ash,30", "Seat,Fir,30"],
    ["Part,Type,Length", "Post,PT,30", "Seat,SPF,30"],
    ["Part,Treatment,Length", "Post,green,30", "Seat,,30"],
    ["Part,Length", "Oak post,30", "Pine seat,30"],
    ["Colour,Length", "White,30", "Black,30"],
    ["Sorte,Length", "Iroko,20", "Iroko,20", "Sapele,20", "Sapele,20"],
    ["Part,Section,Treatment,Length", "Post,2x4,green,30", "Seat,2x4,none,30"],
  ])("in %s is asked about, and both answers work", async (...rows) => {
    const text = lines(...rows);
    const [, ...answers] = /give (.*) to keep them apart, or (.*) to let/.exec(
      await refusal(plugin, text, BOARD),
    );
    const [apart, together] = await Promise.all(
      answers.map((flags) =>
        cut(text, {
          ...BOARD,
          column: flags
            .replaceAll('"', "")
            .split(/ ?--column /)
            .slice(1),
        }),
      ),
    );
    expect([apart.bars.length, together.bars.length]).toEqual([2, 1]);
    if (text.includes("2x4")) expect(together.bars).toEqual(["2x4"]);
  });

  test.each([
    ["Part,Material,Length", "Oak top's cleat,Pine,30", "Pine seat,Pine,30"],
    ["Teil,Length", "Pfosten,30", "Sitz,30"],
    ["Part,Room,Notes,Length", "Post,Hall,sand,30", "Seat,Den,paint,30"],
    ["Part,Supplier,Length", "Post,Smith,30", "Seat,Smith,30"],
    ["Part,Board feet,Length", "Post,1.5,30", "Seat,2,30"],
    ["Part,Lumber cost,Finish length,Length", "Post,4,29,30", "Seat,5,28,30"],
  ])("in %s is passed over", async (...rows) => {
    expect((await cut(lines(...rows), BOARD)).bars).toHaveLength(1);
  });
});

test("subheadings are asked about where only some are known materials", async () => {
  const text = lines("Part,Length,Qty", "Oak", "Post,30,1", "Iroko", "Seat,30,1");
  expect(await refusal(plugin, text, BOARD)).toMatch(/^4: .*"Iroko" may be a material/);
});

test.each([
  ["section", "# 2x4", "# 2x6"],
  ["material", "# Oak parts", "# Pine parts"],
])("comments that head pieces of another %s are asked about", async (role, first, second) => {
  const text = lines("Part,Length,Qty", first, "Post,30,1", second, "Seat,30,1");
  expect(await refusal(plugin, text, BOARD)).toMatch(new RegExp(`^4: .*--column ${role}=none`));
  expect((await cut(text, { ...BOARD, column: [`${role}=none`] })).bars).toHaveLength(1);
});

test.each([
  ["All lengths in cm", "Part,Length,Qty", "Post,70,2"],
  ["Cut list (cm)", "Part,Length,Qty", "Post,70,2"],
  ["Part,Length,Qty", "Post,70,2", "# Units: cm"],
  ["Part,Length,,Qty", "Post,70,cm,2", ""],
])("a bare length takes no other unit than %s / %s / %s names", async (...rows) => {
  const text = lines(...rows);
  expect(await refusal(plugin, text, { stock: ["6000mm"] })).toMatch(/speaks of cm/);
  for (const flags of [
    { stock: ["6000mm"], unit: "cm" },
    { stock: ["600cm"] },
    { stock: ["600"] },
  ]) {
    const { input } = await open(plugin, text, flags);
    expect(input).toMatchObject({ pieces: [{ length: 70 }], stock: [{ length: 600 }] });
  }
});

test.each(["Bench (in oak)", "Bench (M. Smith)", "Built in in May", "Area in m²", "Sizes in mm"])(
  "the title %s casts no doubt on millimetres",
  async (title) =>
    expect(await refusal(plugin, lines(title, "Length,Qty", "700,2"), { stock: ["6000mm"] })).toBe(
      "accepted",
    ),
);

test("a length that goes on in the next column is refused", async () => {
  for (const text of ["Length,,Qty\n28,3/4,2\n30,,1", "Length,,Qty\nft,in,\n2,4,1"])
    expect(await refusal(plugin, text, { stock: ["96in"] })).toMatch(/column B could hold/);
});

describe("merged cells", () => {
  const merged = (ranges, ...rows) => {
    const after = ranges.map((range) => `<mergeCell ref="${range}"/>`).join("");
    return workbook({ Cuts: { rows: [["Part", "Length", "Qty", "Notes"], ...rows], after } });
  };
  const tall = ["A2:A3", "B2:B3", "C2:C3"];

  test("hide the values that they cover", async () => {
    const file = merged([...tall, "B4:C4"], ["Post", 31, 2], ["Old", 9, 9], ["Rail", 20, 9]);
    const { pieces } = (await open(plugin, file, BOARD)).input;
    expect(pieces.map(({ length, quantity = 1 }) => [length, quantity])).toEqual([
      [31, 2],
      [20, 1],
    ]);
  });

  test("do not double a piece that has two rows of notes", async () => {
    const file = merged(tall, ["Post", 31, 2, "taper"], ["", "", "", "sand"]);
    expect(await refusal(plugin, file, BOARD)).toMatch(/row 3 is merged with row 2/);
  });
});

test("what to buy names the section, though there is only one", async () => {
  const result = await answer(plugin, "Material,Section,Length\nAsh,2x4,30", { stock: ["96:Ash"] });
  expect(plugin.text([result.answer], result.input)).toMatch(/Buy +1 × 96 Ash 2x4/);
});

test("yards are cut in inches, and lend their unit to no bare number", async () => {
  for (const text of ["Length,Qty\n1.25 yd,2", "Length (yards),Qty\n1.25,2"]) {
    const { input } = await open(plugin, text, { stock: ["96in"] });
    expect(input).toMatchObject({ unit: "in", pieces: [{ length: 45, quantity: 2 }] });
    expect(await refusal(plugin, text, BOARD)).toMatch(/"96" has no unit/);
  }
});

test("without WebAssembly, an order that needs the linear program gets a plan but no proof", async () => {
  const { WebAssembly } = globalThis;
  const order = [
    "900 800 2x750 700 650 550 400 350 7x611 9x433 5x1013",
    { stock: ["2000", "1700"], kerf: "3" },
  ];
  vi.stubGlobal("WebAssembly", undefined);
  const result = await answer(plugin, ...order).finally(() =>
    vi.stubGlobal("WebAssembly", WebAssembly),
  );
  expect(result).toMatchObject({ status: "stopped", reason: "incomplete" });
  const cuts = result.answer.bars.reduce((sum, bar) => sum + bar.count * bar.cuts.length, 0);
  expect(cuts).toBe(30);
  expect(result.bound).toBeLessThanOrEqual((await answer(plugin, ...order)).cost);
});

describe("one separator or space, deleted, doubled or replaced,", () => {
  const word = (...words) => fc.constantFrom(...words);
  const COLUMNS = {
    Length: word("60", "7", "28 3/4", "17 5/8", "1 1/16", "40.5", '24"'),
    Qty: word("1", "2", "6", "12", ""),
    Part: word("Leg", "Top slat", "Shelf 2", "Long front apron rail of the bench"),
    Material: word("Pine", "White Oak"),
    Section: word("2x2", "1x6", "2 x 4"),
    Notes: word("", "", "sand well", "2 spare"),
    Angle: word("45", "90", ""),
  };
  const optional = Object.keys(COLUMNS).slice(1);
  const lists = fc.record({
    header: fc
      .subarray(optional, { minLength: 1 })
      .chain((names) => fc.shuffledSubarray(["Length", ...names], { minLength: names.length + 1 })),
    rows: fc.array(fc.record(COLUMNS), { minLength: 2, maxLength: 4 }),
    separator: word(",", ";", "\t"),
  });
  const piecesIn = (text) => read(text, BOARD).pieces;
  /** A label is only shown, and a material is the same however it is spaced. */
  const substance = (pieces) =>
    JSON.stringify(
      pieces.map(({ length, quantity = 1, material = "" }) => [
        length,
        quantity,
        material.replaceAll(" ", ""),
      ]),
    );
  const LENGTH = /^(?:\d+(?:\.\d+)?|(?:\d+ )?(?<over>\d+)\/(?<under>\d+))"?$/;

  /** The row has all its cells, and its numbers are numbers as a person writes them. */
  function isWellFormed(cells, header) {
    const length = LENGTH.exec(cells[header.indexOf("Length")]);
    return (
      cells.length === header.length &&
      length !== null &&
      !(Number(length.groups.over) >= Number(length.groups.under)) &&
      /^\d*$/.test(cells[header.indexOf("Qty")] ?? "")
    );
  }

  test("leaves the pieces, is refused by its row, or makes another good list", () => {
    const seen = { same: 0, refused: 0, wellFormed: 0 };
    fc.assert(
      fc.property(lists, ({ header, rows, separator }) => {
        const good = [header, ...rows.map((row) => header.map((name) => row[name]))].map((cells) =>
          cells.join(separator),
        );
        const wanted = substance(piecesIn(lines(...good)));
        for (const [row, content] of good.entries()) {
          for (const { 0: sign, index } of content.matchAll(/[,;\t ]/g)) {
            for (const slip of new Set(
              ["", sign + sign, ",", ";", "\t", " ", ".", "-", "/"].filter((each) => each !== sign),
            )) {
              const changed = content.slice(0, index) + slip + content.slice(index + 1);
              const text = lines(...good.with(row, changed));
              let pieces;
              try {
                pieces = piecesIn(text);
              } catch (error) {
                if (error.name !== "InputError") throw error;
                // A slip in the header may show only in a row under it.
                if (row > 0)
                  expect(error.message, text).toMatch(new RegExp(`\\brow ${row + 1}\\b`));
                else expect(error.message, text).toMatch(/\brow \d/);
                seen.refused++;
                continue;
              }
              if (substance(pieces) === wanted) seen.same++;
              else {
                expect(
                  row > 0
                    ? isWellFormed(changed.split(separator), header)
                    : rows.every((cells) => !cells[header.at(-1)]) &&
                        changed.split(separator).length < header.length,
                  text,
                ).toBe(true);
                expect(pieces, text).toHaveLength(rows.length);
                seen.wellFormed++;
              }
            }
          }
        }
      }),
      { seed: 23, numRuns: 30, endOnFailure: true },
    );
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
  });
});
