// A quantity that goes unseen makes every row count once, so a column that could be one is never
// just passed over.
import { type GridRow, rowError } from "./grid.ts";
import { plainName } from "./layout.ts";
import type { Table } from "./table.ts";

/** These head a row's number as often as its quantity. */
const NUMBER_SIGN = /^(?:#|n|no|nr|num|number|x)$/;
/** Whole numbers under these are something else. */
const KNOWN =
  /\b(?:id|index|line|row|pos|position|item|part|mark|ref|code|sku|tag|label|name|order|job|drawing|rev|revision|page|level|floor|room|step|group|batch|cabinet|assembly|zone|bay|sheet|phase|priority|year|date|angles?|mitre|miter|bevel|deg|degrees|price|cost|weight|mass|kg|lbs?|area|volume|length|width|thickness|height|kerf|trim|waste|tolerance|notes?|comments?|remarks?|mm|cm|cislo|sorszam|ob|broj)\b|^(?:الرقم|מס|编号)$/u;
const MOST_LIKELY = 100_000;

/** The column's numbers, if every filled cell could be a quantity and they are not all 1. */
function countsIn(rows: readonly GridRow[], index: number): number[] | undefined {
  const counts: number[] = [];
  let others = 0;
  for (const { cells } of rows) {
    if (!cells[index]) continue;
    const digits = /^[x×]? ?(0|[1-9]\d*)(?:[.,]0+)? ?(?:[x×]|pcs?\.?|off)?$/i.exec(cells[index]);
    if (digits && Number(digits[1]) <= MOST_LIKELY) counts.push(Number(digits[1]));
    else others++;
  }
  // One slip among them does not make it another kind of column.
  return others <= counts.length / 2 && counts.some((count) => count !== 1) ? counts : undefined;
}

/** Whether these look like the numbers of the rows, in any order, or in order with a few left out. */
function isSerial(counts: readonly number[], isFirst: boolean): boolean {
  const sorted = counts.toSorted((a, b) => a - b);
  if (sorted.some((count, at) => count === sorted[at - 1])) return false;
  const isInOrder = sorted.every((count, at) => count === counts[at]);
  const isUnbroken = sorted.at(-1)! - sorted[0] === sorted.length - 1;
  if (!isFirst) return isInOrder && isUnbroken && counts.length >= 5;
  return (
    (isUnbroken && (sorted[0] <= 1 || counts.length >= 4)) || (isInOrder && counts.length >= 5)
  );
}

/** For a table with no column headed as a quantity: the one that surely is, if any. */
export function findQuantity(table: Table<string>): number[] {
  const { headings, header, rows, spare } = table;
  const first = header.cells.findIndex((cell, index) => cell || rows[0].cells[index]);
  const nameAt = (index: number): string => plainName(header.cells[index] ?? "");
  const isSuspect = (index: number): boolean =>
    headings.layout.suspectsQuantity
      ? NUMBER_SIGN.test(nameAt(index)) || !KNOWN.test(nameAt(index))
      : nameAt(index) === "#" && index !== first;
  const suspects = spare.flatMap((index) => {
    const counts = isSuspect(index) && countsIn(rows, index);
    return counts && !isSerial(counts, index === first) ? { index, counts } : [];
  });
  if (suspects.length === 0) return [];
  const [{ index, counts }] = suspects;
  const isSure = suspects.length === 1 && index !== first && counts.every((count) => count < 1000);
  if (isSure && NUMBER_SIGN.test(nameAt(index))) return [index];
  const fix = `give ${headings.flag("quantity", header.cells, index)}, or ${headings.flag("quantity")}`;
  throw rowError(header, `: column ${table.nameOf(index)} could be the quantity: ${fix}`);
}
