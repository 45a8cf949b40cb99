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
import { Copies } from "./copies.ts";
import type { State } from "./layout.ts";

/** How far below a field a move's objects are looked for. */
const MOVE_DEPTH = 4;
const VALUE_BYTES = 24;

let immer: Immer | undefined;

/** A private instance that freezes nothing, since a state may share objects with the input. */
function drafter(): Immer {
  if (!immer) enableMapSet();
  return (immer ??= new Immer({ autoFreeze: false }));
}

function checkContainer(field: string, value: object): void {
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

const NOTHING: readonly unknown[] = [];
/** After a state proved too large to copy, this many go straight to immer. */
const LARGE_STREAK = 16;

/**
 * Runs a mutating `apply` on fields that hold objects, and leaves those objects as they were: each
 * changed field gets a new value, so saving a field is saving a reference.
 */
export class Copier {
  /** An estimate of the most heap that one `apply` left behind. */
  bytesPerState = 0;
  private readonly checked = new WeakSet<object>();
  private readonly copies = new Copies();
  private readonly before: unknown[] = [];
  private large = 0;
  private readonly problem: AnyProblem;
  private readonly fields: readonly string[];

  constructor(problem: AnyProblem, fields: readonly string[]) {
    this.problem = problem;
    this.fields = fields;
  }

  apply(state: State, move: unknown, data: unknown): void | false {
    const { fields, copies, before } = this;
    copies.begin(isObject(move) ? [move, ...childrenOf(move).filter(isObject)] : NOTHING);
    copies.gaveUp = this.large-- > 0;
    for (let index = 0; index < fields.length; index++) {
      const value = (before[index] = state[fields[index]]);
      if (isObject(value)) state[fields[index]] = copies.open(value);
    }
    this.bytesPerState = Math.max(this.bytesPerState, copies.size * VALUE_BYTES);
    const result = copies.gaveUp
      ? this.applyToDrafts(state, move, data)
      : this.guarded(state, move, data);
    if (result === false) return false;
    for (let index = 0; index < fields.length; index++) {
      const value = state[fields[index]];
      if (isObject(value) && !(copies.gaveUp && copies.pinned.length === 0))
        state[fields[index]] = copies.settle(value);
    }
  }

  private applyToDrafts(state: State, move: unknown, data: unknown): void | false {
    const { fields, copies } = this;
    if (this.large < 0) this.large = LARGE_STREAK;
    const before = this.before.slice();
    before.forEach((value, index) => this.checkAll(fields[index], value));
    copies.begin(copies.offered);
    copies.gaveUp = true;
    const draft = drafter().createDraft(before);
    fields.forEach(
      (field, index) => (state[field] = this.around(before[index], draft[index], MOVE_DEPTH)),
    );
    const result = this.guarded(state, move, data);
    // Always a new array, so that immer looks through all of it for drafts.
    draft[fields.length] = fields.map((field) => state[field]);
    const after = drafter().finishDraft(draft)[fields.length] as unknown[];
    fields.forEach((field, index) => (state[field] = after[index]));
    return result;
  }

  /** The draft, unless the value holds an object of the move: that goes inside plain copies. */
  private around(value: unknown, draft: unknown, depth: number): unknown {
    const { copies } = this;
    if (copies.offered.length === 0 || !isObject(value) || !holds(value, copies.offered, depth))
      return draft;
    if (copies.isPinned(value)) return value;
    const copy = copies.copyOf(value);
    const drafts = childrenOf(draft as object);
    setChildren(
      copy,
      childrenOf(value).map((child, index) => this.around(child, drafts[index], depth - 1)),
    );
    return copy;
  }

  /** The move's objects are neither copies nor drafts, so a change to one would last. */
  private guarded(state: State, move: unknown, data: unknown): void | false {
    const { pinned } = this.copies;
    if (pinned.length === 0) return this.problem.apply(state, move, data);
    const objects = [...reachable(pinned)];
    const snapshots = objects.map(shallowCopy);
    const result = this.problem.apply(state, move, data);
    if (objects.every((object, index) => isShallowEqual(object, snapshots[index]))) return result;
    objects.forEach((object, index) => putBack(object, snapshots[index]));
    throw new ProblemError(
      "apply changed an object that came in its move, which cannot be restored; " +
        "offer the object's index, and change it through the state",
    );
  }

  /** immer does not draft a class instance or a typed array, so a change to one would stay. */
  checkAll(field: string, value: unknown): void {
    const pending = [value];
    while (pending.length > 0) {
      const next = pending.pop();
      if (!isObject(next) || this.checked.has(next)) continue;
      checkContainer(field, next);
      const length = pending.length;
      const children = childrenOf(next);
      this.bytesPerState = Math.max(this.bytesPerState, children.length * VALUE_BYTES);
      for (const child of children) if (isObject(child)) pending.push(child);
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
