import { InputError } from "backtrail";
import { readInteger, readNumber } from "../shared/numbers.ts";
import { grouped, plural } from "../shared/text.ts";
import { LIST_WORD, type Word, wordError, wordsByLine } from "../shared/words.ts";
import { MOST_ITEMS } from "./input.ts";
import type { Listing } from "./read.ts";

const AMOUNT = { min: 0 };

/** `COUNT CAPACITY`, then `value weight` for each item, and perhaps a solution as 0s and 1s. */
export function readPisinger(text: string): Listing {
  // Where blanks or semicolons separate the numbers, a comma inside one is not a separator.
  const pattern = /\d(?:[ \t]+|;)\d/.test(text.replace(/#.*/g, "")) ? /[^\s;]+(?<!,)/g : LIST_WORD;
  const lines = wordsByLine(text, pattern);
  if (lines.length === 0) throw new InputError("the number of items is missing");
  const numbers = lines.flat();
  const count = readInteger(numbers[0], "the number of items", { min: 0, max: MOST_ITEMS });
  if (numbers.length === 1) throw new InputError("the capacity is missing", numbers[0]);
  const capacity = readNumber(numbers[1], "the capacity", AMOUNT);

  const body = lines.slice(lines[0].length === 1 ? 2 : 1);
  const odd = lines[0].length <= 2 && body.slice(0, count).find((line) => line.length !== 2);
  if (odd && !isSolution(odd, count)) {
    const found = plural(odd.length, "number");
    throw new InputError(`expected an item's value and weight, but found ${found}`, odd[0]);
  }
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
  return { capacity, items };
}

function isSolution(found: Word[], count: number): boolean {
  return found.length === count && found.every(({ text }) => text === "0" || text === "1");
}

function readItem(value: Word, weight: Word): Listing["items"][number] {
  const item = {
    value: readNumber(value, "a value", AMOUNT),
    weight: readNumber(weight, "a weight", AMOUNT),
  };
  return { item, line: value.line };
}

/** How an instance begins in the files of Pisinger's generator: a name, then `n COUNT`, `c CAPACITY`. */
export const GENERATED = /^\S+[ \t]*\nn[ \t]+\d+[ \t]*\nc[ \t]/m;

/** After that come `z` and `time` lines, then `number,value,weight,taken` for each item. */
export function readGenerated(text: string): Listing {
  const lines = wordsByLine(text, LIST_WORD);
  const start = lines.findIndex(([{ text: first }]) => first === "n");
  const count = readInteger(lines[start][1], "the number of items", { min: 0, max: MOST_ITEMS });
  const capacity = readNumber(
    lines[start + 1].at(1) ?? lines[start + 1][0],
    "the capacity",
    AMOUNT,
  );
  const rows = lines.slice(start + 2).filter(([first]) => !/^(?:z|time|-+)$/.test(first.text));
  const items = rows.map((row) => {
    if (row.length === 4) return readItem(row[1], row[2]);
    throw new InputError('expected an item as "number,value,weight,taken"', row[0]);
  });
  if (items.length === count) return { capacity, items };
  const cause = `found ${plural(items.length, "item")}, but ${grouped(count)} were announced`;
  throw new InputError(cause, (rows.at(count) ?? lines[lines.length - 1])[0]);
}

export function splitGenerated(text: string): string[] {
  if (!GENERATED.test(text)) return [text];
  return text.split(/^-{3,}[ \t]*$/m).filter((part) => part.trim() !== "");
}
