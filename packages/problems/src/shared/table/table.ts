// The one reader of tables. Every cell is used, or reported, or refused.
import { InputError, type Reading } from "backtrail";
import { numbered } from "../reading.ts";
import { grouped } from "../text.ts";
import { quote } from "../words.ts";
import { type Cell, cellAt, cellError } from "./cells.ts";
import {
  columnIndex,
  columnName,
  type GridRow,
  peek,
  rowError,
  rowsOf,
  type Separator,
  type Source,
} from "./grid.ts";
import type { Header, Headings } from "./header.ts";
import { findQuantity } from "./quantity.ts";
import {
  FAILED_FORMULA,
  firstText,
  hasDigits,
  isAmount,
  isComment,
  isStrayData,
  isSumRow,
  isTotal,
} from "./remarks.ts";
import { report } from "./report.ts";
import { refuseShifts } from "./widths.ts";

/** Besides the rows of data: remarks, totals and repeated headers. */
const MOST_OTHER_ROWS = 10_000;

export class Table<Name extends string> {
  readonly headings: Headings<Name>;
  readonly separator: Separator;
  readonly header: GridRow;
  /** A second header row, of units. */
  readonly units: GridRow | undefined;
  readonly columns: Record<Name, number[]>;
  /** The rows of data. */
  readonly rows: GridRow[] = [];
  /** Those that the layout's `isSetting` picks, from above and below the header. */
  readonly settings: GridRow[] = [];
  /** Rows of one remark, which were passed over. */
  readonly subheadings: GridRow[] = [];
  /** Titles, comments, totals and repeated headers. */
  readonly passed: GridRow[] = [];
  readonly #reading: Reading;
  #checks = 0;

