import { InputError } from "backtrail";
import { listed } from "../reading.ts";
import { opening, quote } from "../words.ts";
import {
  columnIndex,
  columnLetter,
  type GridRow,
  peek,
  rowAt,
  type Separator,
  SEPARATORS,
  type Source,
} from "./grid.ts";
import { type Choices, type Layout, plainName } from "./layout.ts";
import { isAmount } from "./remarks.ts";

export interface Header {
  separator: Separator;
  /** It has no cells where `--column` gives letters to a table without a header. */
  row: GridRow;
}

const LETTERS = /^[A-Z]{1,2}$/;
const patterns = new Map<string, RegExp>();

function indexesOf(names: readonly string[], test: (name: string) => boolean): number[] {
  return names.flatMap((name, index) => (test(name) ? index : []));
}

function hasOtherSeparator({ cells }: GridRow): boolean {
  return cells.some((cell) => /\S[,;\t]\S/.test(cell) && !isAmount(cell));
}

/** Whether a text opens with headings, and not with numbers. A lone # is a heading, not a comment. */
export function opensWithWords(text: string): boolean {
  return /^\s*"?#"?[,;\t]/.test(text) || /^[\s"',;|#]*\p{L}/u.test(opening(text));
}

/** The likeliest header, where no heading is known. */
export function wordiestRow(source: Source): GridRow {
  const rows = SEPARATORS.slice(0, 4).flatMap((separator) => peek(source, separator));
  const wordsIn = ({ cells }: GridRow): number => cells.filter((cell) => /^\D/.test(cell)).length;
  return rows.reduce((best, row) => (wordsIn(row) > wordsIn(best) ? row : best), rowAt(source, 1));
}

/** Finds the header of one kind of table, and the columns of its roles. */
export class Headings<Name extends string> {
  readonly layout: Layout<Name>;
  readonly roles: Name[];
  readonly #choices: Choices;

  constructor(layout: Layout<Name>, choices: Choices) {
    this.layout = layout;
    this.roles = Object.keys(layout.roles) as Name[];
    this.#choices = choices;
  }

  chosen(role: Name): readonly string[] | undefined {
    return this.#choices.get(`${this.layout.prefix ?? ""}${role}`);
  }

  /** The flag that would give a role to a column, or to none. */
  flag(role: string, headings?: readonly string[], index = -1): string {
    const name = headings ? columnName(headings, index) : "none";
    const value = `${this.layout.prefix ?? ""}${role}=${name}`;
    return `--column ${/^[\w=.-]+$/.test(value) ? value : quote(value)}`;
  }

  #matching(names: readonly string[], source: string): number[] {
    const whole = `^(?:${source})(?: (?:in )?(?:${this.layout.units}))?$`;
    if (!patterns.has(whole)) patterns.set(whole, new RegExp(whole, "u"));
    return indexesOf(names, (name) => patterns.get(whole)!.test(name));
  }

  /** The cells that a heading from `--column` means: as it is written, or else in its plain form. */
  #named(cells: readonly string[], heading: string): number[] {
    // In a row of data, a piece may well be labelled "A".
    if (LETTERS.test(heading) && isAmount(cells[columnIndex(heading)])) return [];
    const same = indexesOf(cells, (cell) => cell.toLowerCase() === heading.toLowerCase());
    const plain = plainName(heading);
    return same.length > 0 || !plain ? same : indexesOf(cells, (cell) => plainName(cell) === plain);
  }

  /** The first column that `--column` gives a role, or else that has one of its usual headings. */
  #surely(role: Name, cells: readonly string[], names: readonly string[]): number | undefined {
    const named = this.chosen(role)?.flatMap((heading) => this.#named(cells, heading));
    return (named ?? this.#matching(names, this.layout.roles[role].headings.join("|")))[0];
  }

  /** How many roles a row names, or 0 if it lacks a required one. */
  score(cells: readonly string[], takesVague = true): number {
    const names = cells.map(plainName);
    let [score, isSure] = [0, true];
    // The required roles come first, so that most rows are ruled out at once.
    for (const role of new Set([...this.layout.required, ...this.roles])) {
      const { vague } = this.layout.roles[role];
      const isRequired = this.layout.required.includes(role);
      const first = this.#surely(role, cells, names);
      const mayBeVague = vague && takesVague && !this.chosen(role);
      const at = first ?? this.#matching(mayBeVague ? names : [], vague ?? "")[0];
      // In a title such as "Length,6000" a value follows.
      const isTitle = !isAmount(cells[at]) && /^\d+$/.test(cells[at + 1] ?? "");
      if (isRequired && (at === undefined || isTitle)) return 0;
      if (at !== undefined) score++;
      if (isRequired && first === undefined) isSure = false;
    }
    return isSure || score > 1 ? score : 0;
  }

  /** The first row that names the required roles and one more, or else only those. */
  find(source: Source): Header | undefined {
    let best: (Header & { score: number }) | undefined;
    for (const separator of SEPARATORS) {
      const isSpaces = typeof separator !== "string";
      // Spaces also stand inside headings and titles, so they count only where nothing else does.
      if (isSpaces && best && best.score > 1) break;
      let found: { row: GridRow; score: number } | undefined;
      const rows = peek(source, separator);
      for (const [at, row] of rows.entries()) {
        if (isSpaces && hasOtherSeparator(row)) continue;
        if (separator === SEPARATORS.at(-1) && hasOtherSeparator(rows[at + 1] ?? row)) continue;
        const isShort = row.cells.every((cell) => cell.length < 4 || this.#isHeading(cell));
        const score = this.score(row.cells, !isSpaces || isShort);
        if (score > (found?.score ?? 0)) found = { row, score };
        if (score > 1) break;
      }
      if (!found || (isSpaces && found.score === 1)) continue;
      const score = found.score + (found.row.cells.length > 1 ? 0.5 : 0);
      if (!best || score > best.score) best = { separator, row: found.row, score };
    }
    return best ?? this.#findByLetters(source);
  }

  /** The error for a text that starts with words, and has no header. */
  missing(source: Source, example: string): InputError {
    const { required } = this.layout;
    const widest = wordiestRow(source);
    const names = widest.cells.map(plainName);
    const role =
      required.find((each) => this.#surely(each, widest.cells, names) === undefined) ?? required[0];
    const heading = this.chosen(role)?.[0] ?? role[0].toUpperCase() + role.slice(1);
    const lack = `expected a header such as ${example}, but no column is headed ${quote(heading)}`;
    const found = listed(widest.cells.filter(Boolean).map(quote), 8);
    return new InputError(
      `${source.origin ?? ""}${lack}: row ${widest.number} has ${found}; --column ${role}=HEADER names one`,
      widest,
    );
  }

  #isHeading(cell: string): boolean {
    const all = this.roles.flatMap((role) => this.layout.roles[role].headings);
    return this.#matching([plainName(cell)], all.join("|")).length > 0;
  }

  /** With letters for all the required roles, the table starts where those columns hold numbers. */
  #findByLetters(source: Source): Header | undefined {
    const letters = this.layout.required.map((role) => this.chosen(role)?.[0] ?? "");
    if (!letters.every((letter) => LETTERS.test(letter))) return undefined;
    for (const separator of SEPARATORS) {
      const rows = peek(source, separator);
      const at = rows.findIndex(
        ({ cells }) =>
          cells.length > 1 &&
          letters.every((letter) => /^[~\p{Sc} .]*\d/u.test(cells[columnIndex(letter)] ?? "")),
      );
      if (at < 0) continue;
      const isHeaded = rows[at - 1]?.cells.length >= rows[at].cells.length;
      return { separator, row: isHeaded ? rows[at - 1] : rowAt(source, rows[at].number - 1) };
    }
    return undefined;
  }

  /** The columns of each role. No column is given to two roles, unless `--column` does that. */
  assign(header: GridRow, rows: readonly GridRow[]): Record<Name, number[]> {
    const columns = {} as Record<Name, number[]>;
    const names = header.cells.map(plainName);
    const take = (role: Name, indexes: number[]): void => {
      columns[role] = indexes;
      for (const index of indexes) names[index] = "";
    };
    for (const role of this.roles) {
      const chosen = this.chosen(role)?.map((heading) => this.#locate(header, rows, role, heading));
      if (chosen) take(role, chosen);
    }
    for (const role of this.roles) {
      if (!this.chosen(role)) take(role, this.#byHeading(role, header, names, rows));
    }
    return columns;
  }

  #locate(header: GridRow, rows: readonly GridRow[], role: Name, heading: string): number {
    const [first, second] = this.#named(header.cells, heading);
    if (second !== undefined) throw this.#doubt(role, header, first, second);
    if (first !== undefined) return first;
    const index = LETTERS.test(heading) ? columnIndex(heading) : Infinity;
    if ([header, ...rows].some(({ cells }) => index < cells.length)) return index;
    const headings = listed(header.cells.filter(Boolean).map(quote), 30) || "missing";
    throw new InputError(
      `--column: no column is headed ${quote(heading)}; the headings of ${header.origin}row ${header.number} are ${headings}`,
    );
  }

  #byHeading(role: Name, header: GridRow, names: string[], rows: readonly GridRow[]): number[] {
    const { headings, vague, takes, doubled, fits } = this.layout.roles[role];
    const ranks = vague ? [...headings, vague] : headings;
    for (const rank of takes === "all" ? [ranks.join("|")] : ranks) {
      const found = this.#matching(names, rank).filter(
        (index) =>
          !fits ||
          rows.every(({ cells }) => index >= cells.length) ||
          rows.some(({ cells }) => cells[index] && fits(cells[index], names[index])),
      );
      if (takes === "all") return found;
      const [first, second] = found;
      if (first === undefined) continue;
      const isDoubled = doubled && this.#matching(names, doubled).includes(first);
      if (second === undefined || takes === "first" || isDoubled) return [first];
      throw this.#doubt(role, header, first, second);
    }
    return [];
  }

  #doubt(role: Name, header: GridRow, first: number, second: number): InputError {
    const both = `${quote(header.cells[first])} and ${quote(header.cells[second])}`;
    const fix = `choose one, as with ${this.flag(role, header.cells, first)}`;
    return new InputError(
      `${header.origin}two columns could give the ${role}, ${both}: ${fix}`,
      header,
    );
  }
}

/** What `--column` calls a column: its heading, or its letter where that would mean something else. */
export function columnName(headings: readonly string[], index: number): string {
  const heading = headings[index];
  const isUnique = headings.indexOf(heading) === headings.lastIndexOf(heading);
  return heading && isUnique && heading !== "none" ? heading : columnLetter(index);
}
