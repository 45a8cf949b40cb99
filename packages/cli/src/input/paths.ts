// Tells files from words. `7/8`, `2.4m` and `1-4` are words, and a mistyped file name is not.
import { type Stats, statSync } from "node:fs";
import { InputError } from "backtrail";

const PATH_START = /^((\.{1,2}|~)?[/\\]|[a-z]:\\)[\w. -]*[a-z\d]/i;
const DATA_ENDING = /[^.\s]\.(txt|csv|tsv|jsonl?|xlsx?|ods|dat|col|in|md)$/i;
const NAME_LIKE = /^[a-z][\w-]*[./\\][\w./\\-]*$/i;

function statOf(word: string): Stats | undefined {
  try {
    return statSync(word, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** A number is a word even beside a file of that name, which `./8` still reaches. */
export function isFile(word: string): boolean {
  return word === "-" || (!/^[\d.]+$/.test(word) && statOf(word)?.isDirectory() === false);
}

export function isSurelyPath(word: string): boolean {
  return (
    word === "-" || (!word.includes("\n") && (PATH_START.test(word) || DATA_ENDING.test(word)))
  );
}

export function notAFile(word: string): string {
  if (!statOf(word)?.isDirectory()) return `${word}: no such file`;
  return `${word} is a folder: name its files, as in ${word.replace(/\/*$/, "/*")}`;
}

/** Whether the arguments name files. Throws where only some do, or where one is surely missing. */
export function areFiles(words: readonly string[]): boolean {
  const others = words.filter((word) => !isFile(word));
  if (others.length === 0) return true;
  const missing = others.find(isSurelyPath);
  if (missing !== undefined) throw new InputError(notAFile(missing));
  // A lone dash among words is one of them, such as the blank of a board.
  const file = words.find(
    (word) => word !== "-" && isFile(word) && (isSurelyPath(word) || NAME_LIKE.test(word)),
  );
  if (file === undefined) return false;
  throw new InputError(`${notAFile(others[0])}, and words do not mix with files such as ${file}`);
}

/** For words that the plugin could not read: what is wrong with one that may be meant as a file. */
export function mistakenPath(words: readonly string[]): string | undefined {
  const mayBePath = (word: string): boolean =>
    NAME_LIKE.test(word) || (/\w/.test(word) && statOf(word) !== undefined);
  const missing = words.find((word) => !isFile(word));
  return missing !== undefined && words.every(mayBePath) ? notAFile(missing) : undefined;
}
