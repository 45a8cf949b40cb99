import { listed } from "../shared/reading.ts";
import { AT_FAULT, type Attributes, element, label, PALETTE, svgDocument } from "../shared/svg.ts";
import { plural } from "../shared/text.ts";
import { afterGuess, clashIn, isSettled, takersOf } from "./clash.ts";
import { gridOf, type SudokuInput, symbolOf } from "./grid.ts";
import type { Layout } from "./layout.ts";
import type { Candidates } from "./propagate.ts";
import { CELL, drawGrid } from "./render.ts";

const MARGIN = 4;
const UNITS = ["row", "column", "box"];

interface State {
  cells: Candidates;
}

interface Data {
  layout: Layout;
}

function placeOf(cell: number, size: number): string {
  return `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
}

export function describe(move: number, _: unknown, __: unknown, input: SudokuInput): string {
  return `guess ${symbolOf((move & 15) + 1, input.symbols)} in ${placeOf(move >> 4, input.grid.length)}`;
}

/** The contradiction in `cells`: in words, the cells that it lies in, and the cells that cause it. */
function faultIn(
  cells: Candidates,
  before: Candidates,
  layout: Layout,
  { symbols }: SudokuInput,
): { words: string; where: number[]; causes: number[] } | undefined {
  const { size, units, all } = layout;
  const clash = clashIn(cells, layout);
  if (clash === undefined) return undefined;
  if ("unit" in clash) {
    const unit = `${UNITS[Math.floor(clash.unit / size)]} ${(clash.unit % size) + 1}`;
    const words = `${unit} has no cell left for its ${symbolOf(clash.digit + 1, symbols)}`;
    return { words, where: [...units[clash.unit]], causes: [] };
  }
  const causes = takersOf(clash.cell, before[clash.cell] || all, cells, layout);
  const taken = causes.map(
    (cell) => `the ${symbolOf(32 - Math.clz32(cells[cell]), symbols)} at (${placeOf(cell, size)})`,
  );
  const given = taken.length > 0 ? `, given ${listed(taken, 3)}` : "";
  return {
    words: `${placeOf(clash.cell, size)} has no digit left${given}`,
    where: [clash.cell],
    causes,
  };
}

export function why(move: number, { cells }: State, { layout }: Data, input: SudokuInput): string {
  const after = afterGuess(cells, move, layout);
  const forced = after.filter(
    (digits, cell) => cell !== move >> 4 && isSettled(digits) && !isSettled(cells[cell]),
  ).length;
  const { words } = faultIn(after, cells, layout, input)!;
  return forced > 0
    ? `It forces ${plural(forced, "more digit")}, and then ${words}.`
    : `Then ${words}.`;
}

export function whyNot(
  { cells }: State,
  _: number[],
  { layout }: Data,
  input: SudokuInput,
): string | undefined {
  const fault = faultIn(cells, cells, layout, input);
  return fault && `By the clues alone, ${fault.words}.`;
}

/**
 * The digits that are settled, each open cell's candidates in pencil, and a ring on each guess. A
 * guess that failed is drawn with all that it forced, up to the contradiction.
 */
export function draw(
  state: State,
  guesses: number[],
  { layout }: Data,
  input: SudokuInput,
  failed?: number,
): string {
  const { size, side } = layout;
  const cells = failed === undefined ? state.cells : afterGuess(state.cells, failed, layout);
  const cornerOf = (cell: number): number[] => [
    (cell % size) * CELL,
    Math.floor(cell / size) * CELL,
  ];
  const clues = input.grid.flat();
  const grid = gridOf(
    size,
    (cell) => clues[cell] || (isSettled(cells[cell]) ? 32 - Math.clz32(cells[cell]) : 0),
  );
  const step = (CELL - 3) / side;
  const pencil = [...cells.keys()].flatMap((cell) =>
    Array.from({ length: clues[cell] || isSettled(cells[cell]) ? 0 : size }, (__, digit) => {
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
  const ring = (move: number, stroke: string): string => {
    const [cx, cy] = cornerOf(move >> 4).map((at) => at + CELL / 2);
    return element("circle", {
      cx,
      cy,
      r: CELL / 2 - 3,
      fill: "none",
      stroke,
      "stroke-width": 2.5,
    });
  };
  const box = (first: number, last: number, style: Attributes): string => {
    const [[x, y], [right, bottom]] = [first, last].map(cornerOf);
    return element("rect", { x, y, width: right - x + CELL, height: bottom - y + CELL, ...style });
  };
  const { where = [], causes = [] } = faultIn(cells, state.cells, layout, input) ?? {};
  const marks = [
    ...guesses.map((move) => ring(move, PALETTE.gold)),
    ...causes.map((cell) => box(cell, cell, { fill: PALETTE.red, opacity: 0.25 })),
    where.length > 0 ? box(where[0], where.at(-1)!, AT_FAULT) : "",
    failed === undefined ? "" : ring(failed, PALETTE.red),
  ];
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
      ...marks,
    ]),
  ]);
}
