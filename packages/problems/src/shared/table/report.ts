import { listed } from "../reading.ts";
import { quote } from "../words.ts";
import { columnName, type GridRow } from "./grid.ts";
import { firstText } from "./remarks.ts";
import type { Table } from "./table.ts";

/** Tells which column was taken for what, and what was passed over. */
export function report(table: Table<string>, passedRows: readonly GridRow[]): void {
  const name = (index: number): string => columnName(index, table.header.cells[index]);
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
  reportOddRows(table);
}

/** Rows that were read, but may not say what was meant. */
function reportOddRows(table: Table<string>): void {
  const marked = table.rows.filter((row) => /^(?:#(?!\d)|\/\/)/.test(firstText(row)));
  table.noticeRows(
    marked,
    (rows) => `read ${rows} in spite of the comment sign: delete what is not wanted`,
  );
  // A row that has slipped to the right ends under no heading.
  const unheaded = table.spare.filter((index) => !table.header.cells[index]);
  const long = table.rows.filter(({ cells }) => unheaded.some((index) => cells[index]));
  if (long.length < table.rows.length) {
    table.noticeRows(long, (rows) => `found a cell under no heading in ${rows}`);
  }
  // Where most rows are whole, a short one may have lost a cell from its middle.
  const last = table.header.cells.findLastIndex(Boolean);
  const short = table.rows.filter(({ cells }) => !cells[last]);
  // The plugin speaks of a blank that changes its input.
  const isInput = table.headings.roles.some(
    (role) =>
      table.columns[role].includes(last) && table.headings.layout.roles[role].takes !== "first",
  );
  if (isInput || short.length > table.rows.length / 2) return;
  table.noticeRows(
    short,
    (rows) =>
      `found nothing in the last column, ${columnName(last, table.header.cells[last])}, of ${rows}`,
  );
}
