import type { Room, RunResult } from "backtrail";
import { isNarrow, NARROW_MARGIN } from "../../shared/sheet.ts";
import {
  type Attributes,
  element,
  label,
  labelWidth,
  PALETTE,
  seriesColor,
  svgDocument,
} from "../../shared/svg.ts";
import { oneLine } from "../../shared/text.ts";
import type { Order, Plan } from "../order.ts";
import { formatDimension, formatLength } from "./format.ts";
import { type Pattern, runsOf, settings, summarize } from "./summary.ts";

const WIDTH = 900;
const MARGIN = 30;
const BAR_HEIGHT = 38;
const LINE = 19;
const SIZE = 13;
const SMALL = 11;
/** Of the totals, in pixels. */
const LETTER = 7.2;
const INDENT = 60;

/** Markup so far, and where the next line goes. */
interface Page {
  parts: string[];
  y: number;
  /** The edges of the text. */
  left: number;
  right: number;
}

interface Style {
  order: Order;
  /** Pixels for a unit of length, the same for every bar. */
  scale: number;
  colors: Map<number, string>;
}

export function svg(plans: Plan[], order: Order, result?: RunResult, room?: Room): string {
  const width = Math.min(WIDTH, room?.width ?? WIDTH);
  const margin = isNarrow(room) ? NARROW_MARGIN : MARGIN;
  const page: Page = { parts: [], y: margin + 14, left: margin, right: width - margin };
  writeRow(page, ["Cutting plan", { "font-size": 22 }], [settings(order), { fill: PALETTE.muted }]);
  page.y += 10;
  const lengths = [...new Set(order.pieces.map(({ length }) => length))].sort((a, b) => b - a);
  const colors = new Map(lengths.map((length, index) => [length, seriesColor(index)]));

  for (const plan of plans) {
    const { patterns, totals } = summarize(order, plan, result);
    for (const [heading, text] of totals) {
      page.parts.push(label(heading, margin, page.y + LINE, { "font-weight": "bold" }));
      for (const line of wrap(text, page))
        page.parts.push(label(line, margin + INDENT, (page.y += LINE)));
    }
    const scale =
      (width - 2 * margin) / patterns.reduce((longest, { stock }) => Math.max(longest, stock), 0);
    for (const pattern of patterns) drawPattern(page, pattern, { order, scale, colors });
  }
  return svgDocument({ title: "Cutting plan", width, height: page.y + margin }, page.parts);
}

function wrap(text: string, { left, right }: Page): string[] {
  const most = Math.floor((right - left - INDENT) / LETTER) - 1;
  const line = `\\S.{0,${most}}(?:(?<=,)(?= )|$)|\\S.{0,${most}}(?= )|\\S.{0,${most}}`;
  return text.match(new RegExp(line, "gu")) ?? [];
}

type Phrase = [text: string, style: Attributes & { "font-size"?: number }];

/** A bold heading, with a remark at the right, or under it where there is no room. */
function writeRow(page: Page, [heading, bold]: Phrase, [remark, quiet]: Phrase): void {
  const { parts, left, right } = page;
  const [first = "", ...more] = wrap(heading, page);
  parts.push(label(first, left, page.y, { ...bold, "font-weight": "bold" }));
  for (const line of more)
    parts.push(label(line, left, (page.y += LINE), { ...bold, "font-weight": "bold" }));
  const needed = labelWidth(heading, bold["font-size"]) + labelWidth(remark, quiet["font-size"]);
  if (needed <= right - left)
    parts.push(label(remark, right, page.y, { "text-anchor": "end", ...quiet }));
  else
    for (const line of wrap(remark, page)) parts.push(label(line, left, (page.y += LINE), quiet));
}

function drawPattern(page: Page, pattern: Pattern, style: Style): void {
  const { number, count, stock, material = "", owned, offcut, fate } = pattern;
  const { unit } = style.order;
  const heading = `#${number}:  ${count} × ${formatLength(stock, unit)} ${material}${owned ? " (owned)" : ""}`;
  const rest = offcut > 0 ? `offcut ${formatLength(offcut, unit)}` : "no offcut";
  page.y += 36;
  const fill = fate === "keep" ? PALETTE.green : PALETTE.muted;
  writeRow(
    page,
    [oneLine(heading), {}],
    [fate ? `${rest}, ${fate}` : rest, { "font-size": SIZE, fill }],
  );
  page.y += 8;
  const legible = drawBar(page, pattern, style);
  page.y += BAR_HEIGHT;
  if (!legible) drawKey(page, pattern, style);
}

/** Tells whether every piece had room for its dimension and its label. */
function drawBar(
  { parts, y, left }: Page,
  pattern: Pattern,
  { order, scale, colors }: Style,
): boolean {
  const { kerf = 0, trim = 0, unit } = order;
  const box = (start: number, length: number, fill: string): void => {
    const place = { x: left + start * scale, y, width: length * scale, height: BAR_HEIGHT };
    const outline = { stroke: PALETTE.ink, "stroke-width": Math.min(0.8, place.width / 4) };
    parts.push(element("rect", { ...place, fill, ...outline }));
  };
  const write = (start: number, length: number, dimension: string, name = ""): boolean => {
    const fits = (text: string, size: number): boolean =>
      labelWidth(text, size) + 4 <= length * scale;
    if (!fits(dimension, SIZE)) return false;
    const named = name !== "" && fits(name, SMALL);
    const x = left + (start + length / 2) * scale;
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
      page,
    );
    for (const [index, line] of lines.entries()) {
      const width = 16 + labelWidth(line, SIZE);
      if (index > 0 || x + width > page.right) [x, page.y] = [page.left, page.y + LINE];
      const swatch = { x, y: page.y - 10, width: 11, height: 11, fill: colors.get(length) };
      if (index === 0)
        page.parts.push(element("rect", { ...swatch, stroke: PALETTE.ink, "stroke-width": 0.6 }));
      page.parts.push(label(line, x + 16, page.y, { "font-size": SIZE }));
      x += width + 8;
    }
  }
}
