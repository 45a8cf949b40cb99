import type { Room } from "backtrail";
import { element, label, PALETTE, seriesColor, svgDocument } from "../shared/svg.ts";
import { widthOf } from "../shared/width.ts";
import { type Cell, rowsOf, summary } from "./layout.ts";
import type { Alignment } from "./problem.ts";

const FILLS = {
  keep: PALETTE.paper,
  replace: seriesColor(5),
  delete: seriesColor(3),
  insert: seriesColor(2),
};
const LETTERING = {
  "text-anchor": "middle",
  "font-family": "'DejaVu Sans Mono', Menlo, Consolas, monospace",
  "font-size": 16,
};
const ROW_WIDTH = 720;
const MOST_ROWS = 24;
const LONGEST_UNIT = 60;

function clip(unit: string): string {
  const points = Array.from(unit);
  return points.length > LONGEST_UNIT ? `${points.slice(0, LONGEST_UNIT).join("")}…` : unit;
}

export function measure(unit: string): number {
  return 14 + 10 * widthOf(clip(unit));
}

export function drawCell({ edit, from, to, width }: Cell, x: number, y: number): string[] {
  return [from, to].flatMap((unit, side) => {
    const box = { x, y: y + side * 28, width: width - 2, height: 26, rx: 3, stroke: PALETTE.line };
    if (unit === undefined)
      return element("rect", { ...box, fill: "none", "stroke-dasharray": "2 2" });
    return [
      element("rect", { ...box, fill: FILLS[edit] }),
      label(clip(unit), x + box.width / 2, box.y + 19, LETTERING),
    ];
  });
}

export function svg(alignments: Alignment[], _?: unknown, __?: unknown, room?: Room): string {
  const rowWidth = Math.min(ROW_WIDTH, (room?.width ?? Infinity) - 30);
  const shapes: string[] = [];
  let [width, y, drawn] = [200, 8, 0];
  for (const alignment of alignments) {
    if (drawn >= MOST_ROWS) break;
    const all = rowsOf(alignment, rowWidth, measure);
    const rows = all.slice(0, MOST_ROWS - drawn);
    const caption = summary(alignment) + (rows.length < all.length ? "; the first are drawn" : "");
    shapes.push(label(caption, 16, y + 20, { fill: PALETTE.muted }));
    width = Math.max(width, 32 + caption.length * 8);
    y += 32;
    drawn += Math.max(1, rows.length);
    for (const { cells } of rows) {
      let x = 16;
      for (const cell of cells) {
        shapes.push(...drawCell(cell, x, y));
        x += cell.width;
      }
      width = Math.max(width, x + 14);
      y += 68;
    }
  }
  return svgDocument({ title: "Alignment of two texts", width, height: y + 4 }, shapes);
}
