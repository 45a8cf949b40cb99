import { InputError } from "backtrail";
import { grouped } from "../text.ts";
import { columnIndex, columnLetter } from "./grid.ts";
import { type Format, GENERAL } from "./number-format.ts";
import { addToRuns, joinRuns, openInRuns, type Run, type Shown } from "./runs.ts";
import type { Worksheet } from "./workbook.ts";
import { isTrue, type Xml } from "./xml.ts";

export interface Style {
  format: Format;
  isStruck: boolean;
}

/** What the sheets of a workbook share. */
export interface Book {
  strings: Run[][];
  styles: Style[];
  /** The program that wrote it computed no formulas, and may have stored 0 for each. */
  isStale: boolean;
}

interface RawCell {
  column: number;
  type: string;
  style: Style;
  value: string;
  inline: Run[] | undefined;
  formula: string | undefined;
}

/** A spreadsheet has no more rows. */
const MOST_ROWS = 2 ** 20;
const MOST_CELLS = 1e7;
const PLAIN: Style = { format: GENERAL, isStruck: false };

const blankCell = (column: number, type: string, style = PLAIN): RawCell => ({
  column,
  type,
  style,
  value: "",
  inline: undefined,
  formula: undefined,
});

/** A cell's text, or nothing where it holds another kind of value. */
function runsOf({ type, value, inline }: RawCell, book: Book): Run[] | undefined {
  const isUnstored = value.trim() === "";
  if (inline && (type === "inlineStr" || isUnstored)) return inline;
  if (isUnstored) return undefined;
  if (type === "str" || type === "inlineStr") return [{ text: value }];
  if (type !== "s") return undefined;
  if (!book.strings[Number(value)]) throw new Error("a shared string is missing");
  return book.strings[Number(value)];
}

function valueOf({ type, style, value: padded, formula }: RawCell, book: Book): string {
  const value = padded.trim();
  const isUnstored = type !== "str" && (value === "" || (book.isStale && value === "0"));
  if (formula !== undefined && isUnstored) return `=${formula}`;
  if (value === "") return "";
  if (type === "b") return String(isTrue(value));
  if (type === "d") return value.slice(0, 10);
  return type === "n" ? style.format(Number(value)) : value;
}

function shown(cell: RawCell, book: Book): Shown {
  const { format, isStruck } = cell.style;
  const runs = runsOf(cell, book);
  if (!runs) return { text: valueOf(cell, book), struck: isStruck ? "all" : "none" };
  const { text, struck } = joinRuns(runs, isStruck);
  return { text: text && format(text), struck };
}

function escaped(cell: string | undefined = ""): string {
  const text = cell.replace(/\s+/g, " ");
  return /^ ?"|^# sheet /.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Repeats each merged value down its rows, but for those that hold nothing of their own. */
function fillMerged(rows: string[][], ranges: readonly string[]): string[] {
  const spans = ranges.map((range) => {
    const [top = 0, bottom = top] = range.match(/\d+/g)?.map(Number) ?? [];
    const [column, last = column] = range.split(":").map(columnIndex);
    // A covered cell may keep a value that the sheet does not show.
    rows.slice(top - 1, bottom).forEach((cells, at) => cells.fill("", column + +!at, last + 1));
    return { top, bottom, column };
  });
  const isEmpty = rows.map((cells) => !cells.some(Boolean));
  return ranges.filter((_, at) => {
    const { top, bottom, column } = spans[at];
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
  const corrected: string[] = [];
  let [row, width, cellsLeft] = [0, 0, MOST_CELLS];
  let cell = blankCell(-1, "");
  xml(path, {
    open(name, attribute) {
      if (name === "c") {
        const column = columnIndex(attribute("r") ?? "");
        const style = book.styles[Number(attribute("s") ?? 0)];
        cell = blankCell(column < 0 ? cell.column + 1 : column, attribute("t") ?? "n", style);
      } else if (name === "is") cell.inline = [];
      else if (name === "f") cell.formula ??= "";
      else if (name === "row") {
        row = Number(attribute("r") ?? row + 1);
        cell.column = -1;
        if (!(row >= 1 && row <= MOST_ROWS)) throw new Error("a row is out of range");
        if (isTrue(attribute("hidden"))) hidden.add(row);
      } else if (name === "mergeCell") ranges.push(attribute("ref") ?? "");
      else if (name === "col" && isTrue(attribute("hidden"))) {
        hiddenSpans.push([Number(attribute("min")), Number(attribute("max"))]);
      } else if (cell.inline) openInRuns(cell.inline, name, attribute);
    },
    text(name, text) {
      if (name === "v") cell.value += text;
      else if (name === "t") addToRuns((cell.inline ??= []), text);
      else if (name === "f") cell.formula += text;
    },
    close(name) {
      if (name !== "c") return;
      const { text, struck: part } = shown(cell, book);
      if (text === "") return;
      const cells = (rows[row - 1] ??= []);
      if ((cellsLeft -= Math.max(1, cell.column + 1 - cells.length)) < 0) {
        throw new InputError(`row ${row} is past the limit of ${grouped(MOST_CELLS)} cells`);
      }
      cells[cell.column] = text;
      width = Math.max(width, cell.column + 1);
      if (part === "all") struck.add(row);
      else if (part === "some") corrected.push(columnLetter(cell.column) + row);
    },
  });
  const lists = {
    merged: fillMerged(rows, ranges),
    hiddenRows: [...hidden].filter((number) => rows[number - 1]),
    struckRows: [...struck],
    corrected,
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
