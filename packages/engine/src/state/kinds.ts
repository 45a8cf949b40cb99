/** All that an object holds, as one flat list. */
export type Parts = unknown[];

/** How one kind of object is read and written back. Each is given only objects of its kind. */
export interface Kind {
  /** Which parts `write` can change with nothing else moving: none, all, or each second one. */
  readonly stride: 0 | 1 | 2;
  read(object: object): Parts;
  /** As `read`, for a look that keeps nothing. */
  view(object: object): Parts;
  /** Whether `read` would give these. It runs for each object at each node. */
  matches(object: object, parts: Parts): boolean;
  write(object: object, parts: Parts, index: number): void;
  /** Takes out the parts from `length` on. Absent where only `refill` can. */
  truncate?(object: object, parts: Parts, length: number): void;
  refill(object: object, parts: Parts): void;
}

type Keyed = Record<PropertyKey, unknown>;

/** How many of two lists' first keys are the same. */
function sharedKeys(one: Parts, other: Parts, step: number): number {
  let at = 0;
  while (at < one.length && at < other.length && Object.is(one[at], other[at])) at += step;
  return at;
}

function isSameList(list: Parts, parts: Parts): boolean {
  const { length } = parts;
  if (list.length !== length) return false;
  for (let index = 0; index < length; index++) {
    const item = list[index];
    if (!Object.is(item, parts[index])) return false;
    if (item === undefined && index in list !== index in parts) return false;
  }
  return true;
}

/** Holes stay holes. Properties with other names, such as -1, are not seen. */
export const ARRAY: Kind = {
  stride: 1,
  read: (array: Parts) => array.slice(),
  view: (array: Parts) => array,
  matches: isSameList,
  write(array: Parts, parts, index) {
    if (parts[index] !== undefined || index in parts) array[index] = parts[index];
    else if (!Reflect.deleteProperty(array, index)) throw new TypeError("the array is sealed");
  },
  truncate(array: Parts, parts, length) {
    // Much faster than setting the length.
    if (length === parts.length - 1) array.pop();
    else array.length = length;
  },
  refill(array: Parts, parts) {
    if (array.length !== parts.length) array.length = parts.length;
    for (let index = 0; index < parts.length; index++) ARRAY.write(array, parts, index);
  },
};

/** Keys and values in turn. Symbols, accessors and hidden properties are not seen. */
export const RECORD: Kind = {
  stride: 2,
  read(record: Keyed) {
    const parts: Parts = [];
    for (const key in record) parts.push(key, record[key]);
    return parts;
  },
  view: (record) => RECORD.read(record),
  matches(record: Keyed, parts) {
    let at = 0;
    for (const key in record) {
      if (key !== parts[at] || !Object.is(record[key], parts[at + 1])) return false;
      at += 2;
    }
    return at === parts.length;
  },
  write(record: Keyed, parts, index) {
    record[parts[index - 1] as string] = parts[index];
  },
  truncate(record: Keyed, parts, length) {
    for (let at = parts.length - 2; at >= length; at -= 2) delete record[parts[at] as string];
  },
  refill(record: Keyed, parts) {
    const now = RECORD.read(record);
    RECORD.truncate!(record, now, sharedKeys(now, parts, 2));
    for (let at = 1; at < parts.length; at += 2) RECORD.write(record, parts, at);
  },
};

export const SET: Kind = {
  stride: 0,
  read: (set: Set<unknown>) => [...set],
  view: (set) => SET.read(set),
  matches(set: Set<unknown>, parts) {
    if (set.size !== parts.length) return false;
    let at = 0;
    for (const member of set) if (!Object.is(member, parts[at++])) return false;
    return true;
  },
  write: (set: Set<unknown>, parts, index) => void Set.prototype.add.call(set, parts[index]),
  truncate(set: Set<unknown>, parts, length) {
    for (let at = length; at < parts.length; at++) Set.prototype.delete.call(set, parts[at]);
  },
  refill(set: Set<unknown>, parts) {
    const now = SET.read(set);
    const kept = sharedKeys(now, parts, 1);
    SET.truncate!(set, now, kept);
    for (let at = kept; at < parts.length; at++) SET.write(set, parts, at);
  },
};

export const MAP: Kind = {
  stride: 2,
  read(map: Map<unknown, unknown>) {
    const parts: Parts = [];
    for (const [key, value] of map) parts.push(key, value);
    return parts;
  },
  view: (map) => MAP.read(map),
  matches(map: Map<unknown, unknown>, parts) {
    if (map.size * 2 !== parts.length) return false;
    let at = -2;
    for (const key of map.keys()) if (!Object.is(key, parts[(at += 2)])) return false;
    at = -1;
    for (const value of map.values()) if (!Object.is(value, parts[(at += 2)])) return false;
    return true;
  },
  write: (map: Map<unknown, unknown>, parts, index) =>
    void Map.prototype.set.call(map, parts[index - 1], parts[index]),
  truncate(map: Map<unknown, unknown>, parts, length) {
    for (let at = length; at < parts.length; at += 2) Map.prototype.delete.call(map, parts[at]);
  },
  refill(map: Map<unknown, unknown>, parts) {
    const now = MAP.read(map);
    MAP.truncate!(map, now, sharedKeys(now, parts, 2));
    for (let at = 1; at < parts.length; at += 2) MAP.write(map, parts, at);
  },
};

