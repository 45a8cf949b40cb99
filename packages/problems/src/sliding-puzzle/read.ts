import { type FlagValues, InputError, type Reading } from "backtrail";
import { readInteger } from "../shared/numbers.ts";
import { isReadable, UNHEARD } from "../shared/reading.ts";
import { plural } from "../shared/text.ts";
import { linesOf, type Word, wordError } from "../shared/words.ts";
import { isPermutation, LONGEST_SIDE, type SlidingInput } from "./input.ts";

const BLANK = /^(?:0+|_+|[.x*·-])$/i;
/** A line of a drawn frame, such as `+---+---+`. */
const RULE = /^(?=.*(?:[-=]{2}|[─━═]))[-=+|:\s\u2500-\u257f]+$/;
const BAR = /[|│┃║]/g;
const TILE = /\/|[^\s,;/|[\]()"]+/g;

/** Rows, rules and a size line of the largest board, with room to spare. */
const MOST_LINES = 4 * LONGEST_SIDE;
const LONGEST_LINE = 20 * LONGEST_SIDE ** 2;

/** A line's words, with an empty cell between two bars as a blank. */
function tilesOf(content: string, line: number): Word[] {
  if (content.length > LONGEST_LINE)
    throw new InputError("this line is too long for a board", { line });
  if (RULE.test(content)) return [];
  const plain = content.replace(BAR, "|").replace(/\| (?=\s*\|)/g, "|_");
  return spellOut(
    Array.from(plain.matchAll(TILE), (match) => ({
      text: match[0],
      line,
      column: match.index + 1,
    })),
  );
}

/** The words of each line that has any, as far as one board can reach. */
function tilesByLine(text: string): Word[][] {
  const lines: Word[][] = [];
  let count = 0;
  for (const { content, line } of linesOf(text)) {
    const tiles = tilesOf(content, line);
    if (tiles.length > 0 && lines.push(tiles) > MOST_LINES) break;
    if (++count > 100 * MOST_LINES) throw new InputError("too many lines hold no tiles", { line });
  }
  return lines;
}

/** `867254301` is nine tiles, and so is `867/254/301`. No tile has four digits or a 0 in front. */
function spellOut(line: Word[]): Word[] {
  const slashed = line.some(({ text }) => text === "/");
  const apart = (word: Word, index: number): boolean =>
    index % 2 === 1 ? word.text === "/" : /^[\d_.x]{2,}$/i.test(word.text);
  const isCompact = slashed
    ? line.every(apart)
    : line.length === 1 && /^[\d_.x]{3,}$/i.test(line[0].text);
  if (!isCompact) return line;
  return line.flatMap((word) =>
    word.text.split("").map((text, offset) => ({ ...word, text, column: word.column + offset })),
  );
}

function valuesOf(line: Word[]): number[] {
  return line.filter(({ text }) => text !== "/").map(({ text }) => (BLANK.test(text) ? 0 : +text));
}

function isWholeBoard(line: Word[]): boolean {
  const values = valuesOf(line);
  return values.length >= 4 && (isPermutation(values) || isPermutation(values.slice(1)));
}

function hasBlank(line: Word[]): boolean {
  return valuesOf(line).includes(0);
}

/**
 * Boards stand one a line, or as grids with an empty line between them. The list ends at the first
 * that `read` will refuse.
 */
export function splitBoards(text: string): string[] {
  if (tilesByLine(text).filter(hasBlank).length <= 1) return [text];
  const boards: string[] = [];
  let [start, idle] = [0, 0];
  for (const { 0: gap, index } of text.matchAll(/\n\s*\n|$/g)) {
    const block = text.slice(start, index);
    start = index + gap.length;
    if (!isReadable(() => tilesByLine(block))) return [...boards, block];
    const lines = tilesByLine(block);
    // Rows of one grid share no tile.
    if (lines.filter(hasBlank).length > 1 && lines.some(isWholeBoard)) {
      for (const { content, line, start: at } of linesOf(block)) {
        const tiles = content.length > LONGEST_LINE ? undefined : tilesOf(content, line);
        if (tiles?.length === 0) continue;
        boards.push(block.slice(at, at + content.length));
        if (!tiles || !(isWholeBoard(tiles) || isSmallBoard([tiles]))) return boards;
      }
    } else if (lines.length > 0 || ++idle > 100 * MOST_LINES) {
      boards.push(block);
      if (!isWholeBoard(lines.flat()) && !isSmallBoard(lines)) return boards;
    }
  }
  return boards;
}

/** Whether the lines hold each tile once, perhaps after an id or a size. */
function isSmallBoard(lines: Word[][]): boolean {
  return [lines.flat(), lines.flat().slice(1), lines.slice(1).flat()].some(
    (tiles) => tiles.length > 0 && isPermutation(valuesOf(tiles)),
  );
}

/** A first line such as `3`, `3 4` or `3x4` that is no row of the board gives its rows and columns. */
function sizeIn([first, ...rest]: Word[][]): number[] | undefined {
  const size = /^(\d+)(?:(?: ?[x×] ?| )(\d+))?$/i.exec(first.map(({ text }) => text).join(" "));
  if (!size || rest.length === 0 || isPermutation(valuesOf([first, ...rest].flat())))
    return undefined;
  const sides = [Number(size[1]), Number(size[2] ?? size[1])];
  const tiles = valuesOf(rest.flat()).length;
  const isGrid = rest.length === 1 || sides.includes(rest.length);
  // One number may also count the tiles, as 8 and 15 name their puzzles.
  if (!size[2] && [tiles, tiles - 1].includes(sides[0]) && Number.isInteger(Math.sqrt(tiles))) {
    return [Math.sqrt(tiles), Math.sqrt(tiles)];
  }
  if (sides[0] * sides[1] === tiles && isGrid) return sides;
  if (first.length === rest[0].length || !isPermutation(valuesOf(rest.flat()))) return undefined;
  const cause = `this reads as the size ${sides.join(" × ")}, but ${plural(tiles, "tile")} follow`;
  throw new InputError(`${cause} in ${plural(rest.length, "row")}`, first[0]);
}

/** A grid, perhaps under its size, or one line of tiles that may have an id in front. */
export function readBoard(
  text: string,
  flags: FlagValues = {},
  _parts?: readonly string[],
  reading: Reading = UNHEARD,
): SlidingInput {
  const all = tilesByLine(text);
  const size = all.length > 0 ? sizeIn(all) : undefined;
  if (size) reading.notice("took the first line for the board's size");
  const lines = all.slice(size ? 1 : 0).flatMap(cutAtSlashes);
  if (lines.length === 0) throw new InputError("the board is missing");
  const width =
    typeof flags.width === "string"
      ? readInteger({ text: flags.width }, "--width", { min: 1, max: LONGEST_SIDE })
      : undefined;
  const rows = lines.length === 1 ? fold(lines[0], width ?? size?.[1]) : lines;
  checkShape(rows, width);
  if (rows.flat().length < lines.flat().length)
    reading.notice("took the first word for the board's id");

  const last = rows.length * rows[0].length - 1;
  const seen = new Set<number>();
  const board = rows.map((row) =>
    row.map((word) => {
      const tile = BLANK.test(word.text) ? 0 : readInteger(word, "a tile");
      if (tile < 0 || tile > last) {
        throw wordError(
          word,
          `is not on a ${rows.length} × ${row.length} board, which has the tiles 1 to ${last} and 0 for the blank`,
        );
      }
      if (seen.has(tile))
        throw wordError(word, tile === 0 ? "is a second blank" : "is there twice");
      seen.add(tile);
      return tile;
    }),
  );
  if (typeof flags.goal !== "string")
    return flags.blankLast === true ? { board, goal: "blank-last" } : { board };
  if (flags.blankLast === true) throw new InputError("give --goal or --blank-last, not both");
  return { board, goalBoard: readGoal(flags.goal, board) };
}

function readGoal(text: string, board: number[][]): number[][] {
  const [height, width] = [board.length, board[0].length];
  const count = valuesOf(tilesByLine(text).flat()).length;
  if (count !== height * width) {
    throw new InputError(
      `--goal has ${plural(count, "tile")}, but the board has ${height * width} cells`,
    );
  }
  try {
    return readBoard(text, { width: String(width) }).board;
  } catch (error) {
    // Its line and column would be taken for a place in the file.
    throw error instanceof InputError ? new InputError(`--goal: ${error.message}`) : error;
  }
}

function cutAtSlashes(line: Word[]): Word[][] {
  const rows: Word[][] = [[]];
  for (const word of line) {
    if (word.text === "/") rows.push([]);
    else rows[rows.length - 1].push(word);
  }
  return rows.filter((row) => row.length > 0);
}

/** Cuts one line into rows: of the given width, or else into a square. */
function fold(line: Word[], width: number | undefined): Word[][] {
  const side = width ?? Math.floor(Math.sqrt(line.length));
  const fits = (count: number): boolean => (width ? count % side === 0 : count === side * side);
  // An id may be the number after the last tile, and then the whole line looks like a board too.
  const isWhole = isPermutation(valuesOf(line));
  const hasId = isWhole
    ? !fits(line.length) && isPermutation(valuesOf(line.slice(1)))
    : line.length > 1;
  const tiles = hasId && fits(line.length - 1) ? line.slice(1) : line;
  if (!fits(tiles.length)) {
    const stray = line.find(({ text }) => !BLANK.test(text) && !/^\d+$/.test(text));
    if (stray) throw wordError(stray, "is not a tile");
    const cause = width
      ? `do not fill rows of ${width}`
      : "do not make a square; for a rectangle, put / between its rows or give --width";
    throw new InputError(`${plural(line.length, "tile")} ${cause}`, line[0]);
  }
  return Array.from({ length: tiles.length / side }, (_, row) =>
    tiles.slice(row * side, (row + 1) * side),
  );
}

function checkShape(rows: Word[][], width = rows[0].length): void {
  const stray = rows.flat().find(({ text }) => !BLANK.test(text) && Number.isNaN(+text));
  if (stray) throw wordError(stray, "is not a tile");
  const surplus = rows[0].at(LONGEST_SIDE) ?? rows.at(LONGEST_SIDE)?.[0];
  if (surplus) throw new InputError(`a side can be at most ${LONGEST_SIDE} long`, surplus);
  const odd = rows.find((row) => row.length !== width);
  if (odd) {
    const cause = `this row has ${plural(odd.length, "tile")}, but the board is ${width} wide`;
    throw new InputError(cause, odd[0]);
  }
}
