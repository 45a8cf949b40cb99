import { childrenOf, isObject } from "./containers.ts";
import { exactKind, putBack, sees } from "./classify.ts";
import { markCycles, type Vertex } from "./cycles.ts";
import { RECORD, type Kind, type Parts } from "./kinds.ts";

/** It is audited once it has an `order`: once a state has reached it. */
interface Entry extends Vertex {
  object: object;
  id: number;
  /** What its holder calls it, such as "jobs[]". Objects with one name are taken to act alike. */
  name: string;
  kind: Kind | undefined;
  /** What it held as it was given. */
  parts: Parts | undefined;
}

/** So many values are noted at the start, in case `apply` changes an object as it takes it in. */
const MOST_NOTED = 1 << 16;
const LONGEST_NAME = 64;
/** After so many surprises, all that the state reaches is taken to change. */
const MOST_SURPRISES = 6;

/**
 * The objects that belong to the caller: those of `data`, and those that each call of `initial`
 * gives alike. A state holds them as they are, so they keep their identity, for as long as `apply`
 * leaves them alone. Those that it changes become `changing`.
 */
export class Outside {
  /** The objects that `apply` changes, and all that lead to them. */
  readonly changing = new Set<object>();
  /** Whether states hold the changing ones themselves, rather than copies of them. */
  areShared = false;
  /** Whether a state has reached a frozen object. */
  hasFrozen = false;
  /** The values in all that is audited. */
  size = 0;
  private readonly entries = new Map<object, Entry>();
  private readonly reached: Entry[] = [];
  private readonly changingNames = new Set<string>();
  private surprises = 0;

  /** Takes in the objects that these values reach. */
  add(roots: readonly unknown[], rootName: string): void {
    const { entries } = this;
    const added: Entry[] = [];
    const add = (value: unknown, name: string): void => {
      if (!isObject(value) || entries.has(value)) return;
      const entry = {
        object: value,
        id: entries.size,
        name,
        kind: undefined,
        parts: undefined,
        order: -1,
        isOnCycle: false,
      };
      entries.set(value, entry);
      added.push(entry);
    };
    const addField = (holder: Entry, key: string, value: unknown): void => {
      if (isObject(value)) add(value, /^\d/.test(key) ? holder.name : key);
    };
    for (const root of roots) add(root, rootName);
    let room = MOST_NOTED;
    for (const entry of added) {
      const { object } = entry;
      if (ArrayBuffer.isView(object)) continue;
      if (room > 0) note(object, entry);
      if (entry.kind === RECORD) {
        const parts = entry.parts!;
        for (let at = 0; at < parts.length; at += 2)
          addField(entry, parts[at] as string, parts[at + 1]);
        room -= parts.length / 2;
      } else if (Symbol.iterator in object) {
        const children = childrenOf(object);
        const name = entry.name.length < LONGEST_NAME ? `${entry.name}[]` : entry.name;
        for (const child of children) add(child, name);
        room -= children.length;
      } else {
        for (const key in object) {
          // A getter is not run: it may count its calls, or make a new object each time.
          addField(entry, key, Object.getOwnPropertyDescriptor(object, key)?.value);
          room--;
        }
      }
    }
  }

  has(object: object): boolean {
    return this.entries.has(object);
  }

  /** A number of its own, for one that does not change. */
  readonly identify = (object: object): number | undefined =>
    this.changing.has(object) ? undefined : this.entries.get(object)?.id;

  isConstant(object: object): boolean {
    return this.entries.has(object) && !this.isChanging(object);
  }

  /** For one that a state has reached: whether it leads back to itself. */
  isOnCycle(object: object): boolean {
    return this.entries.get(object)!.isOnCycle;
  }

  isChanging(object: object): boolean {
    return this.changing.size > 0 && this.changing.has(object);
  }

  /** Whether it is one of these. If so, it and all that it leads to are audited from now on. */
  reach(object: object): boolean {
    const entry = this.entries.get(object);
    if (entry?.order === -1) this.startAuditing(entry);
    return entry !== undefined;
  }

  /** Puts back each object that has changed, and gives those. Shared ones are their journal's care. */
  audit(isQuick: boolean): object[] {
    const changed: object[] = [];
    for (const { object, kind, parts } of this.reached) {
      if (!kind || (this.areShared && this.changing.has(object))) continue;
      const isPlainAsBefore = isQuick || sees(kind, object);
      if (isPlainAsBefore && kind.matches(object, parts!)) continue;
      changed.push(object);
      this.putBack(object);
    }
    return changed;
  }

  putBack(object: object): void {
    const { kind, parts } = this.entries.get(object)!;
    putBack(object, kind!, parts!);
  }

  frozen(): object[] {
    return this.reached
      .map(({ object }) => object)
      .filter((object) => !ArrayBuffer.isView(object) && Object.isFrozen(object));
  }

  /** These change, and so will others of their names. */
  markChanging(objects: readonly object[]): void {
    const { entries, changing, changingNames } = this;
    const isEndless = ++this.surprises > MOST_SURPRISES;
    for (const { name } of isEndless ? this.reached : objects.map((object) => entries.get(object)!))
      changingNames.add(name);
    const holders = new Map<unknown, object[]>();
    for (const [object, { name }] of entries) {
      if (changingNames.has(name)) changing.add(object);
      for (const child of childrenOf(object)) {
        if (!isObject(child)) continue;
        if (!holders.has(child)) holders.set(child, []);
        holders.get(child)!.push(object);
      }
    }
    for (const object of changing)
      for (const holder of holders.get(object) ?? []) changing.add(holder);
  }

  /** Runs a trial as if these changed too. */
  supposing<Result>(objects: readonly object[], trial: () => Result): Result {
    const { changing, changingNames, surprises } = this;
    const [before, names] = [[...changing], [...changingNames]];
    this.markChanging(objects);
    try {
      return trial();
    } finally {
      this.surprises = surprises;
      changing.clear();
      changingNames.clear();
      for (const object of before) changing.add(object);
      for (const name of names) changingNames.add(name);
    }
  }

  private startAuditing(first: Entry): void {
    markCycles(first, (entry, inner) => {
      const { object } = entry;
      this.reached.push(entry);
      if (!entry.parts) note(object, entry);
      this.hasFrozen ||= !ArrayBuffer.isView(object) && Object.isFrozen(object);
      this.size += 8 + entry.parts!.length;
      for (const part of entry.parts!) {
        const next = isObject(part) ? this.entries.get(part) : undefined;
        if (next) inner.push(next);
      }
    });
  }
}

function note(object: object, entry: Entry): void {
  entry.kind = exactKind(object);
  entry.parts = entry.kind?.read(object) ?? [];
}
