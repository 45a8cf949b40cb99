import { isContainer, isObject } from "../state/containers.ts";
import { show } from "../support/show.ts";

type Parts = unknown[] | Uint32Array;

export function isTyped(value: unknown): value is Uint32Array {
  return ArrayBuffer.isView(value) && "length" in value;
}

export function isList(value: unknown): value is Parts {
  return Array.isArray(value) || isTyped(value);
}

/** What an object holds directly: its items, or its keys and values in turn. */
export function partsOf(object: object): Parts {
  if (isTyped(object)) return Object.getPrototypeOf(Uint8Array.prototype).slice.call(object);
  if (Array.isArray(object) || object instanceof Set) return [...object];
  const parts: unknown[] = [];
  for (const [key, value] of object instanceof Map ? object : Object.entries(object)) {
    parts.push(key, value);
  }
  return parts;
}

function refill(object: object, parts: Parts): void {
  if (isTyped(object)) return object.set(parts as Uint32Array);
  if (Array.isArray(object)) object.length = 0;
  else if (object instanceof Map || object instanceof Set) object.clear();
  else for (const key of Object.keys(object)) Reflect.deleteProperty(object, key);
  for (let at = 0; at < parts.length; at++) {
    if (Array.isArray(object)) object.push(parts[at]);
    else if (object instanceof Set) object.add(parts[at]);
    else if (object instanceof Map) object.set(parts[at], parts[++at]);
    else Reflect.set(object, parts[at] as string, parts[++at]);
  }
}

function blankLike(object: object): object {
  if (isTyped(object)) return partsOf(object);
  if (Array.isArray(object)) return [];
  if (object instanceof Set) return new Set();
  return object instanceof Map ? new Map() : Object.create(Object.getPrototypeOf(object));
}

/** The first place at which an object no longer has these parts, or -1. */
function firstChange(object: object, before: Parts): number {
  const now = isList(object) ? object : partsOf(object);
  const shared = Math.min(now.length, before.length);
  for (let at = 0; at < shared; at++) if (!Object.is(now[at], before[at])) return at;
  return now.length === before.length ? -1 : shared;
}

function stepName(object: object, parts: Parts, at: number): string {
  if (isList(object) || object instanceof Set) return `[${at}]`;
  const key = parts[at - (at % 2)];
  return object instanceof Map ? `.get(${show(key)})` : `.${String(key)}`;
}

/**
 * Every object that can be reached from a value, with what it held. It lets callbacks run on plain
 * objects, in place and with their identities, and shares no code with the engine's own restoring.
 */
export class Snapshot {
  readonly parts = new Map<object, Parts>();
  /** The number of parts. */
  size = 0;
  private readonly holders = new Map<object, object[]>();
  private readonly root: unknown;

  constructor(root: unknown) {
    this.root = root;
    if (isObject(root)) this.holders.set(root, []);
    for (const object of this.holders.keys()) {
      const parts = partsOf(object);
      this.parts.set(object, parts);
      this.size += parts.length + 1;
      if (isTyped(parts)) continue;
      for (const part of parts) {
        if (!isObject(part)) continue;
        if (!this.holders.has(part)) this.holders.set(part, []);
        this.holders.get(part)?.push(object);
      }
    }
  }

  changed(): object[] {
    const changed: object[] = [];
    for (const [object, parts] of this.parts)
      if (firstChange(object, parts) >= 0) changed.push(object);
    return changed;
  }

  /** Such as "state.loads[2] from 3 to 5", if anything has changed. */
  describeChange(name: string): string | undefined {
    const object = this.changed().at(0);
    if (object === undefined) return undefined;
    const [before, now] = [this.parts.get(object) as Parts, partsOf(object)];
    const at = firstChange(object, before);
    const place = name + this.pathTo(object);
    const isValue = isList(object) || (!(object instanceof Set) && at % 2 === 1);
    if (!isValue || before.length !== now.length) return `${place} to ${show(object)}`;
    return `${place}${stepName(object, before, at)} from ${show(before[at])} to ${show(now[at])}`;
  }

  /** The way from the root to one of its objects, such as ".rows[2]". */
  pathTo(object: object): string {
    let path = "";
    for (let inner = object; inner !== this.root;) {
      const [holder] = this.holders.get(inner) as object[];
      const parts = this.parts.get(holder) as unknown[];
      path = stepName(holder, parts, parts.indexOf(inner)) + path;
      inner = holder;
    }
    return path;
  }

  restore(): void {
    for (const object of this.changed()) refill(object, this.parts.get(object) as Parts);
  }

  /** A copy of the root in which these objects, and all that hold them, are new. The rest is shared. */
  copy(objects: Iterable<object>): unknown {
    const copies = new Map<unknown, object>();
    const wanted = new Set([this.root as object, ...objects]);
    for (const object of wanted) {
      if (!this.parts.has(object) || !(isTyped(object) || isContainer(object))) continue;
      copies.set(object, blankLike(object));
      for (const holder of this.holders.get(object) as object[]) wanted.add(holder);
    }
    for (const [object, copy] of copies) {
      const parts = this.parts.get(object as object) as Parts;
      refill(copy, isTyped(parts) ? parts : parts.map((part) => copies.get(part) ?? part));
    }
    return copies.get(this.root) ?? this.root;
  }
}
