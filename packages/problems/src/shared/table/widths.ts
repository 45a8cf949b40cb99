// A separator that is lost or added moves every later cell to another column.
import { plural } from "../text.ts";
import { type GridRow, rowError } from "./grid.ts";
import { isAmount } from "./remarks.ts";
import type { Table } from "./table.ts";

const WORDS = /^$|note|comment|remark|label|name|description|material/i;

/**
 * Refuses a row of another width than the header, unless its cells show that they are in place.
 * `anchor` is the last column of numbers: a word that shifts into it is refused there.
 */
export function refuseShifts(table: Table<string>, anchor: number, required: number[]): void {
  const { header, rows, counted } = table;
  const width = header.cells.length;
  const tally = (of: (cells: string[]) => unknown): Map<unknown, number> =>
    rows.reduce((all, { cells }) => all.set(of(cells), (all.get(of(cells)) ?? 0) + 1), new Map());
  const widths = tally((cells) => cells.length);
  if (widths.get(width) === rows.length) return;
  const headed = header.cells.findLastIndex(Boolean) + 1;
  const hasGap = header.cells.slice(1, headed).includes("");
  const isAnchored =
    !rows.some(({ cells }) => isAmount(cells[anchor + 1])) &&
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
    const isUsual = widths.get(cells.length)! > Math.max(1, rows.length / 2);
    if (isUsual && cells.length > Math.max(...counted)) return true;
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
  const fix = "a separator is missing or too many; a blank cell needs its separator too";
  throw rowError(row, ` has ${plural(row.cells.length, "cell")}, and ${others} ${width}: ${fix}`);
}
