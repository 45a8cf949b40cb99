import { grouped } from "../shared/text.ts";
import { widthOf } from "../shared/width.ts";
import { type Cell, rowsOf, summary, visible } from "./layout.ts";
import type { Alignment } from "./problem.ts";
import type { Texts } from "./texts.ts";

const MARKS = { keep: " ", replace: "~", delete: "-", insert: "+" };
const TERMINAL_WIDTH = 72;

function changedLines(alignment: Alignment): string[] {
  const numbers = { from: 0, to: 0 };
  const digits = String(alignment.length).length;
  return alignment.flatMap((column) =>
    (["from", "to"] as const).flatMap((side) => {
      const line = column[side];
      if (line === undefined) return [];
      const number = String(++numbers[side]).padStart(digits);
      return column.edit === "keep"
        ? []
        : `${side === "from" ? "-" : "+"} ${number}  ${visible(line)}`;
    }),
  );
}

function sideBySide(alignment: Alignment, { by = "characters" }: Texts): string[] {
  const gap = by === "words" ? 1 : 0;
  const rows = rowsOf(alignment, TERMINAL_WIDTH, (unit) => widthOf(unit) + gap);
  return rows.flatMap(({ before, cells }) => {
    const line = (pick: (cell: Cell) => string): string =>
      cells
        .map((cell) => pick(cell) + " ".repeat(Math.max(0, cell.width - widthOf(pick(cell)))))
        .join("")
        .trimEnd();
    const place =
      cells.length < alignment.length ? [`from ${by.slice(0, -1)} ${grouped(before + 1)}:`] : [];
    const marks = line(({ edit }) => MARKS[edit]);
    return [
      ...place,
      line(({ from }) => from ?? "-"),
      line(({ to }) => to ?? "-"),
      ...(marks ? [marks] : []),
    ];
  });
}

export function text(alignments: Alignment[], texts: Texts): string {
  const show = texts.by === "lines" ? changedLines : sideBySide;
  return alignments
    .map((alignment) => [...show(alignment, texts), summary(alignment)].join("\n"))
    .join("\n\n");
}
