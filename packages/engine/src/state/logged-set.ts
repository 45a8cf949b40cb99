// A Set that reports its own changes need not be scanned, and a set of visited places may grow
// large. It stays the same object, with one more prototype that overrides its three writers.

export interface SetListener {
  /** Before a new member is added. */
  adding(member: unknown): void;
  /** Before any member is taken out. */
  removing(): void;
}

const listeners = /* @__PURE__ */ new WeakMap<object, SetListener>();

class LoggedSet extends Set<unknown> {
  override add(member: unknown): this {
    if (!super.has(member)) listeners.get(this)?.adding(member === 0 ? 0 : member);
    return super.add(member);
  }

  override delete(member: unknown): boolean {
    if (super.has(member)) listeners.get(this)?.removing();
    return super.delete(member);
  }

  override clear(): void {
    listeners.get(this)?.removing();
    super.clear();
  }
}

export const LOGGED_SET: object = LoggedSet.prototype;

export function listenTo(set: object, listener: SetListener): void {
  // Its `constructor` is then Set's, as callbacks would expect.
  Reflect.deleteProperty(LOGGED_SET, "constructor");
  listeners.set(set, listener);
  Object.setPrototypeOf(set, LOGGED_SET);
}
