import { InputError, type Reading } from "backtrail";
import { readInteger, readNumber } from "../shared/numbers.ts";
import { isReadable, UNHEARD } from "../shared/reading.ts";
import { grouped, plural } from "../shared/text.ts";
import { LIST_WORD, wordsByLine } from "../shared/words.ts";
import { AMOUNT, COUNT, MOST_WORDS, readItem, readList } from "./list.ts";
import type { Listing } from "./read.ts";

/** How an instance begins in the files of Pisinger's generator: a name, then `n COUNT`, `c CAPACITY`. */
export function isGenerated(text: string): boolean {
  return /^\S+[ \t]*\nn[ \t]+\d+[ \t]*\nc[ \t]/m.test(text.slice(0, 2 ** 16));
}

/** After that come `z` and `time` lines, then `number,value,weight,taken` for each item. */
export function readGenerated(text: string, reading: Reading): Listing {
  const lines = wordsByLine(text, LIST_WORD, MOST_WORDS);
  reading.check();
  const start = lines.findIndex((line) => line[0].text === "n" && line.length > 1);
  const count = readInteger(lines[start][1], "the number of items", COUNT);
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
  if (start > 1)
    reading.notice("passed over the lines from here to the instance's name", lines[0][0]);
  reading.notice('passed over the solution that the file gives: "z", "time" and the last column');
  if (items.length === count) return { capacity, items };
  const cause = `found ${plural(items.length, "item")}, but ${grouped(count)} were announced`;
  throw new InputError(cause, (rows.at(count) ?? lines[lines.length - 1])[0]);
}

/** It ends at the first part that `read` will refuse. */
export function splitGenerated(text: string): string[] {
  if (!isGenerated(text)) return [text];
  const parts: string[] = [];
  let start = 0;
  for (const { 0: rule, index } of text.matchAll(/^-{3,}[ \t]*$|$(?![^])/gm)) {
    const part = text.slice(start, index);
    start = index + rule.length;
    if (part.trim() === "") continue;
    parts.push(part);
    if (!isGenerated(part) && !isReadable(() => readList(part, false, UNHEARD))) break;
  }
  return parts;
}
