import { InputError, type Reading } from "backtrail";
import { cellError, commonMark, type Mark, normalize } from "../../shared/table/cells.ts";
import { Headings } from "../../shared/table/header.ts";
import type { Choices } from "../../shared/table/layout.ts";
import { Table } from "../../shared/table/table.ts";
import {
  chooseSheet,
  noticeSheets,
  sheetsOf,
  type Worksheet,
} from "../../shared/table/workbook.ts";
import { linesOf } from "../../shared/words.ts";
import { LIMITS } from "../order.ts";
import type { Draft, Row } from "./draft.ts";
import { STOCK } from "./layouts.ts";
import { readStock } from "./table.ts";
import { readTerm } from "./terms.ts";

const SHEET_NAME =
  /\b(?:stocks?|inventory|offcuts|remnants|lager|lagerbestand|bestand|voorraad|inventaire|existencias|magazzino)\b/i;
/** "Stock cut list" is a list of pieces. */
const NOT_STOCK = /\b(?:cuts?|cutting|pieces|parts)\b/i;

export function isStockSheet({ name, isHidden }: Worksheet): boolean {
  return !isHidden && SHEET_NAME.test(name) && !NOT_STOCK.test(name);
}

/** The bars of a sheet, or `undefined` where it has no table of them. */
export function readStockSheet(
  sheet: Worksheet,
  choices: Choices,
  reading: Reading,
): Row[] | undefined {
  const headings = new Headings(STOCK, choices);
  const header = headings.find(sheet);
  return header && readStock(new Table(sheet, header, headings, reading));
}

/** One value of `--stock`: a term, or the text of a file, which is a table or a term a line. */
export function readStockFlag(text: string, choices: Choices, reading: Reading): Row[] {
  if (!text.includes("\n")) return [readTerm({ text, name: "--stock", flag: true })];
  const sheets = sheetsOf(text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"), "--stock: ");
  const headings = new Headings(STOCK, choices);
  const named = sheets.filter(isStockSheet);
  const advice = 'name the one with the bars "Stock"';
  const holdsList = (each: Worksheet): boolean => headings.find(each) !== undefined;
  const sheet = chooseSheet(named.length > 0 ? named : sheets, {}, holdsList, advice);
  const rows = readStockSheet(sheet, choices, reading) ?? readStockLines(sheet.text);
  noticeSheets(sheets, [sheet], reading);
  return rows;
}

function readStockLines(text: string): Row[] {
  const rows: Row[] = [];
  for (const { content, line } of linesOf(text)) {
    const name = `--stock: line ${line}`;
    if (!/^[\d.]/.test(content.trim()) || /[\t;]|,.*,/.test(content.trim())) {
      const wanted = "a header such as Length,Qty,Cost,Material, or a bar a line such as 2x6000@40";
      throw new InputError(`${name}: expected ${wanted}`);
    }
    if (rows.push(readTerm({ text: content.trim(), name, flag: true })) > LIMITS.stockRows) {
      throw new InputError(`${name} is past the limit of ${LIMITS.stockRows} rows of stock`);
    }
  }
  if (rows.length > 0) return rows;
  throw new InputError("--stock: the file holds no bars");
}

/** `96 120` and `72,96` are numbers, but more likely two bars. `6 000` and `243,8` are not. */
export function refuseSeveralLengths({ stock, pieces }: Draft, mark: Mark): void {
  const shortest = (): number =>
    pieces.reduce(
      (least, { length }) => Math.min(least, parseFloat(length.text) || least),
      Infinity,
    );
  for (const { length } of stock) {
    const [, digits = ""] =
      /^([1-9]\d*(?:(?:, ?| )[1-9]\d*)+) ?[a-z"']*$/.exec(normalize(length.text)) ?? [];
    if (!length.flag || digits === "") continue;
    const parts = digits.split(/[, ]+/);
    const [first, last] = [Number(parts[0]), Number(parts.at(-1))];
    const isDecimal =
      /^\d+,\d\d? ?c?m$/.test(normalize(length.text)) ||
      (/^\d+,\d+$/.test(digits) && (mark ?? commonMark(pieces.map((row) => row.length))) === ",");
    const isThousands = /^\d{1,3}(?:[, ]\d{3})+$/.test(digits);
    const isList =
      (isThousands && Number(parts.join("")) > 30_000) ||
      (last >= shortest() && first >= Math.min(10, shortest())) ||
      (!isThousands && !/^\d+,\d+$/.test(digits));
    if (isDecimal || (isThousands && mark === "." && digits.includes(",")) || !isList) continue;
    const each = parts.map((part) => `--stock ${part}`).join(" ");
    const fix = `give ${each}, or write one length without spaces or commas`;
    throw cellError(length, `is ambiguous: it could be one length or ${parts.length}; ${fix}`);
  }
}
