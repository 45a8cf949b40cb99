// Lists of bare numbers, as the benchmark sets and the judges' problems write them.
import { InputError, type Reading } from "backtrail";
import { parseNumber, readInteger, readNumber } from "../shared/numbers.ts";
import { grouped, plural } from "../shared/text.ts";
import { LIST_WORD, opening, type Word, wordError, wordsByLine } from "../shared/words.ts";
import { MOST_ITEMS } from "./input.ts";
import type { Listing } from "./read.ts";

export const AMOUNT = { min: 0 };
export const COUNT = { min: 0, max: MOST_ITEMS };
/** An item has at most four numbers. */
export const MOST_WORDS = {
  words: 4 * MOST_ITEMS + 20,
  message: `there can be at most ${grouped(MOST_ITEMS)} items`,
};
const ASK_FOR_HEADER = 'if every line is an item, put a header such as "value,weight" above them';

export function readItem(value: Word, weight: Word): Listing["items"][number] {
  const item = {
    value: readNumber(value, "a value", AMOUNT),
    weight: readNumber(weight, "a weight", AMOUNT),
  };
  return { item, line: value.line };
}

/** `COUNT CAPACITY` and then `value weight` for each item, or else any layout that the count confirms. */
export function readList(text: string, hasCapacity: boolean, reading: Reading): Listing {
  // Where blanks or semicolons separate the numbers, a comma inside one is not a separator.
  const isSpaced = /\d(?:[ \t]+|;)\d/.test(opening(text));
  const lines = wordsByLine(text, isSpaced ? /[^\s;]+(?<!,)/g : LIST_WORD, MOST_WORDS);
  reading.check();
  if (lines.length === 0) throw new InputError("the number of items is missing");
  // So are a table's rows without their header.
  const mayBeItem = lines[0].length === 2 && (hasCapacity || /\d[,;\t]/.test(opening(text)));
  try {
    const listing = readUsual(lines, reading);
    if (mayBeItem) {
      const [count, capacity] = lines[0].map((word) => word.text);
      const taken = `took ${count} for the number of items and ${capacity} for the capacity`;
      reading.notice(`${taken}; ${ASK_FOR_HEADER}`, lines[0][0]);
    }
    return listing;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const other =
      readOther(lines, reading) ?? (hasCapacity ? undefined : readUncounted(lines, reading));
    if (other) return other;
    const width = lines[0].length;
    if (width < 2 || lines.length < 2 || lines.some((line) => line.length !== width)) throw error;
    if (lines.slice(1).length === parseNumber(lines[0][0].text) && width === 2) throw error;
    if (!mayBeItem && width === 2)
      throw new InputError(`${error.message}; ${ASK_FOR_HEADER}`, error);
    const cause = `line ${lines[0][0].line} does not give the number of items and the capacity`;
    throw new InputError(`${cause}; ${ASK_FOR_HEADER}`, { line: lines[0][0].line });
  }
}

function readUsual(lines: Word[][], reading: Reading): Listing {
  const numbers = lines.flat();
  const count = readInteger(numbers[0], "the number of items", COUNT);
  if (numbers.length === 1) throw new InputError("the capacity is missing", numbers[0]);
  const capacity = readNumber(numbers[1], "the capacity", AMOUNT);

  const body = lines.slice(lines[0].length === 1 ? 2 : 1);
  const isWholeHead = lines[0].length !== 1 || lines[1].length === 1 || lines.length === 2;
  const odd = lines[0].length <= 2 && body.slice(0, count).find((line) => line.length !== 2);
  if (odd && !isSolution(odd, count)) {
    const found = plural(odd.length, "number");
    throw new InputError(`expected an item's value and weight, but found ${found}`, odd[0]);
  }
  if (!isWholeHead && lines[1].length === 2)
    throw new InputError("expected the capacity alone", lines[1][0]);
  const listed = odd ? body.indexOf(odd) : Math.floor(numbers.length / 2) - 1;
  if (listed < count) {
    const promised = `${plural(count, "item")} that line ${numbers[0].line} announces`;
    const { line } = odd ? odd[0] : numbers[numbers.length - 1];
    throw new InputError(`the items end after ${grouped(listed)} of the ${promised}`, { line });
  }
  const rest = numbers.slice(2 + 2 * count);
  if (rest.length > 0 && !isSolution(rest, count)) {
    throw wordError(rest[0], `follows the last of the ${plural(count, "item")}`);
  }
  const items = Array.from({ length: count }, (_, index) =>
    readItem(numbers[2 + 2 * index], numbers[3 + 2 * index]),
  );
  if (rest.length > 0) reading.notice("passed over the 0s and 1s, which give a solution", rest[0]);
  return { capacity, items };
}

