// A Set or a Map that reports its own changes need not be scanned, and one of visited places may
// grow large. It stays the same object, with one more prototype that overrides its writers.

export interface Listener {
  /** Before a new member, or a new key and its value, is added. */
  adding(member: unknown, value?: unknown): void;
  /** Before any other change. */
  editing(): void;
}

const listeners = /* @__PURE__ */ new WeakMap<object, Listener>();

class ReportingSet extends Set<unknown> {
  override add(member: unknown): this {
    if (!super.has(member)) listeners.get(this)?.adding(member === 0 ? 0 : member);
    return super.add(member);
  }

  override delete(member: unknown): boolean {
    if (super.has(member)) listeners.get(this)?.editing();
    return super.delete(member);
  }

  override clear(): void {
    listeners.get(this)?.editing();
    super.clear();
  }
}

class ReportingMap extends Map<unknown, unknown> {
  override set(key: unknown, value: unknown): this {
    if (super.has(key)) listeners.get(this)?.editing();
    else listeners.get(this)?.adding(key === 0 ? 0 : key, value);
    return super.set(key, value);
  }

  override delete(key: unknown): boolean {
    if (super.has(key)) listeners.get(this)?.editing();
    return super.delete(key);
  }

  override clear(): void {
    listeners.get(this)?.editing();
    super.clear();
  }
}

/** The prototype that an object had before it was listened to. */
export function prototypeOf(object: object): object | null {
  const prototype = Object.getPrototypeOf(object) as object | null;
  if (prototype === ReportingSet.prototype) return Set.prototype;
  return prototype === ReportingMap.prototype ? Map.prototype : prototype;
}

export function listenTo(collection: object, listener: Listener): void {
  const { prototype } = collection instanceof Set ? ReportingSet : ReportingMap;
  // Its `constructor` is then the built-in one, as callbacks would expect.
  Reflect.deleteProperty(prototype, "constructor");
  listeners.set(collection, listener);
  Object.setPrototypeOf(collection, prototype);
}
