import {
  ARRAY,
  innerKind,
  NAMED_ARRAY,
  RECORD,
  REFLECTED,
  TYPED_ARRAY,
  type Kind,
  type Parts,
} from "./kinds.ts";
import { isObject, isPlain } from "./objects.ts";

/** What an object held at one moment. It never changes, so any number of saved states may share it. */
export interface Contents {
  readonly kind: Kind;
  readonly parts: Parts;
}

/** Longer arrays that are mostly holes are not read index by index. */
const MOST_HOLES = 1 << 16;

/** For an array that has only properties that `Object.keys` lists. */
function arrayKind(array: Parts): Kind {
  const { length } = array;
  const values = Object.values(array).length;
  if (length > MOST_HOLES && values < length / 8) return NAMED_ARRAY;
  let items = 0;
  for (let at = 0; at < length; at++) if (array[at] !== undefined || at in array) items++;
  return items === values ? ARRAY : NAMED_ARRAY;
}

function areOrdinary(object: object, names: readonly string[]): boolean {
  for (const name of names) {
    const property = Object.getOwnPropertyDescriptor(object, name)!;
    if (!property.enumerable || !("value" in property)) return false;
  }
  return true;
}

/**
 * The fastest kind that sees all that the object holds. To find an array's hidden properties takes a
 * string for each index, so that is done only if it `isThorough`.
 */
export function kindOf(object: object, isThorough = false): Kind {
  if (ArrayBuffer.isView(object) || object instanceof ArrayBuffer) return TYPED_ARRAY;
  if (Object.getOwnPropertySymbols(object).length > 0) return REFLECTED;
  const prototype = Object.getPrototypeOf(object) as object;
  if (Array.isArray(object)) {
    if (!Array.isArray(prototype)) return REFLECTED;
    if (!isThorough) return arrayKind(object);
    const names = Object.getOwnPropertyNames(object);
    const others = names.slice(names.lastIndexOf("length") + 1);
    if (others.length === 0 && object.length <= MOST_HOLES) return ARRAY;
    return areOrdinary(object, others) ? arrayKind(object) : REFLECTED;
  }
  const names = Object.getOwnPropertyNames(object);
  if (!areOrdinary(object, names)) return REFLECTED;
  if (isPlain(object)) return RECORD;
  const inner = innerKind(object);
  if (inner) return names.length === 0 && isPlain(prototype) ? inner : REFLECTED;
  // `for…in` also lists what is inherited.
  for (const _ in prototype) return REFLECTED;
  return RECORD;
}

export function contentsOf(object: object, kind = kindOf(object)): Contents {
  return { kind, parts: kind.read(object) };
}

/** With an array's hidden properties too. */
export function allContentsOf(object: object): Contents {
  return contentsOf(object, kindOf(object, true));
}

/** The kind of an object that had this one, and since then has gained no hidden property. */
export function kindAfter(object: object, kind: Kind): Kind {
  if (kind === RECORD) return kind;
  if (kind === ARRAY || kind === NAMED_ARRAY) return arrayKind(object as Parts);
  if (kind === REFLECTED) return kindOf(object, true);
  if (kind !== TYPED_ARRAY) for (const _ in object) return REFLECTED;
  return kind;
}

export function holds(object: object, { kind, parts }: Contents): boolean {
  return kind.matches(object, parts);
}

/** Whether it has gained a symbol, an accessor or a property that is not enumerable. */
export function hasGainedHidden(object: object, { kind }: Contents): boolean {
  return kind !== REFLECTED && kindOf(object, true) === REFLECTED;
}

/** As the kind's `refill`, for an object that may have gained hidden properties. */
export function putBack(object: object, contents: Contents): boolean {
  if (hasGainedHidden(object, contents))
    for (const key of Reflect.ownKeys(object)) Reflect.deleteProperty(object, key);
  return contents.kind.refill(object, contents.parts);
}

export function childrenOf({ kind, parts }: Contents): Parts {
  return kind === TYPED_ARRAY ? [] : parts;
}

/** How many values they hold, and they themselves. */
export function sizeOf(objects: ReadonlyMap<object, Contents>): number {
  let size = objects.size;
  for (const { parts } of objects.values()) size += parts.length;
  return size;
}

/** Every object that the values lead to, with its contents, but for those that it `passes`. */
export function reachable(
  values: readonly unknown[],
  passes?: (object: object) => boolean,
): Map<object, Contents> {
  const found = new Map<object, Contents>();
  const meet = (parts: readonly unknown[]): void => {
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at];
      if (isObject(part) && !found.has(part) && !passes?.(part)) found.set(part, contentsOf(part));
    }
  };
  meet(values);
  for (const contents of found.values()) meet(childrenOf(contents));
  return found;
}
