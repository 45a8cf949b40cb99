import { element, label, PALETTE } from "../shared/svg.ts";

/** The side of half a tile, with its share of the space around the tile. */
export const CELL = 40;
const INSET = 1.5;

/** A cell's column and row. */
export type Cell = [number, number];

/** Past this, pips are too many to take in at a glance. */
export const MOST_PIPS = 12;

/** Rows of pips, top to bottom. */
const PIP_PATTERNS = [
  "",
  ".o.",
  "..o ... o..",
  "..o .o. o..",
  "o.o o.o",
  "o.o .o. o.o",
  "ooo ooo",
  "ooo .o. ooo",
  "ooo o.o ooo",
  "ooo ooo ooo",
  "o.o ooo ooo o.o",
  "ooo o.o ooo ooo",
  "ooo ooo ooo ooo",
];

const PIP_COLORS = [PALETTE.ink, PALETTE.accent, PALETTE.green, PALETTE.red, "#8a6a3b", "#73549b"];

function faceId(value: number, asPips: boolean): string {
  return `${asPips ? "pips" : "number"}-${value}`;
}

/** Half a tile, centred on (0, 0). Each value has a colour, so that matching halves stand out. */
export function face(value: number, asPips: boolean): string {
  const style = { id: faceId(value, asPips), fill: PIP_COLORS[value % PIP_COLORS.length] };
  return element("g", style, asPips ? pips(value) : numeral(value));
}

function pips(value: number): string[] {
  const rows = PIP_PATTERNS[value].split(" ");
  const [radius, spread] = rows.length > 3 ? [2.8, 11.5] : [3.4, 10];
  return rows.flatMap((row, down) =>
    Array.from(row.matchAll(/o/g), ({ index }) => {
      const cy = rows.length === 1 ? 0 : spread * ((2 * down) / (rows.length - 1) - 1);
      return element("circle", { cx: 10 * (index - 1), cy, r: radius });
    }),
  );
}

function numeral(value: number): string {
  const size = Math.min(19, 52 / String(value).length);
  const style = { "font-size": size, "font-weight": 600, "text-anchor": "middle" };
  return label(value, 0, size * 0.36, style);
}

/** A tile with no pips, lying from (0, 0) to the right. */
export function blank(): string {
  const [width, height] = [2 * (CELL - INSET), CELL - 2 * INSET];
  const corner = INSET - CELL / 2;
  return element("g", { id: "tile" }, [
    element("rect", {
      x: corner,
      y: corner,
      width,
      height,
      rx: 6,
      fill: PALETTE.paper,
      stroke: PALETTE.muted,
    }),
    element("path", { d: `M${CELL / 2} -13v26`, stroke: PALETTE.line, "stroke-width": 1.5 }),
  ]);
}

/** A tile over two neighbouring cells, made of `blank` and each `face`. */
export function tile(values: readonly number[], cells: [Cell, Cell], asPips: boolean): string {
  const [[x, y], [nextX, nextY]] = cells.map((cell) => cell.map((step) => (step + 0.5) * CELL));
  const angle = nextY > y ? 90 : nextX < x ? 180 : 0;
  return [
    element("use", { href: "#tile", transform: `translate(${x} ${y}) rotate(${angle})` }),
    element("use", { href: `#${faceId(values[0], asPips)}`, x, y }),
    element("use", { href: `#${faceId(values[1], asPips)}`, x: nextX, y: nextY }),
  ].join("");
}
