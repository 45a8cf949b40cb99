import { plural } from "../shared/text.ts";
import type { Alignment, Column } from "./problem.ts";

/** A unit with nothing in it that could break a row, steer a terminal or go unseen. */
export function visible(unit: string): string {
  const shown = unit.replace(/\r\n|[\r\n]/g, "↵").replaceAll("\t", "→");
  return shown
    .replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]|^\p{Cf}+$/gu, "\ufffd")
    .replace(/^\p{M}/u, "◌$&");
}

export interface Cell {
  edit: Column["edit"];
  from: string | undefined;
  to: string | undefined;
  width: number;
}

/** Rows that fit `room`, each with the number of units of `from` before it. Unchanged rows go. */
export function rowsOf(
  alignment: Alignment,
  room: number,
  measure: (text: string) => number,
): { before: number; cells: Cell[] }[] {
  const rows: { before: number; cells: Cell[] }[] = [];
  let used = Infinity;
  let before = 0;
  for (const column of alignment) {
    const [from, to] = [column.from && visible(column.from), column.to && visible(column.to)];
    const width = Math.max(measure(from ?? "-"), measure(to ?? "-"));
    if (used + width > room) {
      rows.push({ before, cells: [] });
      used = 0;
    }
    rows[rows.length - 1].cells.push({ edit: column.edit, from, to, width });
    used += width;
    if (from !== undefined) before++;
  }
  return rows.filter(({ cells }) => rows.length === 1 || cells.some(({ edit }) => edit !== "keep"));
}

export function summary(alignment: Alignment): string {
  const names = { replace: "replacement", delete: "deletion", insert: "insertion" };
  const parts = Object.entries(names).flatMap(([kind, name]) => {
    const amount = alignment.filter(({ edit }) => edit === kind).length;
    return amount === 0 ? [] : plural(amount, name);
  });
  return parts.join(", ") || "no edits";
}
