import { type FlagValues, InputError } from "backtrail";
import { type GridRow, placeOf } from "./grid.ts";
import { quote } from "../words.ts";

/** A value as it was written, and where. */
export interface Cell {
  text: string;
  /** Such as `row 3, column B (Length)` or `--kerf`. Empty for a word, which its text places. */
  name: string;
  line?: number;
  column?: number;
}

export function cellError({ text, name, line, column }: Cell, complaint: string): InputError {
  return new InputError(`${name ? `${name}: ` : ""}${quote(text)} ${complaint}`, { line, column });
}

/** The cell, unless it is blank. */
export function cellAt(row: GridRow, index: number, heading?: string): Cell | undefined {
  const text = row.cells[index];
  return text ? { text, name: placeOf(row, index, heading), line: row.line } : undefined;
}

/** The decimal mark, where it is known. */
export type Mark = "." | "," | undefined;

/** The mark that `--decimal` gives. */
export function chosenMark({ decimal }: FlagValues): Mark {
  if (decimal === undefined) return undefined;
  if (decimal === "point" || decimal === ".") return ".";
  if (decimal === "comma" || decimal === ",") return ",";
  throw new InputError(`--decimal must be point or comma, not ${quote(String(decimal))}`);
}

/** Digits with any marks between them. `readNumber` decides whether they make sense. */
export const NUMBER = String.raw`(?:\d{1,3}(?:[ ']\d{3})+(?![\d/])|\d+|(?=[.,]\d))(?:[.,]\d+)*\.?(?:e[+-]?\d+)?`;

/** A longer cell is no number, and would only keep the patterns busy. */
const LONGEST_NUMBER = 200;
const EITHER = /^[1-9]\d{0,2}[.,]\d{3}$/;
const FORMS = {
  ".": /^(?:[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}|\d*)(?:\.\d*)?(?:e[+-]?\d+)?$/,
  ",": /^(?:[1-9]\d{0,2}(?:\.\d{3})+|\d*)(?:,\d+)?(?:e[+-]?\d+)?$/,
};

/** The one mark under which these digits are a number, if there is just one. */
function ownMark(digits: string): Mark {
  const [point, comma] = [FORMS["."].test(digits), FORMS[","].test(digits)];
  if (point === comma) return undefined;
  return point ? "." : ",";
}

function ungrouped(digits: string): string {
  return digits.replace(/[ ']/g, "");
}

/** The mark that every telling number among the cells uses. */
export function commonMark(cells: readonly Cell[]): Mark {
  const marks = new Set<Mark>();
  for (const { text } of cells) {
    if (text.length > LONGEST_NUMBER || !/[.,]/.test(text)) continue;
    if (/^\d+\.\d\d?$/.test(text)) marks.add(".");
    else for (const [digits] of text.matchAll(/\d*(?:[.,]\d+)+/g)) marks.add(ownMark(digits));
  }
  marks.delete(undefined);
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** Whether the digits are a thousand times more under one mark than under the other. */
export function isTwofold(digits: string): boolean {
  return EITHER.test(digits);
}

export function twofoldError(cell: Cell, digits: string): Error {
  const [large, small] = [digits.replace(/[.,]/, ""), Number(digits.replace(",", "."))];
  const fix = "write it that way, or give --decimal point or --decimal comma";
  return cellError(cell, `is ambiguous: it could be ${large} or ${small}; ${fix}`);
}

/** With no mark known, `1.200` is 1.2, which the caller may doubt, and `1,200` is refused. */
export function readNumber(cell: Cell, digits: string, known: Mark): number {
  if (/^\d+(?:\.\d\d?)?$/.test(digits)) return Number(digits);
  const plain = ungrouped(digits);
  if (isTwofold(plain) && !known && plain.includes(",")) throw twofoldError(cell, plain);
  const mark = ownMark(plain) ?? known ?? ".";
  if (!FORMS[mark].test(plain)) throw cellError(cell, "is not a number");
  return Number(plain.replaceAll(mark === "." ? "," : ".", "").replace(",", "."));
}

/** Spaces of any width become one, and digits of any width plain ones. */
export function normalize(text: string): string {
  if (/^\d[\d.,]{0,20}(?: ?[a-z]{1,2})?$/.test(text)) return text;
  if (text.length > LONGEST_NUMBER) return `${text.slice(0, LONGEST_NUMBER)}…${text.length}`;
  return text
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .replace(/[″“”]|''|’’|′′/g, '"')
    .replace(/[′‘’´]/g, "'")
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replaceAll("\u2044", "/")
    .replace(/[\u2010-\u2014\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase()
    .replace(/^['+~] ?/, "");
}

const QUANTITY = new RegExp(`^(?:[x×] ?)?(${NUMBER}) ?(?:[x×]|pcs?\\.?|pieces?|ea|off|stk\\.?)?$`);
const COST = new RegExp(`^\\p{Sc}? ?(${NUMBER}) ?\\p{Sc}?$`, "u");

export function readQuantity(cell: Cell, mark: Mark, most: number): number {
  if (/^\d+$/.test(cell.text) && Number(cell.text) <= most) return Number(cell.text);
  const digits = QUANTITY.exec(normalize(cell.text))?.[1];
  if (digits === undefined) throw cellError(cell, "is not a quantity: it must be a whole number");
  // A quantity is whole, so only 1.000 can be read in two ways.
  if (isTwofold(digits) && digits.endsWith("000") && !mark) throw twofoldError(cell, digits);
  const quantity = readNumber(cell, digits, mark ?? (digits.includes(",") ? "." : ","));
  if (!Number.isInteger(quantity)) throw cellError(cell, "is not a whole number");
  if (quantity > most) throw cellError(cell, `is more than the limit of ${most}`);
  return quantity;
}

export function readCost(cell: Cell, mark: Mark, most: number): number {
  const digits = COST.exec(normalize(cell.text))?.[1];
  if (digits === undefined) throw cellError(cell, "is not a cost: it must be a number, 0 or more");
  const cost = readNumber(cell, digits, mark);
  if (cost > most) throw cellError(cell, `is more than the limit of ${most}`);
  return cost;
}
