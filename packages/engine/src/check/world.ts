import {
  allContentsOf,
  childrenOf,
  contentsOf,
  putBack,
  reachable,
  type Contents,
} from "../values/contents.ts";
import { copied } from "../values/copy.ts";
import { digest, Hasher } from "../values/digest.ts";
import { isOpaque } from "../values/opaque.ts";
import { type Changes, holdsOnly, NO_CHANGES, Snapshot } from "./snapshot.ts";

/** A moment of a search: the state, and what the moves so far have done to any object. */
export interface Position {
  /** Under `apply` it is one object for all positions, so it is read only after `enter`. */
  readonly state: unknown;
  readonly changes: Changes;
}

type Identify = (object: object) => number | undefined;

/** Tells one object that is held twice from two equal ones, and equal ones that have a `mark`. */
class AliasHasher extends Hasher {
  private readonly mark: Identify | undefined;
  private readonly isMutable: boolean;

  constructor(isMutable: boolean, { identify, mark }: { identify?: Identify; mark?: Identify }) {
    super({ identify });
    this.isMutable = isMutable;
    this.mark = mark;
  }

  protected override countsSharing(object: object): boolean {
    return this.isMutable && !Object.isFrozen(object);
  }

  protected override close(start: number, object?: object): void {
    const mark = object && this.mark?.(object);
    if (mark !== undefined) this.push(mark);
    super.close(start);
  }
}

/**
 * The objects of one problem and input, in which any position can be loaded in place. So callbacks
 * see what plain recursion would show them, and nothing rests on the engine's restoring.
 */
export class World {
  readonly data: unknown;
  readonly original: Snapshot;
  loaded = NO_CHANGES;
  /** Tells positions apart, and keys of fields, as the engine must. */
  readonly positions: Hasher;
  readonly keys: Hasher;
  private readonly firstContents = new WeakMap<object, Contents>();
  /** A number for each object that outlasts a search, and `undefined` for one that a callback made. */
  private readonly identities = new WeakMap<object, number | undefined>();
  private count = 0;
  /** The identities below this are of `data` and of the first state, and are fixed from the start. */
  private given = Infinity;

  constructor(data: unknown, isMutable: boolean) {
    this.data = data;
    this.original = new Snapshot({ data });
    for (const object of this.original.contents.keys()) this.identities.set(object, this.count++);
    this.positions = new AliasHasher(isMutable, { identify: (each) => this.identities.get(each) });
    this.keys = new AliasHasher(isMutable, { mark: this.identify });
  }

  /** A number for each object that the caller gave. */
  readonly identify: Identify = (object) => {
    const identity = this.identities.get(object);
    return identity !== undefined && identity < this.given ? identity : undefined;
  };

  readonly isLasting = (object: object): boolean => this.identities.get(object) !== undefined;

  /** Takes in what two calls gave, `initial`'s first. What both lead to was there before them. */
  meet(dropped: readonly unknown[], kept: readonly unknown[]): void {
    const isKnown = (object: object): boolean => this.identities.has(object);
    const found = reachable(kept, isKnown);
    const earlier = found.size > 0 ? reachable(dropped, isKnown) : found;
    for (const object of found.keys())
      this.identities.set(object, earlier.has(object) ? this.count++ : undefined);
    this.given = Math.min(this.given, this.count);
  }

  /** The loaded changes and those since a snapshot, with the values that the latter wrote. */
  changesSince(snapshot: Snapshot): [changes: Changes, written: unknown[]] {
    const changes = new Map(this.loaded);
    const written = snapshot.changed().flatMap((object) => {
      const first = this.firstContents.get(object) ?? snapshot.contents.get(object)!;
      const contents = allContentsOf(object);
      this.firstContents.set(object, first);
      if (holdsOnly(object, first)) changes.delete(object);
      else changes.set(object, contents);
      return childrenOf(contents);
    });
    return [changes, written];
  }

  /** Gives the state. Whatever has been changed since the last call must have been put back. */
  enter({ state, changes }: Position): unknown {
    const { loaded } = this;
    if (changes === loaded) return state;
    for (const object of loaded.keys())
      if (!changes.has(object)) putBack(object, this.firstContents.get(object)!);
    for (const [object, contents] of changes)
      if (loaded.get(object) !== contents) putBack(object, contents);
    this.loaded = changes;
    return state;
  }

  /** Before the engine or the caller gets the objects. */
  leave(): void {
    this.enter({ state: undefined, changes: NO_CHANGES });
  }

  /** What the lasting ones among these objects hold now, in a fixed order. */
  lasting(objects: Iterable<object>): unknown[] {
    return [...objects]
      .filter(this.isLasting)
      .map((object) => [this.identities.get(object)!, contentsOf(object).parts] as const)
      .sort(([one], [other]) => one - other);
  }

  /** Equal for two runs of the same moves, whichever objects each has made. */
  print(state: unknown, changes: Changes): number {
    return digest([state, this.lasting(changes.keys())], this);
  }

  /** The value as it is now, whatever is loaded later. It shares the lasting objects but for these. */
  keep<Value>(value: Value, changed: Iterable<object>): Value {
    const stale = new Set([...changed].filter(this.isLasting));
    return copied([value], (object) => {
      if (isOpaque(object)) return false;
      if (!this.isLasting(object)) return this.identities.has(object) || undefined;
      return stale.size > 0 && (stale.has(object) || undefined);
    })[0];
  }
}
