export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** An object of no class. Another realm, such as a test runner's sandbox, has its own `Object`. */
export function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype === null || prototype === Object.prototype) return true;
  return Object.getPrototypeOf(prototype) === null && prototype.constructor?.name === "Object";
}

/** What an object holds directly. A typed array holds nothing of interest. */
export function childrenOf(object: object): readonly unknown[] {
  if (Array.isArray(object)) return object;
  if (object instanceof Map) return [...object.keys(), ...object.values()];
  if (object instanceof Set) return [...object];
  return ArrayBuffer.isView(object) ? [] : Object.values(object);
}

/** Every object that can be reached from the values, not going into those that it `passes`. */
export function reachable(
  values: readonly unknown[],
  passes?: (object: object) => boolean,
): Set<object> {
  const found = new Set(values.filter(isObject));
  for (const object of found) {
    if (passes?.(object)) continue;
    for (const child of childrenOf(object)) if (isObject(child)) found.add(child);
  }
  return found;
}
