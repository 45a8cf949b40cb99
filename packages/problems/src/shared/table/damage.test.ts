import fc from "fast-check";
import { expect, test } from "vitest";
import knapsack from "../../knapsack/plugin.ts";
import stockCutting from "../../stock-cutting/plugin.ts";
import { open, workbook } from "../fixtures/files.ts";

const word = (...words) => fc.constantFrom(...words);
const whole = (min, max) => fc.integer({ min, max }).map(String);

const KINDS = [
  {
    plugin: stockCutting,
    flags: { stock: ["6000"] },
    columns: {
      Length: whole(100, 3000),
      Qty: whole(1, 30),
      Label: word("Rail", "Post", "Top shelf"),
      Material: word("Oak", "Pine"),
      Width: word("40", "70"),
    },
    free: ["Label", "Material", "Width"],
  },
  {
    plugin: knapsack,
    flags: { capacity: "50" },
    columns: {
      value: whole(1, 500),
      weight: whole(1, 40),
      quantity: whole(1, 9),
      name: word("Tent", "Gas stove"),
    },
    free: ["name"],
  },
];

/** No damage gives a cell another valid value, since no reader could tell. `free` cells take any text. */
const DAMAGES = {
  "a blank cell": (cells, at) => cells.with(at, ""),
  "a slip of the keys": (cells, at, isFree) => (isFree ? cells : cells.with(at, `?${cells[at]}`)),
  "a word for a number": (cells, at, isFree) => (isFree ? cells : cells.with(at, "tbd")),
  "a formula's error": (cells, at) => cells.with(at, "#REF!"),
  "a row of errors": (cells) => cells.map(() => "#N/A"),
  "a lost cell": (cells, at) => cells.toSpliced(at, 1),
  "a cell too many": (cells, at) => cells.toSpliced(at, 0, "7"),
  "no separators": (cells) => [cells.join(" ")],
  "another separator": (cells) => [cells.join("|")],
  "a comment sign": (cells) => cells.with(0, `# ${cells[0]}`),
};
const HEADINGS = ["", "Foo", "#", "#REF!", "Qty", "weight", "Notes"];

const tables = fc.nat(KINDS.length - 1).chain((index) => {
  const kind = KINDS[index];
  const names = Object.keys(kind.columns);
  return fc.record({
    index: fc.constant(index),
    header: fc.shuffledSubarray(names, { minLength: names.length }),
    rows: fc.array(fc.record(kind.columns), { minLength: 2, maxLength: 5 }),
    form: word(",", ";", "\t", "xlsx"),
    damage: word(...Object.keys(DAMAGES), "heading", "heading", "heading"),
    heading: word(...HEADINGS),
    row: fc.nat(),
    column: fc.nat(names.length - 1),
  });
});

function save(grid, form) {
  if (form !== "xlsx") return grid.map((cells) => cells.join(form)).join("\n");
  return workbook({
    List: grid.map((cells) => cells.map((cell) => (/^\d+$/.test(cell) ? +cell : cell))),
  });
}

/** Names are only shown, and a plan shows what became of one. */
const substance = (input) =>
  JSON.stringify(input, (key, value) => (key === "label" || key === "name" ? undefined : value));

test("one damaged cell, row or heading changes nothing, or is named", async () => {
  const seen = { same: 0, noticed: 0, refused: 0 };
  await fc.assert(
    fc.asyncProperty(
      tables,
      async ({ index, header, rows, form, damage, heading, row, column }) => {
        const kind = KINDS[index];
        const grid = [header, ...rows.map((cells) => header.map((name) => cells[name]))];
        const at = damage === "heading" ? 0 : 1 + (row % rows.length);
        const cells =
          at === 0
            ? header.with(column, heading)
            : DAMAGES[damage](grid[at], column, kind.free.includes(header[column]));
        const good = await open(kind.plugin, save(grid, form), kind.flags);
        const bad = await open(kind.plugin, save(grid.with(at, cells), form), kind.flags).catch(
          (error) => error,
        );
        if (bad instanceof Error) {
          expect(bad.name).toBe("InputError");
          expect(bad.line, bad.message).toBe(at + 1);
          seen.refused++;
        } else if (substance(bad.input) === substance(good.input)) seen.same++;
        else {
          const news = bad.notices
            .split("\n")
            .filter((notice) => !good.notices.split("\n").includes(notice));
          const place =
            at === 0
              ? `passed over column ${"ABCDE"[column]}|${"ABCDE"[column]} \\(${heading}\\) as`
              : `row ${at + 1}\\b`;
          expect(news.join("\n")).toMatch(new RegExp(place));
          seen.noticed++;
        }
      },
    ),
    { seed: 17, numRuns: 1000 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});
