import { type FlagValues, InputError, type Plugin, type Reading } from "backtrail";
import { refuseJson, UNHEARD } from "../shared/reading.ts";
import { chosenMark } from "../shared/table/cells.ts";
import { tableFlags } from "../shared/table/flags.ts";
import { Headings, opensWithWords } from "../shared/table/header.ts";
import { type Choices, choicesOf, refuseChoices } from "../shared/table/layout.ts";
import { Table } from "../shared/table/table.ts";
import { chooseSheet, noticeSheets, sheetsOf, type Worksheet } from "../shared/table/workbook.ts";
import { quote } from "../shared/words.ts";
import type { Order } from "./order.ts";
import { readBpplib } from "./read/bpplib.ts";
import type { Entry, Draft, Measure } from "./read/draft.ts";
import { keySeparator, readKeyed } from "./read/keyed.ts";
import { PIECES, STOCK } from "./read/layouts.ts";
import { measureNamed, MEASURES } from "./read/lengths.ts";
import { resolve } from "./read/resolve.ts";
import { settleMaterials } from "./read/sections.ts";
import { isStockSheet, readStockFlag, readStockSheet, refuseSeveralLengths } from "./read/stock.ts";
import { readPieces } from "./read/table.ts";
import { readTerms } from "./read/terms.ts";

export const flags: Plugin["flags"] = {
  stock: {
    type: "strings",
    file: true,
    help: "bars to cut from, as [QUANTITYx]LENGTH[@COST][:MATERIAL] or a file; @0 marks offcuts you own",
  },
  kerf: { type: "string", help: "the width of the saw's cut" },
  trim: { type: "string", help: "what is lost at each end of a bar" },
  minOffcut: { type: "string", help: "the shortest offcut worth keeping" },
  unit: {
    type: "string",
    help: `the unit of bare numbers, and of the plan: ${MEASURES.join(", ")}`,
  },
  decimal: { type: "string", help: "point or comma: settles numbers such as 1,200" },
  ...tableFlags(PIECES),
};

/** Words, a table, OptiCutter's rows or a BPPLIB file. Flags add to its stock and replace its settings. */
export function read(
  text: string,
  given: FlagValues,
  parts: readonly string[] = [text],
  reading: Reading = UNHEARD,
): Order {
  refuseJson(text);
  const values = (name: string): string[] => [given[name] ?? []].flat().map(String);
  const mark = chosenMark(given);
  const measure = readMeasure(values("unit").at(0));
  const choices = choicesOf(given, [PIECES, STOCK]);

  const file = parts.length > 1 ? undefined : readFile(text, given, choices, reading);
  if (!file) refuseChoices(choices, PIECES);
  const draft: Draft = file ?? {
    stock: [],
    pieces: readTerms(joinWords(text, parts), mark === ","),
  };
  if (draft.pieces.length === 0) throw new InputError("there are no pieces");
  draft.stock.push(...values("stock").flatMap((value) => readStockFlag(value, choices, reading)));
  if (draft.stock.every(({ length }) => length.flag)) refuseChoices(choices, STOCK);
  refuseSeveralLengths(draft, mark);
  for (const [setting, name] of SETTINGS) {
    const [value] = values(setting);
    if (value === undefined) continue;
    const own: Entry | undefined = draft[setting];
    if (own) reading.notice(`${name} replaces the file's ${quote(own.text)}`, own);
    draft[setting] = { text: value, name, flag: true };
  }

  const order = resolve(settleMaterials(draft, reading), { mark, measure }, reading);
  if (order.stock.length > 0) return order;
  throw new InputError("there is no stock to cut from: give a bar's length, as in --stock 6000");
}

const SETTINGS = [
  ["kerf", "--kerf"],
  ["trim", "--trim"],
  ["minOffcut", "--min-offcut"],
] as const;

/** `undefined` for a list of words. */
function readFile(
  text: string,
  given: FlagValues,
  choices: Choices,
  reading: Reading,
): Draft | undefined {
  const sheets = sheetsOf(text);
  const headings = new Headings(PIECES, choices);
  const holdsList = (sheet: Worksheet): boolean =>
    Boolean(keySeparator(sheet) ?? headings.find(sheet));
  const hasOtherList =
    sheets.length > 1 && sheets.some((sheet) => !isStockSheet(sheet) && holdsList(sheet));
  const sheet = chooseSheet(
    sheets,
    given,
    (each) => !(hasOtherList && isStockSheet(each)) && holdsList(each),
    'choose one with --sheet, or name one "Stock" if it lists your bars',
  );
  const separator = keySeparator(sheet);
  const header = separator ? undefined : headings.find(sheet);
  let draft: Draft | undefined;
  if (header)
    draft = { stock: [], pieces: readPieces(new Table(sheet, header, headings, reading)) };
  else if (separator) draft = readKeyed(sheet, separator, reading);
  else if (sheet.text.trim().includes("\n") && opensWithWords(sheet.text)) {
    throw headings.missing(sheet, "Length,Qty,Label");
  } else draft = readBpplib(sheet.text, [given.stock ?? []].flat().length > 0);
  if (!header && draft) refuseChoices(choices, PIECES);
  // A workbook's text is not a list of words, though one of its sheets may be.
  if (sheet.text !== text) draft ??= { stock: [], pieces: readTerms(sheet.text, false) };

  const used = [sheet];
  for (const other of sheets.filter((each) => each !== sheet && isStockSheet(each))) {
    const bars = readStockSheet(other, choices, reading);
    if (bars) used.push(other);
    draft?.stock.push(...(bars ?? []));
  }
  noticeSheets(sheets, used, reading, given);
  return draft;
}

/** Feet that end a word end their length too, so that only `7' 6"` in one word is one piece. */
function joinWords(text: string, parts: readonly string[]): string {
  if (parts.length <= 1) return text;
  return parts.map((part) => part.replace(/(?:'|ft|feet)$/, "$&;")).join(" ");
}

function readMeasure(text: string | undefined): Measure | undefined {
  const measure = text === undefined ? undefined : measureNamed(text);
  if (text === undefined || measure) return measure;
  throw new InputError(`--unit must be one of ${MEASURES.join(", ")}, not ${quote(text)}`);
}
