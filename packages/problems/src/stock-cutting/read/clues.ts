// What else tells of materials and sections, where no column is headed as one.
import { listed } from "../../shared/reading.ts";
import { type GridRow, rowError } from "../../shared/table/grid.ts";
import { plainName } from "../../shared/table/layout.ts";
import { firstText } from "../../shared/table/remarks.ts";
import type { Table } from "../../shared/table/table.ts";
import { quote } from "../../shared/words.ts";
import type { Row } from "./draft.ts";
import type { PieceRole } from "./layouts.ts";
import { HEADINGS as OCL } from "./opencutlist.ts";
import { MATERIAL, PROFILE, sizeIn } from "./sections.ts";

/** A piece or a bar, with the row that it came from. */
export interface Read {
  row: Row;
  from: GridRow;
}

/** Headings that speak of what a piece is made of, and those that speak of anything else. */
const OF_STOCK =
  /\b(?:material|lumber|timber|wood|species|metal|alloy|grade|colou?r|finish|treat(?:ed|ment))\b/;
const OF_USE =
  /^(?:no|nr)$|\b(?:id|item|part|piece|member|component|mark|ref|pos|position|tags?|layers?|label|names?|description|designation|use|location|room|cabinet|assembly|project|job|order|customer|drawing|date|status|done|priority|grain|edge|band|angles?|mitre|miter|bevel|ends?|notes?|comments?|remarks?|bemerkung(?:en)?|remarques?)\b/;
const OF_OPENCUTLIST = new RegExp(`^(?:${OCL.rawLength}|${OCL.materialName})$`, "u");
const FEW_KINDS = 8;

/** Subheadings such as "Oak" and "Pine" give materials, and "Doors" and "Frame" do not. */
export function useSubheadings(table: Table<PieceRole>, read: readonly Read[]): void {
  if (table.columns.material.length > 0 || table.headings.chosen("material")) return;
  const heads = table.subheadings.filter(({ number }) => number < read.at(-1)!.from.number);
  if (heads.every(({ number }) => number < read[0].from.number)) return;
  const names = heads.map(firstText);
  const off = table.headings.flag("material");
  const isMaterial = (name: string): boolean => MATERIAL.test(name) || PROFILE.test(name);
  if (!names.some(isMaterial)) return table.notice("pieces under any subheading may share a bar");
  const other = heads.find((head) => !isMaterial(firstText(head)));
  if (other) {
    const doubt = `${quote(firstText(other))} may be a material, as other subheadings are`;
    throw rowError(other, `: ${doubt}: add a column Material, or give ${off}`);
  }
  let at = -1;
  for (const { row, from } of read) {
    while (heads[at + 1]?.number < from.number) at++;
    row.material = names[at];
  }
  const took = `took the subheadings ${listed(names.map(quote))}`;
  table.notice(`${took} for the materials of the rows under them; ${off} turns that off`);
}

/** Asks about a column that is not read, but tells apart two pieces that would share a bar. */
export function doubtKinds(table: Table<PieceRole>, read: readonly Read[]): void {
  const { headings, header, columns, spare } = table;
  // All that an export of OpenCutList says of its stock is in columns that have a role.
  const isExport = header.cells.some((cell) => OF_OPENCUTLIST.test(plainName(cell)));
  if (headings.chosen("section") || (isExport && columns.width.length > 0)) return;
  const asksKinds = !isExport && headings.chosen("material")?.length !== 0;
  let isNamed = columns.label.length > 0;
  for (const index of [...columns.label, ...spare]) {
    const heading = plainName(header.cells[index]);
    const texts = read.map(({ from }) => from.cells[index] ?? "");
    const words = texts.filter(isWord);
    const [kinds, half] = [new Set(words).size, words.length / 2];
    // Without a column of labels, the first whose words mostly differ is taken to name the pieces.
    const areNames: boolean = !isNamed && kinds > half;
    isNamed ||= areNames;
    const isFew = !OF_USE.test(heading) && !areNames && kinds <= Math.max(FEW_KINDS, half);
    const kindOf = (text: string): string | undefined => {
      if (!asksKinds) return undefined;
      if (columns.label.includes(index))
        return columns.material.length > 0 ? undefined : MATERIAL.exec(text)?.[0];
      if (text === "" && OF_STOCK.test(heading)) return "none";
      if (isWord(text) && (isFew || OF_STOCK.test(heading))) return text;
      return MATERIAL.exec(text.split(" ").at(-1)!)?.[0];
    };
    const clash = findClash(read, texts, sizeIn) ?? findClash(read, texts, kindOf);
    if (!clash) continue;
    // `--column section=` replaces the columns that give sections already, so it repeats them.
    const flags = [...columns.section, index].map((at) =>
      headings.flag("section", header.cells, at),
    );
    const together = flags.slice(0, -1).join(" ") || headings.flag("section");
    const doubt = `column ${table.nameOf(index)} may tell kinds of stock apart, as ${clash} do`;
    const fix = `give ${flags.join(" ")} to keep them apart, or ${together} to let them share bars`;
    throw rowError(header.number > 0 ? header : read[0].from, `: ${doubt}: ${fix}`);
  }
}

/** Asks about comments and titles, such as "# 2x4", that head pieces which would share a bar. */
export function doubtComments(table: Table<PieceRole>, read: readonly Read[]): void {
  const kindsOf = {
    section: (text: string) => sizeIn(text, ""),
    material: (text: string) => MATERIAL.exec(text)?.[0],
  };
  for (const role of ["section", "material"] as const) {
    if (table.headings.chosen(role)) continue;
    const heads = table.passed.filter((head) => kindsOf[role](firstText(head)));
    let at = -1;
    const texts = read.map(({ from }) => {
      while (heads[at + 1]?.number < from.number) at++;
      return at < 0 ? "" : firstText(heads[at]);
    });
    const clash = findClash(read, texts, kindsOf[role]);
    if (!clash) continue;
    const same = table.columns[role].map((index) => table.headings.flag(role, [], index));
    const fix = `give the ${role} in a column, or ${same.join(" ") || table.headings.flag(role)}`;
    throw rowError(heads[1], `: ${clash} may head kinds of stock: ${fix} to let them share bars`);
  }
}

function isWord(text: string): boolean {
  return /^\p{L}|\p{L}{3}/u.test(text.trim());
}

/** Two rows' texts that differ in kind, in rows of one material and section. */
function findClash(
  read: readonly Read[],
  texts: readonly string[],
  kindOf: (text: string, length: string) => string | undefined,
): string | undefined {
  const firsts = new Map<string, { kind: string; text: string }>();
  for (const [at, { row }] of read.entries()) {
    const text = texts[at];
    const kind = kindOf(text, row.length.text)?.toLowerCase();
    if (!kind) continue;
    const group = `${row.material}\n${row.section?.key}`;
    const first = firsts.get(group) ?? { kind, text };
    if (first.kind !== kind) return `${quote(first.text)} and ${quote(text)}`;
    firsts.set(group, first);
  }
  return undefined;
}
