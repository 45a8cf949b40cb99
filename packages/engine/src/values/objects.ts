export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** An object of no class. Another realm, such as a test runner's sandbox, has its own `Object`. */
export function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype === null || prototype === Object.prototype) return true;
  return Object.getPrototypeOf(prototype) === null && prototype.constructor?.name === "Object";
}

/** `Object.is`, which V8 leaves as a call unless each type has a comparison of its own. */
export function isSame(now: unknown, old: unknown): boolean {
  if (typeof old === "number") return typeof now === "number" && Object.is(now, old);
  if (typeof old === "string") return typeof now === "string" && now === old;
  if (typeof old === "object") return typeof now === "object" && now === old;
  return old === false ? now === false : old === true ? now === true : now === old;
}
