import type { Room } from "backtrail";
import { shownIn, shownNote } from "../shared/sheet.ts";
import { element, label, PALETTE, svgDocument } from "../shared/svg.ts";
import { type Grid, type SudokuInput, symbolOf } from "./grid.ts";

export const CELL = 36;
const MARGIN = 20;

function byBox<Value>(values: Value[]): Value[][] {
  const side = Math.sqrt(values.length);
  return Array.from({ length: side }, (_, box) => values.slice(box * side, (box + 1) * side));
}

function drawText(grid: Grid, { symbols }: SudokuInput): string {
  const width = symbolOf(grid.length, symbols).length;
  const rows = grid.map((row) =>
    byBox(row.map((digit) => symbolOf(digit, symbols).padStart(width)))
      .map((box) => box.join(" "))
      .join(" | "),
  );
  const rule = rows[0].replace(/[^|]/g, "-").replaceAll("|", "+");
  return byBox(rows)
    .map((band) => band.join("\n"))
    .join(`\n${rule}\n`);
}

export function text(answers: Grid[], input: SudokuInput): string {
  return answers.map((answer) => drawText(answer, input)).join("\n\n");
}

/** Clues are bold on a shaded cell, and what was found is in colour. */
export function drawGrid(answer: Grid, { grid, symbols }: SudokuInput): string[] {
  const size = grid.length;
  const length = size * CELL;
  const parts = [element("rect", { width: length, height: length, fill: PALETTE.paper })];
  answer.forEach((digits, row) =>
    digits.forEach((digit, column) => {
      if (digit === 0) return;
      const [x, y] = [column * CELL, row * CELL];
      const isClue = grid[row][column] !== 0;
      if (isClue)
        parts.push(element("rect", { x, y, width: CELL, height: CELL, fill: PALETTE.faint }));
      const style = isClue ? { "font-weight": "bold" } : { fill: PALETTE.accent };
      parts.push(label(symbolOf(digit, symbols), x + CELL / 2, y + CELL / 2 + 7, style));
    }),
  );
  const lines = (every: number, stroke: string, width: number): string => {
    const places = Array.from({ length: size / every + 1 }, (_, line) => line * every * CELL);
    const d = places.map((at) => `M0 ${at}H${length}M${at} 0V${length}`).join("");
    return element("path", { d, stroke, "stroke-width": width, "stroke-linecap": "square" });
  };
  return [...parts, lines(1, PALETTE.line, 1), lines(Math.sqrt(size), PALETTE.ink, 2)];
}

export function svg(answers: Grid[], input: SudokuInput, _?: unknown, room?: Room): string {
  const size = input.grid.length;
  const grids = answers.length > 0 ? shownIn(room, answers) : [input.grid];
  const pitch = size * CELL + MARGIN;
  const fitting = room ? Math.max(1, Math.floor((room.width - MARGIN) / pitch)) : Infinity;
  const across = Math.min(fitting, Math.ceil(Math.sqrt(grids.length)));
  const note = shownNote(grids.length, answers.length);
  const drawn = grids.map((grid, index) => {
    const [x, y] = [index % across, Math.floor(index / across)].map((at) => MARGIN + at * pitch);
    const style = { transform: `translate(${x} ${y})`, "font-size": 20, "text-anchor": "middle" };
    return element("g", style, drawGrid(grid, input));
  });
  const height = MARGIN + Math.ceil(grids.length / across) * pitch;
  return svgDocument(
    {
      title: `Sudoku, ${size}×${size}`,
      width: MARGIN + across * pitch,
      height: height + (note ? MARGIN : 0),
    },
    note ? [...drawn, label(note, MARGIN, height + 4, { fill: PALETTE.muted })] : drawn,
  );
}
