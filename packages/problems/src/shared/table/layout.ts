import { type FlagValues, InputError } from "backtrail";
import { listed } from "../reading.ts";
import { quote } from "../words.ts";
import type { GridRow } from "./grid.ts";

/** What a column can be for. */
export interface Role {
  /** Patterns for its heading after `plainName`, the best first. */
  headings: readonly string[];
  /** Short or vague headings, which count only in a header that names another role too. */
  vague?: string;
  /** Where several columns have its best heading: the first, or all that have any. Default: ask. */
  takes?: "first" | "all";
  /** Headings that a known program writes twice, the wanted column first. */
  doubled?: string;
  /** A column is taken by its heading only if one of its cells passes. */
  fits?(text: string, heading: string): boolean;
  /** Where no heading gives the role, it takes a spare column all of whose cells pass. */
  claims?(text: string, heading: string, index: number): boolean;
  /** Its cells are numbers. */
  isAmount?: boolean;
}

/** One kind of table. */
export interface Layout<Name extends string> {
  roles: Record<Name, Role>;
  /** The amounts that every row must have. */
  required: readonly Name[];
  /** What a row stands for, such as "piece". */
  thing: string;
  mostRows: number;
  /** The units that may end a heading, or fill a row of their own under the header. */
  units: string;
  /** What stands before a role in `--column`, for a second table. */
  prefix?: string;
  /** Whether any column of whole numbers under an unknown heading could be the quantity. */
  suspectsQuantity?: boolean;
  /** A row that the caller reads by itself, such as `capacity,50`. */
  isSetting?(row: GridRow): boolean;
}

/** From a role to the headings or letters that `--column` gives it. None turns it off. */
export type Choices = ReadonlyMap<string, readonly string[]>;

/** Reads `--column`. */
export function choicesOf({ column }: FlagValues, layouts: readonly Layout<string>[]): Choices {
  const roles = new Map(
    layouts.flatMap(({ roles, prefix = "", required }) =>
      Object.entries(roles).map(
        ([name, role]) =>
          [prefix + name, { ...role, isRequired: required.includes(name) }] as const,
      ),
    ),
  );
  const choices = new Map<string, string[]>();
  for (const given of [column ?? []].flat().map(String)) {
    const [, left, heading] = /^([^=]*)=\s*(.*\S)\s*$/s.exec(given) ?? [];
    if (!heading) throw new InputError(`--column takes ROLE=HEADER, not ${quote(given)}`);
    const name = left.trim().toLowerCase().replace(/qty$/, "quantity");
    const role = roles.get(name);
    if (!role) {
      const known = listed([...roles.keys()], Infinity);
      throw new InputError(`--column: ${quote(left)} is not a role; the roles are ${known}`);
    }
    const isNone = heading === "none";
    if (isNone && role.isRequired) throw new InputError(`--column: the ${name} cannot be none`);
    const before = choices.get(name);
    if (before && (role.takes !== "all" || isNone || before.length === 0)) {
      throw new InputError(`--column gives the ${name} twice`);
    }
    choices.set(name, isNone ? [] : [...(before ?? []), heading]);
  }
  return choices;
}

/** For input that turns out not to be a table, where `--column` would do nothing. */
export function refuseChoices(choices: Choices, { roles, prefix = "" }: Layout<string>): void {
  if (!Object.keys(roles).some((role) => choices.has(prefix + role))) return;
  throw new InputError(
    "--column applies to a table, but no row here has the headings that it needs",
  );
}

/** A heading's words before any bracket, without case or accents: "Länge_mm (roh)" is "lange mm". */
export function plainName(heading: string): string {
  const words = heading
    .slice(0, 100)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]|[([].*/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join(" ") ?? (heading.includes("#") ? "#" : "");
}
