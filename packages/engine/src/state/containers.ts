/** Arrays, plain objects, Maps and Sets: what a rich field is made of. */

export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function isContainer(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return (
    prototype === Array.prototype ||
    prototype === Object.prototype ||
    prototype === null ||
    prototype === Map.prototype ||
    prototype === Set.prototype ||
    isForeignContainer(value, prototype as object)
  );
}

// Another realm, such as a test runner's sandbox, has its own Array and Object.
function isForeignContainer(value: object, prototype: object): boolean {
  if (Array.isArray(value)) return Array.isArray(prototype);
  return Object.getPrototypeOf(prototype) === null && prototype.constructor?.name === "Object";
}

/** A Map's keys are not among its children: they are kept by identity, and never changed. */
export function childrenOf(container: object): readonly unknown[] {
  if (Array.isArray(container)) return container;
  if (container instanceof Map || container instanceof Set) return [...container.values()];
  return Object.values(container);
}

export function shallowCopy(container: object): object {
  if (Array.isArray(container)) return container.slice();
  if (container instanceof Map) return new Map(container);
  if (container instanceof Set) return new Set(container);
  if (Object.getPrototypeOf(container) !== null) return { ...container };
  return Object.assign(Object.create(null) as object, container);
}

/** Refills a container, in the same order, with children of which there are as many. */
export function setChildren(container: object, children: readonly unknown[]): void {
  if (Array.isArray(container)) {
    container.forEach((_, index) => (container[index] = children[index]));
  } else if (container instanceof Set) {
    container.clear();
    for (const child of children) container.add(child);
  } else if (container instanceof Map) {
    [...container.keys()].forEach((key, index) => container.set(key, children[index]));
  } else {
    Object.keys(container).forEach((key, index) => Reflect.set(container, key, children[index]));
  }
}

function keysOf(container: object): readonly unknown[] {
  if (container instanceof Map) return [...container.keys()];
  return Array.isArray(container) || container instanceof Set ? [] : Object.keys(container);
}

function isSameList(left: readonly unknown[], right: readonly unknown[]): boolean {
  if (left.length !== right.length) return false;
  for (let index = 0; index < left.length; index++) {
    if (!Object.is(left[index], right[index])) return false;
  }
  return true;
}

/** For a container and a copy of it. */
export function isShallowEqual(left: object, right: object): boolean {
  return isSameList(childrenOf(left), childrenOf(right)) && isSameList(keysOf(left), keysOf(right));
}

/** Every container that can be reached from the value, itself included. */
export function reachable(value: unknown): Set<object> {
  const found = new Set<object>();
  if (isObject(value) && !ArrayBuffer.isView(value)) found.add(value);
  for (const container of found) {
    const keys = container instanceof Map ? [...container.keys()] : [];
    for (const list of [keys, childrenOf(container)]) {
      for (const child of list) if (isObject(child) && !ArrayBuffer.isView(child)) found.add(child);
    }
  }
  return found;
}

/** Copies all the way down, but for the objects that `keeps` picks. Cycles stay cycles. */
export function deepCopy(value: unknown, keeps?: (object: object) => boolean): unknown {
  const copies = new Map<object, object>();
  const copyOf = (child: unknown): unknown => {
    if (!isObject(child) || !isContainer(child) || keeps?.(child)) return child;
    if (!copies.has(child)) copies.set(child, shallowCopy(child));
    return copies.get(child);
  };
  const root = copyOf(value);
  for (const copy of copies.values()) {
    const children = childrenOf(copy);
    if (children.some(isObject)) setChildren(copy, children.map(copyOf));
  }
  return root;
}
