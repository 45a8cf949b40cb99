import { enableMapSet, Immer } from "immer";
import { ProblemError } from "../contract/errors.ts";
import type { AnyProblem } from "../contract/problem.ts";
import {
  childrenOf,
  isContainer,
  isObject,
  isShallowEqual,
  reachable,
  setChildren,
  shallowCopy,
} from "./containers.ts";
import type { State } from "./layout.ts";

/** How far below a field a move's objects are looked for. */
const MOVE_DEPTH = 4;

let immer: Immer | undefined;

/** A private instance that freezes nothing, since a state may share objects with the input. */
function drafter(): Immer {
  if (!immer) enableMapSet();
  return (immer ??= new Immer({ autoFreeze: false }));
}

export function checkContainer(field: string, value: object): void {
  if (isContainer(value)) return;
  const name = value.constructor?.name ?? "unknown";
  const what = ArrayBuffer.isView(value)
    ? `a ${name}, but a typed array must be a field of its own from the start`
    : `an instance of ${name}, which cannot be restored; use plain objects, arrays, Map and Set`;
  throw new ProblemError(`the state's field "${field}" holds ${what}`);
}

function holds(value: unknown, objects: readonly unknown[], depth: number): boolean {
  if (!isObject(value)) return false;
  if (objects.includes(value)) return true;
  return depth > 0 && childrenOf(value).some((child) => holds(child, objects, depth - 1));
}

/**
 * Runs a mutating `apply` on fields that hold objects, and leaves those objects as they were: each
 * changed field gets a new value, so saving a field is saving a reference.
 */
export class Copier {
  /** An estimate of the most heap that one `apply` left behind. */
  bytesPerState = 0;
  private readonly checked = new WeakSet<object>();
  /** Within one `apply`: each plain copy that was handed out, and its original. */
  private readonly originals = new Map<object, object>();
  private readonly problem: AnyProblem;
  private readonly fields: readonly string[];

  constructor(problem: AnyProblem, fields: readonly string[]) {
    this.problem = problem;
    this.fields = fields;
  }

  apply(state: State, move: unknown, data: unknown): void | false {
    const { fields } = this;
    const before: unknown[] = [];
    let nested = false;
    let size = 0;
    for (let index = 0; index < fields.length; index++) {
      const value = (before[index] = state[fields[index]]);
      if (!isObject(value)) continue;
      checkContainer(fields[index], value);
      const children = childrenOf(value);
      size += 16 + children.length;
      if (children.some(isObject) || value === move) nested = true;
    }
    this.bytesPerState = Math.max(this.bytesPerState, size * 32);
    return nested
      ? this.applyToDrafts(state, before, move, data)
      : this.applyToCopies(state, before, move, data);
  }

  /** Flat containers need no proxy: a plain copy is many times cheaper. */
  private applyToCopies(
    state: State,
    before: unknown[],
    move: unknown,
    data: unknown,
  ): void | false {
    const { fields } = this;
    const copies: unknown[] = [];
    for (let index = 0; index < fields.length; index++) {
      const value = before[index];
      if (isObject(value)) state[fields[index]] = copies[index] = shallowCopy(value);
    }
    const result = this.problem.apply(state, move, data);
    // An object that `apply` left alone keeps its identity, wherever it was put.
    for (let index = 0; index < fields.length; index++) {
      const value = state[fields[index]];
      const source = isObject(value) ? copies.indexOf(value) : -1;
      if (source >= 0 && isShallowEqual(value as object, before[source] as object)) {
        state[fields[index]] = before[source];
      }
    }
    return result;
  }

  private applyToDrafts(
    state: State,
    before: unknown[],
    move: unknown,
    data: unknown,
  ): void | false {
    const { fields, originals } = this;
    before.forEach((value, index) => this.checkAll(fields[index], value));
    const offered = isObject(move) ? [move, ...childrenOf(move).filter(isObject)] : [];
    const pinned: object[] = [];
    const draft = drafter().createDraft(before);
    originals.clear();
    fields.forEach((field, index) => {
      state[field] = this.open(before[index], draft[index], offered, pinned, MOVE_DEPTH);
    });
    const guarded = pinned.length > 0 ? [...reachable(pinned)] : [];
    const snapshots = guarded.map(shallowCopy);

    const result = this.problem.apply(state, move, data);

    if (guarded.some((object, index) => !isShallowEqual(object, snapshots[index]))) {
      guarded.forEach((object, index) => putBack(object, snapshots[index]));
      throw new ProblemError(
        "apply changed an object that came in its move, which cannot be restored; " +
          "offer the object's index, and change it through the state",
      );
    }
    // Always a new array, so that immer looks through all of it for drafts.
    draft[fields.length] = fields.map((field) => state[field]);
    const after = drafter().finishDraft(draft)[fields.length] as unknown[];
    fields.forEach((field, index) => (state[field] = this.settle(after[index])));
    return result;
  }

  /**
   * A draft is never `===` its original, which would break `indexOf(move)`. So the move's objects
   * stay as they are, inside plain copies of the containers around them.
   */
  private open(
    value: unknown,
    draft: unknown,
    offered: readonly unknown[],
    pinned: object[],
    depth: number,
  ): unknown {
    if (offered.length === 0 || !isObject(value) || !holds(value, offered, depth)) return draft;
    if (offered.includes(value)) {
      pinned.push(value);
      return value;
    }
    const copy = shallowCopy(value);
    const drafts = childrenOf(draft as object);
    const opened = childrenOf(value).map((child, index) =>
      this.open(child, drafts[index], offered, pinned, depth - 1),
    );
    setChildren(copy, opened);
    this.originals.set(copy, value);
    return copy;
  }

  /** Swaps each plain copy that did not change for its original. */
  private settle(value: unknown): unknown {
    const original = isObject(value) ? this.originals.get(value) : undefined;
    if (!original) return value;
    const copy = value as object;
    this.originals.delete(copy);
    setChildren(
      copy,
      childrenOf(copy).map((child) => this.settle(child)),
    );
    return isShallowEqual(copy, original) ? original : copy;
  }

  /** immer does not draft a class instance or a typed array, so a change to one would stay. */
  checkAll(field: string, value: unknown): void {
    const pending = [value];
    while (pending.length > 0) {
      const next = pending.pop();
      if (!isObject(next) || this.checked.has(next)) continue;
      checkContainer(field, next);
      const length = pending.length;
      for (const child of childrenOf(next)) if (isObject(child)) pending.push(child);
      if (pending.length > length) this.checked.add(next);
    }
  }
}

function putBack(container: object, snapshot: object): void {
  if (container instanceof Map) {
    container.clear();
    for (const [key, value] of snapshot as Map<unknown, unknown>) container.set(key, value);
  } else if (container instanceof Set) {
    setChildren(container, childrenOf(snapshot));
  } else if (!isShallowEqual(container, snapshot)) {
    for (const key of Object.keys(container)) Reflect.deleteProperty(container, key);
    if (Array.isArray(container)) container.length = 0;
    Object.assign(container, snapshot);
  }
}
