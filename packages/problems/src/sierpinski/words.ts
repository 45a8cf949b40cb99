import { PANEL, sheet, widthIn } from "../shared/sheet.ts";
import { element, PALETTE, rounded } from "../shared/svg.ts";
import { type Figure, HEIGHT } from "./figure.ts";
import { locate } from "./problem.ts";

const COPIES = ["top", "left", "right"];
/** A triangle of a higher order is a few pixels wide. */
const FINEST_ORDER = 6;

export function describe(copy: number): string {
  return `go into the ${COPIES[copy]} copy`;
}

function pathsOf(length: number): number[][] {
  if (length === 0) return [[]];
  return pathsOf(length - 1).flatMap((path) => COPIES.map((_, copy) => [...path, copy]));
}

/** The whole figure, with the copy that the moves have led into. */
export function draw({ depth }: { depth: number }, copies: number[], { order }: Figure): string {
  const side = widthIn(PANEL);
  const outline = (path: number[]): string =>
    `M${locate(path, side)
      .map((corner) => corner.map(rounded).join(" "))
      .join("L")}z`;
  const all = pathsOf(Math.min(order, FINEST_ORDER)).map(outline).join("");
  const here = { d: outline(copies), fill: PALETTE.accent, stroke: PALETTE.accent };
  const title = `Level ${depth} of ${order}`;
  return sheet({ title, width: side, height: Math.ceil(side * HEIGHT), room: PANEL }, [
    element("path", { d: all, fill: PALETTE.line }),
    element("path", { ...here, "fill-opacity": 0.6 }),
  ]);
}
