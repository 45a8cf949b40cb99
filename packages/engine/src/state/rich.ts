import { enableMapSet, Immer } from "immer";
import { ProblemError } from "../contract/errors.ts";
import type { AnyProblem } from "../contract/problem.ts";
import {
  childrenOf,
  isObject,
  isShallowEqual,
  reachable,
  setChildren,
  shallowCopy,
} from "./containers.ts";
import { Copies } from "./copies.ts";
import type { State } from "./layout.ts";
import type { Loans } from "./loans.ts";
import { VALUE_BYTES } from "./size.ts";
import { survey, Trees } from "./survey.ts";

/** How far below a field pinned objects are looked for. */
const MOVE_DEPTH = 4;

let immer: Immer | undefined;

/** A private instance that freezes nothing, since a state may share objects with the input. */
function drafter(): Immer {
  if (!immer) enableMapSet();
  return (immer ??= new Immer({ autoFreeze: false }));
}

function holds(value: unknown, objects: ReadonlySet<unknown>, depth: number): boolean {
  if (!isObject(value)) return false;
  if (objects.has(value)) return true;
  return depth > 0 && childrenOf(value).some((child) => holds(child, objects, depth - 1));
}

const NOTHING: ReadonlySet<unknown> = /* @__PURE__ */ new Set();
const RECALLED = /* @__PURE__ */ Symbol("apply changed an object that was lent");
/** After a state proved too large to copy, this many go straight to immer. */
const LARGE_STREAK = 16;

/**
 * Runs a mutating `apply` on fields that hold objects, and leaves those objects as they were: each
 * changed field gets a new value, so saving a field is saving a reference.
 */
export class Copier {
  /** An estimate of the most heap that one `apply` left behind. */
  bytesPerState = 0;
  private readonly copies = new Copies();
  private readonly before: unknown[] = [];
  private large = 0;
  /** Once a state has held one object in two places, each is searched for such objects. */
  private shares = false;
  private readonly trees: Trees;
  private readonly problem: AnyProblem;
  private readonly fields: readonly string[];

  private readonly loans: Loans;
  private lent: object[] = [];
  /** The state's typed arrays, for an `apply` that must be taken back. */
  private readonly block: Int32Array;

  constructor(problem: AnyProblem, fields: readonly string[], block: Int32Array, loans: Loans) {
    this.block = block;
    this.loans = loans;
    this.problem = problem;
    this.fields = fields;
    this.trees = new Trees(fields);
  }

  apply(state: State, move: unknown, data: unknown): void | false {
    const { fields, before } = this;
    for (let index = 0; index < fields.length; index++) before[index] = state[fields[index]];
    this.lent = this.loans.heldBy(before);
    if (this.lent.length === 0) return this.attempt(state, move, data);
    const block = this.block.slice();
    try {
      return this.attempt(state, move, data);
    } catch (thrown) {
      if (thrown !== RECALLED) throw thrown;
      fields.forEach((field, index) => (state[field] = before[index]));
      this.block.set(block);
      return this.apply(state, move, data);
    }
  }

  private attempt(state: State, move: unknown, data: unknown): void | false {
    const { fields, copies, before } = this;
    this.open(state, move);
    if (!this.shares && (copies.metTwice || (copies.gaveUp && !this.trees.isTree(before)))) {
      this.shares = true;
      this.large = 0;
      this.open(state, move);
    }
    const result = copies.gaveUp
      ? this.applyToDrafts(state, move, data)
      : this.guarded(state, move, data);
    if (result === false) return false;
    for (let index = 0; index < fields.length; index++) {
      const value = state[fields[index]];
      if (isObject(value) && !(copies.gaveUp && copies.pinned.length === 0))
        state[fields[index]] = copies.settle(value);
    }
    if (copies.gaveUp) this.inspect(fields.map((field) => state[field]));
  }

