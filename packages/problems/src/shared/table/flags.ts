import type { FlagValues, Plugin } from "backtrail";
import { columnLetter, peek, SEPARATORS, type Source } from "./grid.ts";
import { columnName, Headings, opensWithWords, wordiestRow } from "./header.ts";
import type { Layout } from "./layout.ts";
import { isAmount } from "./remarks.ts";
import { sheetsOf } from "./workbook.ts";

const MOST_COLUMNS = 50;

/** The headings of a table, or its letters where its first rows are all data. */
function namesOfColumns(source: Source, headings: Headings<string>): string[] {
  const known = headings.find(source)?.row;
  const { cells } = known ?? wordiestRow(source);
  if (
    known ??
    (opensWithWords(source.text) && cells.length > 1 && !cells.some((cell) => isAmount(cell)))
  )
    return cells.map((_, index) => columnName(cells, index));
  for (const separator of SEPARATORS) {
    const widths = peek(source, separator)
      .filter((row) => row.cells.length > 1 && row.cells.some((cell) => isAmount(cell)))
      .map((row) => row.cells.length);
    if (widths.length > 1)
      return Array.from({ length: Math.max(...widths) }, (_, index) => columnLetter(index));
  }
  return [];
}

/** Each role with each column that the text seems to have. */
function suggestColumns(layout: Layout<string>, text: string, { sheet }: FlagValues): string[] {
  const sheets = sheetsOf(text);
  const headings = new Headings(layout, new Map());
  const source =
    sheets.find(({ name }) => name === sheet) ??
    sheets.find((each) => headings.find(each)) ??
    sheets[0];
  const names = namesOfColumns(source, headings).slice(0, MOST_COLUMNS);
  if (names.length < 2) return [];
  return Object.keys(layout.roles).flatMap((role) =>
    (layout.required.includes(role) ? names : [...names, "none"]).map((name) => `${role}=${name}`),
  );
}

/** The flags of a plugin that reads tables. */
export function tableFlags(layout: Layout<string>): NonNullable<Plugin["flags"]> {
  const roles = Object.keys(layout.roles).join(", ");
  return {
    column: {
      type: "strings",
      help: `ROLE=HEADER, or ROLE=none; the roles are ${roles}`,
      suggest: (text, flags) => suggestColumns(layout, text, flags),
    },
    sheet: {
      type: "string",
      help: "the sheet of a workbook to read",
      suggest: (text) => sheetsOf(text).flatMap(({ name }) => name || []),
    },
  };
}
