// Plain data as a list of rows, one for each object, so that neither depth nor cycles matter.
// Checkpoints hold these rows and digests of them: a change to them needs a new format version.
import { isDeepStrictEqual } from "node:util";
import { UsageError } from "backtrail";
import { isObject, isPlain } from "#engine";

/** A value that JSON holds, or in brackets a row's number or the text of any other value. */
type Cell = string | number | boolean | null | [row: number] | [text: string];

/** `inner` is what the type is made from. A property that is not enumerable is marked. */
export type Row = [type: string, inner: unknown[], ...properties: Property[]];
type Property = [name: string, value: Cell, isHidden?: true];

export type Flat = [root: Cell, rows: Row[]];

const VIEW = /^(DataView|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/;
/** Getters can make new objects without end. */
const MOST_GOT = 200_000;
const OPEN = { writable: true, configurable: true };

export const isView = (type: string): boolean => VIEW.test(type);
export const isMemory = (type: string): boolean => /^(Shared)?(Array)?Buffer$/.test(type);

function viewOf(type: string, [buffer, offset, length]: unknown[]): object {
  return Reflect.construct(Reflect.get(globalThis, type), [buffer, offset, length]);
}

function spanOf(view: ArrayBufferView & { length?: number }): unknown[] {
  return [view.buffer, view.byteOffset, view.length ?? view.byteLength];
}

/** The names of an object's properties, less those that its row's `inner` stands for. */
function namesOf(object: object, type: string, inner: readonly unknown[]): string[] {
  if (!ArrayBuffer.isView(object) || type === "DataView") {
    const names = Object.getOwnPropertyNames(object);
    return inner === object ? names.slice(inner.length + 1) : names;
  }
  // Listing the names makes a string of every index, which comparing does not.
  const { buffer, byteOffset, length } = object as Uint8Array<ArrayBuffer>;
  const bare =
    type === "Buffer" ? Buffer.from(buffer, byteOffset, length) : viewOf(type, spanOf(object));
  if (length > 1024 && isDeepStrictEqual(object, bare)) return [];
  return Object.getOwnPropertyNames(object).slice(length);
}

/** Undefined for a type that is not plain data. */
function innerOf(object: object, type: string): unknown[] | undefined {
  switch (type) {
    case "Object": {
      const prototype: unknown = Object.getPrototypeOf(object);
      return prototype !== null && isPlain(object) ? [] : [prototype];
    }
    case "Array": {
      // The items of an array with holes are properties, as its length then is.
      const array = object as unknown[];
      for (let at = 0; at < array.length; at++) if (!(at in array)) return [];
      return array;
    }
    case "Map":
      return [...(object as Map<unknown, unknown>)].flat();
    case "Set":
      return [...(object as Set<unknown>)];
    case "Date":
      return [(object as Date).getTime()];
    case "RegExp":
      return [(object as RegExp).source, (object as RegExp).flags];
    default:
      if (isMemory(type)) return [];
      return isView(type) ? spanOf(object as ArrayBufferView) : undefined;
  }
}

function typeOf(object: object): string {
  if (Array.isArray(object)) return "Array";
  return Buffer.isBuffer(object) ? "Buffer" : Object.prototype.toString.call(object).slice(8, -1);
}

/** Refuses what would not come back as it is. Bytes are not copied: a row of memory holds its object. */
export function flatten(value: unknown, what = "the data"): Flat {
  const refuse = (obstacle: string): never => {
    throw new UsageError(
      `${what} holds ${obstacle}, but only plain data can be shared out or saved`,
    );
  };
  const numbers = new Map<object, number>();
  let got = 0;

  function cellOf(part: unknown): Cell {
    if (typeof part === "number") {
      if (Object.is(part, -0)) return ["-0"];
      return Number.isFinite(part) ? part : [String(part)];
    }
    if (isObject(part)) {
      if (!numbers.has(part)) numbers.set(part, numbers.size);
      return [numbers.get(part)!];
    }
    if (typeof part === "function" || typeof part === "symbol") refuse(`a ${typeof part}`);
    if (typeof part === "bigint") return [`${part}n`];
    return part === undefined ? ["undefined"] : (part as Cell);
  }

  function rowOf(object: object): Row {
    const type = typeOf(object);
    const name: string = Object.getPrototypeOf(object)?.constructor?.name ?? "Object";
    const inner = (name === type && innerOf(object, type)) || refuse(`an instance of ${name}`);
    if (Object.getOwnPropertySymbols(object).length > 0) refuse("a symbol as a key");
    const row: Row = [type, isMemory(type) ? [object] : Array.from(inner, cellOf)];
    for (const key of namesOf(object, type, inner)) {
      const { enumerable, get } = Object.getOwnPropertyDescriptor(object, key)!;
      const known = numbers.size;
      const cell = cellOf(Reflect.get(object, key));
      if (get && (got += numbers.size - known) > MOST_GOT) refuse("getters that lead on and on");
      row.push(enumerable ? [key, cell] : [key, cell, true]);
    }
    return row;
  }

  const flat: Flat = [cellOf(value), []];
  for (const object of numbers.keys()) flat[1].push(rowOf(object));
  return flat;
}

export function isPlainData(value: unknown): boolean {
  try {
    flatten(value);
    return true;
  } catch {
    return false;
  }
}

export function rebuild([root, rows]: Flat): unknown {
  const objects: object[] = [];

  function valueOf(cell: unknown): unknown {
    if (!Array.isArray(cell)) return cell;
    const [mark] = cell as [number | string];
    if (typeof mark === "number") return (objects[mark] ??= blankOf(rows[mark]));
    if (mark === "undefined") return undefined;
    return mark.endsWith("n") ? BigInt(mark.slice(0, -1)) : Number(mark);
  }

  /** All that can lead back to the object is put in later. */
  function blankOf([type, inner]: Row): object {
    if (type === "Object") return {};
    if (type === "Array") return [];
    if (type === "Map") return new Map();
    if (type === "Set") return new Set();
    if (type === "Date") return new Date(valueOf(inner[0]) as number);
    if (type === "RegExp") return new RegExp(...(inner as [string, string]));
    if (isView(type)) return viewOf(type, inner.map(valueOf));
    if (!isMemory(type)) throw new TypeError(`${type} is no type of plain data`);
    return type === "Buffer" ? Buffer.from(inner[0] as Uint8Array) : (inner[0] as object);
  }

  rows.forEach(([type, inner, ...properties], at) => {
    const object = valueOf([at]) as object;
    if (type === "Array") for (const cell of inner) (object as unknown[]).push(valueOf(cell));
    if (type === "Set") for (const cell of inner) (object as Set<unknown>).add(valueOf(cell));
    for (let key = 0; type === "Map" && key < inner.length; key += 2)
      (object as Map<unknown, unknown>).set(valueOf(inner[key]), valueOf(inner[key + 1]));
    for (const [name, cell, isHidden] of properties) {
      const value = valueOf(cell);
      // An assignment would run an inherited setter, such as that of `__proto__`.
      if (Object.hasOwn(object, name) || !(isHidden || name in object))
        (object as Record<string, unknown>)[name] = value;
      else Object.defineProperty(object, name, { ...OPEN, value, enumerable: !isHidden });
    }
    if (type === "Object" && inner.length > 0)
      Object.setPrototypeOf(object, valueOf(inner[0]) as object | null);
  });
  return valueOf(root);
}
