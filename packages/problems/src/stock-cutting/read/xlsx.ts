import { InputError } from "backtrail";
import { placeOf, toGrid } from "../../shared/grid.ts";
import { quote } from "../../shared/words.ts";
import { findHeader, readHeader } from "./header.ts";
import { isTotalLabel } from "./table.ts";

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

/** The workbook's sheet of pieces as tab-separated text, a line a row. Any other file is left alone. */
export async function decode(bytes: Uint8Array): Promise<string | undefined> {
  const startsWith = (signature: number[]): boolean =>
    signature.every((byte, at) => bytes[at] === byte);
  if (startsWith(OLD_EXCEL)) {
    throw new InputError(
      "this is an .xls workbook, or one with a password: save it as .xlsx or CSV",
    );
  }
  if (!startsWith(ZIP)) return undefined;

  const { default: readWorkbook } = await import("read-excel-file/universal");
  const workbook = await readWorkbook(Uint8Array.from(bytes).buffer).catch(() => {
    throw new InputError(
      "this is not an .xlsx workbook, or it is damaged: save it again, or as CSV",
    );
  });
  const sheets = workbook
    .map(({ sheet, data }) => ({
      sheet,
      text: data.map((row) => row.map(toText).join("\t")).join("\n"),
    }))
    .filter(({ text }) => text.trim() !== "");
  const lists = sheets.filter(({ text }) => findHeader(text) ?? /^P\t\d/m.test(text));
  if (lists.length > 1) {
    const names = lists.map(({ sheet }) => quote(sheet)).join(" and ");
    throw new InputError(
      `the sheets ${names} each hold a list of lengths: save the one to cut on its own`,
    );
  }
  const text = (lists.at(0) ?? sheets.at(0))?.text ?? "";
  refuseBlankQuantities(text);
  return text;
}

/** A formula that was saved without its value reads as a blank, and must not count as 1. */
function refuseBlankQuantities(text: string): void {
  const found = findHeader(text);
  if (found?.separator !== "\t") return;
  const [header, ...rows] = toGrid(text, "\t").filter(({ line }) => line >= found.line);
  const { length, quantity } = readHeader(header).at;
  if (quantity < 0) return;
  const row = rows.find(
    ({ cells }) => /\d/.test(cells[length] ?? "") && !cells[quantity] && !cells.some(isTotalLabel),
  );
  if (!row) return;
  const fix = "fill it in or, if it is a formula, open and save the workbook in a spreadsheet";
  throw new InputError(
    `${placeOf(row, quantity, header.cells[quantity])}: the quantity has no value; ${fix}`,
    row,
  );
}

function toText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // A number cell is never ambiguous, so it must not look like 1.200, which is.
  if (typeof value === "number") return String(value).replace(/^\d{1,3}\.\d{3}$/, "$&0");
  if (typeof value === "boolean") return String(value);
  const text = typeof value === "string" ? value.replace(/\s+/g, " ") : "";
  return text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : text;
}