function isSolution(found: Word[], count: number): boolean {
  return found.length === count && found.every(({ text }) => text === "0" || text === "1");
}

/** The count and the capacity in either order, or the capacity last; items with a number in front. */
function readOther(lines: Word[][], reading: Reading): Listing | undefined {
  const headLines = lines[0].length === 1 && lines[1]?.length === 1 ? 2 : 1;
  const hasTail =
    lines[0].length === 1 && headLines === 1 && lines.length > 2 && lines.at(-1)!.length === 1;
  const outer = [...lines.slice(0, headLines), ...(hasTail ? lines.slice(-1) : [])].flat();
  const body = lines.slice(headLines, hasTail ? -1 : undefined);
  const width = body[0]?.length;
  if (outer.length > 2 || body.length === 0 || body.some((line) => line.length !== width))
    return undefined;

  const at = (count: number): number => outer.findIndex(({ text }) => parseNumber(text) === count);
  const first = Number(body[0][0].text);
  const isNumbered =
    width === 3 && body.every(([{ text }], index) => Number(text) === first + index) && first <= 1;
  const isByItem = (width === 2 || isNumbered) && at(body.length) >= 0;
  if (!isByItem && (body.length !== 2 || at(width) < 0)) return undefined;
  const pairs = isByItem
    ? body.map((line) => line.slice(-2))
    : body[0].map((value, index) => [value, body[1][index]]);
  if (pairs.length > MOST_ITEMS) throw new InputError(MOST_WORDS.message, pairs[MOST_ITEMS][0]);
  const items = pairs.map(([value, weight]) => readItem(value, weight));
  const count = outer[at(items.length)];
  const limit = outer.find((word) => word !== count);
  const capacity = limit && readNumber(limit, "the capacity", AMOUNT);

  const taken = [
    `took ${count.text} in line ${count.line} for the number of items`,
    limit && `${limit.text} in line ${limit.line} for the capacity`,
    isByItem
      ? `and each item for ${isNumbered ? "its number, " : ""}its value and then its weight`
      : `and line ${body[0][0].line} for the values and line ${body[1][0].line} for the weights`,
  ];
  const mayBeItem = isByItem && lines[0].length === width;
  reading.notice(`${taken.filter(Boolean).join(", ")}${mayBeItem ? `; ${ASK_FOR_HEADER}` : ""}`);
  return { capacity, items };
}

/** The capacity alone in the first line, with no count. */
function readUncounted(
  [[limit, second], ...pairs]: Word[][],
  reading: Reading,
): Listing | undefined {
  if (second || pairs.length === 0 || pairs.some((line) => line.length !== 2)) return undefined;
  if (pairs.length > MOST_ITEMS) throw new InputError(MOST_WORDS.message, pairs[MOST_ITEMS][0]);
  const capacity = readNumber(limit, "the capacity", AMOUNT);
  reading.notice(
    `took ${limit.text} for the capacity, and every other line for a value and a weight`,
    limit,
  );
  return { capacity, items: pairs.map(([value, weight]) => readItem(value, weight)) };
}
