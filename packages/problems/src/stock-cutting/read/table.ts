import { InputError } from "backtrail";
import { listed } from "../../shared/reading.ts";
import { type Cell, cellError } from "../../shared/table/cells.ts";
import { type GridRow, rowError } from "../../shared/table/grid.ts";
import { plainName } from "../../shared/table/layout.ts";
import type { Table } from "../../shared/table/table.ts";
import { quote } from "../../shared/words.ts";
import { doubtComments, doubtKinds, type Read, useSubheadings } from "./clues.ts";
import type { Measure, Row, Section } from "./draft.ts";
import type { PieceRole, StockRole } from "./layouts.ts";
import { measureNamed, UNIT_NAMES } from "./lengths.ts";
import { CUT_FROM_BARS, NOT_FROM_BARS } from "./opencutlist.ts";
import { sectionOf, withoutLength } from "./sections.ts";

type AnyTable = Table<PieceRole> | Table<StockRole>;
/** Either kind, by the roles that both have. */
type Bars = Pick<Table<PieceRole & StockRole>, keyof Table<PieceRole & StockRole>>;

const YES = /^(?:true|yes|y|1|x|on|wahr|vrai)$/i;
const NO = /^(?:false|no|n|0|off|falsch|faux)$/i;
/** As in "All lengths in cm", "Units: mm" or "Cut list (inches)". */
const SAID_UNIT = new RegExp(
  String.raw`(?:\b(?:in|en) (?!in \p{L})|units?:? |[([](?=\p{L}+\.?[)\]]))(${UNIT_NAMES})(?![\p{L}\p{N}])`,
  "giu",
);

export function readPieces(table: Table<PieceRole>): Row[] {
  const read = readRows(table, "1");
  useSubheadings(table, read);
  doubtKinds(table, read);
  doubtComments(table, read);
  for (const { row, from } of read) row.label = table.cell(from, "label")?.text;
  return read.map(({ row }) => row);
}

export function readStock(table: Table<StockRole>): Row[] {
  const read = readRows(table, "unlimited");
  const unpriced = read.filter(({ from }) => !table.cell(from, "cost")).map(({ from }) => from);
  if (unpriced.length > 0 && unpriced.length < read.length) {
    throw rowError(unpriced[0], " has no cost, but other bars have: give 0 for one that you own");
  }
  return read.map(({ row, from }) => ({ ...row, cost: table.cell(from, "cost") }));
}

/** `usual` is what a blank quantity means. */
function readRows(given: AnyTable, usual: string): Read[] {
  const table = given as Bars;
  const { columns, header, units } = table;
  const [at] = columns.length;
  const measure = measureIn(units?.cells[at] ?? "") ?? measureIn(header.cells[at]);
  refuseRest(table, measure);
  const rows = wantedRows(table);
  if (rows.length === 0) {
    const cause = `every ${table.headings.layout.thing} is turned off, or is not cut from a bar`;
    throw new InputError(header.origin + cause, header);
  }
  // Free text under "Material type", such as tube and flat, also keeps bars apart.
  const kinds = new Set(
    [...new Set(rows.map((row) => table.cell(row, "kind")?.text ?? ""))].map(plainName),
  );
  const kindsDiffer = kinds.size > 1 && ![...kinds].every((kind) => CUT_FROM_BARS.has(kind));
  const hintsFor = measure ? undefined : unitHints(table);
  const sections = new Map<string, Section | undefined>();

  const read = rows.map((from): Read => {
    table.check();
    const text = (role: "width" | "thickness" | "section" | "kind", index?: number): string =>
      table.cell(from, role, index)?.text ?? "";
    const { text: digits, name, line } = table.required(from, "length");
    const others = columns.section.map((index) => withoutLength(text("section", index), digits));
    const parts = [text("width"), text("thickness"), kindsDiffer ? text("kind") : "", ...others];
    const written = parts.join("\n");
    if (!sections.has(written)) sections.set(written, sectionOf(parts));
    const own = measureNamed(table.cell(from, "unit")?.text ?? "");
    const row = {
      length: { text: digits, name, line, measure: own ?? measure, hints: hintsFor?.(from) },
      quantity: table.cell(from, "quantity"),
      material: table.cell(from, "material")?.text,
      section: sections.get(written),
    };
    return { row, from };
  });
  noticeBlanks(table, rows, usual);
  return read;
}

