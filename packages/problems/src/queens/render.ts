import type { Room } from "backtrail";
import { at, isNarrow, sheet, shownNote, widthIn } from "../shared/sheet.ts";
import { element, PALETTE } from "../shared/svg.ts";
import { plural } from "../shared/text.ts";
import type { Placement } from "./problem.ts";

const MOST_BOARDS = 100;
const GAP = 16;

/** On a square of side 1. */
const CROWN =
  "M.26 .7L.16 .32L.33 .52L.37 .24L.5 .5L.63 .24L.67 .52L.84 .32L.74 .7ZM.25 .74H.75V.83H.25Z";
const JEWELS = [
  [0.16, 0.31],
  [0.37, 0.22],
  [0.63, 0.22],
  [0.84, 0.31],
];

export function text(placements: Placement[], size: number): string {
  const row = (column: number): string =>
    `${". ".repeat(column)}Q${" .".repeat(size - column - 1)}`;
  return placements.map((placement) => placement.map(row).join("\n")).join("\n\n");
}

export function svg(placements: Placement[], size: number, _?: unknown, room?: Room): string {
  const shown = placements.length === 0 ? [[]] : placements.slice(0, MOST_BOARDS);
  const across = Math.min(isNarrow(room) ? 2 : Infinity, Math.ceil(Math.sqrt(shown.length)));
  const side = room
    ? (widthIn(room, shown.length === 1 ? 440 : Infinity) + GAP) / across - GAP
    : 900 / across;
  const square = Math.min(52, Math.max(8, Math.floor(side / size)));
  const pitch = square * size + GAP;
  const boards = shown.map((placement, index) =>
    at(
      (index % across) * pitch,
      Math.floor(index / across) * pitch,
      board(placement, size, square),
    ),
  );
  const amount = placements.length === 0 ? "no placement" : plural(placements.length, "placement");
  return sheet(
    {
      title: plural(size, "queen") + (placements.length === 1 ? "" : `: ${amount}`),
      note: shownNote(shown.length, placements.length),
      width: across * pitch - GAP,
      height: Math.ceil(shown.length / across) * pitch - GAP,
      room,
    },
    [definitions(size), ...boards],
  );
}

export function board(placement: Placement, size: number, square: number): string {
  return element("g", { transform: `scale(${square})` }, [
    element("use", { href: `#board-${size}` }),
    ...placement.map((x, y) => element("use", { href: "#queen", x, y })),
  ]);
}

export function definitions(size: number): string {
  let dark = "";
  for (let y = 0; y < size; y++) {
    for (let x = 1 - (y % 2); x < size; x += 2) dark += `M${x} ${y}h1v1h-1z`;
  }
  return element("defs", {}, [
    element("g", { id: `board-${size}` }, [
      element("rect", { width: size, height: size, fill: PALETTE.faint }),
      element("path", { d: dark, fill: "#a9c2d6" }),
    ]),
    element("g", { id: "queen" }, [
      element("path", { d: CROWN }),
      ...JEWELS.map(([cx, cy]) => element("circle", { cx, cy, r: 0.055 })),
    ]),
  ]);
}
