import { widthOf } from "./width.ts";

export type Cell = string | number | bigint;

/**
 * Rows in aligned columns, with no final newline. `align` has a letter a column, `l` or `r`;
 * a column past its end is aligned left.
 */
export function table(rows: readonly (readonly Cell[])[], align = ""): string {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell))));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  }
  const pad = (cell: string, column: number): string => {
    const room = " ".repeat(widths[column] - widthOf(cell));
    return align[column] === "r" ? room + cell : cell + room;
  };
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** A user's text without the characters that would break a row, reorder it or steer a terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+/gu, " ");
}

/** 1234567 as "1,234,567". `toLocaleString` would load locale data, which slows start-up. */
export function grouped(value: number | bigint): string {
  return String(value).replace(/\d+/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ","));
}

/** "1 tile", "1,000 tiles". */
export function plural(amount: number | bigint, one: string, many = `${one}s`): string {
  return `${grouped(amount)} ${Number(amount) === 1 ? one : many}`;
}
