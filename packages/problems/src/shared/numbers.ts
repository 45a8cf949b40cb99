import { InputError } from "backtrail";
import { quote, type Word } from "./words.ts";

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** A finite decimal number. Unlike `Number`, it refuses "", "0x10" and "Infinity". */
export function parseNumber(text: string): number | undefined {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  const plain = text.replace("\u2212", "-");
  if (!DECIMAL.test(plain)) return undefined;
  // Adding zero turns -0 into 0.
  const value = Number(plain) + 0;
  return Number.isFinite(value) ? value : undefined;
}

/** Both ends are allowed. */
export interface Range {
  min?: number;
  max?: number;
}

/** A word, or a flag's value, which has no place. */
type Source = Pick<Word, "text"> & Partial<Word>;

/** `what` names the value in the message: "the capacity must be a number, not …". */
export function readNumber(word: Source, what: string, range: Range = {}): number {
  const value = parseNumber(word.text);
  if (value === undefined) throw mustBe(word, what, "a number");
  return within(value, word, what, range);
}

/** As `readNumber`, for a whole number that a double holds exactly. */
export function readInteger(word: Source, what: string, range: Range = {}): number {
  const value = parseNumber(word.text);
  if (value === undefined || !Number.isInteger(value)) throw mustBe(word, what, "a whole number");
  within(value, word, what, range);
  if (!Number.isSafeInteger(value)) throw mustBe(word, what, "smaller than 2^53");
  return value;
}

/** The input of a plugin that takes one whole number and nothing else. */
export function readOnlyInteger(found: readonly Word[], what: string, range: Range): number {
  if (found.length === 0) throw new InputError(`${what} is missing`);
  const value = readInteger(found[0], what, range);
  if (found.length === 1) return value;
  throw new InputError(`expected only ${what}, but ${quote(found[1].text)} follows`, found[1]);
}

function within(value: number, word: Source, what: string, { min, max }: Range): number {
  if (value >= (min ?? -Infinity) && value <= (max ?? Infinity)) return value;
  if (max === undefined) throw mustBe(word, what, `at least ${min}`);
  throw mustBe(word, what, min === undefined ? `at most ${max}` : `from ${min} to ${max}`);
}

function mustBe(word: Source, what: string, wanted: string): InputError {
  return new InputError(`${what} must be ${wanted}, not ${quote(word.text)}`, word);
}
