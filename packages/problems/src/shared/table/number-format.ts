// A number format adds words to a value, such as its unit. Those are kept, and its rounding is not.
import type { Token } from "numfmt";

export type Numfmt = typeof import("numfmt");
export type Format = (value: number | string) => string;

const DAYS_TO_1904 = 1462;

/** What stands for the value. */
const DIGITS = /^(?:GENERAL|ZERO|HASH|QMARK|POINT|GROUP|SCALE|SLASH|EXP|TEXT)$/;
const WORDS = /^(?:STRING|ESCAPED|CHAR|CURRENCY|SPACE|DIGIT|MINUS|PLUS|PAREN|COMMA)$/;
/** Words that leave a number what it is, and that no reader knows: those for money and for pieces. */
const MONEY =
  /^(?:\p{Lu}{1,3}\p{Sc}|(?:kr|Kr|zł|Kč|lei|kn|S?Fr|R|Rs|Rp|RM|TL|р|руб|грн|лв|円|元)\.?|,-+)$/u;
const PIECES =
  /^(?:st(?:ück|uks|k)?|шт|szt|ks|kpl|db|pz|pces?|uds?|un|units?|nos|each|个|個|本)\.?$/i;

/** A spreadsheet shows 15 digits, and what lies beyond them is the noise of its sums. */
function digitsOf(value: number): string {
  const plain = String(value);
  const digits = plain.length > 15 ? String(Number(value.toPrecision(15))) : plain;
  // A number cell is never ambiguous, so it must not look like 1.200, which is.
  return digits.replace(/^\d{1,3}\.\d{3}$/, "$&0");
}

export const GENERAL: Format = (value) => (typeof value === "string" ? value : digitsOf(value));

function wordOf({ type, value }: Token): string {
  if (type === "SKIP") return " ";
  // `[$kr-414]` is a country's money, while `[$cm]` may be any word.
  if (type === "LOCALE")
    return value.includes("-") ? (/^\p{Sc}(?=-)/u.exec(value)?.[0] ?? "") : value;
  return WORDS.test(type) || DIGITS.test(type) ? value : "";
}

function wordsOf(tokens: readonly Token[]): string {
  const text = tokens.map(wordOf).join("");
  const word = text.trim();
  const isCurrency = /^[A-Z]{3}$/.test(word) && Intl.supportedValuesOf("currency").includes(word);
  return isCurrency || MONEY.test(word) || PIECES.test(word) ? "" : text;
}

const codeOf = (tokens: readonly Token[]): string => tokens.map(({ raw }) => raw).join("");

