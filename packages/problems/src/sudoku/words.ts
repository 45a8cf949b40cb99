import { element, label, PALETTE, svgDocument } from "../shared/svg.ts";
import { gridOf, type SudokuInput, symbolOf } from "./grid.ts";
import type { Candidates } from "./propagate.ts";
import { CELL, drawGrid } from "./render.ts";

const MARGIN = 4;

export function describe(move: number, _: unknown, __: unknown, input: SudokuInput): string {
  const [cell, size] = [move >> 4, input.grid.length];
  const place = `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
  return `guess ${symbolOf((move & 15) + 1, input.symbols)} in ${place}`;
}

/** The digits that are settled, each open cell's candidates in pencil, and a ring on each guess. */
export function draw(
  { cells }: { cells: Candidates },
  guesses: number[],
  _: unknown,
  input: SudokuInput,
): string {
  const size = input.grid.length;
  const side = Math.sqrt(size);
  const cornerOf = (cell: number): number[] => [
    (cell % size) * CELL,
    Math.floor(cell / size) * CELL,
  ];
  const isSettled = (cell: number): boolean => (cells[cell] & (cells[cell] - 1)) === 0;
  const grid = gridOf(size, (cell) => (isSettled(cell) ? 32 - Math.clz32(cells[cell]) : 0));
  const step = (CELL - 3) / side;
  const pencil = [...cells.keys()].flatMap((cell) =>
    Array.from({ length: isSettled(cell) ? 0 : size }, (__, digit) => {
      if (((cells[cell] >> digit) & 1) === 0) return "";
      const [x, y] = cornerOf(cell);
      const [across, down] = [(digit % side) + 0.5, Math.floor(digit / side) + 0.85];
      return label(
        symbolOf(digit + 1, input.symbols),
        x + 1.5 + across * step,
        y + 1.5 + down * step,
      );
    }),
  );
  const rings = guesses.map((move) => {
    const [cx, cy] = cornerOf(move >> 4).map((at) => at + CELL / 2);
    return element("circle", {
      cx,
      cy,
      r: CELL / 2 - 3,
      fill: "none",
      stroke: PALETTE.gold,
      "stroke-width": 2.5,
    });
  });
  const length = size * CELL + 2 * MARGIN;
  const style = {
    transform: `translate(${MARGIN} ${MARGIN})`,
    "font-size": 20,
    "text-anchor": "middle",
  };
  return svgDocument({ title: "The grid so far", width: length, height: length }, [
    element("g", style, [
      ...drawGrid(grid, input),
      element("g", { "font-size": Math.min(11, step - 0.5), fill: PALETTE.muted }, pencil),
      ...rings,
    ]),
  ]);
}
