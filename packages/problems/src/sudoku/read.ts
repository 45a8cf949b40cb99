import { type FlagValues, InputError, type Reading } from "backtrail";
import { isReadable, numbered, UNHEARD } from "../shared/reading.ts";
import { plural } from "../shared/text.ts";
import { type Word, wordError } from "../shared/words.ts";
import { findClash, gridOf, SIZES, type SudokuInput } from "./grid.ts";
import { withoutLabels } from "./labels.ts";
import { EMPTY, type Line, readLines } from "./lines.ts";

/** Whether the first lines are the rows of one 16×16 grid, and not 4×4 puzzles. */
function startsLargeGrid(rows: Line[]): boolean {
  const other = rows.findIndex(({ cells, isTitle }) => isTitle || cells.length !== 16);
  const clues = (other < 0 ? rows : rows.slice(0, other)).map(({ cells }) =>
    cells.map(({ text }) => text).filter((text) => text !== "0" && !EMPTY.test(text)),
  );
  if (clues.length > 1 && clues.flat().some((clue) => !/^[1-4]$/.test(clue))) return true;
  return clues.length === 16 && clues.every((row) => new Set(row).size === row.length);
}

/** The lines of each puzzle: one line, or as many rows as the first has cells. A title comes alone. */
function* findPuzzles(text: string): Generator<Line[]> {
  const ahead: Line[] = [];
  const take = (): Line[] => {
    const width = ahead[0].cells.length;
    const isGrid = width === 16 ? startsLargeGrid(ahead) : SIZES.includes(width);
    return ahead.splice(0, isGrid && !ahead[0].isTitle ? width : 1);
  };
  for (const line of readLines(text)) if (ahead.push(line) === 16) yield take();
  while (ahead.length > 0) yield take();
}

/** The list may end early, at a puzzle that `read` will refuse. */
export function split(text: string): string[] {
  if (withoutLabels(text)) return [text];
  const puzzles: string[] = [];
  for (const rows of findPuzzles(text)) {
    if (rows[0].isTitle) continue;
    const count = puzzles.push(text.slice(rows[0].span[0], rows.at(-1)!.span[1]));
    if (count % 64 === 0 && !isReadable(() => toInput(cellsOf(rows)))) break;
  }
  return puzzles.length < 2 ? [text] : puzzles;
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
  // Where blanks are empty cells, one separator more or less than in the other rows shifts clues.
  const arePadded = rows.filter(({ isPadded }) => isPadded).length > width / 2;
  const odd = rows.find(
    (row) =>
      row.isPadded === !arePadded && new Set(row.cells.map(({ text }) => text === "")).size > 1,
  );
  if (odd) {
    const found = `one separator ${arePadded ? "fewer" : "more"} than the others`;
    throw new InputError(`row ${rows.indexOf(odd) + 1} has ${found}`, { line: odd.number });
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

export function read(
  text: string,
  _flags?: FlagValues,
  _parts?: readonly string[],
  reading: Reading = UNHEARD,
): SudokuInput {
  let rows: Line[] | undefined;
  const titles: number[] = [];
  const bare = withoutLabels(text);
  if (bare) reading.notice("passed over the labels of the rows and columns");
  for (const found of findPuzzles(bare ?? text)) {
    if (found[0].isTitle) titles.push(found[0].number);
    else if (rows) throw new InputError("a second puzzle starts here", { line: found[0].number });
    else cellsOf((rows = found));
  }
  if (!rows)
    throw new InputError("there is no puzzle: give its cells, with . or 0 for an empty one");
  if (titles.length > 0)
    reading.notice(`passed over ${numbered("line", titles)}, outside the puzzle`);
  if (rows[0].hasExtras) reading.notice("passed over what stands beside the puzzle on its line");
  const marked = rows.find(({ hasMarks }) => hasMarks);
  if (marked) {
    const message =
      "took each cell of several digits, from here on, for an empty one with pencil marks, which play no part";
    reading.notice(message, { line: marked.number });
  }
  return toInput(cellsOf(rows));
}

function toInput(cells: Word[]): SudokuInput {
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
