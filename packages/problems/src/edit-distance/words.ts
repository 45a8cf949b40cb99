import { faded, PANEL, sheet, widthIn } from "../shared/sheet.ts";
import { type Cell, summary, visible } from "./layout.ts";
import { drawCell, measure } from "./picture.ts";
import { alignmentOf, type Column, DELETE, INSERT, type Place } from "./problem.ts";
import type { Sequences } from "./texts.ts";

/** The columns that are drawn on each side of the place reached. */
const MOST_COLUMNS = 20;
const ROW = 66;

export function describe(move: number, { i, j }: Place, { from, to, units }: Sequences): string {
  const [old, fresh] = [from[i], to[j]].map((code) => `‘${visible(units[code] ?? "")}’`);
  if (move === DELETE) return `delete ${old}`;
  if (move === INSERT) return `insert ${fresh}`;
  return from[i] === to[j] ? `keep ${old}` : `replace ${old} with ${fresh}`;
}

/** The alignment so far, and then what is left of both texts. */
export function draw({ i, j }: Place, moves: number[], sequences: Sequences): string {
  const { from, to, units } = sequences;
  const done = alignmentOf(moves, sequences);
  const length = Math.min(MOST_COLUMNS, Math.max(from.length - i, to.length - j));
  const ahead = Array.from({ length }, (_, step): Column => ({
    edit: "keep",
    from: units[from[i + step]],
    to: units[to[j + step]],
  }));
  let [x, y] = [0, 0];
  const place = (column: Column): string[] => {
    const [top, bottom] = [column.from, column.to].map((unit) => unit && visible(unit));
    const width = Math.max(measure(top ?? "-"), measure(bottom ?? "-"));
    const cell: Cell = { edit: column.edit, from: top, to: bottom, width };
    if (x > 0 && x + width > widthIn(PANEL)) [x, y] = [0, y + ROW];
    x += width;
    return drawCell(cell, x - width, y);
  };
  const drawing = [...done.slice(-MOST_COLUMNS).flatMap(place), faded(ahead.flatMap(place))];
  const title = `So far: ${summary(done)}`;
  return sheet({ title, width: widthIn(PANEL), height: y + 56, room: PANEL }, drawing);
}
