import { PANEL, sheet } from "../shared/sheet.ts";
import { element } from "../shared/svg.ts";
import { plural } from "../shared/text.ts";
import type { State } from "./problem.ts";
import { CELL, tray } from "./render.ts";
import type { Tables } from "./tables.ts";

const SIDE = 240;

export function describe(cell: number, { tiles, blank }: State, { width }: Tables): string {
  const ways = Math.abs(cell - blank) === width ? ["up", "down"] : ["left", "right"];
  return `slide ${tiles[cell]} ${ways[blank < cell ? 0 : 1]}`;
}

/** Only a board of one row or column has a dead end. */
export function whyNot(
  { tiles, blank, previous }: State,
  _: number[],
  { beside }: Tables,
): string | undefined {
  const isCornered = beside[blank << 3] === previous && beside[(blank << 3) + 1] < 0;
  return isCornered
    ? `Only ${tiles[previous]} can slide, and that would undo the last move.`
    : undefined;
}

export function draw({ tiles, previous }: State, moves: number[], tables: Tables): string {
  const { width, height } = tables;
  const scale = Math.max(1, SIDE / CELL / Math.max(3, width, height));
  const style = { transform: `scale(${scale})`, "font-size": 11, "text-anchor": "middle" };
  const size = { width: width * CELL * scale, height: height * CELL * scale };
  return sheet({ title: `After ${plural(moves.length, "slide")}`, ...size, room: PANEL }, [
    element("g", style, tray(tiles, tiles[previous], tables)),
  ]);
}
