// What else tells of materials and sections, where no column is headed as one.
import { listed, numbered } from "../../shared/reading.ts";
import { columnName, type GridRow, rowError } from "../../shared/table/grid.ts";
import { firstText } from "../../shared/table/remarks.ts";
import type { Table } from "../../shared/table/table.ts";
import { quote } from "../../shared/words.ts";
import type { Row } from "./draft.ts";
import type { PieceRole } from "./layouts.ts";
import { PROFILE, SIZE, sizeIn } from "./sections.ts";

/** A piece or a bar, with the row that it came from. */
export interface Read {
  row: Row;
  from: GridRow;
}

const MATERIAL =
  /\b(?:oak|pine|spruce|fir|larch|cedar|ash|beech|birch|maple|walnut|cherry|poplar|teak|mahogany|(?:hard|soft)wood|steel|stainless|alumini?um|brass|copper|pvc|eiche|fichte|kiefer|buche|stahl)\b/i;

/** Subheadings such as "Oak" and "Pine" give materials, and "Doors" and "Frame" do not. */
export function useSubheadings(table: Table<PieceRole>, read: readonly Read[]): void {
  if (table.columns.material.length > 0 || table.headings.chosen("material")) return;
  const heads = table.subheadings.filter(({ number }) => number < read.at(-1)!.from.number);
  if (heads.every(({ number }) => number < read[0].from.number)) return;
  const names = heads.map(firstText);
  if (!names.every((name) => MATERIAL.test(name) || PROFILE.test(name))) {
    return table.notice(
      "pieces under different subheadings may share a bar: a column Material keeps them apart",
    );
  }
  let at = -1;
  for (const { row, from } of read) {
    while (heads[at + 1]?.number < from.number) at++;
    row.material = names[at];
  }
  const off = `${table.headings.flag("material")} turns that off`;
  table.notice(
    `took the subheadings ${listed(names.map(quote))} for the materials of the rows under them; ${off}`,
  );
}

/** A description such as TUBE 40 X 40 X 3 may be all that tells two sections apart. */
export function doubtSections(table: Table<PieceRole>, read: readonly Read[]): void {
  const { headings, header, columns } = table;
  if (headings.chosen("section")) return;
  for (const index of [...columns.label, ...table.spare]) {
    const seen = new Map<string, { size: string; from: GridRow }>();
    let clash: [GridRow, GridRow] | undefined;
    for (const { row, from } of read) {
      const size = sizeIn(from.cells[index] ?? "", row.length.text);
      if (size === undefined) continue;
      const group = `${row.material}\n${row.section?.key}`;
      if (!seen.has(group)) seen.set(group, { size, from });
      if (seen.get(group)!.size !== size) clash ??= [seen.get(group)!.from, from];
    }
    if (!clash) continue;
    const texts = clash.map(({ cells }) => cells[index]);
    const doubt =
      `column ${columnName(index, header.cells[index])} may give sections, as ${texts.map(quote).join(" and ")} ` +
      `do in ${numbered("row", [clash[0].number, clash[1].number])}`;
    const flag = headings.flag("section", header, index);
    const isSure = texts.every(
      (text) => PROFILE.test(text) || !/\p{L}{3}/u.test(text.replace(SIZE, "")),
    );
    if (!isSure) table.notice(`${doubt}: they share bars unless you give ${flag}`);
    else
      throw rowError(
        header,
        `: ${doubt}: give ${flag} to keep them apart, or ${headings.flag("section")}`,
      );
  }
}
