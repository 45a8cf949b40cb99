import type { Cell } from "../../shared/cells.ts";

export type Measure = "mm" | "cm" | "m" | "in" | "ft";

export interface Entry extends Cell {
  /** The unit that the cell's column names. */
  measure?: Measure;
  /** A flag says nothing about how a file writes its numbers, nor the other way round. */
  flag?: boolean;
}

export interface Row {
  length: Entry;
  quantity?: Entry;
  cost?: Entry;
  label?: string;
  material?: string;
}

/** An order whose numbers are still text, since what one means can depend on all the others. */
export interface Draft {
  stock: Row[];
  pieces: Row[];
  kerf?: Entry;
  trim?: Entry;
  minOffcut?: Entry;
}
