import { element, PALETTE, svgDocument } from "../shared/svg.ts";
import { plural } from "../shared/text.ts";
import { type Attacks, columnOf } from "./problem.ts";
import { board, definitions } from "./render.ts";

export function describe(square: number, { columns }: Attacks): string {
  const placed = (columns >>> 0).toString(2).replaceAll("0", "").length;
  return `queen on row ${placed + 1}, column ${columnOf(square) + 1}`;
}

/** The queens so far, and a dot on each square below them that they attack. */
export function draw(_: Attacks, squares: number[], __: unknown, size: number): string {
  const placement = squares.map(columnOf);
  const isAttacked = (x: number, y: number): boolean =>
    placement.some((column, row) => column === x || Math.abs(column - x) === y - row);
  const dots = [];
  for (let y = placement.length; y < size; y++) {
    for (let x = 0; x < size; x++) {
      if (isAttacked(x, y)) dots.push(element("circle", { cx: x + 0.5, cy: y + 0.5, r: 0.1 }));
    }
  }
  const square = 320 / size;
  return svgDocument({ title: plural(placement.length, "queen"), width: 320, height: 320 }, [
    definitions(size),
    board(placement, size, square),
    element("g", { transform: `scale(${square})`, fill: PALETTE.red }, dots),
  ]);
}