/** The unit in `Length (mm)`, `length_mm` or `[m]`. */
function measureIn(heading: string): Measure | undefined {
  const last = (text: string): string =>
    text
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .match(/\p{L}+|["']/gu)
      ?.at(-1) ?? "";
  const plain = heading.normalize("NFKC");
  return measureNamed(last(plain)) ?? measureNamed(last(plain.replace(/[([].*/, "")));
}

/** The units that an unread column gives a row, or else that the rows of remarks name. */
function unitHints({ passed, subheadings, spare, rows }: Bars): (row: GridRow) => Measure[] {
  const remarks = [...passed, ...subheadings].map(({ cells }) => cells.filter(Boolean).join(" "));
  const found = [...remarks.join("\n").matchAll(SAID_UNIT)];
  const said = [...new Set(found.flatMap(([, name]) => measureNamed(name) ?? []))];
  const at = spare.find((index) => rows.every(({ cells }) => measureNamed(cells[index] ?? "")));
  return ({ cells }) => (at === undefined ? said : [measureNamed(cells[at])!]);
}

/** A column of inches beside feet, or of fractions after lengths, is likely the rest of each. */
function refuseRest(table: Bars, measure: Measure | undefined): void {
  const { spare, header, units, rows, columns } = table;
  const areInches = (at: number): boolean =>
    measure === "ft" &&
    measureIn(units?.cells[at] || header.cells[at]) === "in" &&
    !rows.some(({ cells }) => parseFloat(cells[at]) >= 12);
  const areFractions = (at: number): boolean =>
    at === columns.length[0] + 1 &&
    /^$|^frac/i.test(header.cells[at]) &&
    rows.every(({ cells }) => /^(?:0?|(?:\d+\/\d+|[¼-¾⅐-⅞])"?)$/.test(cells[at] ?? ""));
  const index = spare.find((at) => areInches(at) || areFractions(at));
  if (index === undefined) return;
  const doubt = `column ${table.nameOf(index)} could hold each length's inches`;
  throw rowError(header, `: ${doubt}: write lengths in one cell, as in 3' 4 1/2"`);
}

function wantedRows(table: Bars): GridRow[] {
  const [off, none]: GridRow[][] = [[], []];
  const byKind = new Map<string, GridRow[]>();
  const wanted = table.rows.filter((row) => {
    const kind = table.cell(row, "kind")?.text ?? "";
    if (kind && NOT_FROM_BARS.has(plainName(kind))) {
      if (!byKind.get(kind)?.push(row)) byKind.set(kind, [row]);
    } else if (!isEnabled(table.cell(row, "enabled"))) off.push(row);
    else if (/^0+(?:[.,]0+)?$/.test(table.cell(row, "quantity")?.text ?? "")) none.push(row);
    else return true;
    return false;
  });
  const [label] = (table.columns as Partial<Record<PieceRole, number[]>>).label ?? [];
  for (const [kind, rows] of byKind) {
    const names = new Set(rows.flatMap(({ cells }) => (cells[label] ? quote(cells[label]) : [])));
    const named = names.size > 0 ? ` (${listed([...names])})` : "";
    const cause = `${quote(kind)} is not cut from bars`;
    table.noticeRows(rows, (these) => `set aside ${these}${named}: ${cause}`);
  }
  table.noticeRows(off, (rows) => `passed over ${rows}, not enabled`);
  table.noticeRows(none, (rows) => `passed over ${rows}, with a quantity of 0`);
  return wanted;
}

function isEnabled(cell: Cell | undefined): boolean {
  if (!cell || YES.test(cell.text)) return true;
  if (NO.test(cell.text)) return false;
  throw cellError(cell, "is neither true nor false");
}

function noticeBlanks(table: Bars, rows: readonly GridRow[], usual: string): void {
  const { quantity, material, width, thickness, section, unit } = table.columns;
  const blank = (index: number): GridRow[] => rows.filter(({ cells }) => !cells[index]);
  for (const index of quantity) {
    table.noticeRows(blank(index), (these) => `took the blank quantity in ${these} for ${usual}`);
  }
  for (const index of [...material, ...width, ...thickness, ...section]) {
    const say = (these: string): string =>
      `column ${table.nameOf(index)} is blank in ${these}, which does not mean "as above"`;
    if (blank(index).length < rows.length) table.noticeRows(blank(index), say);
  }
  for (const at of unit) {
    const odd = rows.filter(({ cells }) => !measureNamed(cells[at] ?? ""));
    table.noticeRows(
      odd,
      (these) => `column ${table.nameOf(at)} gives no unit of length in ${these}`,
    );
  }
}
