import type { FlagValues, Plugin } from "backtrail";
import { columnName, Headings, opensWithWords, wordiestRow } from "./header.ts";
import type { Layout } from "./layout.ts";
import { sheetsOf } from "./workbook.ts";

const MOST_COLUMNS = 50;

/** Each role with each column that the text seems to have. */
function suggestColumns(layout: Layout<string>, text: string, { sheet }: FlagValues): string[] {
  const sheets = sheetsOf(text);
  const headings = new Headings(layout, new Map());
  const source =
    sheets.find(({ name }) => name === sheet) ??
    sheets.find((each) => headings.find(each)) ??
    sheets[0];
  const row = headings.find(source)?.row ?? (opensWithWords(source.text) && wordiestRow(source));
  const cells = row ? row.cells.slice(0, MOST_COLUMNS) : [];
  if (cells.length < 2) return [];
  const names = cells.map((_, index) => columnName(cells, index));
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