/** One of the parts of a format, which semicolons divide. */
function sectionFormat(numfmt: Numfmt, section: readonly Token[]): Format {
  const count = (wanted: string): number => section.filter(({ type }) => type === wanted).length;
  // 50% is 0.5, as it is stored.
  if (count("PERCENT") > 0) return GENERAL;
  // The point of `0 \i\n.` and the slash of `0 \k\g/\m` are words.
  const isPlace = ({ type }: Token): boolean => /^(?:GENERAL|ZERO|HASH|QMARK|TEXT)$/.test(type);
  let [start, end] = [section.findIndex(isPlace), section.findLastIndex(isPlace) + 1];
  if (start < 0) {
    const words = wordsOf(section).trim();
    return (value) => (value !== 0 && /\p{L}/u.test(words) ? words : GENERAL(value));
  }
  if (section[start - 1]?.type === "POINT") start--;
  while (/^(?:POINT|SCALE|SLASH|DIGIT)$/.test(section[end]?.type ?? "")) end++;
  const places = section.slice(start, end);
  const [before, after] = [wordsOf(section.slice(0, start)), wordsOf(section.slice(end))];
  const code = codeOf(places);
  const asShown = (value: number): string => numfmt.format(code, value).trim().replace(/ +/g, " ");

  let digits = digitsOf;
  if (
    places.some(({ type, value }) => !DIGITS.test(type) && /[^\s',\d+]/.test(value)) &&
    count("EXP") === 0
  ) {
    // Words among the digits, as in `0" m "00`.
    digits = asShown;
  } else if (/^[#0]+\\? [?#0]+\/[?#\d]+$/.test(code)) {
    digits = (value) => {
      const [, whole = 0, over, under] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(asShown(value)) ?? [];
      return Number(whole) + Number(over) / Number(under) === value
        ? asShown(value)
        : digitsOf(value);
    };
  } else if (/^00+$/.test(code)) {
    digits = (value) => (Number.isInteger(value) ? asShown(value) : digitsOf(value));
  } else if (/\p{L}/u.test(after)) {
    const scale = 1000 ** count("SCALE");
    digits = (value) => digitsOf(value / scale);
  }
  return (value) => {
    const text = typeof value === "string" ? value : digits(value);
    // Accounts show 0 as a dash, and a loss in brackets. The digits have their own sign.
    const isMarked = typeof value === "number" && value <= 0;
    const bare = (words: string): string =>
      isMarked && !/\p{L}/u.test(words) ? words.replace(/[-–()]/g, "") : words;
    return `${bare(before)}${text}${bare(after)}`.trim();
  };
}

/** Always as 2024-03-04, which no reader can take for a number. */
function dateFormat(numfmt: Numfmt, code: string, isFrom1904: boolean): Format {
  const { type } = numfmt.getFormatDateInfo(code);
  const plain = type === "time" ? "[h]:mm:ss" : "yyyy-mm-dd";
  const days = isFrom1904 && type !== "time" ? DAYS_TO_1904 : 0;
  return (value) =>
    typeof value === "string"
      ? value
      : numfmt.format(plain, value + days, { dateErrorNumber: false });
}

function parseFormat(numfmt: Numfmt, code: string): Format {
  const sections: Token[][] = [[]];
  for (const token of numfmt.tokenize(code)) {
    if (token.type === "BREAK") sections.push([]);
    else sections.at(-1)!.push(token);
  }
  const isForText = sections.at(-1)!.some(({ type }) => type === "TEXT");
  const forText = isForText ? sectionFormat(numfmt, sections.pop()!) : GENERAL;
  const formats = sections.map((section) => sectionFormat(numfmt, section));
  // The same conditions, with each section showing only its own index.
  const chooser = sections
    .map((section, at) => `${codeOf(section.filter(({ type }) => type === "CONDITION"))}"<${at}>"`)
    .join(";");
  return (value) => {
    if (typeof value === "string" || formats.length === 0) return forText(value);
    if (chooser === '"<0>"') return formats[0](value);
    return (formats[Number(/<(\d)>/.exec(numfmt.format(chooser, value))?.[1])] ?? GENERAL)(value);
  };
}

/** `given` is the workbook's own code for this id, where it has one. */
export function numberFormat(
  numfmt: Numfmt,
  id: number,
  given: string | undefined,
  isFrom1904: boolean,
): Format {
  const isAsianDate = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  // The currency of a built-in format is that of whoever opens the file.
  const builtIn = isAsianDate ? "yyyy" : numfmt.getFormatFromId(id).replace(/"?\$"?/g, "");
  const code = given ?? builtIn;
  if (/^(?:general|@|)$/i.test(code)) return GENERAL;
  if (numfmt.isDateFormat(code)) return dateFormat(numfmt, code, isFrom1904);
  // Scripts write `0 mm` where a spreadsheet would put the word in quotes.
  const quoted = code.replace(
    /"[^"]*"|\[[^\]]*\]|[\\_*].|general|e[+-]|(\p{L}+)/giu,
    (whole, word) => (word ? `"${word}"` : whole),
  );
  if (numfmt.isValidFormat(quoted)) return parseFormat(numfmt, quoted);
  // With its code beside it, such a number is refused where it is needed.
  return (value) => (typeof value === "string" ? value : `${digitsOf(value)} (format ${code})`);
}
