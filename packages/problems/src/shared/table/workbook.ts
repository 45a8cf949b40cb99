// A workbook as text, which is how `decode` hands it to `read`: each sheet's rows with tabs between
// their cells, under a line that says what the cells cannot.
import { type FlagValues, InputError, type Reading } from "backtrail";
import * as z from "zod/mini";
import { listed, numbered } from "../reading.ts";
import { quote } from "../words.ts";
import { columnLetter, type Source } from "./grid.ts";

const MARK = "# sheet ";

const factsSchema = z.object({
  name: z.string(),
  isHidden: z.optional(z.boolean()),
  isChart: z.optional(z.boolean()),
  hiddenRows: z.optional(z.array(z.int())),
  hiddenColumns: z.optional(z.array(z.int().check(z.gte(0)))),
  struckRows: z.optional(z.array(z.int())),
  /** The cells whose struck-out part was left out. */
  corrected: z.optional(z.array(z.string())),
  /** The ranges whose value was repeated down their rows. */
  merged: z.optional(z.array(z.string())),
});

export type Facts = z.infer<typeof factsSchema>;
export type Worksheet = Facts & Source;

/** One plain sheet is just its rows. */
export function workbookText(sheets: readonly Worksheet[]): string {
  const marked = sheets.map(({ text, ...facts }) => ({ text, facts }));
  if (marked.length === 1 && Object.keys(marked[0].facts).length === 1) return marked[0].text;
  return marked.map(({ text, facts }) => `${MARK}${JSON.stringify(facts)}\n${text}`).join("\n");
}

/** The sheets of a workbook's text. Any other text is one sheet. */
export function sheetsOf(text: string, origin?: string): Worksheet[] {
  if (!text.startsWith(`${MARK}{`)) return [{ name: "", text, origin }];
  const parts = `\n${text}`.split(`\n${MARK}`, 1001).slice(1);
  if (parts.length === 1000) throw new InputError("a workbook may have at most 999 sheets");
  return parts.map((part) => {
    const end = `${part}\n`.indexOf("\n");
    const facts = factsOf(part.slice(0, end));
    const sheet = parts.length > 1 ? `sheet ${quote(facts.name)}: ` : "";
    return { ...facts, text: part.slice(end + 1), origin: `${origin ?? ""}${sheet}` };
  });
}

function factsOf(json: string): Facts {
  try {
    return factsSchema.parse(JSON.parse(json));
  } catch {
    throw new InputError(`the line ${quote(MARK + json)} is damaged: open the workbook again`);
  }
}

/** The sheet that `--sheet` names, or else the one visible sheet that holds a list. */
export function chooseSheet(
  sheets: readonly Worksheet[],
  { sheet: wanted }: FlagValues,
  holdsList: (sheet: Worksheet) => boolean,
  advice = "choose one with --sheet",
): Worksheet {
  const names = (some: readonly Worksheet[]): string => listed(some.map(({ name }) => quote(name)));
  // The name of an only sheet is not kept.
  if (sheets.length === 1) return sheets[0];
  if (typeof wanted === "string") {
    const named = sheets.find(
      ({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase(),
    );
    if (named) return named;
    throw new InputError(`--sheet: there is no sheet ${quote(wanted)}, only ${names(sheets)}`);
  }
  const all = sheets.filter(holdsList);
  const visible = all.filter(({ isHidden }) => !isHidden);
  const lists = visible.length > 0 ? visible : all;
  if (lists.length > 1)
    throw new InputError(`the sheets ${names(lists)} each hold a list: ${advice}`);
  return lists[0] ?? sheets.find(({ isHidden, isChart }) => !isHidden && !isChart) ?? sheets[0];
}

/** Tells which sheets were passed over, and what the others hide. */
export function noticeSheets(
  sheets: readonly Worksheet[],
  used: readonly Worksheet[],
  reading: Reading,
  flags: FlagValues = {},
): void {
  if (sheets.length === 1 && flags.sheet !== undefined) {
    reading.notice("--sheet changes nothing, since the input has only one");
  }
  for (const sheet of sheets) {
    const { name, origin = "", hiddenRows, hiddenColumns, struckRows, corrected, merged } = sheet;
    const notice = (message: string): void => reading.notice(origin + message);
    if (!used.includes(sheet)) {
      const kind = sheet.isChart ? "chart " : sheet.isHidden ? "hidden " : "";
      reading.notice(`passed over the ${kind}sheet ${quote(name)}`);
      continue;
    }
    const anyway = "like any other: delete what is not wanted";
    if (sheet.isHidden) notice("the sheet is hidden, and was read all the same");
    if (hiddenRows) notice(`read the hidden ${numbered("row", hiddenRows)} ${anyway}`);
    if (struckRows) notice(`read the struck-out ${numbered("row", struckRows)} ${anyway}`);
    if (corrected) notice(`left out what is struck out in ${listed(corrected)}`);
    if (hiddenColumns)
      notice(`read the hidden column ${listed(hiddenColumns.map(columnLetter))} like any other`);
    if (merged) notice(`gave each row of the merged cells ${listed(merged)} their value`);
  }
}
