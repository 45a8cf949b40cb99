import { InputError, type Reading } from "backtrail";
import { CsvError, parse } from "#csv-parse";
import { grouped } from "../text.ts";

/** Rows of cells as text: a file, or one sheet of a workbook. */
export interface Source {
  text: string;
  /** What stands before "row 3" in a message, where the rows are not the input's own lines. */
  origin?: string;
  /** In a workbook, the ranges whose value was repeated down their rows. */
  merged?: string[] | undefined;
}

/** A row that is not blank. Its cells are trimmed. It is an `InputError`'s place. */
export interface GridRow {
  number: number;
  /** As `number`, where that is a line of the input. */
  line: number | undefined;
  origin: string;
  cells: string[];
  /** Whether a quoted cell runs over several lines that could each be a row. */
  swallows?: boolean;
}

/** What may stand between cells. The patterns are for columns that were lined up with spaces. */
export const SEPARATORS = ["\t", ";", ",", "|", / {2,}/, / +/] as const;
export type Separator = (typeof SEPARATORS)[number];

/** Text is parsed this much at a time, so that a limit or a bad row ends the work early. */
const CHUNK = 2 ** 16;
const LONGEST_ROW = 2 ** 20;
/** A spreadsheet has no more. */
const MOST_LINES = 2 ** 20;
const MOST_CELLS = 1e7;

export function rowAt({ origin }: Source, number: number, cells: string[] = []): GridRow {
  return { number, line: origin === undefined ? number : undefined, origin: origin ?? "", cells };
}

/** `complaint` follows the row's name: "row 3" and " has no length". */
export function rowError(row: GridRow, complaint: string): InputError {
  return new InputError(`${row.origin}row ${row.number}${complaint}`, row);
}

function endOfLine(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end + 1;
}

/** A record for each row, blank ones too, or else how many come before a quote that stays open. */
function recordsOf(chunk: string, separator: Separator): string[][] | number {
  if (typeof separator === "string" && chunk.includes('"')) {
    const options = { relax_column_count: true, relax_quotes: true, ltrim: true };
    try {
      return parse(chunk, { ...options, delimiter: separator, record_delimiter: "\n" });
    } catch (error) {
      if (error instanceof CsvError) return Number(error.records);
      throw error;
    }
  }
  const lines = chunk.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines.map((line) => (typeof separator === "string" ? line : line.trim()).split(separator));
}

const UNTIDY = /^\s|\s$|\s\s|[^\S ]/;
const BLANK_OR_RULE = /^(?::?-{3,}:?)?$/;

/** The rows from a line on. A stray quote above that line can do no harm. */
export function* rowsOf(
  source: Source,
  separator: Separator,
  reading: Reading,
  firstLine = 1,
): Generator<GridRow> {
  const { text } = source;
  let [start, number, cellsLeft] = [0, 1, MOST_CELLS];
  for (; number < firstLine; number++) start = endOfLine(text, start);
  for (let size = CHUNK; start < text.length;) {
    reading.check();
    const end = endOfLine(text, start + size);
    if (end - start > size + LONGEST_ROW) {
      const long = number + text.slice(start, start + size).split("\n").length - 1;
      throw rowError(rowAt(source, long), ` has more than ${grouped(LONGEST_ROW)} characters`);
    }
    const chunk = text.slice(start, end);
    const records = recordsOf(chunk, separator);
    if (typeof records === "number") {
      if (end === text.length || size > LONGEST_ROW) {
        throw rowError(rowAt(source, number + records), " opens a quote that is never closed");
      }
      size *= 2;
      continue;
    }
    for (const record of records) {
      const row = rowAt(source, number++, record);
      if (number > MOST_LINES + 1 || (cellsLeft -= record.length) < 0) {
        const most = `${grouped(MOST_LINES)} rows and ${grouped(MOST_CELLS)} cells`;
        throw rowError(row, ` is past the limit of a table, which is ${most}`);
      }
      record.forEach((cell, index) => {
        if (!UNTIDY.test(cell)) return;
        const lines = cell.split("\n");
        number += lines.length - 1;
        row.swallows ||= lines.length > 1 && lines.some((line) => isRowLike(line, separator));
        record[index] = cell.replace(/\s+/g, " ").trim();
      });
      if (record.some((cell) => !BLANK_OR_RULE.test(cell))) yield row;
    }
    [start, size] = [end, CHUNK];
  }
}

function isRowLike(line: string, separator: Separator): boolean {
  const cells = line.split(separator);
  return cells.length > 1 && cells.some((cell) => /^\d[\d.,]*$/.test(cell.trim()));
}

/** The first lines, each read alone, so that a wrong guess at the separator is never an error. */
export function peek(source: Source, separator: Separator): GridRow[] {
  return source.text
    .slice(0, CHUNK)
    .split("\n", 100)
    .flatMap((content, index) => {
      const cells = (typeof separator === "string" ? content.trimEnd() : content.trim())
        .split(separator)
        .map((cell) =>
          cell
            .trim()
            .replace(/^"(.*)"$/, "$1")
            .trim(),
        );
      return cells.some(Boolean) ? rowAt(source, index + 1, cells) : [];
    });
}

export function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter;
}

/** From 0, for a column's letters or a cell's name such as "D2". */
export function columnIndex(name: string): number {
  let index = 0;
  for (let at = 0; name[at] >= "A" && name[at] <= "Z"; at++) {
    index = 26 * index + name.charCodeAt(at) - 64;
  }
  return index - 1;
}

/** Such as `B (Length)`. */
export function columnName(index: number, heading = ""): string {
  return `${columnLetter(index)}${heading && ` (${heading.slice(0, 40)})`}`;
}

export function placeOf({ origin, number }: GridRow, index: number, heading = ""): string {
  return `${origin}row ${number}, column ${columnName(index, heading)}`;
}
