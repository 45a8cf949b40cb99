import { InputError } from "backtrail";
import { CsvError, parse } from "csv-parse/sync";

/** A row that is not blank. Its cells are trimmed. */
export interface GridRow {
  line: number;
  cells: string[];
}

/** What may stand between cells. The patterns are for columns that were lined up with spaces. */
export const SEPARATORS = ["\t", ";", ",", "|", / {2,}/, / +/] as const;
export type Separator = (typeof SEPARATORS)[number];

export function toGrid(text: string, separator: Separator): GridRow[] {
  const records =
    typeof separator === "string"
      ? parseRecords(text, separator)
      : text.split("\n").map((line) => line.trim().split(separator));
  const rows: GridRow[] = [];
  let line = 1;
  for (const record of records) {
    const cells = record.map((cell) => cell.replace(/\s+/g, " ").trim());
    if (cells.some((cell) => !/^(?::?-{3,}:?)?$/.test(cell))) rows.push({ line, cells });
    line += record.join("").split("\n").length;
  }
  return rows;
}

function parseRecords(text: string, delimiter: string): string[][] {
  const options = { relax_column_count: true, relax_quotes: true, ltrim: true };
  try {
    return parse(text, { ...options, delimiter, record_delimiter: "\n" });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = Number(error.records) + 1;
    throw new InputError(`row ${line} opens a quote that is never closed`, { line });
  }
}

/** The first lines, each read alone, so that a wrong guess at the separator is never an error. */
export function peek(text: string, separator: Separator): GridRow[] {
  return text.split("\n", 100).flatMap((content, index) => {
    const cells = content
      .trimEnd()
      .split(separator)
      .map((cell) =>
        cell
          .trim()
          .replace(/^"(.*)"$/, "$1")
          .trim(),
      );
    return cells.some(Boolean) ? { line: index + 1, cells } : [];
  });
}

function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter;
}

export function placeOf({ line }: GridRow, index: number, heading = ""): string {
  return `row ${line}, column ${columnLetter(index)}${heading && ` (${heading.slice(0, 40)})`}`;
}
