import { InputError } from "backtrail";
import { grouped } from "../text.ts";
import { columnIndex } from "./grid.ts";
import type { Worksheet } from "./workbook.ts";
import type { Xml } from "./xml.ts";

export interface Style {
  isDate: boolean;
  isStruck: boolean;
}

/** What the sheets of a workbook share. */
export interface Book {
  strings: string[];
  styles: Style[];
  /** The program that wrote it computed no formulas, and may have stored 0 for each. */
  isStale: boolean;
}

interface RawCell {
  column: number;
  type: string;
  style: Style | undefined;
  value: string;
  formula: string | undefined;
}

/** A spreadsheet has no more rows. */
const MOST_ROWS = 2 ** 20;
const MOST_CELLS = 1e7;
/** From a spreadsheet's first day to JavaScript's. */
const DAYS_TO_1970 = 25_569;

const isTrue = (text: string | undefined): boolean => text === "1" || text === "true";

function textOf({ type, style, value, formula }: RawCell, book: Book): string {
  const isUnstored = type !== "str" && (value === "" || (book.isStale && value === "0"));
  if (formula !== undefined && isUnstored) return `=${formula}`;
  if (value === "") return "";
  if (type === "b") return String(value === "1");
  if (type === "d") return value.slice(0, 10);
  if (type !== "n") {
    const text = type === "s" ? book.strings[Number(value)] : value;
    return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    );
  }
  // A spreadsheet shows 15 digits, and what lies beyond them is the noise of its sums.
  const number = value.length > 15 ? Number(Number(value).toPrecision(15)) : Number(value);
  if (style?.isDate)
    return new Date((number - DAYS_TO_1970) * 864e5).toJSON()?.slice(0, 10) ?? "####";
  // A number cell is never ambiguous, so it must not look like 1.200, which is.
  return String(number).replace(/^\d{1,3}\.\d{3}$/, "$&0");
}

function escaped(cell: string | undefined = ""): string {
  const text = cell.replace(/\s+/g, " ");
  return /^ ?"|^# sheet /.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Repeats each merged value down its rows, but for those that hold nothing of their own. */
function fillMerged(rows: string[][], ranges: readonly string[]): string[] {
  const isEmpty = rows.map((cells) => !cells.some(Boolean));
  return ranges.filter((range) => {
    const [top, bottom = top] = range.match(/\d+/g)?.map(Number) ?? [];
    const column = columnIndex(range);
    const value = rows[top - 1]?.[column];
    let isFilled = false;
    for (let row = top; value && row < Math.min(bottom, rows.length); row++) {
      if (isEmpty[row] !== false) continue;
      rows[row][column] = value;
      isFilled = true;
    }
    return isFilled;
  });
}

/** A sheet's rows as lines of tab-separated text, so that line 3 is row 3. */
export function readWorksheet(xml: Xml, path: string, book: Book): Omit<Worksheet, "name"> {
  const rows: string[][] = [];
  const [hidden, struck] = [new Set<number>(), new Set<number>()];
  const hiddenSpans: [number, number][] = [];
  const ranges: string[] = [];
  let [row, width, cellsLeft] = [0, 0, MOST_CELLS];
  let cell: RawCell = { column: -1, type: "", style: undefined, value: "", formula: undefined };
  xml(path, {
    open(name, attribute) {
      if (name === "c") {
        const column = columnIndex(attribute("r") ?? "");
        cell = {
          column: column < 0 ? cell.column + 1 : column,
          type: attribute("t") ?? "n",
          style: book.styles[Number(attribute("s") ?? 0)],
          value: "",
          formula: undefined,
        };
      } else if (name === "f") cell.formula ??= "";
      else if (name === "row") {
        row = Number(attribute("r") ?? row + 1);
        cell.column = -1;
        if (!(row >= 1 && row <= MOST_ROWS)) throw new Error("a row is out of range");
        if (isTrue(attribute("hidden"))) hidden.add(row);
      } else if (name === "mergeCell") ranges.push(attribute("ref") ?? "");
      else if (name === "col" && isTrue(attribute("hidden"))) {
        hiddenSpans.push([Number(attribute("min")), Number(attribute("max"))]);
      }
    },
    text(name, text) {
      if (name === "v" || name === "t") cell.value += text;
      else if (name === "f") cell.formula += text;
    },
    close(name) {
      const text = name === "c" ? textOf(cell, book) : "";
      if (text === "") return;
      const cells = (rows[row - 1] ??= []);
      if ((cellsLeft -= Math.max(1, cell.column + 1 - cells.length)) < 0) {
        throw new InputError(`row ${row} is past the limit of ${grouped(MOST_CELLS)} cells`);
      }
      cells[cell.column] = text;
      width = Math.max(width, cell.column + 1);
      if (cell.style?.isStruck) struck.add(row);
    },
  });
  const lists = {
    merged: fillMerged(rows, ranges),
    hiddenRows: [...hidden].filter((number) => rows[number - 1]),
    struckRows: [...struck],
    hiddenColumns: Array.from({ length: width }, (_, column) => column).filter(
      (column) =>
        hiddenSpans.some(([first, last]) => column + 1 >= first && column + 1 <= last) &&
        rows.some((cells) => cells[column]),
    ),
  };
  // All rows are as wide as the widest, unless a stray cell far to the right would make that huge.
  const length = width * rows.length <= MOST_CELLS ? width : 0;
  const lines = Array.from(rows, (cells: string[] | undefined = []) =>
    Array.from({ length: Math.max(length, cells.length) }, (_, at) => escaped(cells[at])).join(
      "\t",
    ),
  );
  const facts = Object.entries(lists).filter(([, list]) => list.length > 0);
  return { ...Object.fromEntries(facts), text: lines.join("\n") };
}
