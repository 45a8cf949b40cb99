import { type FlagValues, InputError } from "backtrail";
import { quote } from "../shared/words.ts";
import { type GridRow, peek, placeOf, type Separator, SEPARATORS, toGrid } from "../shared/grid.ts";
import {
  type Cell,
  cellAt,
  cellError,
  commonMark,
  type Mark,
  normalize,
  NUMBER,
  readNumber,
  readQuantity,
} from "../shared/cells.ts";
import { type KnapsackItem, MOST_COPIES, MOST_ITEMS } from "./input.ts";
import type { Listing } from "./read.ts";

/** Each column's headings, the best first. */
const HEADINGS = {
  value: [/^(?:value|profit)s?$/, /^(?:worth|benefit|utility|score|points)$/, /^price$/],
  weight: [/^weights?$/, /^(?:mass|size|volume)$/, /^cost$/],
  quantity: [/^(?:quantity|qty|count|copies|pieces|pcs|available|stock)$/],
  name: [/^name$/, /^(?:item|label|product|description)s?$/, /^id$/],
};

const TOTAL = /^(?:sub|grand )?(?:totals?|sum):?$/i;
const CAPACITY = /^(?:capacity|max(?:imum)? weight|weight limit)(?: ?\([^)]*\))? ?[:=]? ?(\d.*)?$/i;
const AMOUNT = new RegExp(String.raw`^(\p{Sc}?) ?(${NUMBER}) ?(\p{Sc}|\p{L}*)$`, "u");

/** The columns with the best heading there is. "Item Weight (kg)" counts as "weight". */
function columnsOf(cells: string[], column: keyof typeof HEADINGS): number[] {
  const names = cells.map((cell) =>
    normalize(cell)
      .replace(/[([].*|[ _-](?:in[ _-])?(?:kg|g|lbs?|oz|usd|eur|gbp)$/, "")
      .replace(/[^a-z]+/g, " ")
      .trim()
      .replace(/^(?:item|unit|product) /, ""),
  );
  const best = HEADINGS[column].find((heading) => names.some((name) => heading.test(name)));
  return names.flatMap((name, index) => (best?.test(name) ? index : []));
}

function isHeader({ cells }: GridRow): boolean {
  return columnsOf(cells, "value").length > 0 && columnsOf(cells, "weight").length > 0;
}

function findHeader(text: string): { separator: Separator; line: number } | undefined {
  for (const separator of SEPARATORS) {
    const header = peek(text, separator).find(
      (row) => isHeader(row) && !row.cells[0].startsWith("# "),
    );
    if (header) return { separator, line: header.line };
  }
  if (!/^(?!\s*#)\s*["']?\p{L}/mu.test(text.trimStart().split("\n", 1)[0])) return undefined;
  const line = text.slice(0, text.search(/\S/)).split("\n").length;
  const wanted =
    'a header with the columns "value" and "weight", or the number of items and the capacity';
  throw new InputError(`expected ${wanted}`, { line });
}

/** A table under a header that names its columns, or `undefined` for a text of bare numbers. */
export function readSpreadsheet(text: string, flags: FlagValues): Listing | undefined {
  const found = findHeader(text);
  if (!found) return undefined;
  const grid = toGrid(text, found.separator);
  const header = grid.find(({ line }) => line === found.line) ?? grid[0];
  const [value, weight, quantity] = (["value", "weight", "quantity"] as const).map((column) => {
    const [first = -1, second] = columnsOf(header.cells, column);
    if (second === undefined) return first;
    const both = `${quote(header.cells[first])} and ${quote(header.cells[second])}`;
    throw new InputError(`two columns could give the ${column}, ${both}: rename one`, header);
  });
  const [name = [value, weight, quantity].includes(0) ? -1 : 0] = columnsOf(header.cells, "name");
  const cell = (row: GridRow, index: number): Cell | undefined =>
    cellAt(row, index, header.cells[index]);

  const rows = grid.filter((row) => {
    const first = row.cells.find(Boolean) ?? "";
    const isComment = /^(?:#|```)/.test(first) && !/\d/.test(row.cells[weight] ?? "");
    return (
      row.line > header.line &&
      !(
        isComment ||
        TOTAL.test(first) ||
        capacityIn(row) ||
        row.cells.join() === header.cells.join()
      )
    );
  });
  if (rows.length === 0) throw new InputError("no items follow the header", header);
  if (rows.length > MOST_ITEMS) {
    throw new InputError(`there can be at most ${MOST_ITEMS} items`, rows[MOST_ITEMS]);
  }
  const amounts = rows.flatMap((row) => [cell(row, value) ?? [], cell(row, weight) ?? []].flat());
  const mark =
    chosenMark(flags) ?? commonMark(amounts) ?? (found.separator === "," ? "." : undefined);
  const [readValue, readWeight] = [amountReader(mark), amountReader(mark)];

  const items = rows.map((row) => {
    if (row.cells.slice(header.cells.length).some(Boolean)) {
      const cause =
        "has more cells than the header; put quotes around a cell that holds the separator";
      throw new InputError(`row ${row.line} ${cause}`, row);
    }
    const required = (index: number): Cell => {
      const filled = cell(row, index);
      if (filled) return filled;
      throw new InputError(`${placeOf(row, index, header.cells[index])} is empty`, row);
    };
    const item: KnapsackItem = {
      value: readValue(required(value)),
      weight: readWeight(required(weight)),
    };
    const copies = cell(row, quantity);
    if (copies) item.quantity = readQuantity(copies, mark, MOST_COPIES);
    return { item: row.cells[name] ? { name: row.cells[name], ...item } : item, line: row.line };
  });
  const [capacity, second] = grid.flatMap((row) => capacityIn(row) ?? []);
  if (second) throw cellError(second, "is a second capacity");
  return { capacity: capacity && readWeight(capacity), items };
}

/** The number in a row such as `capacity,50`. */
function capacityIn({ cells, line }: GridRow): Cell | undefined {
  const text = CAPACITY.exec(cells.filter(Boolean).join(" "))?.[1];
  return text === undefined ? undefined : { text, name: "the capacity", line };
}

function chosenMark({ decimal }: FlagValues): Mark {
  if (decimal === undefined) return undefined;
  if (decimal === "point" || decimal === "comma") return decimal === "point" ? "." : ",";
  throw new InputError('--decimal must be "point" or "comma"');
}

/** Reads one column. Its cells may carry a unit or a currency, as long as it is the same one. */
function amountReader(mark: Mark): (cell: Cell) => number {
  let columnUnit = "";
  return (cell) => {
    const match = AMOUNT.exec(normalize(cell.text));
    if (!match) throw cellError(cell, "is not a number of 0 or more");
    const unit = match[1] + match[3];
    columnUnit ||= unit;
    if (unit !== "" && unit !== columnUnit) {
      throw cellError(cell, `is in another unit than the ${quote(columnUnit)} above it`);
    }
    return readNumber(cell, match[2], mark);
  };
}
