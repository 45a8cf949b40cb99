import { type FlagValues, InputError } from "backtrail";
import { quote } from "../shared/words.ts";
import { type Block, readBlocks } from "./blocks.ts";
import { type Piece, piecesOfSet, type PolyominoInput } from "./pieces.ts";
import { boardFault, MOST_PIECES, shapeFault } from "./schema.ts";
import { cellsOf, drawingOf, ORIENTATIONS, partsOf } from "./shape.ts";

function unindented(rows: string[]): string[] {
  const indent = rows.reduce((least, row) => Math.min(least, row.search(/\S/)), Infinity);
  return rows.map((row) => row.slice(indent));
}

/** Drops the spaces of `# # #`, if every drawing is spaced out in that way. */
function tidy(blocks: Block[]): void {
  const drawings = blocks.filter((block) => block.kind === "drawing");
  for (const drawing of drawings) drawing.rows = unindented(drawing.rows);
  const isSpaced = (row: string): boolean =>
    Array.from(row).every((sign, at) => at % 2 === 0 || sign === " ");
  if (!drawings.every(({ rows }) => rows.every(isSpaced))) return;
  for (const drawing of drawings)
    drawing.rows = drawing.rows.map((row) => row.replace(/(.) /gu, "$1"));
}

function boardOf(block: Block | undefined): string[] {
  if (block?.kind === "size") return Array<string>(block.height).fill("#".repeat(block.width));
  if (block?.kind !== "drawing") {
    throw new InputError("the board comes first: a size such as 6x10, or a drawing", block);
  }
  if (block.rows.length === 1 && /^[\d ]+$/.test(block.rows[0])) {
    throw new InputError("write a size as rows x columns, such as 6x10", block);
  }
  // A board of dots alone can only mean that the dots are its cells.
  const cell = block.rows.some((row) => /[^. ]/.test(row)) ? /[^. ]/gu : /\./g;
  const rows = block.rows.map((row) => row.replace(cell, "#").replaceAll(" ", "."));
  const fault = boardFault(rows);
  if (fault) throw new InputError(`the board ${fault}`, block);
  return rows;
}

/** Cells that touch and have the same sign are one piece. A letter or a digit names it. */
function piecesIn(rows: string[], line: number): Piece[] {
  const tooLarge = boardFault(rows);
  if (tooLarge) throw new InputError(`this drawing ${tooLarge}`, { line });
  const signs = rows.map((row) => Array.from(row));
  const parts = partsOf(
    cellsOf(rows),
    (one, other) => signs[one[0]][one[1]] === signs[other[0]][other[1]],
  );
  return parts.map((cells) => {
    const [[row, column]] = cells;
    const shape = drawingOf(cells);
    const fault = shapeFault(shape);
    if (fault) throw new InputError(`a piece ${fault}`, { line: line + row });
    const name = signs[row][column];
    return /[\p{L}\p{N}]/u.test(name) ? { name, shape } : { shape };
  });
}

function readPieces(blocks: Block[]): Piece[] {
  const pieces: Piece[] = [];
  let last: Piece[] = [];
  for (const block of blocks) {
    if (block.kind === "count") {
      if (last.length === 0)
        throw new InputError("a count must follow the pieces that it is for", block);
      for (const piece of last) piece.count = block.count;
      last = [];
      continue;
    }
    if (block.kind === "set") last = piecesOfSet(block.set);
    else if (block.kind === "drawing") last = piecesIn(block.rows, block.line);
    else last = [{ shape: boardOf(block) }];
    const fault = block.kind === "size" && shapeFault(last[0].shape);
    if (fault) throw new InputError(`a piece ${fault}`, block);
    if (pieces.push(...last) > MOST_PIECES) {
      throw new InputError(
        `there may be at most ${MOST_PIECES} pieces; repeat one with a count such as x9`,
        block,
      );
    }
  }
  return pieces;
}

export function read(text: string, flags: FlagValues = {}): PolyominoInput {
  const blocks = readBlocks(text);
  tidy(blocks);
  const input: PolyominoInput = { board: boardOf(blocks[0]) };
  if (blocks.length > 1) input.pieces = readPieces(blocks.slice(1));
  if (flags.orientation === undefined) return input;
  const orientation = ORIENTATIONS.find((each) => each === flags.orientation);
  if (orientation) return { ...input, orientation };
  const given = quote(String(flags.orientation));
  throw new InputError(`--orientation must be one of ${ORIENTATIONS.join(", ")}, not ${given}`);
}
