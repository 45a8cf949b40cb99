import type { RunResult } from "backtrail";
import { element, label, labelWidth, PALETTE, seriesColor, svgDocument } from "../../shared/svg.ts";
import { oneLine } from "../../shared/text.ts";
import type { Order, Plan } from "../order.ts";
import { formatDimension, formatLength } from "./format.ts";
import { type Pattern, runsOf, settings, summarize } from "./summary.ts";

const WIDTH = 900;
const MARGIN = 30;
const INNER = WIDTH - 2 * MARGIN;
const BAR_HEIGHT = 38;
const LINE = 19;
const SIZE = 13;
const SMALL = 11;
const LINE_LETTERS = 108;

/** Markup so far, and where the next line goes. */
interface Page {
  parts: string[];
  y: number;
}

interface Style {
  order: Order;
  /** Pixels for a unit of length, the same for every bar. */
  scale: number;
  colors: Map<number, string>;
}

export function svg(plans: Plan[], order: Order, result?: RunResult): string {
  const page: Page = { parts: [], y: MARGIN + 14 };
  page.parts.push(
    label("Cutting plan", MARGIN, page.y, { "font-size": 22, "font-weight": "bold" }),
    label(settings(order), WIDTH - MARGIN, page.y, { "text-anchor": "end", fill: PALETTE.muted }),
  );
  page.y += 10;
  const lengths = [...new Set(order.pieces.map(({ length }) => length))].sort((a, b) => b - a);
  const colors = new Map(lengths.map((length, index) => [length, seriesColor(index)]));

  for (const plan of plans) {
    const { patterns, totals } = summarize(order, plan, result);
    for (const [heading, text] of totals) {
      page.parts.push(label(heading, MARGIN, page.y + LINE, { "font-weight": "bold" }));
      for (const line of wrap(text)) page.parts.push(label(line, MARGIN + 60, (page.y += LINE)));
    }
    const scale = INNER / patterns.reduce((longest, { stock }) => Math.max(longest, stock), 0);
    for (const pattern of patterns) drawPattern(page, pattern, { order, scale, colors });
  }
  return svgDocument({ title: "Cutting plan", width: WIDTH, height: page.y + MARGIN }, page.parts);
}

function wrap(text: string): string[] {
  return (
    text.match(
      new RegExp(`\\S.{0,${LINE_LETTERS - 1}}(?:(?<=,)(?= )|$)|\\S.{0,${LINE_LETTERS - 1}}`, "gu"),
    ) ?? []
  );
}

function drawPattern(page: Page, pattern: Pattern, style: Style): void {
  const { number, count, stock, material = "", owned, offcut, fate } = pattern;
  const { unit } = style.order;
  const heading = `#${number}:  ${count} × ${formatLength(stock, unit)} ${material}${owned ? " (owned)" : ""}`;
  const rest = offcut > 0 ? `offcut ${formatLength(offcut, unit)}` : "no offcut";
  page.y += 36;
  page.parts.push(
    label(oneLine(heading), MARGIN, page.y, { "font-weight": "bold" }),
    label(fate ? `${rest}, ${fate}` : rest, WIDTH - MARGIN, page.y, {
      "text-anchor": "end",
      "font-size": SIZE,
      fill: fate === "keep" ? PALETTE.green : PALETTE.muted,
    }),
  );
  page.y += 8;
  const legible = drawBar(page, pattern, style);
  page.y += BAR_HEIGHT;
  if (!legible) drawKey(page, pattern, style);
}

/** Tells whether every piece had room for its dimension and its label. */
function drawBar({ parts, y }: Page, pattern: Pattern, { order, scale, colors }: Style): boolean {
  const { kerf = 0, trim = 0, unit } = order;
  const box = (start: number, length: number, fill: string): void => {
    const place = { x: MARGIN + start * scale, y, width: length * scale, height: BAR_HEIGHT };
    const outline = { stroke: PALETTE.ink, "stroke-width": Math.min(0.8, place.width / 4) };
    parts.push(element("rect", { ...place, fill, ...outline }));
  };
  const write = (start: number, length: number, dimension: string, name = ""): boolean => {
    const fits = (text: string, size: number): boolean =>
      labelWidth(text, size) + 4 <= length * scale;
    if (!fits(dimension, SIZE)) return false;
    const named = name !== "" && fits(name, SMALL);
    const x = MARGIN + (start + length / 2) * scale;
    const centered = { "text-anchor": "middle" };
    parts.push(label(dimension, x, y + (named ? 17 : 24), { ...centered, "font-size": SIZE }));
    if (named) parts.push(label(name, x, y + 31, { ...centered, "font-size": SMALL }));
    return named || name === "";
  };

  // What stays dark is what the saw and the trim take.
  box(0, pattern.stock, PALETTE.muted);
  let legible = true;
  let start = trim;
  for (const { length, label: name = "" } of pattern.cuts) {
    box(start, length, colors.get(length) ?? PALETTE.faint);
    if (!write(start, length, formatDimension(length, unit), oneLine(name))) legible = false;
    start += length + kerf;
  }
  if (pattern.offcut > 0) {
    box(start, pattern.offcut, PALETTE.paper);
    write(start, pattern.offcut, pattern.fate ?? "offcut");
  }
  return legible;
}

/** Lists the cuts under a bar, from left to right, each behind its colour. */
function drawKey(page: Page, { cuts }: Pattern, { order, colors }: Style): void {
  let x = Infinity;
  for (const { copies, length, label: name } of runsOf(cuts)) {
    const lines = wrap(
      oneLine(`${copies} × ${formatDimension(length, order.unit)} ${name ?? ""}`).trim(),
    );
    for (const [index, line] of lines.entries()) {
      const width = 16 + labelWidth(line, SIZE);
      if (index > 0 || x + width > WIDTH - MARGIN) [x, page.y] = [MARGIN, page.y + LINE];
      const swatch = { x, y: page.y - 10, width: 11, height: 11, fill: colors.get(length) };
      if (index === 0)
        page.parts.push(element("rect", { ...swatch, stroke: PALETTE.ink, "stroke-width": 0.6 }));
      page.parts.push(label(line, x + 16, page.y, { "font-size": SIZE }));
      x += width + 8;
    }
  }
}
