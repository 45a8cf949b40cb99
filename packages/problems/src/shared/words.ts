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
const FAILURE = String.raw`(?:N/A|DIV/0!|(?:REF|VALUE|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)`;
const COMMENT = new RegExp(String.raw`(?<!\S)#(?!${FAILURE}).*`, "s");

/** A line that holds more than blanks or a comment. */
const FILLED = new RegExp(String.raw`^[^\S\r\n]*(?=[^\s#]|#${FAILURE})`, "gm");

const LONGEST_GAP = 2 ** 22;

/**
 * The lines that hold anything, one at a time, so that a reader can stop at the first bad one.
 * `#` starts a comment at the start of a line or, if `hasEndComments`, after a space.
 */
export function* linesOf(
  text: string,
  hasEndComments = true,
): Generator<{ content: string; line: number; start: number }> {
  const [filled, ending] = [new RegExp(FILLED), /[\r\n]|$/g];
  let [line, counted] = [1, 0];
  for (;;) {
    const start = filled.exec(text)?.index ?? text.length;
    if (start - counted > LONGEST_GAP) {
      throw new InputError("millions of blanks or comments start here", { line });
    }
    if (start === text.length) return;
    for (; counted < start; counted++) {
      const code = text.charCodeAt(counted);
      if (code === 10 || (code === 13 && text.charCodeAt(counted + 1) !== 10)) line++;
    }
    ending.lastIndex = start;
    filled.lastIndex = counted = ending.exec(text)!.index;
    const whole = text.slice(start, counted);
    yield {
      content: hasEndComments && whole.includes("#") ? whole.replace(COMMENT, "") : whole,
      line,
      start,
    };
  }
}

/** The first lines without their comments, which is enough to tell how a text is written. */
export function opening(text: string): string {
  let found = "";
  for (const { content } of linesOf(text)) {
    if ((found += `${content.slice(0, 2 ** 16)}\n`).length > 2 ** 16) break;
  }
  return found;
}

/** How many words a text may have, and what to say at the first that is one too many. */
export interface MostWords {
  words: number;
  message: string;
}

const FEW: MostWords = { words: 10_000, message: "the input has more than 10,000 words" };
const MOST_LINES = 2 ** 20;

/**
 * The words of each line that has any. `pattern` is a global expression for one word; whatever it
 * skips is a separator.
 */
export function wordsByLine(text: string, pattern = /\S+/g, most = FEW): Word[][] {
  const lines: Word[][] = [];
  let [wordsLeft, linesLeft] = [most.words, Math.min(MOST_LINES, 10 * most.words)];
  for (const { content, line } of linesOf(text)) {
    const found: Word[] = [];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(content); match; match = pattern.exec(content)) {
      found.push({ text: match[0], line, column: match.index + 1 });
      if (--wordsLeft < 0) throw new InputError(most.message, found.at(-1));
    }
    if (found.length > 0) lines.push(found);
    else if (--linesLeft < 0) throw new InputError("too many lines hold only separators", { line });
  }
  return lines;
}

/** The first word, for a reader that learns from it how many may follow. */
export function firstWord(text: string, pattern: RegExp): Word | undefined {
  let linesLeft = MOST_LINES;
  for (const { content, line } of linesOf(text)) {
    pattern.lastIndex = 0;
    const match = pattern.exec(content);
    if (match) return { text: match[0], line, column: match.index + 1 };
    if (--linesLeft < 0) break;
  }
  return undefined;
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
