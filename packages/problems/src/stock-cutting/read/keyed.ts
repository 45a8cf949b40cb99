import { InputError, type Reading } from "backtrail";
import { listed } from "../../shared/reading.ts";
import { type Cell, cellAt, cellError } from "../../shared/table/cells.ts";
import { quote } from "../../shared/words.ts";
import { LIMITS } from "../order.ts";
import type { Draft } from "./draft.ts";
import {
  type GridRow,
  peek,
  placeOf,
  rowError,
  rowsOf,
  type Separator,
  type Source,
} from "../../shared/table/grid.ts";

const SEPARATORS = ["\t", ";", ","] as const;
const MOST_ROWS = LIMITS.pieceRows + 2 * LIMITS.stockRows;

/** The separator of OptiCutter's rows, if that is what these are. */
export function keySeparator(source: Source): Separator | undefined {
  return SEPARATORS.find((candidate) => isKeyed(peek(source, candidate)));
}

/** OptiCutter's rows, where the first cell is a key that says what the others are. */
export function readKeyed(source: Source, separator: Separator, reading: Reading): Draft {
  const passed: string[] = [];
  const settings = new Map<string, string>();
  const draft: Draft = { stock: [], pieces: [] };
  const trims: Record<string, Cell | undefined> = {};
  for (const row of rowsOf(source, separator, reading)) {
    const key = row.cells[0].toUpperCase();
    if (passed.length + draft.pieces.length + draft.stock.length > MOST_ROWS) {
      throw rowError(row, ` is past the limit of ${LIMITS.pieceRows} rows of pieces`);
    }
    if ((settings.get(key) ?? row.cells[1]) !== row.cells[1])
      throw rowError(row, ` gives ${key} a second value`);
    if (/^(?:K|MR|LT|RT|O)$/.test(key)) settings.set(key, row.cells[1]);
    // The plan's name, a description of its material, and comments.
    if (key === "N" || key === "M" || isComment(key)) {
      passed.push(`row ${row.number} (${quote(row.cells.filter(Boolean).join(" "))})`);
    } else if (key === "S") draft.stock.push(stockRow(row));
    else if (key === "P") draft.pieces.push(pieceRow(row));
    else if (key === "K") draft.kerf = setting(row, "kerf");
    else if (key === "MR") draft.minOffcut = setting(row, "minimal remnant");
    else if (key === "LT" || key === "RT") trims[key] = setting(row, key);
    // "c" asks for the least cost, which is always the aim.
    else if (key !== "O" || !/^c?$/i.test(row.cells[1] ?? "")) {
      throw new InputError(
        `${placeOf(row, 0)}: the key ${quote(row.cells[0])} is not supported`,
        row,
      );
    }
  }
  if (draft.pieces.length === 0) throw new InputError("there are no pieces: no row has the key P");
  if (passed.length > 0) reading.notice(`${source.origin ?? ""}passed over ${listed(passed)}`);
  return { ...draft, trim: evenTrim(trims.LT, trims.RT) };
}

function isComment(key: string): boolean {
  return /^(?:@|#|SEP=)/i.test(key);
}

/** Keys come before any row that could be a header, so a column of names such as "P" is no key. */
function isKeyed(rows: readonly GridRow[]): boolean {
  const keyed = rows.filter(({ cells }) => !isComment(cells[0]));
  return (
    /^(?!ID|N[OR])[A-Z]{1,2}$/i.test(keyed[0]?.cells[0] ?? "") &&
    !keyed[0].cells.some((cell) => /^length\b/i.test(cell)) &&
    keyed.some(({ cells }) => /^[SP]$/i.test(cells[0]) && cells.length > 1)
  );
}

function lengthOf(row: GridRow, width: number): Cell {
  refuseExtraCells(row, width);
  const length = cellAt(row, 1, "length");
  if (length) return length;
  throw new InputError(`${placeOf(row, 1)}: the length is missing`, row);
}

function refuseExtraCells(row: GridRow, width: number): void {
  const extra = cellAt(
    row,
    row.cells.findIndex((text, index) => text !== "" && index >= width),
  );
  if (extra)
    throw cellError(extra, `is one cell too many for the key ${row.cells[0]} of a linear plan`);
}

function setting(row: GridRow, name: string): Cell | undefined {
  refuseExtraCells(row, 2);
  return cellAt(row, 1, name);
}

function stockRow(row: GridRow): Draft["stock"][number] {
  const priority = cellAt(row, 5, "priority");
  if (priority && !/^n$/i.test(priority.text)) {
    throw cellError(
      priority,
      "asks for priority stock, which is not supported: give it the price 0 to use it first",
    );
  }
  return {
    length: lengthOf(row, 6),
    quantity: cellAt(row, 2, "quantity"),
    material: row.cells[3],
    cost: cellAt(row, 4, "price"),
  };
}

function pieceRow(row: GridRow): Draft["pieces"][number] {
  const [, , , label, material] = row.cells;
  return { length: lengthOf(row, 5), quantity: cellAt(row, 2, "quantity"), label, material };
}

function evenTrim(left: Cell | undefined, right: Cell | undefined): Cell | undefined {
  const amount = (cell: Cell | undefined): number | string => {
    const number = Number(cell?.text.replace(",", ".") ?? 0);
    return Number.isNaN(number) ? (cell?.text ?? "") : number;
  };
  if (amount(left) === amount(right)) return left;
  throw new InputError(
    `LT is ${left?.text ?? 0} and RT is ${right?.text ?? 0}, but unequal trims are not supported: make them equal`,
    { line: (right ?? left)?.line },
  );
}
