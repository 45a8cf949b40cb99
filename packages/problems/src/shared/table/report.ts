import { listed } from "../reading.ts";
import { quote } from "../words.ts";
import type { GridRow } from "./grid.ts";
import { firstText } from "./remarks.ts";
import type { Table } from "./table.ts";

/** Tells which column was taken for what, and what was passed over. */
export function report(table: Table<string>, passedRows: readonly GridRow[]): void {
  const name = (index: number): string => table.nameOf(index);
  const used = table.headings.roles
    .flatMap((role) => table.columns[role].map((index) => ({ role, index })))
    .sort((a, b) => a.index - b.index)
    .map(({ role, index }) => `${name(index)} as the ${role}`);
  table.notice(`took column ${listed(used, Infinity)}`);
  const spare = table.spare.map(name);
  if (spare.length > 0) {
    table.notice(`passed over column${spare.length > 1 ? "s" : ""} ${listed(spare, 30)}`);
  }
  if (table.units) table.notice(`took row ${table.units.number} for the columns' units`);
  const passed = passedRows
    .toSorted((a, b) => a.number - b.number)
    .map((row) => `row ${row.number} (${quote(row.cells.filter(Boolean).join(" "))})`);
  if (passed.length > 0) table.notice(`passed over ${listed(passed, 30)}`);
  // A row that has slipped to the right ends under no heading.
  const unheaded = table.spare.filter((index) => !table.header.cells[index]);
  const long = table.rows.filter(({ cells }) => unheaded.some((index) => cells[index]));
  if (long.length < table.rows.length)
    table.noticeRows(long, (rows) => `found a cell under no heading in ${rows}`);
  // A workbook's row keeps its width when it slips to the left.
  const last = table.header.cells.findLastIndex(Boolean);
  const short = table.rows.filter(({ cells }) => !cells[last]);
  if (short.length <= table.rows.length / 2 && !table.counted.includes(last))
    table.noticeRows(
      short,
      (rows) => `found nothing in the last column, ${name(last)}, of ${rows}`,
    );
  const marked = table.rows.filter((row) => /^(?:#(?!\d)|\/\/)/.test(firstText(row)));
  table.noticeRows(
    marked,
    (rows) => `read ${rows} in spite of the comment sign: delete what is not wanted`,
  );
}
