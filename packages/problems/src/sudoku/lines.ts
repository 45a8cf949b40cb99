import { InputError } from "backtrail";
import { linesOf, type Word } from "../shared/words.ts";
import { SIZES } from "./grid.ts";

/** A line that is neither blank, nor a comment, nor a rule of a drawn grid. */
export interface Line {
  number: number;
  cells: Word[];
  /** It reads as words, such as "Grid 01", and not as a row. */
  isTitle: boolean;
  /** Another puzzle on the same line. */
  surplus?: Word;
  /** Whether more stands beside a whole puzzle. */
  hasExtras?: boolean;
  /** Whether some of its cells list their candidates. */
  hasMarks?: boolean;
  /** Whether a separator follows its last cell. */
  isPadded?: boolean;
  /** Where it starts and ends in the text. */
  span: [number, number];
}

export const EMPTY = /^[._*?·•x-]?$/i;

const WORD = /[^\s,;:|!"[\]\u2500-\u257f]+/gu;
const RULE = /^[^\p{L}\p{N}]*(?:[-=–—]{2}|[─━═]|-\+)[^\p{L}\p{N}]*$/u;
const WHOLE_LENGTHS = [81, 256];
const LONGEST_LINE = 10_000;
/** Titles, rules and empty rows, one after another. */
const MOST_IDLE_LINES = 10_000;
const LONGEST_RUN = 144 * 16;

function isWidth(cells: number): boolean {
  return SIZES.includes(cells) || WHOLE_LENGTHS.includes(cells);
}

function signsOf({ text, line, column }: Word): Word[] {
  return Array.from(text, (sign, at) => ({ text: sign, line, column: column + at }));
}

/** A spreadsheet's row, or one with a bar around every cell: there an empty cell is just empty. */
function fieldsOf(content: string, line: number): Word[] | undefined {
  for (const separator of [/[,;\t]/, /[|│┃║]/]) {
    let column = 1;
    let fields = content.split(separator).map((field) => {
      const word = {
        text: field
          .replaceAll('"', "")
          .trim()
          .replace(/(?<=^\d+)\.0+$/, ""),
        line,
        column,
      };
      column += field.length + 1;
      return word;
    });
    if (separator.test("|") && /^\s*[|│┃║].*[|│┃║]\s*$/.test(content)) fields = fields.slice(1, -1);
    if (!isWidth(fields.length) && fields.at(-1)?.text === "") fields.pop();
    // One odd field among digits is a slip in a row, to be named later. Alone, it is a title.
    const odd = fields.filter(({ text }) => !/^(?:\S?|1[0-6])$/.test(text)).length;
    const isSlip = odd === 1 && fields.length > 4 && fields.some(({ text }) => /^\d$/.test(text));
    if (isWidth(fields.length) && (odd === 0 || isSlip)) return fields;
  }
  return undefined;
}

/** A row of nine, or a whole puzzle, in which a cell such as 1367 lists its candidates in order. */
function hasPencilMarks(words: readonly Word[]): boolean {
  return (
    (words.length === 9 || words.length === 81) &&
    words.some(({ text }) => text.length > 1) &&
    words.every(({ text }) => /^(?:u[1-9]|1?2?3?4?5?6?7?8?9?)$/.test(text))
  );
}

function readLine(content: string, number: number): Omit<Line, "span"> {
  const words = Array.from(content.matchAll(WORD), (match) => ({
    text: match[0],
    line: number,
    column: match.index + 1,
  }));
  // Collections keep a count, a solution or a rating beside each puzzle.
  const [whole, ...others] = words.filter(
    ({ text, column }) =>
      WHOLE_LENGTHS.includes(text.length) ||
      (text.length === 16 && /^:\d/.test(content.slice(column + 15))),
  );
  if (whole) {
    const surplus = others.find(({ text }) => (text.length === 81 ? /[^1-9]/ : /\./).test(text));
    return { number, cells: signsOf(whole), isTitle: false, surplus, hasExtras: words.length > 1 };
  }
  if (hasPencilMarks(words)) {
    // A "u" marks a digit that the player has entered.
    const cells = words.map((word) => ({
      ...word,
      text: word.text.replace(/^u|^\d{2,}/, "") || ".",
    }));
    return { number, cells, isTitle: false, hasMarks: true };
  }
  const fields = fieldsOf(content, number);
  const isPadded = content.split(/[,;\t]/).length > (fields?.length ?? 0);
  if (fields) return { number, cells: fields, isTitle: false, isPadded };
  const numbered =
    words.length % 16 === 0 && words.every(({ text }) => /^(?:.|[01]\d|\.\.)$/.test(text));
  const cells = numbered
    ? words.map((word) => ({ ...word, text: word.text.replace(/^[0.](?=.)/, "") }))
    : words.flatMap(signsOf);
  const signs = cells.length === 16 ? /^[\da-p]+$/i : /^\d$/;
  const isRow =
    SIZES.includes(cells.length) && cells.every(({ text }) => EMPTY.test(text) || signs.test(text));
  const isProse = /\p{L}{3}/u.test(content) && words.every(({ text }) => text.length < 25);
  return { number, cells, isTitle: isProse && !isRow && cells.length !== 256 };
}

/**
 * A spreadsheet saves an empty row as separators alone, whether it is in the grid or around it.
 * Of rows that follow one another, this keeps as many as make whole grids.
 */
function withoutMargins(rows: Line[]): Line[] {
  const width = rows[0].cells.length;
  const hasText = ({ cells }: Line): boolean => cells.some(({ text }) => text !== "");
  const above = rows.findIndex(hasText);
  if (above < 0) return rows.length === width ? rows : [];
  const end = rows.findLastIndex(hasText) + 1;
  const below = rows.length - end;
  const missing = (width - ((end - above) % width)) % width;
  if (!SIZES.includes(width) || above + below <= missing) return rows;
  if (above === 0 || missing === 0) return rows.slice(above, end + missing);
  if (below === 0) return rows.slice(above - missing);
  const message =
    "it is unclear which empty rows belong to the grid; put a . or a 0 in those that do";
  throw new InputError(message, { line: rows[0].number });
}

/** The lines one at a time, so that a bad file is refused before all of it is taken apart. */
export function* readLines(text: string): Generator<Line> {
  let run: Line[] = [];
  let idle = 0;
  // An .sdk file has the puzzle in one section, and a game in progress in the others.
  let [hasPuzzle, isOtherSection] = [false, false];
  for (const { content: whole, line: number, start } of linesOf(text, false)) {
    if (whole.length > LONGEST_LINE)
      throw new InputError("this line is too long for a puzzle", { line: number });
    if (++idle > MOST_IDLE_LINES)
      throw new InputError("too many lines hold no puzzle", { line: number });
    const content = whole.normalize("NFKC").replace(/(?<!\S)(?:#|\/\/|```).*/s, "");
    const section = /^\s*\[([a-z ]{3,})\]\s*$/i.exec(content)?.[1].toLowerCase();
    hasPuzzle ||= section === "puzzle";
    if (section) isOtherSection = hasPuzzle && section !== "puzzle";
    if (RULE.test(content)) continue;
    const line: Line = { ...readLine(content, number), span: [start, start + whole.length] };
    line.isTitle ||= isOtherSection;
    if (line.cells.length === 0) continue;
    if (!line.isTitle && line.cells.some((cell) => cell.text !== "")) idle = 0;
    const last = run.at(-1);
    const goesOn =
      last && !last.isTitle && !line.isTitle && last.cells.length === line.cells.length;
    // A long run is cut between grids, and never inside an empty margin.
    const isLong = run.length >= LONGEST_RUN && idle === 0 && run.length % line.cells.length === 0;
    if (last && (!goesOn || isLong || !SIZES.includes(last.cells.length))) {
      yield* withoutMargins(run);
      run = [];
    }
    run.push(line);
  }
  if (run.length > 0) yield* withoutMargins(run);
}
