// A separator that is lost or added moves every later cell to another column.
import { plural } from "../text.ts";
import { type GridRow, rowError } from "./grid.ts";
import { isAmount } from "./remarks.ts";
import type { Table } from "./table.ts";

/**
 * Refuses a row of another width than the header, unless its cells show that they are in place.
 * `amounts` are the columns whose cells are checked later, so that a wrong one is refused there.
 */
export function refuseShifts(table: Table<string>, amounts: number[]): void {
  const { header, rows } = table;
  const [width, last] = [header.cells.length, Math.max(...amounts)];
  const odd = rows.filter(({ cells }) => cells.length !== width);
  if (odd.length === 0) return;
  const widths = tally(rows, ({ cells }) => cells.length);
  const isUsual = (length: number): boolean => widths.get(length)! > Math.max(1, rows.length / 2);
  const hasNumberAfter = rows.some(({ cells }) => isAmount(cells[last + 1]));
  const later = table.counted.filter((index) => index > last);
  const seen = later.map((index) => tally(rows, ({ cells }) => cells[index]));

  const isInPlace = ({ cells }: GridRow): boolean => {
    // A whole file may leave off last columns that do not count, or end each row in a separator.
    if (isUsual(cells.length) && cells.length > Math.max(last, ...later)) return true;
    // Otherwise the last amount is the anchor: no neighbour may be able to stand in for it.
    if (!cells[last] || hasNumberAfter) return false;
    if (cells.length === last + 1) return true;
    const isKnown = (index: number, at: number): boolean =>
      Boolean(cells[index]) && (index === width - 1 || seen[at].get(cells[index])! > 1);
    return later.every(isKnown);
  };
  const row = odd.find((each) => !isInPlace(each));
  if (!row) return;
  const others = widths.has(width) ? "the others" : "the header";
  const fix = "a separator is missing or too many; a blank cell needs its separator too";
  throw rowError(row, ` has ${plural(row.cells.length, "cell")}, and ${others} ${width}: ${fix}`);
}

function tally<Key>(rows: readonly GridRow[], keyOf: (row: GridRow) => Key): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const row of rows) counts.set(keyOf(row), (counts.get(keyOf(row)) ?? 0) + 1);
  return counts;
}
