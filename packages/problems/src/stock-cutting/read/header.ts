import { InputError } from "backtrail";
import { quote } from "../../shared/words.ts";
import type { Measure } from "./draft.ts";
import { type GridRow, peek, type Separator, SEPARATORS } from "../../shared/grid.ts";
import { measureNamed } from "./lengths.ts";

/** Each column's headings, the best first, after `plainHeading`. */
const HEADINGS = {
  length: [
    /^length raw$/,
    /^cut(?:ting)? length$/,
    /^(?:(?:part|piece) )?(?:lengths?|len|lange|laenge|longueur)$/,
  ],
  quantity: [
    /^(?:qty|quantity|count)$/,
    /^(?:pcs|pieces|copies|anzahl|menge|stuck|stk|qte|no of \w+|number of \w+)$|^(?:qty|qnt|quant)/,
    /^(?:amount|demand)$| (?:qty|quantity|count)$/,
  ],
  label: [/^label$/, /^designation$/, /^(?:part )?name$/, /^(?:part|description|bezeichnung)$/],
  material: [/^material name$/, /^(?:material|materiau|matiere)s?$/],
  enabled: [/^enabled$/],
  unit: [/^units?$/],
};

export type Column = keyof typeof HEADINGS;

function plainHeading(heading: string): { name: string; measure: Measure | undefined } {
  const plain = heading
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase();
  const words: string[] = plain.match(/[a-z]+|["']/g) ?? [];
  const measure = words.length > 1 ? measureNamed(words[words.length - 1]) : undefined;
  if (!measure)
    return {
      name:
        plain
          .replace(/[([].*/, "")
          .match(/[a-z\d]+/g)
          ?.join(" ") ?? "",
      measure,
    };
  return { name: words.slice(0, -1).join(" ").replace(/ in$/, ""), measure };
}

/** The cells that have a column's best heading. */
function matches(cells: readonly string[], column: Column): number[] {
  const names = cells.map((cell) => plainHeading(cell).name);
  for (const pattern of HEADINGS[column]) {
    const found = names.flatMap((name, index) => (pattern.test(name) ? index : []));
    if (found.length > 0) return found;
  }
  return [];
}

/** How many of the columns a row names, or 0 if none is the length. */
export function headerScore(cells: readonly string[]): number {
  if (matches(cells, "length").length === 0) return 0;
  const others = ["quantity", "label", "material", "enabled"] as const;
  return 1 + others.filter((column) => matches(cells, column).length > 0).length;
}

/** The first row that names the length and something more, or else only the length. */
export function findHeader(text: string): { separator: Separator; line: number } | undefined {
  let best: { separator: Separator; line: number; score: number } | undefined;
  for (const separator of SEPARATORS) {
    const rows = peek(text, separator).filter(
      ({ cells }) => !cells.some((cell) => /^\d+$/.test(cell)),
    );
    const scores = rows.map(({ cells }) => headerScore(cells));
    const at = scores.some((score) => score > 1)
      ? scores.findIndex((score) => score > 1)
      : scores.indexOf(1);
    if (at < 0) continue;
    // Spaces also stand inside headings and titles, so they count only where nothing else does.
    if (
      typeof separator !== "string" &&
      (best ? best.score > 1 || scores[at] === 1 : scores[at] === 1)
    )
      continue;
    const score = scores[at] + (rows[at].cells.length > 1 ? 0.5 : 0);
    if (!best || score > best.score) best = { separator, line: rows[at].line, score };
  }
  return best;
}

export interface Header {
  /** Each column's index, or -1. */
  at: Record<Column, number>;
  measure: Measure | undefined;
}

export function readHeader({ cells, line }: GridRow): Header {
  const find = (column: Column): number => {
    const [first = -1, second] = matches(cells, column);
    if (second === undefined || column === "label") return first;
    const both = `${quote(cells[first])} and ${quote(cells[second])}`;
    throw new InputError(`two columns could give the ${column}, ${both}: rename one`, { line });
  };
  const at = {
    length: find("length"),
    quantity: find("quantity"),
    label: find("label"),
    material: find("material"),
    enabled: find("enabled"),
    unit: find("unit"),
  };
  return { at, measure: plainHeading(cells[at.length] ?? "").measure };
}
