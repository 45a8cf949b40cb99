import { InputError } from "backtrail";
import { cellError, normalize } from "../../shared/table/cells.ts";
import { grouped } from "../../shared/text.ts";
import { type Word, wordsByLine } from "../../shared/words.ts";
import { LIMITS } from "../order.ts";
import type { Entry, Row } from "./draft.ts";
import { measureNamed, notALength } from "./lengths.ts";

const TERM = /^(?:([^x×*@:]+)[x×*])?([^@:]*)(?:@([^:]*))?(?::(.*))?$/is;
/** Room for `3 x 850 mm` in each row. */
export const MOST_WORDS = {
  words: 4 * LIMITS.pieceRows,
  message: `there can be at most ${grouped(LIMITS.pieceRows)} rows of pieces`,
};
const LONGEST_LIST = 20 * LIMITS.pieceRows;
const FRACTION = /^\d+\/\d+/;
const BARE = /^[\d.,]+[,;]?$/;

/** `[QUANTITYx]LENGTH[@COST][:MATERIAL]` */
export function readTerm(term: Entry): Row {
  const [, quantity, length, cost, material] = TERM.exec(term.text) ?? [];
  const whole = quantity === undefined && cost === undefined && material === undefined;
  const name = whole ? term.name : `${term.name} ${term.text}`.trim().slice(0, 60);
  const part = (text: string): Entry => ({ ...term, name, text: text.trim() });
  return {
    length: part(length),
    quantity: quantity === undefined ? undefined : part(quantity),
    cost: cost === undefined ? undefined : part(cost),
    material: material?.trim(),
  };
}

/** The pieces of a list of terms. */
export function readTerms(text: string, commaIsDecimal: boolean): Row[] {
  const lines = wordsByLine(text, /[^\s;]+;?/g, MOST_WORDS);
  refuseBareTable(lines, commaIsDecimal);
  const rows: Row[] = [];
  for (const words of lines) {
    for (const word of joined(words, commaIsDecimal)) {
      const cell = { ...word, name: "", text: word.text.replace(/[,;]$/, "") };
      if (cell.text === "") continue;
      if (!/[\d¼-¾⅐-⅞\p{Nd}]/u.test(cell.text)) throw notALength(cell);
      const row = readTerm(cell);
      if (row.cost) {
        const count = `write ${row.length.text}x${row.cost.text} for a quantity and a length, or `;
        const fix = `${row.quantity ? "" : count}give it to --stock`;
        throw cellError(cell, `has a cost, which only stock can have: ${fix}`);
      }
      if (rows.push(row) > LIMITS.pieceRows) throw new InputError(MOST_WORDS.message, word);
    }
  }
  return rows;
}

/** Lines such as `1200 3` or `1200,3` could be two pieces, one piece, or a length and a quantity. */
function refuseBareTable(lines: readonly Word[][], commaIsDecimal: boolean): void {
  const isRow = (words: readonly Word[]): boolean =>
    words.length === 1
      ? /\d;\S|,\D|,.*,/.test(words[0].text) ||
        (!commaIsDecimal && /^[\d.]+,\d+$/.test(words[0].text))
      : words.length === 2 && words.every(({ text }) => BARE.test(text));
  if (lines.length < 2 || !lines.every(isRow)) return;
  throw new InputError(
    "these rows are ambiguous without a header: name the columns in a first row, such as Length,Qty,Label, or give their letters, as in --column length=A",
    { line: lines[0][0].line },
  );
}

/** `4,3,4` and `3x1200,2x850` are lists, and `12,5` is a number. */
function splitAtCommas(word: Word, commaIsDecimal: boolean): Word[] {
  const text = word.text.replace(/[,;]$/, "");
  if (!text.includes(",")) return [word];
  if (text.length > LONGEST_LIST) throw new InputError(MOST_WORDS.message, word);
  const isGrouped = /^\d{1,3}(?:,\d{3})+$/.test(text);
  const list =
    /^[^x×*]*[x×*][^,]*,.*[x×*]|[^\dx×*],/i.test(text) || (/,.*,/.test(text) && !isGrouped);
  if (list) return word.text.split(/(?<=,)/).map((part) => ({ ...word, text: part }));
  if (!commaIsDecimal && /\d{4},\d{3,}$|,.*,/.test(text)) {
    const fix = "put spaces between lengths, and write decimals with a point";
    throw cellError(
      { ...word, name: "" },
      `is ambiguous: it could be one length or several; ${fix}`,
    );
  }
  return [word];
}

/** Puts back together what spaces split: `3 x 850 mm`, `23 29/32`, `7' 6"`. */
function* joined(words: readonly Word[], commaIsDecimal: boolean): Generator<Word> {
  let term: Word | undefined;
  for (const whole of words) {
    for (const word of splitAtCommas(whole, commaIsDecimal)) {
      if (term && continues(normalize(term.text), word.text)) term.text += ` ${word.text}`;
      else {
        if (term) yield term;
        term = { ...word };
      }
    }
  }
  if (term) yield term;
}

function continues(before: string, word: string): boolean {
  if (/[,;]$/.test(before) || before.length > 100) return false;
  if (/^[\d ]+[x×*]$|[@:]$/.test(before) || /^[x×*@]/i.test(word)) return true;
  if (/\d$/.test(before) && measureNamed(word.replace(/[,;@:].*/, ""))) return true;
  const next = normalize(word);
  if (FRACTION.test(next) && /(?:^|[ x×*'-])\d+$/.test(before)) return true;
  const inches = FRACTION.test(next) || (Number.parseFloat(next) < 12 && !/[x×*']|ft|m/.test(next));
  return /\d ?(?:'|ft|feet)$/.test(before) && inches;
}
