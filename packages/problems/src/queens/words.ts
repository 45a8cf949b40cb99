import { AT_FAULT, element, PALETTE, svgDocument } from "../shared/svg.ts";
import { plural } from "../shared/text.ts";
import { type Attacks, columnOf, type Placement } from "./problem.ts";
import { board, definitions } from "./render.ts";

export function describe(square: number, { columns }: Attacks): string {
  const placed = (columns >>> 0).toString(2).replaceAll("0", "").length;
  return `queen on row ${placed + 1}, column ${columnOf(square) + 1}`;
}

/** The row of the first queen that attacks a square below them all, or -1. */
function attackerOf(placement: Placement, x: number, y: number): number {
  return placement.findIndex((column, row) => column === x || Math.abs(column - x) === y - row);
}

/** For each square of the next row its attacker, or none at all unless each has one. */
function blockade(placement: Placement, size: number): number[] {
  const rows = Array.from({ length: size }, (_, x) => attackerOf(placement, x, placement.length));
  return placement.length === size || rows.includes(-1) ? [] : rows;
}

export function whyNot(
  _: Attacks,
  squares: number[],
  __: unknown,
  size: number,
): string | undefined {
  if (blockade(squares.map(columnOf), size).length === 0) return undefined;
  return `Every square of row ${squares.length + 1} is attacked by a queen above it.`;
}

/** The queens so far, a dot on each square that they attack, and at a dead end the lines of attack. */
export function draw(_: Attacks, squares: number[], __: unknown, size: number): string {
  const placement = squares.map(columnOf);
  const dots = [];
  for (let y = placement.length; y < size; y++) {
    for (let x = 0; x < size; x++) {
      if (attackerOf(placement, x, y) >= 0)
        dots.push(element("circle", { cx: x + 0.5, cy: y + 0.5, r: 0.1 }));
    }
  }
  const attacks = blockade(placement, size).map(
    (row, x) => `M${placement[row] + 0.5} ${row + 0.5}L${x + 0.5} ${placement.length + 0.5}`,
  );
  const square = 320 / size;
  return svgDocument({ title: plural(placement.length, "queen"), width: 320, height: 320 }, [
    definitions(size),
    board(placement, size, square),
    element("g", { transform: `scale(${square})`, fill: PALETTE.red }, [
      ...dots,
      element("path", { d: attacks.join(""), ...AT_FAULT, "stroke-width": 2 / square }),
    ]),
  ]);
}
