import { type FlagValues, InputError } from "backtrail";
import { readInteger } from "../shared/numbers.ts";
import { plural } from "../shared/text.ts";
import { type Word, wordError, wordsByLine } from "../shared/words.ts";
import { isPermutation, LONGEST_SIDE, type SlidingInput } from "./input.ts";

const BLANK = /^(?:0+|_+|[.x*·-])$/i;
/** A line of a drawn frame, such as `+---+---+`. */
const RULE = /^(?=.*(?:[-=]{2}|[─━═]))[-=+|:\s\u2500-\u257f]+$/;
const BAR = /[|│┃║]/g;
const TILE = /\/|[^\s,;/|[\]()"]+/g;

/** The words of each line that has any, with an empty cell between two bars as a blank. */
function tilesByLine(text: string): Word[][] {
  const lines = text.split("\n").map((line) => {
    if (RULE.test(line)) return "";
    return line.replace(BAR, "|").replace(/\| (?=\s*\|)/g, "|_");
  });
  return wordsByLine(lines.join("\n"), TILE).map(spellOut);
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

/** Boards stand one a line, or as grids with an empty line between them. */
export function splitBoards(text: string): string[] {
  const blanks = (line: Word[]): number => valuesOf(line).filter((value) => value === 0).length;
  if (tilesByLine(text).filter(blanks).length <= 1) return [text];
  return text.split(/\n\s*\n/).flatMap((block) => {
    const lines = tilesByLine(block);
    if (lines.length === 0) return [];
    // Rows of one grid share no tile.
    const isList = lines.filter(blanks).length > 1 && lines.some(isWholeBoard);
    const texts = block.split("\n");
    return isList ? lines.map(([{ line }]) => texts[line - 1]) : [block];
  });
}

/** A grid, or one line of tiles that may have an id in front. */
export function readBoard(text: string, flags: FlagValues = {}): SlidingInput {
  const lines = tilesByLine(text).flatMap(cutAtSlashes);
  if (lines.length === 0) throw new InputError("the board is missing");
  const width =
    typeof flags.width === "string"
      ? readInteger({ text: flags.width }, "--width", { min: 1, max: LONGEST_SIDE })
      : undefined;
  const rows = lines.length === 1 ? fold(lines[0], width) : lines;
  checkShape(rows, width);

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
  return flags.blankLast === true ? { board, goal: "blank-last" } : { board };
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
