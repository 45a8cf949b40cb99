import type { AnyProblem } from "../contract/problem.ts";
import {
  contentsOf,
  hasGainedHidden,
  holds,
  reachable,
  sizeOf,
  type Contents,
} from "../values/contents.ts";
import { findConstants, isConstant, isImmutable } from "./frozen.ts";
import type { Layout, State } from "./layout.ts";
import type { Stopwatch } from "./stopwatch.ts";

/** A problem with one input, as its states see it. */
export interface Source {
  readonly problem: AnyProblem;
  readonly data: unknown;
  /** No search changes it, but for what it has in common with every first state. */
  readonly initial: State;
  /** A second first state, until a search takes it. */
  spare: State | undefined;
  readonly layout: Layout;
  /** For a search that merges states although the problem has no key, and so may overlook nothing. */
  hasExactKeys: boolean;
  /** Whether the problem has a `next`, so that each state is a box round its own. */
  readonly isBoxed: boolean;
  /** Whether the caller gets many solutions, or control at each move. */
  pausesOften: boolean;
  /** Those of one first state. In keys they stand for their likes, which `initial` makes anew for each. */
  functions: readonly unknown[] | undefined;
  /** Set while the first nodes are being checked, and during a probe. */
  readonly checks: object | undefined;
  isProbing: boolean;
  given: Given | undefined;
  /** The one state whose changes are in force. With none, the caller's objects are as they were. */
  active: { enter(): void; suspend(): void } | undefined;
  stopwatch: Stopwatch | undefined;
}

/** Puts the caller's objects back, until a state is next entered. */
export function release(source: Source): void {
  const { active } = source;
  source.active = undefined;
  active?.suspend();
}

/** Whether to look by reflection: in a problem's first nodes, and for good if that finds anything. */
export function isCareful({ checks, isProbing, layout }: Source): boolean {
  return checks !== undefined || isProbing || layout.gainsHidden;
}

export function differs(
  source: Source,
  object: object,
  contents: Contents,
  isThorough = isCareful(source),
): boolean {
  return !holds(object, contents) || (isThorough && hasGainedHidden(object, contents));
}

/** It must first be asked for before any of them can have changed. */
export function givenOf(source: Source): Given {
  return (source.given ??= new Given(source.data, source.initial));
}

/** The objects that are known to be the caller's, as it gave them: those of `data` and of `initial`. */
export class Given {
  readonly originals: Map<object, Contents>;
  /** Others that `moves` has been seen to offer twice, such as a module's constants. */
  readonly lasting = new WeakSet<object>();
  readonly ofData: readonly object[];
  /** How many values those of `data` hold. */
  readonly size: number;
  /** Whether any of them is not frozen. */
  readonly canChange: boolean;
  /** The constants among them, of which only a key needs the insides. */
  private readonly constants: object[] = [];
  private inside: Map<object, Contents> | undefined;

  constructor(data: unknown, initial: State) {
    const passes = (object: object): boolean =>
      isConstant(object) && this.constants.push(object) > 0;
    const originals = (this.originals = reachable([data], passes));
    this.ofData = [...originals.keys()];
    this.size = sizeOf(originals);
    this.canChange = this.ofData.some((object) => !isImmutable(object, originals.get(object)!));
    const more = reachable([initial], (object) => originals.has(object) || passes(object));
    for (const [object, contents] of more) originals.set(object, contents);
    findConstants(originals);
  }

  has(object: object): boolean {
    if (this.originals.has(object)) return true;
    return (
      this.constants.length > 0 &&
      isConstant(object) &&
      (this.inside ??= reachable(this.constants)).has(object)
    );
  }

  originalOf(object: object): Contents {
    return this.originals.get(object) ?? contentsOf(object);
  }
}
