// A separator that is lost or added moves every later cell to another column.
import { plural } from "../text.ts";
import { cellAt, cellError } from "./cells.ts";
import { type GridRow, rowError } from "./grid.ts";
import { isAmount } from "./remarks.ts";
import type { Table } from "./table.ts";

const WORDS = /^$|note|comment|remark|label|name|part|description|material/i;

/**
 * Refuses a row whose width or blank cell tells of a shift, unless its cells show they are in place.
 * `anchor` is the last column of numbers: a word that shifts into it is refused there.
 */
export function refuseShifts(table: Table<string>, anchor: number, required: number[]): void {
  const { header, rows, counted } = table;
  const width = header.cells.length;
  const tally = (of: (cells: string[]) => unknown): Map<unknown, number> =>
    rows.reduce((all, { cells }) => all.set(of(cells), (all.get(of(cells)) ?? 0) + 1), new Map());
  const widths = tally((cells) => cells.length);
  const isUsual = ({ cells }: GridRow): boolean =>
    widths.get(cells.length)! > Math.max(1, rows.length / 2);
  const fix = "a separator is missing or too many; a blank cell needs its separator too";
  // An empty column of words takes up a shift, and leaves the row as wide as the header.
  const usual = rows.find(isUsual)?.cells.length ?? width;
  const plain = rows.filter(({ cells }) => cells[anchor] && cells.length === usual);
  const hasNumber = ({ cells }: GridRow): boolean => isAmount(cells[anchor + 1]);
  const isOdd = WORDS.test(header.cells[anchor + 1] ?? "") && !plain.some(hasNumber);
  const filled = counted.filter((at) => at > anchor && plain.every(({ cells }) => cells[at]));
  for (const row of plain.length > 0 ? rows : []) {
    const isLong = row.cells.length > usual;
    const isPushed = isOdd && hasNumber(row) && (isLong || !row.cells[anchor]);
    const gap = isLong ? filled.find((at) => !row.cells[at] && row.cells[at + 1]) : undefined;
    if (row.cells.length > width || (!isPushed && gap === undefined)) continue;
    const at = (gap ?? anchor) + 1;
    throw cellError(
      cellAt(row, at, header.cells[at])!,
      `may belong one column to the left: ${fix}`,
    );
  }
  if (widths.get(width) === rows.length) return;
  const headed = header.cells.findLastIndex(Boolean) + 1;
  const hasGap = header.cells.slice(1, headed).includes("");
  const isAnchored =
    !rows.some(hasNumber) &&
    (WORDS.test(header.cells[anchor + 1] ?? "") ||
      rows.some(({ cells }) => cells.length === width && cells[anchor + 1]));
  // "Shelf 2,60," with a comma for its space pushes the length into an anchor that was blank.
  const mayBePushed = !required.includes(anchor) && anchor > required.length;
  const later = counted
    .filter((at) => at > anchor)
    .map((at) => ({ at, seen: tally((cells) => cells[at]) }));

  const isInPlace = ({ cells }: GridRow): boolean => {
    if (cells.length === width) return true;
    if (hasGap && cells.length < headed) return false;
    // A whole file may leave off last columns that do not count, or end each row in a separator.
    if (cells.length === usual && usual > Math.max(...counted)) return true;
    if (!isAnchored || !cells[anchor]) return false;
    if (cells.length > width && (mayBePushed || cells.slice(1, anchor).includes(""))) return false;
    // After the anchor, a text is in place if another row has it there, or if nothing can follow it.
    return (
      cells.length === anchor + 1 ||
      later.every(({ at, seen }) => cells[at] && (at === width - 1 || seen.get(cells[at])! > 1))
    );
  };
  const row = rows.find((each) => !isInPlace(each));
  if (!row) return;
  const others = widths.has(width) ? "the others" : "the header";
  throw rowError(row, ` has ${plural(row.cells.length, "cell")}, and ${others} ${width}: ${fix}`);
}
