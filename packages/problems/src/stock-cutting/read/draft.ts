import { InputError } from "backtrail";
import { type GridRow, placeOf } from "../../shared/grid.ts";
import { quote } from "../../shared/words.ts";

export type Measure = "mm" | "cm" | "m" | "in" | "ft";

/** A value as it was written, and where. */
export interface Cell {
  text: string;
  /** Such as `row 3, column B (Length)` or `--kerf`. Empty for a word, which its text places. */
  name: string;
  line?: number;
  column?: number;
  /** The unit that the cell's column names. */
  measure?: Measure;
  /** A flag says nothing about how a file writes its numbers, nor the other way round. */
  flag?: boolean;
}

export interface Row {
  length: Cell;
  quantity?: Cell;
  cost?: Cell;
  label?: string;
  material?: string;
}

/** An order whose numbers are still text, since what one means can depend on all the others. */
export interface Draft {
  stock: Row[];
  pieces: Row[];
  kerf?: Cell;
  trim?: Cell;
  minOffcut?: Cell;
}

export function cellError({ text, name, line, column }: Cell, complaint: string): InputError {
  return new InputError(`${name ? `${name}: ` : ""}${quote(text)} ${complaint}`, { line, column });
}

/** The cell, unless it is blank. */
export function cellAt(row: GridRow, index: number, heading?: string): Cell | undefined {
  const text = row.cells[index];
  return text ? { text, name: placeOf(row, index, heading), line: row.line } : undefined;
}
