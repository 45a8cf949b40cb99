import { InputError } from "backtrail";
import type { Cell } from "../../shared/table/cells.ts";
import { opening, type Word, wordsByLine } from "../../shared/words.ts";
import type { Draft } from "./draft.ts";
import { MOST_WORDS } from "./terms.ts";

/**
 * BPPLIB: the number of rows, the stock length, then `length` or `length quantity` a line.
 * A plain list of lengths looks the same, but comes with stock of its own.
 */
export function readBpplib(text: string, stockGiven: boolean): Draft | undefined {
  if (!/^\s*\d+\s*\n\s*[\d.]+\s*\n/.test(opening(text))) return undefined;
  const [count, capacity, ...rows] = wordsByLine(text, /\S+/g, MOST_WORDS);
  if (rows.length === 0 || count.length !== 1 || capacity.length !== 1) return undefined;
  const width = rows[0].length;
  if (width > 2 || !/^\d+$/.test(count[0].text) || !/^[\d.]+$/.test(capacity[0].text))
    return undefined;

  const promised = Number(count[0].text);
  if (stockGiven) {
    const fit = rows.every(([length]) => Number(length.text) <= Number(capacity[0].text));
    if (promised !== rows.length || !fit) return undefined;
    throw new InputError(
      'this reads as a BPPLIB file, which names its own stock: leave out --stock, or put "Length" in a first line if it is a list of lengths',
    );
  }
  if (promised !== rows.length) {
    throw new InputError(
      `a BPPLIB file starts with its number of rows, but this says ${promised} and has ${rows.length}; if it is a list of lengths, give --stock`,
      { line: count[0].line },
    );
  }

  const cell = (word: Word): Cell => ({ ...word, name: "" });
  const pieces = rows.map((row) => {
    if (row.length === width) return { length: cell(row[0]), quantity: row[1] && cell(row[1]) };
    const wanted = width === 1 ? "one length" : "a length and its quantity";
    throw new InputError(`expected ${wanted}, as in the rows before`, { line: row[0].line });
  });
  return { stock: [{ length: cell(capacity[0]) }], pieces };
}
