import { ProblemError } from "backtrail";

/** Sums up to this size are exact, and so are their differences. */
export const MOST_SUM = 2 ** 52;

export function fault(place: string, what: string): ProblemError {
  return new ProblemError(`${place}: ${what}`);
}

export function described(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `the bigint ${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return "a list";
  return Symbol.toStringTag in value ? `a ${String(value[Symbol.toStringTag])}` : "an object";
}

export function wholeNumber(place: string, value: unknown, what = "a whole number"): number {
  if (typeof value !== "number")
    throw fault(place, `expected ${what}, but got ${described(value)}`);
  if (!Number.isInteger(value)) {
    const help = Number.isFinite(value) ? "; scale it, as by counting in cents or minutes" : "";
    throw fault(place, `${value} is not a whole number${help}`);
  }
  return exact(place, value) + 0;
}

export function exact(place: string, value: number): number {
  if (Math.abs(value) <= MOST_SUM) return value;
  throw fault(place, `overflow: it can reach ${value}, and arithmetic is exact only up to 2^52`);
}

/** Checks each item of a list, and tells it its place. */
export function listOf<Item>(
  place: string,
  list: unknown,
  check: (place: string, item: unknown) => Item,
): Item[] {
  if (typeof list !== "object" || list === null || !(Symbol.iterator in list)) {
    throw fault(place, `expected a list, but got ${described(list)}`);
  }
  const items = [...(list as Iterable<unknown>)];
  let index = 0;
  try {
    for (; index < items.length; index++) items[index] = check(place, items[index]);
  } catch (error) {
    // Naming every item's place beforehand would cost more than checking it.
    if (error instanceof ProblemError) check(`${place}, item ${index}`, items[index]);
    throw error;
  }
  return items as Item[];
}

export function sameLength(place: string, ...lists: (readonly unknown[])[]): void {
  if (lists.every(({ length }) => length === lists[0].length)) return;
  const lengths = lists.map(({ length }) => length).join(" and ");
  throw fault(place, `the lists must be equally long, but have ${lengths} items`);
}

export function oneOfNames<Name>(place: string, name: unknown, names: readonly Name[]): Name {
  if (names.includes(name as Name)) return name as Name;
  throw fault(
    place,
    `expected one of ${names.map(described).join(", ")}, but got ${described(name)}`,
  );
}

export function knownKeys(place: string, options: object, keys: readonly string[]): void {
  for (const key of Object.keys(options)) oneOfNames(place, key, keys);
}
