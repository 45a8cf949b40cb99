import { ProblemError } from "../contract/errors.ts";
import {
  allContentsOf,
  hasGainedHidden,
  holds,
  putBack,
  type Contents,
} from "../values/contents.ts";

/** An object that the caller may hold too, and what it held when it was borrowed. */
export interface Loan {
  readonly object: object;
  readonly original: Contents;
}

interface Swap {
  object: object;
  ours: Contents;
  theirs: Contents;
}

/** Swaps the contents of borrowed objects, so that the caller and a paused search each find their own. */
export class Loans {
  /** How often an object was written in a way that may upset an iterator over it. */
  rewrites = 0;
  private swaps: Swap[] = [];
  /** While the search has them: what the caller is to find in those that differ. */
  readonly altered = new Map<object, Contents>();

  /** True if it `isThorough`, and has found a hidden property that an object gained. */
  giveBack(loans: readonly Loan[], isThorough: boolean): boolean {
    const { altered, swaps } = this;
    let isHiding = false;
    for (const { object, original } of loans) {
      const theirs = (altered.size > 0 && altered.get(object)) || original;
      const hides = isThorough && hasGainedHidden(object, theirs);
      isHiding ||= hides;
      swaps.push({
        object,
        ours: hides || !holds(object, theirs) ? allContentsOf(object) : theirs,
        theirs,
      });
    }
    // All is read before any is written, since two typed arrays may share their bytes.
    for (const { object, ours, theirs } of swaps) if (ours !== theirs) altered.set(object, theirs);
    this.writeAltered();
    return isHiding;
  }

  takeBack(): void {
    const { altered, swaps } = this;
    if (swaps.length === 0) return;
    this.swaps = [];
    const changed = swaps.filter(({ object, ours, theirs }) => {
      const isAltered = !holds(object, theirs);
      if (isAltered || ours !== theirs)
        altered.set(object, isAltered ? allContentsOf(object) : theirs);
      return isAltered || ours !== theirs;
    });
    for (const { object, ours } of changed) this.write(object, ours);
  }

  private writeAltered(): void {
    const all = [...this.altered];
    this.altered.clear();
    let failure: unknown;
    for (const [object, theirs] of all) {
      try {
        this.write(object, theirs);
      } catch (thrown) {
        failure ??= thrown;
      }
    }
    if (failure) throw failure;
  }

  private write(object: object, contents: Contents): void {
    try {
      if (putBack(object, contents)) this.rewrites++;
    } catch (cause) {
      throw new ProblemError(
        "an object that the search changes was frozen or sealed in place, so it cannot be " +
          "restored; freeze a copy instead",
        { cause },
      );
    }
  }
}
