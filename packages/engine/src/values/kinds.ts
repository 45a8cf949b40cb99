import { isSame } from "./objects.ts";

/** All that an object holds, as one flat list. */
export type Parts = unknown[];

/** How one kind of object is read and written back. Each is given only objects of its kind. */
export interface Kind {
  read(object: object): Parts;
  /** Whether the object holds just these, and has gained no property that `Object.keys` lists. */
  matches(object: object, parts: Parts): boolean;
  /** Makes it match, and writes nothing if it does. True if that may have upset an iterator over it. */
  refill(object: object, parts: Parts): boolean;
}

type Keyed = Record<PropertyKey, unknown>;

/** Unlike `delete`, it throws in sloppy code too. */
function remove(object: object, key: PropertyKey): void {
  if (!Reflect.deleteProperty(object, key)) throw new TypeError(`cannot delete ${String(key)}`);
}

function hasKeys(object: object): boolean {
  for (const _ in object) return true;
  return false;
}

function isSameList(list: ArrayLike<unknown>, parts: Parts): boolean {
  if (list.length !== parts.length) return false;
  for (let at = 0; at < parts.length; at++) if (!isSame(list[at], parts[at])) return false;
  return true;
}

/** Holes stay holes. `Object.values` is the quickest sure test for a property such as `list[-1]`. */
export const ARRAY: Kind = {
  read: (array: Parts) => array.slice(),
  matches(array: Parts, parts) {
    const { length } = parts;
    if (array.length !== length) return false;
    let items = length;
    for (let at = 0; at < length; at++) {
      const part = parts[at];
      if (!isSame(array[at], part)) return false;
      if (part !== undefined) continue;
      if (at in array !== at in parts) return false;
      if (!(at in parts)) items--;
    }
    return Object.values(array).length === items;
  },
  refill(array: Parts, parts) {
    const { length } = parts;
    // Much faster than setting the length.
    if (array.length === length + 1) array.pop();
    else if (array.length > length) array.length = length;
    let items = length;
    for (let at = 0; at < length; at++) {
      const part = parts[at];
      if (part !== undefined) {
        if (at >= array.length || !isSame(array[at], part)) array[at] = part;
      } else if (!(at in parts)) {
        items--;
        if (at in array) remove(array, at);
      } else if (array[at] !== undefined || !(at in array)) array[at] = part;
    }
    if (array.length < length) array.length = length;
    if (Object.values(array).length === items) return false;
    for (const name of Object.keys(array).slice(items)) remove(array, name);
    return false;
  },
};

/** Keys and values in turn, from `at` on. */
function refillRecord(record: Keyed, parts: Parts, at = 0): boolean {
  let isInOrder = true;
  for (const key in record) {
    isInOrder &&= at < parts.length && key === parts[at];
    if (!isInOrder) remove(record, key);
    else if (!isSame(record[key], parts[(at += 2) - 1])) record[key] = parts[at - 1];
  }
  for (; at < parts.length; at += 2) {
    const key = parts[at] as string;
    // A setter of that name, such as `__proto__`, must not run.
    if (key in record) Object.defineProperty(record, key, { ...ORDINARY, value: parts[at + 1] });
    else record[key] = parts[at + 1];
  }
  return false;
}

const ORDINARY = { writable: true, enumerable: true, configurable: true };

export const RECORD: Kind = {
  read(record: Keyed) {
    const parts: Parts = [];
    for (const key in record) parts.push(key, record[key]);
    return parts;
  },
  matches(record: Keyed, parts) {
    let at = 0;
    for (const key in record) {
      if (at === parts.length || key !== parts[at]) return false;
      if (!isSame(record[key], parts[at + 1])) return false;
      at += 2;
    }
    return at === parts.length;
  },
  refill: refillRecord,
};

export const SET: Kind = {
  read: (set: Set<unknown>) => [...set],
  matches(set: Set<unknown>, parts) {
    if (set.size !== parts.length) return false;
    let at = 0;
    for (const member of set) if (!isSame(member, parts[at++])) return false;
    return !hasKeys(set);
  },
  refill(set: Set<unknown>, parts) {
    for (const key in set) remove(set, key);
    let at = 0;
    let isInOrder = true;
    for (const member of set) {
      isInOrder &&= at < parts.length && isSame(member, parts[at]);
      if (isInOrder) at++;
      else Set.prototype.delete.call(set, member);
    }
    const adds = at < parts.length;
    for (; at < parts.length; at++) Set.prototype.add.call(set, parts[at]);
    return adds;
  },
};

export const MAP: Kind = {
  read(map: Map<unknown, unknown>) {
    const parts: Parts = [];
    for (const [key, value] of map) parts.push(key, value);
    return parts;
  },
  matches(map: Map<unknown, unknown>, parts) {
    if (map.size * 2 !== parts.length) return false;
    let at = -2;
    for (const key of map.keys()) if (!isSame(key, parts[(at += 2)])) return false;
    at = -1;
    for (const value of map.values()) if (!isSame(value, parts[(at += 2)])) return false;
    return !hasKeys(map);
  },
  refill(map: Map<unknown, unknown>, parts) {
    for (const key in map) remove(map, key);
    let at = 0;
    let isInOrder = true;
    for (const [key, value] of map) {
      isInOrder &&= at < parts.length && isSame(key, parts[at]);
      if (!isInOrder) Map.prototype.delete.call(map, key);
      else if (!isSame(value, parts[(at += 2) - 1]))
        Map.prototype.set.call(map, key, parts[at - 1]);
    }
    const adds = at < parts.length;
    for (; at < parts.length; at += 2) Map.prototype.set.call(map, parts[at], parts[at + 1]);
    return adds;
  },
};

