import type { Limits } from "../contract/options.ts";
import { ProblemError } from "../contract/errors.ts";
import type { CoverItem, CoverMatrix, CoverOption } from "./contract.ts";
import { type Lists, ListsBuilder } from "./lists.ts";

/** A checked matrix with numbers for names. Primary items come first. */
export interface Numbered<Option = CoverOption> {
  options: Option[];
  /** Each item's name. */
  names: readonly CoverItem[];
  primaryCount: number;
  itemCount: number;
  /** Each option's items. */
  items: Lists;
  /** Each option's primary items. */
  primaries: Lists;
  /** Beside `items.values`: 0 for none, or else the item's own number for the colour, from 1. */
  colors: Int32Array;
  /** Absent if no option has a cost. */
  costs: Float64Array | undefined;
}

const MATRIX_FIELDS = ["primary", "secondary", "options", "answer"];

export function fault(message: string): ProblemError {
  return new ProblemError(`exactCover: ${message}`);
}

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

function listOf<Value>(values: Iterable<Value> | undefined, field: string): Value[] {
  if (typeof values?.[Symbol.iterator] === "function") return Array.from(values);
  throw fault(`${field} must be a list, not ${show(values)}`);
}

function isItem(value: unknown): boolean {
  return typeof value === "string" || Number.isFinite(value);
}

/** Knows a numeric item both as a number and as text, so that no lookup has to convert. */
function numberItems(names: readonly CoverItem[]): Map<CoverItem, number> {
  const numbers = new Map<CoverItem, number>();
  names.forEach((name, number) => {
    if (!isItem(name)) throw fault(`an item must be a string or a number, not ${show(name)}`);
    if (numbers.has(name)) throw fault(`the item ${show(name)} is declared twice`);
    numbers.set(String(name), number);
    if (String(Number(name)) === String(name)) numbers.set(Number(name), number);
  });
  return numbers;
}

function partsOf(option: CoverOption, index: number): Exclude<CoverOption, readonly unknown[]> {
  if (Array.isArray(option)) return { items: option };
  const parts = option as Exclude<CoverOption, readonly unknown[]>;
  if (!Array.isArray(parts?.items)) {
    throw fault(`options[${index}] must be a list of items, or an object with one as its "items"`);
  }
  // Other fields are the caller's own, so this spelling would be passed over in silence.
  if ("colours" in parts && !parts.colors) throw fault(`options[${index}]: write "colors"`);
  const { colors, cost } = parts;
  if (colors !== undefined && Object.prototype.toString.call(colors) !== "[object Object]") {
    throw fault(`options[${index}].colors must be a plain object, as in { item: "red" }`);
  }
  if (cost !== undefined && !Number.isFinite(cost)) {
    throw fault(`options[${index}].cost must be a finite number, not ${show(cost)}`);
  }
  return parts;
}

function checkFields(matrix: unknown): void {
  if (typeof matrix !== "object" || matrix === null || Array.isArray(matrix)) {
    throw fault(`the matrix must be an object { primary, options }, not ${show(matrix)}`);
  }
  const stray = Object.keys(matrix).find((field) => !MATRIX_FIELDS.includes(field));
  if (stray !== undefined) {
    throw fault(`the matrix has no field "${stray}"; it has ${MATRIX_FIELDS.join(", ")}`);
  }
}

export function numberMatrix<Option extends CoverOption>(
  matrix: CoverMatrix<Option, unknown>,
  limits?: Limits,
): Numbered<Option> {
  checkFields(matrix);
  const primary = listOf(matrix.primary, "primary");
  const names = primary.concat(listOf(matrix.secondary ?? [], "secondary"));
  const options = listOf(matrix.options, "options");
  const numbers = numberItems(names);
  const lastSeenIn = new Int32Array(names.length).fill(-1);
  const palettes = new Map<number, Map<unknown, number>>();
  const items = new ListsBuilder();
  const primaries = new ListsBuilder();
  const colors: number[] = [];
  let costs: Float64Array | undefined;

  const take = (name: CoverItem, index: number): number => {
    const item = numbers.get(name);
    if (item === undefined) {
      throw fault(`options[${index}] has ${show(name)}, which is in neither primary nor secondary`);
    }
    if (lastSeenIn[item] === index) throw fault(`options[${index}] has ${show(name)} twice`);
    lastSeenIn[item] = index;
    items.add(item);
    return item;
  };

  const paint = (name: string, color: unknown, index: number): void => {
    const item = take(name, index);
    if (item < primary.length) {
      throw fault(`options[${index}] colours ${show(name)}, but only a secondary item takes one`);
    }
    if (!isItem(color) && typeof color !== "boolean") {
      const wanted = "a colour is a string, a number or a boolean";
      throw fault(`options[${index}] colours ${show(name)} with ${show(color)}, but ${wanted}`);
    }
    const palette = palettes.get(item) ?? new Map<unknown, number>();
    if (!palette.has(color)) palettes.set(item, palette.set(color, palette.size + 1));
    colors.push(palette.get(color)!);
  };

  for (let index = 0; index < options.length; index++) {
    if (index % 1024 === 0) limits?.check();
    const parts = partsOf(options[index], index);
    let hasPrimary = false;
    for (const name of parts.items) {
      const item = take(name, index);
      colors.push(0);
      if (item >= primary.length) continue;
      primaries.add(item);
      hasPrimary = true;
    }
    if (parts.colors) {
      for (const [name, color] of Object.entries(parts.colors)) paint(name, color, index);
    }
    if (!hasPrimary) throw fault(`options[${index}] has no primary item, so nothing would pick it`);
    if (parts.cost !== undefined) (costs ??= new Float64Array(options.length))[index] = parts.cost;
    items.close();
    primaries.close();
  }

  return {
    options,
    names,
    primaryCount: primary.length,
    itemCount: names.length,
    items: items.build(),
    primaries: primaries.build(),
    colors: new Int32Array(colors),
    costs,
  };
}
