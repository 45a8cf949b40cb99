import { InputError } from "backtrail";

/** A piece of the input with its place, counted from 1. A word is an `InputError`'s place. */
export interface Word {
  text: string;
  line: number;
  column: number;
}

/** For lists as people type them: commas and semicolons separate too. */
export const LIST_WORD = /[^\s,;]+/g;

/** A spreadsheet's error, such as #N/A or #DIV/0!, stands for a value and must not hide its line. */
const COMMENT = /(?<!\S)#(?!N\/A|DIV\/0!|(?:REF|VALUE|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?).*/s;

/**
 * The words of each line that has any. `#` starts a comment at the start of a line or after a
 * space. `pattern` is a global expression for one word; whatever it skips is a separator.
 */
export function wordsByLine(text: string, pattern = /\S+/g): Word[][] {
  const lines: Word[][] = [];
  text.split(/\r\n?|\n/).forEach((content, index) => {
    const found = content.replace(COMMENT, "").matchAll(pattern);
    const line = Array.from(found, (match) => ({
      text: match[0],
      line: index + 1,
      column: match.index + 1,
    }));
    if (line.length > 0) lines.push(line);
  });
  return lines;
}

/** As `wordsByLine`, where lines do not matter. */
export function words(text: string, pattern?: RegExp): Word[] {
  return wordsByLine(text, pattern).flat();
}

const LONGEST_QUOTE = 40;

/** A user's text for a one-line message: quoted, cut short, with invisible characters spelled out. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return JSON.stringify(shown).replace(
    /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
    (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`,
  );
}

/** An error at a word: `wordError(word, "is not a card")` says `"5X" is not a card`. */
export function wordError(word: Word, complaint: string): InputError {
  return new InputError(`${quote(word.text)} ${complaint}`, word);
}
