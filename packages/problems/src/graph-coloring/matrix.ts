import { InputError, type Reading } from "backtrail";
import { grouped, plural } from "../shared/text.ts";
import { opening, quote } from "../shared/words.ts";
import type { Edges, Lines } from "./edges.ts";
import { type ColoringInput, MOST_VERTICES } from "./input.ts";

/** Three lines of only 0s and 1s cannot be a list of different edges. */
export function isMatrix(text: string): boolean {
  return /^(?:[ \t]*[01](?:[ ,;\t]+[01]){2,}[ ,;\t]*\n){3}/.test(opening(text));
}

/** An adjacency matrix. An edge may stand in either half of it, or in both. */
export function readMatrix(lines: Lines, edges: Edges, reading: Reading): ColoringInput {
  let [size, row] = [0, 0];
  while (lines.next()) {
    const { fields = ["", ""], line } = lines;
    size ||= fields.length;
    reading.check();
    if (size > MOST_VERTICES)
      throw new InputError(`there can be at most ${grouped(MOST_VERTICES)} vertices`, { line });
    if (fields.length !== size || ++row > size) {
      throw new InputError(`this adjacency matrix must have ${size} rows of ${size} cells`, {
        line,
      });
    }
    fields.forEach((cell, column) => {
      if (cell === "1") edges.add(row, column + 1, line);
      else if (cell !== "0")
        throw new InputError(`a cell must be 0 or 1, not ${quote(cell)}`, { line });
    });
  }
  if (row < size) {
    throw new InputError(`this adjacency matrix ends after ${row} of its ${plural(size, "row")}`, {
      line: lines.line,
    });
  }
  reading.notice("took this for an adjacency matrix");
  return { vertices: size, edges: edges.toPairs() };
}
