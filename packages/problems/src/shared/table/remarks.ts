// Tells the rows that are only remarks from those that may be data typed in the wrong form.
import type { GridRow } from "./grid.ts";

const TOTAL =
  /^(?:sub|grand)?[ -]?(?:totals?|sum|summe|gesamt|zwischensumme|totale|totaal)(?: (?:length|weight|value|pieces|parts|items|qty|quantity))? ?:?$/i;
const DATE_OR_PAGE =
  /\d{1,4}([-./])\d{1,2}\1\d{2,4}(?:T[\d:.]+Z?)?|\d+:\d\d(?::\d\d)?|\bpage \d+(?: ?(?:of|\/) ?\d+)?|(?:\d+ )?\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? (?:\d+, )?\d{4}\b/gi;
const REMARK =
  /^[*(#]|^(?:notes?|nb|remarks?|source|generated|printed|exported|created|prepared|updated|checked|rev|revision|version|date|job|project|order|customer|client|drawing)\b|^\d+ (?:rows?|records?)\b/i;

/** What a spreadsheet shows where a formula fails, in English and in its commonest translations. */
export const FAILED_FORMULA =
  /^(?:#(?:N\/[ABD]|NV|DIV\/0!|¡?\p{Lu}{3,}!|¿?\p{Lu}{3,}\?|#{2,})|Err:\d{3})$/u;

export function firstText({ cells }: GridRow): string {
  return cells.find(Boolean) ?? "";
}

export function isTotal(row: GridRow): boolean {
  return TOTAL.test(firstText(row));
}

/** Whether the last row has only numbers, lacks a required one, and sums the quantities above it. */
export function isSumRow(
  rows: readonly GridRow[],
  required: readonly number[],
  quantity = -1,
): boolean {
  const cells = rows.at(-1)?.cells ?? [];
  if (rows.length < 3 || required.some((index) => cells[index]) || /\p{L}/u.test(cells.join()))
    return false;
  return (
    rows.slice(0, -1).reduce((sum, row) => sum + Number(row.cells[quantity] || 1), 0) ===
    Number(cells[quantity])
  );
}

/** A row that starts with # or a fence, and has no number where one is needed. "#3 rebar" is a name. */
export function isComment(row: GridRow, required: readonly number[]): boolean {
  return (
    /^(?:#(?![\d#]*\d)|```|\/\/)/.test(firstText(row)) &&
    !FAILED_FORMULA.test(firstText(row)) &&
    !required.some((index) => /^[~\p{Sc} ]*\d/u.test(row.cells[index] ?? ""))
  );
}

/**
 * Whether a cell that stands alone in its row could be data, as "Shelf 870 5" could and "Cabinet 2"
 * could not. `least` is the smallest amount in the table.
 */
export function couldBeData(text: string, least: number): boolean {
  if (REMARK.test(text) || (text.match(/\p{L}{2,}/gu)?.length ?? 0) > 5) return false;
  const numbers = text
    .replace(DATE_OR_PAGE, " ")
    .match(/(?<![\d.]|\b(?!x)\p{Lu}-?)\d+(?:\.\d+)?/gu);
  return numbers !== null && (numbers.length > 1 || Number(numbers[0]) >= Math.min(least / 2, 20));
}

/** Whether a row above the header has the form of those below it. */
export function isStrayData(row: GridRow, header: GridRow, amounts: readonly number[]): boolean {
  const isNumber = (index: number): boolean =>
    /^\d[\d.,/ ]*\p{L}{0,2}$/u.test(row.cells[index] ?? "");
  const title = /:$|^(?:stock|bar|kerf|blade|trim)\b/i;
  return (
    amounts.length > 0 &&
    !isTotal(row) &&
    amounts.every(isNumber) &&
    !REMARK.test(firstText(row)) &&
    !title.test(firstText(row)) &&
    (amounts.length > 1 || row.number === header.number - 1)
  );
}
