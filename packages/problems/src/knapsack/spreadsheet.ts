import {
  type Cell,
  cellError,
  commonMark,
  type Mark,
  normalize,
  NUMBER,
  readNumber,
  readQuantity,
} from "../shared/table/cells.ts";
import type { GridRow } from "../shared/table/grid.ts";
import type { Layout } from "../shared/table/layout.ts";
import type { Table } from "../shared/table/table.ts";
import { quote } from "../shared/words.ts";
import { type KnapsackItem, MOST_COPIES, MOST_ITEMS } from "./input.ts";
import type { Listing } from "./read.ts";

type Role = "value" | "weight" | "quantity" | "name" | "capacity";

const LIMIT = "(?:knapsack )?capacity|max(?:imum)? weight|weight limit";
const CAPACITY = new RegExp(String.raw`^(?:${LIMIT})(?: ?\([^)]*\))? ?[:=]? ?(\d.*)$`, "i");
const AMOUNT = new RegExp(String.raw`^(\p{Sc}?) ?(${NUMBER}) ?(\p{Sc}|\p{L}*)$`, "u");

/** "Item Weight 2" counts as "weight". */
const loosely = (...ranks: string[]): string[] =>
  ranks.map((rank) => String.raw`(?:\d+ ?)?(?:(?:item|unit|product) )?(?:${rank})(?: ?\d+)?`);

export const ITEMS: Layout<Role> = {
  roles: {
    value: {
      headings: loosely(
        "(?:value|profit)s?",
        "worth|benefit|utility|score|points",
        "price",
        "wert|valeur|valor|val",
      ),
      vague: "v|p",
      isAmount: true,
    },
    weight: {
      headings: loosely("weights?", "mass|size|volume", "cost", "gewicht|poids|peso|wt"),
      vague: "w",
      isAmount: true,
    },
    quantity: {
      headings: loosely(
        "quantity|qty|count|copies|pieces|pcs|available|stock",
        "(?:qty|quantity) .*|.* (?:qty|quantity|copies|available)|in stock|on hand|no off|anzahl",
      ),
      isAmount: true,
    },
    name: {
      headings: loosely("name", "(?:item|label|product|description)s?", "id"),
      takes: "first",
      claims: (_text, _heading, index) => index === 0,
    },
    capacity: { headings: [LIMIT] },
  },
  required: ["value", "weight"],
  thing: "item",
  mostRows: MOST_ITEMS,
  units:
    "kg|g|t|lbs?|oz|grams?|l|ml|litres?|liters?|m3|m³|usd|eur|gbp|chf|pts|points|min|h|hours|mb|gb",
  isSetting: (row) => capacityIn(row) !== undefined,
};

/** `chosen` is the decimal mark that the user gave. */
export function readItems(table: Table<Role>, chosen: Mark): Listing {
  const { rows } = table;
  const amounts = rows.flatMap((row) => [
    table.required(row, "value"),
    table.required(row, "weight"),
  ]);
  const mark = chosen ?? commonMark(amounts) ?? (table.separator === "," ? "." : undefined);
  const [readValue, readWeight] = [amountReader(mark), amountReader(mark)];
  const blank: GridRow[] = [];

  const items = rows.map((row, index) => {
    table.check();
    const name = table.cell(row, "name")?.text;
    const [value, weight] = [readValue(amounts[2 * index]), readWeight(amounts[2 * index + 1])];
    const item: KnapsackItem = name ? { name, value, weight } : { value, weight };
    const copies = table.cell(row, "quantity");
    if (copies) item.quantity = readQuantity(copies, mark, MOST_COPIES);
    else if (table.columns.quantity.length > 0) blank.push(row);
    return { item, line: row.line };
  });
  table.noticeRows(blank, (these) => `took the blank quantity in ${these} for 1`);
  table.noticeRows(table.settings, (these) => `took ${these} for the capacity`);

  const [first, ...others] = [
    ...table.settings.flatMap((row) => capacityIn(row) ?? []),
    ...rows.flatMap((row) => table.cell(row, "capacity") ?? []),
  ];
  const capacity = first && readWeight(first);
  const second = others.find((cell) => readWeight(cell) !== capacity);
  if (!second) return { capacity, items };
  const off =
    table.columns.capacity.length > 0 ? "; --column capacity=none turns the column off" : "";
  throw cellError(second, `is a second capacity${off}`);
}

/** The number in a row such as `capacity,50`. */
function capacityIn({ cells, line, origin, number }: GridRow): Cell | undefined {
  if (!/^[ckmw]/i.test(cells.find(Boolean) ?? "")) return undefined;
  const text = CAPACITY.exec(cells.filter(Boolean).join(" "))?.[1];
  return text === undefined
    ? undefined
    : { text, name: `${origin}row ${number}, the capacity`, line };
}

/** Reads one column. Its cells may carry a unit or a currency, as long as it is the same one. */
function amountReader(mark: Mark): (cell: Cell) => number {
  let columnUnit = "";
  return (cell) => {
    if (/^\d{1,15}$/.test(cell.text)) return Number(cell.text);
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