  /** An object in two places is pinned like the move's: two copies of it would drift apart. */
  private open(state: State, move: unknown): void {
    const { fields, copies, before } = this;
    let pins = isObject(move) ? new Set([move, ...childrenOf(move).filter(isObject)]) : undefined;
    if (this.shares) pins = new Set([...(pins ?? []), ...survey(fields, before).shared]);
    if (this.lent.length > 0) pins = new Set([...(pins ?? []), ...this.lent]);
    copies.begin(pins ?? NOTHING);
    copies.gaveUp = this.large-- > 0;
    for (let index = 0; index < fields.length; index++) {
      const value = before[index];
      if (isObject(value)) state[fields[index]] = copies.open(value);
    }
    this.bytesPerState = Math.max(this.bytesPerState, copies.size * VALUE_BYTES);
  }

  private inspect(after: readonly unknown[]): void {
    if (this.shares) return;
    this.shares = !this.trees.staysTree(this.before, after);
    this.bytesPerState = Math.max(this.bytesPerState, this.trees.size * VALUE_BYTES);
  }

  private applyToDrafts(state: State, move: unknown, data: unknown): void | false {
    const { fields, copies } = this;
    if (this.large < 0) this.large = LARGE_STREAK;
    const before = this.before.slice();
    copies.begin(copies.offered);
    copies.gaveUp = true;
    const draft = drafter().createDraft(before);
    fields.forEach(
      (field, index) => (state[field] = this.around(before[index], draft[index], MOVE_DEPTH)),
    );
    const result = this.guarded(state, move, data);
    // Always a new array, so that immer looks through all of it for drafts. It does so by recursion,
    // so it is spared what has none and may be long.
    const open = fields.filter((field) => !copies.offered.has(state[field]));
    draft[fields.length] = open.map((field) => state[field]);
    const after = drafter().finishDraft(draft)[fields.length] as unknown[];
    open.forEach((field, index) => (state[field] = after[index]));
    return result;
  }

  /** The draft, unless the value holds a pinned object: that goes inside plain copies. */
  private around(value: unknown, draft: unknown, depth: number): unknown {
    const { copies } = this;
    if (copies.offered.size === 0 || !isObject(value) || !holds(value, copies.offered, depth))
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

  /** Pinned objects are neither copies nor drafts, so a change to one would last. */
  private guarded(state: State, move: unknown, data: unknown): void | false {
    const { pinned } = this.copies;
    if (pinned.length === 0) return this.problem.apply(state, move, data);
    const objects = [...reachable(pinned)];
    const snapshots = objects.map(shallowCopy);
    let changed: object | undefined;
    try {
      const result = this.problem.apply(state, move, data);
      changed = objects.find((object, index) => !isShallowEqual(object, snapshots[index]));
      if (!changed) return result;
    } catch (thrown) {
      objects.forEach((object, index) => putBack(object, snapshots[index]));
      throw thrown;
    }
    objects.forEach((object, index) => putBack(object, snapshots[index]));
    if (this.loans.recall(this.lent, changed)) throw RECALLED;
    if (reachable(move).has(changed)) {
      throw new ProblemError(
        "apply changed an object that came in its move, which cannot be restored; " +
          "offer the object's index, and change it through the state",
      );
    }
    const holders = this.fields.filter((_, index) => reachable(this.before[index]).has(changed));
    throw new ProblemError(
      `apply changed an object that is in the state twice (in "${holders.join('" and "')}"), ` +
        "which cannot be restored; keep its index in one place, or make two objects",
    );
  }
}

function putBack(container: object, snapshot: object): void {
  if (isShallowEqual(container, snapshot)) return;
  if (container instanceof Map) {
    container.clear();
    for (const [key, value] of snapshot as Map<unknown, unknown>) container.set(key, value);
  } else if (container instanceof Set) {
    setChildren(container, childrenOf(snapshot));
  } else {
    for (const key of Object.keys(container)) Reflect.deleteProperty(container, key);
    if (Array.isArray(container)) container.length = 0;
    Object.assign(container, snapshot);
  }
}
