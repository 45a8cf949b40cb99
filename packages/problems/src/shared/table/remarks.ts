// The rows of a table that are not data.
import type { GridRow } from "./grid.ts";

const TOTAL =
  /^(?:sub|grand)?[ -]?(?:totals?|sum|summe|gesamt|zwischensumme|totale|totaal)(?: (?:length|weight|value|pieces|parts|items|qty|quantity))? ?(?::? ?[\d.,]+(?: ?\p{L}+)?|:)?$/iu;
const DATE_OR_PAGE =
  /(?<=\p{L}:? )(?:\d{4}-\d\d-\d\d|\d\d?([-./])\d\d?\1(?:19|20)\d\d)(?:[T ]\d\d?:[\d:.]+Z?)?|\bpage \d+ of \d+/giu;
const TITLE =
  /:$|^[*(#]|^(?:notes?|nb|remarks?|source|generated|printed|exported|created|prepared|updated|checked|rev|revision|version|date|job|project|order|customer|client|drawing|stock|bar|kerf|blade|trim)\b/i;

/** What a spreadsheet shows where a formula fails, in English and in its commonest translations. */
export const FAILED_FORMULA =
  /^(?:#(?:N\/[ABD]|NV|DIV\/0!|¡?\p{Lu}{3,}!|¿?\p{Lu}{3,}\?|#{2,})|Err:\d{3})$/u;

export function firstText({ cells }: GridRow): string {
  return cells.find(Boolean) ?? "";
}

/** A number, perhaps with a currency or a short unit. */
export function isAmount(text = ""): boolean {
  return /^[~\p{Sc} ]*\.?\p{N}[\p{N}.,/ '"-]*\p{L}{0,2}$/u.test(text);
}

/** Whether a text has digits, other than those of "Printed 2024-05-17" or "Page 1 of 2". */
export function hasDigits(text: string): boolean {
  return /[\p{Nd}¼-¾⅐-⅞]/u.test(text.replace(DATE_OR_PAGE, ""));
}

export function isTotal(row: GridRow): boolean {
  return TOTAL.test(firstText(row));
}

/** Whether the last row has only numbers, lacks a required one, and sums the quantities above it. */
export function isSumRow(rows: readonly GridRow[], required: number[], quantity = -1): boolean {
  const cells = rows.at(-1)?.cells ?? [];
  if (rows.length < 3 || required.some((index) => cells[index]) || /\p{L}/u.test(cells.join()))
    return false;
  const sum = rows.slice(0, -1).reduce((all, row) => all + Number(row.cells[quantity] || 1), 0);
  return sum === Number(cells[quantity]);
}

/** A row that starts with # or a fence, and has no number where one is needed. "#3 rebar" is a name. */
export function isComment(row: GridRow, required: readonly number[]): boolean {
  return (
    /^(?:#(?![\d#]*\d)|```|\/\/)/.test(firstText(row)) &&
    !FAILED_FORMULA.test(firstText(row)) &&
    !required.some((index) => /^[~\p{Sc} ]*\d/u.test(row.cells[index] ?? ""))
  );
}

/** Whether a row above the header has the form of those below it. */
export function isStrayData(row: GridRow, header: GridRow, amounts: readonly number[]): boolean {
  return (
    (amounts.length > 1 || (amounts.length === 1 && row.number === header.number - 1)) &&
    amounts.every((index) => isAmount(row.cells[index])) &&
    !isTotal(row) &&
    !TITLE.test(firstText(row))
  );
}