export const TYPED_ARRAY: Kind = {
  stride: 1,
  read: (array: Uint8Array) => Array.from(array),
  view: (array: Parts) => array,
  matches(array: Uint8Array, parts) {
    for (let at = 0; at < parts.length; at++) if (!Object.is(array[at], parts[at])) return false;
    return true;
  },
  write: (array: Uint8Array, parts, index) => void (array[index] = parts[index] as number),
  refill: (array: Uint8Array, parts) => array.set(parts as number[]),
};

/** A kind that is always read and written whole. */
function whole<Target extends object>(
  read: (object: Target) => Parts,
  refill: (object: Target, parts: Parts) => void,
): Kind {
  const matches = (object: Target, parts: Parts): boolean => isSameList(read(object), parts);
  return { stride: 0, read, view: read, matches, write: refill, refill };
}

export const DATE = /* @__PURE__ */ whole<Date>(
  (date) => [date.getTime()],
  (date, [time]) => date.setTime(time as number),
);

/** An array with properties such as -1: its length, then its keys and values in turn. */
export const NAMED_ARRAY = /* @__PURE__ */ whole<Parts & Keyed>(
  (array) => {
    const parts: Parts = [array.length];
    const values = Object.values(array);
    Object.keys(array).forEach((key, index) => parts.push(key, values[index]));
    return parts;
  },
  (array, parts) => {
    const keys = Object.keys(array);
    let at = 1;
    for (const key of keys) {
      // A key that stays must have only such keys before it, or the order would change.
      if (key === parts[at]) at += 2;
      else Reflect.deleteProperty(array, key);
    }
    array.length = parts[0] as number;
    for (let at = 1; at < parts.length; at += 2) array[parts[at] as string] = parts[at + 1];
  },
);

const [WRITABLE, ENUMERABLE, CONFIGURABLE, ACCESSOR] = [1, 2, 4, 8];
/** A property's key, flags, value or getter, and setter. */
const PROPERTY = 4;

/** What an object of a built-in class holds besides its properties. */
export function innerKind(object: object): Kind | undefined {
  if (object instanceof Map) return MAP;
  return object instanceof Set ? SET : object instanceof Date ? DATE : undefined;
}

/** Sees all, and is slow. The parts are where the properties end, the prototype, those, and the rest. */
export const REFLECTED = /* @__PURE__ */ whole(
  (object) => {
    const parts: Parts = [0, prototypeToken(object)];
    for (const key of Reflect.ownKeys(object)) {
      const property = Reflect.getOwnPropertyDescriptor(object, key)!;
      const isData = "value" in property;
      const flags =
        (isData ? (property.writable ? WRITABLE : 0) : ACCESSOR) |
        (property.enumerable ? ENUMERABLE : 0) |
        (property.configurable ? CONFIGURABLE : 0);
      parts.push(key, flags, isData ? property.value : property.get, property.set);
    }
    parts[0] = parts.length;
    return parts.concat(innerKind(object)?.read(object) ?? []);
  },
  (object, parts) => {
    const end = parts[0] as number;
    const keys = Reflect.ownKeys(object);
    let kept = 0;
    while (2 + kept * PROPERTY < end && keys[kept] === parts[2 + kept * PROPERTY]) kept++;
    // What cannot be deleted, such as an array's length, is written over below.
    for (const key of keys.slice(kept)) Reflect.deleteProperty(object, key);
    for (let at = 2; at < end; at += PROPERTY) {
      const [key, flags, value, set] = parts.slice(at, at + PROPERTY) as [
        string,
        number,
        never,
        never,
      ];
      Object.defineProperty(object, key, {
        ...(flags & ACCESSOR ? { get: value, set } : { value, writable: (flags & WRITABLE) !== 0 }),
        enumerable: (flags & ENUMERABLE) !== 0,
        configurable: (flags & CONFIGURABLE) !== 0,
      });
    }
    Object.setPrototypeOf(object, (parts[1] as () => object | null)());
    innerKind(object)?.refill(object, parts.slice(end));
  },
);

/** Two objects made by one literal have getters that are alike, but are not the same functions. */
export function withoutAccessors(parts: Parts): Parts {
  const values = parts.slice();
  for (let at = 2; at < (parts[0] as number); at += PROPERTY) {
    if ((parts[at + 1] as number) & ACCESSOR) values[at + 2] = values[at + 3] = undefined;
  }
  return values;
}

const tokens = /* @__PURE__ */ new WeakMap<object, () => object | null>();

/** Among the parts a prototype stands as a function, so that it is not taken for part of the state. */
function prototypeToken(object: object): () => object | null {
  const prototype = Object.getPrototypeOf(object) as object | null;
  if (!tokens.has(prototype ?? tokens)) tokens.set(prototype ?? tokens, () => prototype);
  return tokens.get(prototype ?? tokens)!;
}

/** An empty object of the same class, for `refill`. */
export function blankLike(object: object): object {
  if (ArrayBuffer.isView(object)) return Uint8Array.prototype.slice.call(object);
  if (Array.isArray(object)) return [];
  if (object instanceof Date) return new Date(0);
  if (object instanceof Set) return new Set();
  return object instanceof Map ? new Map() : Object.create(Object.getPrototypeOf(object));
}

/** Makes a blank hold these parts, and be open to change even if they came from a frozen object. */
export function fillBlank(blank: object, kind: Kind, parts: Parts): void {
  if (kind === REFLECTED) {
    parts = parts.slice();
    for (let at = 2; at < (parts[0] as number); at += PROPERTY) {
      const isLength = parts[at] === "length" && Array.isArray(blank);
      (parts[at + 1] as number) |= isLength ? WRITABLE : WRITABLE | CONFIGURABLE;
    }
  }
  kind.refill(blank, parts);
}
