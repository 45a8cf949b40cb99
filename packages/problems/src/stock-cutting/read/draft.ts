import type { Cell } from "../../shared/table/cells.ts";

export type Measure = "mm" | "cm" | "m" | "in" | "ft" | "yd";

export interface Entry extends Cell {
  /** The unit that the cell's column names. */
  measure?: Measure;
  /** Units that a title, a note or an unread cell names. A bare number takes no other unasked. */
  hints?: Measure[];
  /** A flag says nothing about how a file writes its numbers, nor the other way round. */
  flag?: boolean;
}

/** A bar's cross-section. */
export interface Section {
  /** As it is shown. */
  name: string;
  /** The same for all ways to write it. */
  key: string;
}

export interface Row {
  length: Entry;
  quantity?: Entry;
  cost?: Entry;
  label?: string;
  material?: string;
  section?: Section;
}

/** An order whose numbers are still text, since what one means can depend on all the others. */
export interface Draft {
  stock: Row[];
  pieces: Row[];
  kerf?: Entry;
  trim?: Entry;
  minOffcut?: Entry;
}
