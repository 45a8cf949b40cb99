import { ProblemError } from "backtrail";
import { described, fault } from "../encode/faults.ts";

/** JavaScript would drop an argument too many, and with it a term or a rule. */
export function atMostArguments(place: string, given: IArguments, most: number): void {
  for (let at = most; at < given.length; at++) {
    if (given[at] === undefined) continue;
    const takes =
      most === 0 ? "no arguments" : most === 1 ? "one argument" : `at most ${most} arguments`;
    throw fault(place, `it takes ${takes}, but got ${given.length}`);
  }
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
  if (described(options) !== "an object")
    throw fault(place, `expected an object of options, but got ${described(options)}`);
  for (const key of Object.keys(options)) oneOfNames(place, key, keys);
}
