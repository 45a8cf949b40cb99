// What can be seen of a value: as text to compare between runs, and as a snapshot within one.
import { types } from "node:util";
import { Bin, isBulk, isConstant, isObject, spots, TAG } from "./values.ts";

const NAMES = new Map([
  ...[Set, Map, Date, Bin, Uint8Array, Float64Array].map((type) => [type.prototype, type.name]),
  [Object.prototype, ""],
  [Array.prototype, ""],
  [null, "Bare"],
]);

function inside(object) {
  if (object instanceof Map) return [...object].flat();
  if (object instanceof Set) return [...object];
  return object instanceof Date ? [+object] : [];
}

function scalar(value) {
  if (typeof value === "string") return `"${value}"`;
  if (typeof value === "function") return "function";
  return typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : String(value);
}

/**
 * Shows order, holes, prototypes and identity. `#2` numbers an object, `@2` is that one again, and a
 * list is followed by its length.
 */
export function describe(root, constants = []) {
  const seen = new Map();
  const text = (value) => {
    if (!isObject(value)) return scalar(value);
    if (isConstant(value)) return `constant${constants.indexOf(value) + 1 || ""}`;
    if (seen.has(value)) return `@${seen.get(value)}`;
    const name = types.isProxy(value) ? "Proxy" : NAMES.get(Object.getPrototypeOf(value));
    const head = `#${seen.size}${name ?? "Unknown"}`;
    seen.set(value, seen.size);
    if (isBulk(value)) return `${head}<large ${value.bulk}: ${spots(value).map(text).join(" ")}>`;
    const isList = Array.isArray(value);
    let body = "";
    if (name) for (const member of inside(value)) body += ` ${text(member)}`;
    // `Object.keys` is several times as fast.
    const hasHidden = TAG in value || "hidden" in value;
    for (const key of hasHidden ? Reflect.ownKeys(value) : Object.keys(value)) {
      const isOdd = key === "size" || key === "hidden";
      const { get, enumerable } = isOdd ? Object.getOwnPropertyDescriptor(value, key) : {};
      body += ` ${get ? "get " : enumerable ? "shown " : ""}${String(key)}:${text(value[key])}`;
    }
    return isList ? `${head}[${body} ]${value.length}` : `${head}{${body} }`;
  };
  return text(root);
}

function contents(object) {
  const found = inside(object);
  found.push(Object.getPrototypeOf(object), Object.isExtensible(object));
  for (const key of Reflect.ownKeys(object)) found.push(key, object[key]);
  return found;
}

/** Gives a test of whether all that `root` leads to still holds the very same things. */
export function snapshot(root) {
  const saved = new Map([[root, []]]);
  for (const object of saved.keys()) {
    const held = contents(object);
    saved.set(object, held);
    for (const value of held)
      if (isObject(value) && !NAMES.has(value) && !saved.has(value)) saved.set(value, []);
  }
  return () => {
    for (const [object, held] of saved) {
      const now = contents(object);
      if (now.length !== held.length || now.some((value, at) => !Object.is(value, held[at])))
        return false;
    }
    return true;
  };
}
