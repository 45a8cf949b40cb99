import { InputError } from "backtrail";
import { plural } from "../shared/text.ts";
import { type Word, wordError } from "../shared/words.ts";
import { findClash, gridOf, SIZES, type SudokuInput } from "./grid.ts";
import { EMPTY, type Line, readLines } from "./lines.ts";

/** Whether the lines from `first` on are the rows of one 16×16 grid, and not 4×4 puzzles. */
function startsLargeGrid(lines: Line[], first: number): boolean {
  const rows = lines.slice(first, first + 16);
  const other = rows.findIndex(({ cells, isTitle }) => isTitle || cells.length !== 16);
  const clues = (other < 0 ? rows : rows.slice(0, other)).map(({ cells }) =>
    cells.map(({ text }) => text).filter((text) => text !== "0" && !EMPTY.test(text)),
  );
  if (clues.length > 1 && clues.flat().some((clue) => !/^[1-4]$/.test(clue))) return true;
  return clues.length === 16 && clues.every((row) => new Set(row).size === row.length);
}

/** The lines of each puzzle: one line, or as many rows as the first has cells. */
function findPuzzles(text: string): Line[][] {
  const lines = readLines(text);
  const puzzles: Line[][] = [];
  for (let first = 0; first < lines.length;) {
    const width = lines[first].cells.length;
    const isGrid = width === 16 ? startsLargeGrid(lines, first) : SIZES.includes(width);
    const height = isGrid && !lines[first].isTitle ? width : 1;
    if (!lines[first].isTitle) puzzles.push(lines.slice(first, first + height));
    first += height;
  }
  return puzzles;
}

export function split(text: string): string[] {
  const lines = text.split("\n");
  const puzzles = findPuzzles(text);
  if (puzzles.length < 2) return [text];
  return puzzles.map((rows) => lines.slice(rows[0].number - 1, rows.at(-1)!.number).join("\n"));
}

function cellsOf(rows: Line[]): Word[] {
  const [{ cells, number, surplus }] = rows;
  const width = cells.length;
  if (surplus) throw new InputError("a second puzzle starts here; give each its own line", surplus);
  if (rows.length === 1 && SIZES.includes(Math.sqrt(width))) return cells;
  if (!SIZES.includes(width)) {
    const wanted = "a row has 4, 9 or 16, and a whole puzzle 16, 81 or 256";
    throw new InputError(`this line has ${plural(width, "cell")}, but ${wanted}`, { line: number });
  }
  rows.forEach((row, index) => {
    if (row.cells.length === width) return;
    const found = `row ${index + 1} has ${plural(row.cells.length, "cell")}`;
    throw new InputError(`${found}, but row 1 has ${width}`, { line: row.number });
  });
  if (rows.length < width) {
    const found = `the grid that starts here has ${plural(rows.length, "row")}`;
    throw new InputError(`${found}, but needs ${width}`, { line: number });
  }
  return rows.flatMap((row) => row.cells);
}

/** The alphabet of a 16×16 puzzle that has letters. Beside dots and no G, 0 is a hexadecimal digit. */
function symbolsOf(signs: string[]): string | undefined {
  const has = (pattern: RegExp): boolean => signs.some((sign) => pattern.test(sign));
  if (signs.length < 256 || !has(/[A-P]/) || has(/\d\d/)) return undefined;
  if (has(/0/) && has(EMPTY) && !has(/[G-P]/)) return "0123456789ABCDEF";
  return has(/[1-9]/) ? "123456789ABCDEFG" : "ABCDEFGHIJKLMNOP";
}

export function read(text: string): SudokuInput {
  const [rows, next] = findPuzzles(text);
  if (!rows)
    throw new InputError("there is no puzzle: give its cells, with . or 0 for an empty one");
  const cells = cellsOf(rows);
  if (next) throw new InputError("a second puzzle starts here", { line: next[0].number });
  const size = Math.sqrt(cells.length);
  const signs = cells.map((cell) => cell.text.toUpperCase());
  const symbols = symbolsOf(signs);
  const grid = gridOf(size, (cell) => {
    const sign = signs[cell];
    if (EMPTY.test(sign) || (sign === "0" && symbols?.[0] !== "0")) return 0;
    const digit = symbols ? symbols.indexOf(sign) + 1 : Number(sign);
    if (/^\w\d?$/.test(sign) && digit >= 1 && digit <= size) return digit;
    const clues = symbols ? `one of ${symbols}` : `a digit from 1 to ${size}`;
    throw wordError(cells[cell], `is neither ${clues} nor an empty cell`);
  });
  const input = symbols ? { grid, symbols } : { grid };
  const clash = findClash(input);
  if (clash) throw new InputError(clash.message, cells[clash.row * size + clash.column]);
  return input;
}