  constructor(source: Source, found: Header, headings: Headings<Name>, reading: Reading) {
    const { thing, mostRows, required } = headings.layout;
    this.headings = headings;
    this.separator = found.separator;
    this.#reading = reading;
    const below: GridRow[] = [];
    const isHeaded = found.row.cells.length > 0;
    for (const row of rowsOf(source, found.separator, reading, found.row.number + +!isHeaded)) {
      if (below.push(row) > mostRows + MOST_OTHER_ROWS) break;
    }
    const isCutShort = below.length > mostRows + MOST_OTHER_ROWS;
    this.header = isHeaded ? below.shift()! : { ...found.row, cells: below[0].cells.map(() => "") };
    this.columns = headings.assign(this.header, below);
    const lacking = required.find((role) => this.columns[role].length === 0);
    if (lacking) throw rowError(this.header, `: no column is left to give the ${lacking}`);
    this.units = below[0] && this.#isUnits(below[0]) ? below.shift() : undefined;

    for (const row of peek(source, found.separator)) {
      if (row.number < found.row.number + +!isHeaded) this.#sortAbove(row);
    }
    this.#refuseNumberAsHeading(below);
    this.#sortBelow(below);
    if (isCutShort) {
      const cause = `more than ${grouped(MOST_OTHER_ROWS)} rows so far hold no ${thing}`;
      throw rowError(below.at(-1)!, `: ${cause}`);
    }
    if (this.rows.length === 0) {
      throw new InputError(`${this.header.origin}no ${thing}s follow the header`, this.header);
    }
    refuseShifts(this, Math.max(...this.#required, ...this.#amounts), this.#required);
    if (isSumRow(this.rows, this.#required, this.columns["quantity" as Name]?.[0]))
      this.passed.push(this.rows.pop()!);
    this.#assignSpare();
    this.#refuseTallRows(source.merged ?? []);
    report(this, [...this.passed, ...this.subheadings]);
  }

  /** A row's cell for a role, unless it is blank. */
  cell(row: GridRow, role: Name, index = this.columns[role].at(0)): Cell | undefined {
    if (index === undefined) return undefined;
    const cell = cellAt(row, index, this.header.cells[index]);
    if (!cell || this.headings.layout.roles[role].takes === "first") return cell;
    if (cell.text[0] === "=") {
      const fix = "open the workbook in a spreadsheet and save it, or type the value";
      throw cellError(cell, `is a formula with no stored value: ${fix}`);
    }
    if (FAILED_FORMULA.test(cell.text)) throw cellError(cell, "is a formula's error, not a value");
    return cell;
  }

  required(row: GridRow, role: Name): Cell {
    const cell = this.cell(row, role);
    if (cell) return cell;
    throw rowError(row, `, column ${this.nameOf(this.columns[role][0])}: the ${role} is missing`);
  }

  /** Such as `B (Length)`. */
  nameOf(index: number): string {
    return columnName(index, this.header.cells[index]);
  }

  /** The columns that hold something and have no role. */
  get spare(): number[] {
    const taken = this.#taken;
    return [...this.header.cells.keys()].filter(
      (index) => !taken.includes(index) && this.rows.some(({ cells }) => cells[index]),
    );
  }

  /** The columns that can change the answer: those with a role, but for the rows' names. */
  get counted(): number[] {
    const { roles, layout } = this.headings;
    return roles.flatMap((role) =>
      layout.roles[role].takes === "first" ? [] : this.columns[role],
    );
  }

  /** For each row of a long loop. It ends the reading at the time limit. */
  check(): void {
    if (++this.#checks % 1024 === 0) this.#reading.check();
  }

  notice(message: string): void {
    this.#reading.notice(this.header.origin + message);
  }

  /** Says one thing of some rows, if there are any. */
  noticeRows(rows: readonly GridRow[], say: (rows: string) => string): void {
    const numbers = rows.map(({ number }) => number);
    if (rows.length > 0) this.notice(say(numbered("row", numbers)));
  }

  get #taken(): number[] {
    return Object.values<number[]>(this.columns).flat();
  }

  get #required(): number[] {
    return this.headings.layout.required.flatMap((role) => this.columns[role]);
  }

  get #amounts(): number[] {
    const { roles, layout } = this.headings;
    return roles.flatMap((role) => (layout.roles[role].isAmount ? this.columns[role] : []));
  }

  #isUnits({ cells }: GridRow): boolean {
    const unit = new RegExp(`^[([]?(?:-|\\p{Sc}|${this.headings.layout.units})[)\\]]?$`, "iu");
    // A heading that is merged over both rows shows in both.
    const isUnit = (at: number): boolean =>
      unit.test(cells[at] ?? "") || cells[at] === this.header.cells[at];
    return (
      cells.some((cell, index) => cell && isUnit(index)) &&
      (this.#required.some((index) => cells[index]) ||
        cells.every((cell, index) => !cell || isUnit(index))) &&
      this.#required.every((index) => !cells[index] || isUnit(index)) &&
      cells.every((cell, index) => isUnit(index) || !/\d/.test(cell))
    );
  }

  #sortAbove(row: GridRow): void {
    const { layout } = this.headings;
    if (layout.isSetting?.(row)) this.settings.push(row);
    else if (isStrayData(row, this.header, this.#amounts)) {
      const fix = "move it below, or start it with # if it is a remark";
      throw rowError(row, ` is above the header, but could be ${article(layout.thing)}: ${fix}`);
    } else if (!/^(?:sep=.?|```\w*)$/i.test(firstText(row))) this.passed.push(row);
  }

  /** Such a header is a row of data, or has one run into it. */
  #refuseNumberAsHeading(rows: readonly GridRow[]): void {
    const taken = [...this.#required, ...this.#amounts];
    const index = this.header.cells.findIndex(
      (cell, at) =>
        isAmount(cell) && (taken.includes(at) || rows.every(({ cells }) => cells.length <= at)),
    );
    if (index < 0) return;
    const letters = this.headings.roles
      .filter((role) => this.headings.chosen(role))
      .flatMap((role) => this.columns[role].map((at) => this.headings.flag(role, [], at)));
    const fix = letters.length
      ? `for a table without a header, give letters: ${letters.join(" ")}`
      : "start a new line after the header";
    throw cellError(cellAt(this.header, index)!, `is a number, not a heading: ${fix}`);
  }

  /** Rows that share all that is read of them may be one, made tall for its notes. */
  #refuseTallRows(merged: readonly string[]): void {
    const taken = this.#taken;
    const tall = merged.filter((range) => this.#required.includes(columnIndex(range)));
    const tops = new Set(tall.map((range) => Number(/\d+/.exec(range))));
    for (const [at, row] of this.rows.slice(1).entries()) {
      const { number, cells } = this.rows[at];
      if (tops.has(number) && taken.every((index) => cells[index] === row.cells[index]))
        throw rowError(row, ` is merged with row ${number}, and may not count twice: unmerge them`);
    }
  }

  #sortBelow(rows: readonly GridRow[]): void {
    const { layout } = this.headings;
    const [required, amounts] = [this.#required, this.#amounts];
    let afterData = true;
    for (const row of rows) {
      this.check();
      const hasNumber = required.some((index) => /\d/.test(row.cells[index] ?? ""));
      if (!hasNumber && this.headings.score(row.cells) > 0) {
        if (!afterData || row.cells.join() !== this.header.cells.join()) {
          const fix = `keep one table of ${layout.thing}s in a file`;
          throw rowError(row, ` starts a second table: ${fix}`);
        }
        this.passed.push(row);
        continue;
      }
      afterData = hasNumber;
      if (row.swallows) throw rowError(row, " opens a quote that takes in the rows after it");
      if (layout.isSetting?.(row)) this.settings.push(row);
      else if (isComment(row, required) || isTotal(row)) this.passed.push(row);
      else if (this.#standsAlone(row, amounts)) this.#addRemark(row);
      else this.#add(row);
    }
  }

  /** One text, or only cells that are not read: it cannot be data that lacks just one number. */
  #standsAlone({ cells }: GridRow, amounts: readonly number[]): boolean {
    const first = cells.findIndex(Boolean);
    if (amounts.includes(first) && !/^[*(]*\p{L}{3}/u.test(cells[first])) return false;
    if (cells.findLastIndex(Boolean) === first && amounts.length > 1) return true;
    return this.#taken.every((index) => !cells[index]);
  }

  #addRemark(row: GridRow): void {
    // An empty row of a form still has all its cells, with its number or a sum in an unread one.
    const isAside = (text: string, index: number): boolean =>
      row.cells.length === this.header.cells.length &&
      !this.#taken.includes(index) &&
      /^(?:=.*|[\d.]+(?:,\d+)?)$/.test(text);
    const text = row.cells.find((cell, index) => hasDigits(cell) && !isAside(cell, index));
    if (text === undefined) return void this.subheadings.push(row);
    const thing = article(this.headings.layout.thing);
    const fix = "put its values in their columns, or start it with # if it is a remark";
    throw rowError(row, `: ${quote(text)} stands alone, but could be ${thing}: ${fix}`);
  }

  #add(row: GridRow): void {
    const { thing, mostRows } = this.headings.layout;
    if (this.rows.push(row) > mostRows) {
      throw rowError(row, ` is past the limit of ${grouped(mostRows)} rows of ${thing}s`);
    }
    // A decimal comma without quotes splits a cell, and would shift all that follow.
    const last = row.cells.findLastIndex(Boolean);
    if (last < this.header.cells.length) return;
    const fix = "put quotes around a cell that holds the separator";
    throw cellError(cellAt(row, last)!, `is past the last heading: ${fix}`);
  }

  #assignSpare(): void {
    const { headings, columns } = this;
    const quantity = "quantity" as Name;
    if (columns[quantity]?.length === 0 && !headings.chosen(quantity)) {
      columns[quantity] = findQuantity(this);
    }
    for (const role of headings.roles) {
      const { claims } = headings.layout.roles[role];
      if (!claims || columns[role].length > 0 || headings.chosen(role)) continue;
      const claimed = (at: number): boolean =>
        this.rows.every(({ cells }) => claims(cells[at] ?? "", this.header.cells[at], at));
      columns[role] = this.spare.filter(claimed).slice(0, 1);
    }
  }
}

function article(thing: string): string {
  return `${/^[aeiou]/.test(thing) ? "an" : "a"} ${thing}`;
}
