import { isPlain } from "./containers.ts";
import {
  ARRAY,
  innerKind,
  MAP,
  NAMED_ARRAY,
  RECORD,
  REFLECTED,
  SET,
  TYPED_ARRAY,
  type Kind,
  type Parts,
} from "./kinds.ts";
import { prototypeOf } from "./listeners.ts";

const seenThrough = /* @__PURE__ */ new WeakMap<object, boolean>();

/** False for a class with #private fields, and for a built-in one that keeps its contents to itself. */
function isTransparent(prototype: object | null): boolean {
  if (prototype === null || Object.getPrototypeOf(prototype) === null) return true;
  if (!seenThrough.has(prototype)) {
    const source = Object.hasOwn(prototype, "constructor") ? String(prototype.constructor) : "";
    const hides = /\.#[\p{L}_$]|\[native code\]\s*\}$/u.test(source);
    const isKnown = /^function (Array|Map|Set|Date)\(/.test(source);
    seenThrough.set(
      prototype,
      isKnown || (!hides && isTransparent(Object.getPrototypeOf(prototype))),
    );
  }
  return seenThrough.get(prototype)!;
}

/** Longer arrays that are mostly holes are not read index by index. */
export const MOST_HOLES = 1 << 16;
const LONG = 4096;

/** The kind that an object most likely has, at a glance. Undefined if it cannot be restored. */
export function guessKind(object: object): Kind | undefined {
  const prototype = prototypeOf(object);
  if (prototype === Object.prototype) return RECORD;
  if (prototype === Array.prototype && (object as Parts).length < MOST_HOLES) return ARRAY;
  if (prototype === Set.prototype) return SET;
  return prototype === Map.prototype ? MAP : exactKind(object);
}

/** Such as `list[-1]`. It is quick, and misses those that are not enumerable. */
export function hasNamedProperties(array: Parts): boolean {
  let held = 0;
  for (let index = 0; index < array.length; index++) {
    if (array[index] !== undefined || index in array) held++;
  }
  return Object.values(array).length !== held;
}

/** The fastest kind that sees all that the object now holds, but for hidden properties of a long array. */
export function exactKind(object: object, longest = LONG): Kind | undefined {
  if (ArrayBuffer.isView(object)) return "length" in object ? TYPED_ARRAY : undefined;
  const prototype = prototypeOf(object);
  if (!isTransparent(prototype)) return undefined;
  if (Object.getOwnPropertySymbols(object).length > 0) return REFLECTED;
  if (Array.isArray(object)) {
    const isSparse = object.length > MOST_HOLES && Object.values(object).length < object.length / 8;
    const isSubclass = !Array.isArray(prototype);
    // Listing a long array's keys makes a string of each index.
    const hasOthers =
      object.length > longest
        ? hasNamedProperties(object)
        : Object.getOwnPropertyNames(object).at(-1) !== "length";
    if (isSubclass) return REFLECTED;
    if (!isSparse && !hasOthers) return ARRAY;
    const names = Object.getOwnPropertyNames(object).filter((name) => name !== "length");
    return areOrdinary(object, names) ? NAMED_ARRAY : REFLECTED;
  }
  const names = Object.getOwnPropertyNames(object);
  const inner = innerKind(object);
  if (inner) {
    const isSubclass = Object.getPrototypeOf(prototype) !== Object.prototype;
    return isSubclass || names.length > 0 ? REFLECTED : inner;
  }
  if (!areOrdinary(object, names)) return REFLECTED;
  return isPlain(object) || Object.keys(prototype!).length === 0 ? RECORD : REFLECTED;
}

function areOrdinary(object: object, names: readonly string[]): boolean {
  return names.every((name) => {
    const property = Object.getOwnPropertyDescriptor(object, name)!;
    return property.enumerable && "value" in property;
  });
}

/** Whether the kind still sees all that the object holds. */
export function sees(kind: Kind, object: object, longest?: number): boolean {
  if (kind === REFLECTED) return true;
  const exact = exactKind(object, longest);
  return exact === kind || (kind === NAMED_ARRAY && exact === ARRAY);
}

/** As `refill`, for an object that may since have gained what only reflection sees. */
export function putBack(object: object, kind: Kind, parts: Parts): void {
  if (!sees(kind, object)) {
    for (const key of Reflect.ownKeys(object)) Reflect.deleteProperty(object, key);
  }
  kind.refill(object, parts);
}
