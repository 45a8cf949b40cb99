import type { Contents } from "../values/contents.ts";
import { ARRAY, type Kind, type Parts } from "../values/kinds.ts";
import { isSame } from "../values/objects.ts";

const MOST_ITEMS = 12;

/**
 * Fills the list anew, and tells whether it is free of properties such as `list[-1]`. V8 can list an
 * array's names in line only while it is empty, and otherwise takes several times as long as this.
 */
function refilled(list: Parts, items: Parts): boolean {
  try {
    // One that could not be filled again must not be emptied.
    list.push(0);
  } catch {
    return false;
  }
  for (let left = list.length; left > 0; left--) list.pop();
  let isBare = true;
  // oxlint-disable-next-line typescript/no-for-in-array -- its names are what is sought
  for (const _ in list) isBare = false;
  for (let at = 0; at < items.length; at++) list.push(items[at]);
  return isBare;
}

/** An array of a few items, none undefined. Since to look at it writes to it, it is never one of the input. */
export const SHORT_LIST: Kind = {
  read: (list: Parts) => list.slice(),
  matches(list: Parts, parts) {
    if (list.length !== parts.length) return false;
    for (let at = 0; at < parts.length; at++) if (!isSame(list[at], parts[at])) return false;
    return refilled(list, parts) || ARRAY.matches(list, parts);
  },
  refill(list: Parts, parts) {
    const isDone = list.length <= 2 * MOST_ITEMS && refilled(list, parts);
    return !isDone && ARRAY.refill(list, parts);
  },
};

/** The contents of an array that has no hidden properties, if it is a short list. */
export function asShortList(list: Parts): Contents | undefined {
  if (list.length > MOST_ITEMS || !Object.isExtensible(list)) return undefined;
  for (let at = 0; at < list.length; at++) if (list[at] === undefined) return undefined;
  const parts = list.slice();
  return refilled(list, parts) ? { kind: SHORT_LIST, parts } : undefined;
}
