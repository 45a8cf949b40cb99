import {
  cellError,
  isTwofold,
  type Mark,
  normalize,
  NUMBER,
  readNumber,
} from "../../shared/table/cells.ts";
import type { Entry, Measure } from "./draft.ts";

const NAMES: Record<Measure, string> = {
  mm: "mms?\\.?|millimet(?:re|er)s?|мм",
  cm: "cms?\\.?|centimet(?:re|er)s?|см",
  m: "m|mtrs?|met(?:re|er)s?|м",
  in: '"|ins?\\.?|inch(?:es)?|zoll|pouces?',
  ft: "'|ft\\.?|foot|feet",
  yd: "yds?\\.?|yards?",
};

export const UNIT_NAMES = Object.values(NAMES).join("|");

/** In tenths of a millimetre, which makes each of them whole. */
export const TENTHS = { mm: 10, cm: 100, m: 1e4, in: 254, ft: 3048, yd: 9144 };
export const MEASURES: readonly Measure[] = ["mm", "cm", "m", "in", "ft", "yd"];

const PATTERNS = MEASURES.map((measure) => new RegExp(`^(?:${NAMES[measure]})$`));
const AMOUNT = String.raw`(?:(?:(?<whole>\d+)[ -]+)?(?<over>\d+) ?/ ?(?<under>\d+)|(?<digits>${NUMBER}))`;
const SIMPLE = new RegExp(`^${AMOUNT} ?(?<name>${UNIT_NAMES})?$`);
const FEET_AND_INCHES = new RegExp(
  `^(?<feet>\\d+) ?(?:${NAMES.ft})[ -]*${AMOUNT} ?(?:${NAMES.in})?$`,
);

export function measureNamed(name: string): Measure | undefined {
  if (name === "") return undefined;
  const plain = name.trim().toLowerCase();
  return MEASURES.find((_, index) => PATTERNS[index].test(plain));
}

export interface Length {
  cell: Entry;
  value: number;
  /** As written, or as the column says. */
  measure: Measure | undefined;
  /** A fraction with no unit is inches, unless something says otherwise. */
  fraction: boolean;
  feetAndInches: boolean;
  /** The digits, where they were read as a decimal but may be thousands, as `1.200` may. */
  doubt: string | undefined;
}

export function notALength(cell: Entry): Error {
  return cellError(cell, `is not a length, such as 1200, 2.4m, 23 29/32 or 7' 6"`);
}

/** `175/8` is more likely `17 5/8` without its space than 21 7/8. */
function improperError(cell: Entry, over: string, under: string): Error {
  const tail = [2, 1]
    .map((size) => over.slice(1).slice(-size))
    .find((end) => +end % 2 && +end < +under && end[0] !== "0");
  const guess = tail
    ? `is it ${over.slice(0, -tail.length)} ${tail}/${under}? If so, add the space; if not, `
    : "";
  return cellError(cell, `is an improper fraction: ${guess}write it as ${+over / +under}`);
}

export function readLength(cell: Entry, mark: Mark): Length {
  const text = normalize(cell.text);
  const groups = (SIMPLE.exec(text) ?? FEET_AND_INCHES.exec(text))?.groups;
  if (!groups || Number(groups.under) === 0) {
    if (/^-[\d.,]/.test(text)) throw cellError(cell, "is negative, which a length cannot be");
    if (/\d[^\d]{0,4}[x×*] ?\d/.test(text))
      throw cellError(cell, "is several numbers: split the column, so that the length has its own");
    throw notALength(cell);
  }
  const { feet, whole = "0", over, under, digits, name } = groups;
  if (Number(over) >= Number(under)) throw improperError(cell, over, under);
  if (over?.length > 1 && Math.log2(Number(under)) % 1 > 0 && whole === "0")
    throw cellError(cell, "may be two lengths: give each its row, or write it as a decimal");
  const amount = over
    ? Number(whole) + Number(over) / Number(under)
    : readNumber(cell, digits, mark);
  const named = name ? measureNamed(name) : cell.measure;
  return {
    cell,
    value: feet ? 12 * Number(feet) + amount : amount,
    measure: feet ? "in" : named,
    fraction: Boolean(over),
    feetAndInches: Boolean(feet),
    doubt: !over && mark !== "," && digits.includes(".") && isTwofold(digits) ? digits : undefined,
  };
}
