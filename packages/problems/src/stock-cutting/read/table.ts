import { InputError } from "backtrail";
import { type Cell, cellAt, cellError } from "../../shared/cells.ts";
import type { Draft, Row } from "./draft.ts";
import { type GridRow, placeOf, toGrid } from "../../shared/grid.ts";
import { type Column, findHeader, headerScore, readHeader } from "./header.ts";
import { measureNamed } from "./lengths.ts";

const YES = /^(?:true|yes|y|1|x|on|wahr|vrai)$/i;
const NO = /^(?:false|no|n|0|off|falsch|faux)$/i;
const TOTAL = /^(?:grand )?(?:totals?|sum|summe|gesamt):?$/i;

/** A table of pieces under a header, with any rows above it and any columns beside it. */
export function readTable(text: string): Draft | undefined {
  const found = findHeader(text);
  if (!found) return undefined;
  // Title rows are blanked, since a stray quote in one would swallow the table.
  const body = text.split("\n").map((line, index) => (index + 1 < found.line ? "" : line));
  const [header, ...rows] = toGrid(body.join("\n"), found.separator);
  const { at, measure: inHeading } = readHeader(header);
  if (at.length < 0) return undefined;
  const units = isUnitsRow(rows.at(0), at.length) ? rows.shift() : undefined;
  const measure = (units && measureNamed(unbracketed(units.cells[at.length]))) ?? inHeading;

  const pieces: Row[] = [];
  let afterPiece = true;
  for (const row of rows) {
    const cell = (column: Column): Cell | undefined =>
      cellAt(row, at[column], header.cells[at[column]]);
    const [length, quantity] = [cell("length"), cell("quantity")];
    const numbered = /\d/.test(length?.text ?? "");
    if (!numbered && headerScore(row.cells) > 0) {
      if (afterPiece && row.cells.join() === header.cells.join()) continue;
      throw new InputError(
        `row ${row.line} starts a second table: keep one table of pieces in a file`,
        row,
      );
    }
    afterPiece = length !== undefined;
    if (isRemark(row, at.length, at.quantity) || isTotal(row, rows)) continue;
    refuseExtraCells(row, header);
    if (!isEnabled(cell("enabled")) || quantity?.text === "0") continue;
    if (!length) {
      const place = placeOf(row, at.length, header.cells[at.length]);
      throw new InputError(`${place}: the length is missing`, row);
    }
    pieces.push({
      length: { ...length, measure: measureNamed(cell("unit")?.text ?? "") ?? measure },
      quantity,
      label: cell("label")?.text,
      material: cell("material")?.text,
    });
  }
  if (pieces.length === 0) throw new InputError("there are no pieces under the header", header);
  return { stock: [], pieces };
}

function unbracketed(text: string): string {
  return text.replace(/^[([](.*)[)\]]$/, "$1");
}

/** A second header row, which has a unit or a dash under the length, and no number anywhere. */
function isUnitsRow(row: GridRow | undefined, length: number): boolean {
  if (!row?.cells[length] || row.cells.some((cell) => /\d/.test(cell))) return false;
  const text = unbracketed(row.cells[length]);
  return text === "-" || measureNamed(text) !== undefined;
}

/** A comment, or a subheading: one cell, which cannot be a piece that lacks only its length. */
function isRemark({ cells }: GridRow, length: number, quantity: number): boolean {
  if (/^#(?:\s|$)/.test(cells[0]) && !/^\d/.test(cells[length] ?? "")) return true;
  if (cells.filter(Boolean).length > 1 || quantity < 0) return false;
  return !cells[length] && !cells[quantity];
}

export function isTotalLabel(text: string): boolean {
  return TOTAL.test(text);
}

function isTotal(row: GridRow, rows: readonly GridRow[]): boolean {
  return row === rows.at(-1) && isTotalLabel(row.cells.find(Boolean) ?? "");
}

/** A decimal comma without quotes splits a cell, and would shift all that follow. */
function refuseExtraCells(row: GridRow, header: GridRow): void {
  const extra = row.cells.findIndex((text, index) => text !== "" && index >= header.cells.length);
  const cell = cellAt(row, extra);
  if (cell)
    throw cellError(
      cell,
      "is past the last heading: put quotes around a cell that holds the separator",
    );
}

function isEnabled(cell: Cell | undefined): boolean {
  if (!cell || YES.test(cell.text)) return true;
  if (NO.test(cell.text)) return false;
  throw cellError(cell, "is neither true nor false");
}
