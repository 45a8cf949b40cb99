import { InputError } from "backtrail";
import { cellError, normalize } from "../../shared/cells.ts";
import { type Word, wordsByLine } from "../../shared/words.ts";
import type { Entry, Row } from "./draft.ts";
import { measureNamed } from "./lengths.ts";

const TERM = /^(?:([^x×*@:]+)[x×*])?([^@:]*)(?:@([^:]*))?(?::(.*))?$/is;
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
  const lines = wordsByLine(text, /[^\s;]+;?/g);
  refuseBareTable(lines, commaIsDecimal);
  return lines
    .flatMap((words) => joined(words.flatMap((word) => splitAtCommas(word, commaIsDecimal))))
    .map((word) => ({ ...word, name: "", text: word.text.replace(/[,;]$/, "") }))
    .filter(({ text }) => text !== "")
    .map((cell) => {
      const row = readTerm(cell);
      if (row.cost)
        throw cellError(cell, "has a cost, which only stock can have: give it to --stock");
      return row;
    });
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
    "these rows are ambiguous without a header: name the columns in a first row, such as Length,Qty,Label",
    { line: lines[0][0].line },
  );
}

/** `4,3,4` and `3x1200,2x850` are lists, and `12,5` is a number. */
function splitAtCommas(word: Word, commaIsDecimal: boolean): Word[] {
  const text = word.text.replace(/[,;]$/, "");
  if (!text.includes(",")) return [word];
  const grouped = /^\d{1,3}(?:,\d{3})+$/.test(text);
  const list = /[x×*].*,.*[x×*]|[^\dx×*],/i.test(text) || (/,.*,/.test(text) && !grouped);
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
function joined(words: readonly Word[]): Word[] {
  const terms: Word[] = [];
  for (const word of words) {
    const last = terms.at(-1);
    if (last && continues(normalize(last.text), word.text)) last.text += ` ${word.text}`;
    else terms.push({ ...word });
  }
  return terms;
}

function continues(before: string, word: string): boolean {
  if (/[,;]$/.test(before)) return false;
  if (/^[\d ]+[x×*]$|[@:]$/.test(before) || /^[x×*@]/i.test(word)) return true;
  if (/\d$/.test(before) && measureNamed(word.replace(/[,;@:].*/, ""))) return true;
  const next = normalize(word);
  if (FRACTION.test(next) && /(?:^|[ x×*'-])\d+$/.test(before)) return true;
  const inches = FRACTION.test(next) || (Number.parseFloat(next) < 12 && !/[x×*']|ft|m/.test(next));
  return /\d ?(?:'|ft|feet)$/.test(before) && inches;
}