/** The items of a typed array, or the bytes of a buffer or a DataView. */
function itemsOf(object: object): Uint8Array {
  if (!ArrayBuffer.isView(object)) return new Uint8Array(object as ArrayBuffer);
  const { buffer, byteOffset, byteLength } = object;
  return "length" in object
    ? (object as Uint8Array)
    : new Uint8Array(buffer, byteOffset, byteLength);
}

/** Its parts are a typed array too. */
export const TYPED_ARRAY: Kind = {
  // Node's Buffer has a `slice` that does not copy.
  read: (object) => Uint8Array.prototype.slice.call(itemsOf(object)) as unknown as Parts,
  matches(object, parts) {
    const items = itemsOf(object);
    for (let at = 0; at < parts.length; at++) if (!Object.is(items[at], parts[at])) return false;
    return true;
  },
  refill: (object, parts) => (itemsOf(object).set(parts as number[]), false),
};

/** A kind that is always read and written whole. */
function whole<Target extends object>(
  read: (object: Target) => Parts,
  write: (object: Target, parts: Parts) => void,
): Kind {
  const matches = (object: Target, parts: Parts): boolean => isSameList(read(object), parts);
  const refill = (object: Target, parts: Parts): boolean =>
    !matches(object, parts) && (write(object, parts), true);
  return { read, matches, refill };
}

/** Its time, then its keys and values in turn. */
export const DATE = /* @__PURE__ */ whole<Date & Keyed>(
  (date) => [date.getTime(), ...RECORD.read(date)],
  (date, parts) => {
    date.setTime(parts[0] as number);
    refillRecord(date, parts, 1);
  },
);

/** An array that has properties such as -1, or is mostly holes: its length, then as a record. */
export const NAMED_ARRAY = /* @__PURE__ */ whole<Parts & Keyed>(
  (array) => {
    const parts: Parts = [array.length];
    const values = Object.values(array);
    Object.keys(array).forEach((key, index) => parts.push(key, values[index]));
    return parts;
  },
  (array, parts) => {
    array.length = parts[0] as number;
    refillRecord(array, parts, 1);
  },
);

const [WRITABLE, ENUMERABLE, CONFIGURABLE, ACCESSOR, PROTOTYPE] = [1, 2, 4, 8, 16];
/** A property's key, flags, value or getter, and setter. */
const PROPERTY = 4;

/** What an object of a built-in class holds besides its properties. */
export function innerKind(object: object): Kind | undefined {
  if (object instanceof Map) return MAP;
  return object instanceof Set ? SET : object instanceof Date ? DATE : undefined;
}

/** Sees all, and is slow. The parts are where the properties end, those, and the inner kind's. */
export const REFLECTED = /* @__PURE__ */ whole(
  (object) => {
    const parts: Parts = [0];
    for (const key of Reflect.ownKeys(object)) {
      const property = Reflect.getOwnPropertyDescriptor(object, key)!;
      const isData = "value" in property;
      const flags =
        (isData ? (property.writable ? WRITABLE : 0) : ACCESSOR) |
        (property.enumerable ? ENUMERABLE : 0) |
        (property.configurable ? CONFIGURABLE : 0);
      parts.push(key, flags, isData ? property.value : property.get, property.set);
    }
    // An object may inherit from another that is no class's, and that changes.
    const prototype = Object.getPrototypeOf(object) as object | null;
    if (prototype && hasKeys(prototype) && !Object.hasOwn(prototype, "constructor"))
      parts.push("__proto__", PROTOTYPE, prototype, undefined);
    parts[0] = parts.length;
    const inner = innerKind(object);
    return parts.concat(inner === DATE ? (object as Date).getTime() : (inner?.read(object) ?? []));
  },
  (object, parts) => {
    const end = parts[0] as number;
    innerKind(object)?.refill(object, parts.slice(end));
    const keys = Reflect.ownKeys(object);
    let kept = 0;
    while (1 + kept * PROPERTY < end && keys[kept] === parts[1 + kept * PROPERTY]) kept++;
    // What cannot be deleted, such as an array's length, is written over below.
    for (const key of keys.slice(kept)) Reflect.deleteProperty(object, key);
    for (let at = 1; at < end; at += PROPERTY) {
      const [key, flags, value, set] = parts.slice(at, at + PROPERTY) as [
        string,
        number,
        ...never[],
      ];
      if (flags & PROTOTYPE) {
        Object.setPrototypeOf(object, value);
        continue;
      }
      Object.defineProperty(object, key, {
        ...(flags & ACCESSOR ? { get: value, set } : { value, writable: (flags & WRITABLE) !== 0 }),
        enumerable: (flags & ENUMERABLE) !== 0,
        configurable: (flags & CONFIGURABLE) !== 0,
      });
    }
  },
);

/**
 * A reflected object's values. Flags do not count, and two objects made by one literal have
 * getters that are alike but are not the same functions.
 */
export function valuesOfReflected(parts: Parts): Parts {
  const values: Parts = [];
  for (let at = 1; at < (parts[0] as number); at += PROPERTY)
    values.push(parts[at], (parts[at + 1] as number) & ACCESSOR ? undefined : parts[at + 2]);
  return values.concat(parts.slice(parts[0] as number));
}

/**
 * The parts of a reflected object's copy, which is open to change even if the object is frozen. What its
 * `blank` has already, such as a length, cannot be deleted.
 */
export function thawed(parts: Parts, blank: object): Parts {
  const open = parts.slice();
  for (let at = 1; at < (parts[0] as number); at += PROPERTY)
    (open[at + 1] as number) |= Object.hasOwn(blank, parts[at] as string)
      ? WRITABLE
      : WRITABLE | CONFIGURABLE;
  return open;
}
