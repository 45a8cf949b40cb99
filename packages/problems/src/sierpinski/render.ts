import type { Room, RunResult } from "backtrail";
import { sheet, widthIn } from "../shared/sheet.ts";
import { element, PALETTE, rounded } from "../shared/svg.ts";
import { plural, table } from "../shared/text.ts";
import { type Figure, HEIGHT, type Triangle } from "./figure.ts";

/** 63 characters wide. */
const FINEST_TEXT_ORDER = 5;
const PICTURE_SIDE = 768;
/** Some XML readers refuse a very long attribute. */
const TRIANGLES_A_PATH = 729;

/** The whole figure as a drawing; some of its triangles as their corners. */
export function text(triangles: Triangle[], figure: Figure, result?: RunResult): string {
  const { order } = figure;
  if (result?.question === "sample" || triangles.length !== 3 ** order) {
    const digits = 6 + Math.floor(order * Math.log10(2));
    const point = (corner: number[]): string =>
      `(${corner.map((value) => Number(value.toPrecision(Math.min(digits, 17)))).join(", ")})`;
    return table(triangles.map((triangle) => triangle.map(point)));
  }
  const drawing = textDrawing(triangles, figure);
  if (order <= FINEST_TEXT_ORDER) return drawing;
  return `${drawing}\nEach ▲ holds ${3 ** (order - FINEST_TEXT_ORDER)} triangles; --svg draws them all.`;
}

function textDrawing(triangles: Triangle[], { order, size }: Figure): string {
  const rows = 2 ** Math.min(order, FINEST_TEXT_ORDER);
  const lines = Array.from({ length: rows }, () => Array<string>(2 * rows).fill(" "));
  for (const [[x, top], [, base]] of triangles) {
    const row = Math.floor(((top + base) / 2 / (HEIGHT * size)) * rows);
    const indent = rows - 1 - row;
    const place = Math.floor((x / size) * rows - indent / 2);
    lines[row][indent + 2 * place] = "▲";
  }
  return lines.map((line) => line.join("").trimEnd()).join("\n");
}

export function svg(
  triangles: Triangle[],
  { order, size }: Figure,
  _?: RunResult,
  room?: Room,
): string {
  const side = widthIn(room, PICTURE_SIDE);
  // In units of half a small side and one small height, every corner is a short whole number.
  const rows = 2 ** order;
  const shapes = triangles.map(
    ([[x, y]]) =>
      `M${Math.round((x / size) * 2 * rows)} ${Math.round((y / size / HEIGHT) * rows)}l1 1h-2z`,
  );
  const paths: string[] = [];
  for (let start = 0; start < shapes.length; start += TRIANGLES_A_PATH) {
    paths.push(element("path", { d: shapes.slice(start, start + TRIANGLES_A_PATH).join("") }));
  }
  const height = side * HEIGHT;
  const outline = `M${side / 2} 0L${side} ${rounded(height)}H0z`;
  const transform = `scale(${side / 2 / rows} ${height / rows})`;
  // Triangles of about a pixel would fade away without a stroke.
  const thickening = order > 8 ? { stroke: PALETTE.accent, "stroke-width": rows / 1500 } : {};
  return sheet(
    {
      title: `Sierpinski triangle of order ${order}`,
      note: plural(triangles.length, "triangle"),
      width: side,
      height: Math.ceil(height),
      room,
    },
    [
      element("path", { d: outline, fill: PALETTE.faint }),
      element("g", { transform, fill: PALETTE.accent, ...thickening }, paths),
    ],
  );
}
