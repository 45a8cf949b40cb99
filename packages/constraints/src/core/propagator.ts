import { type Bounds, type Literal, TRUE } from "./literal.ts";
import type { Rows } from "./rows.ts";
import type { Store } from "./store.ts";

/**
 * Narrows bounds so as to enforce one rule, and says why. What it keeps between calls it checks
 * against the bounds, so one serves any number of stores. Once its inputs are fixed, it fails unless its rule holds.
 */
export abstract class Propagator {
  /** Its place in the network. */
  id = -1;
  /** The rule is enforced only where this is true. */
  guard: Literal = TRUE;
  /** About how many steps a run takes. */
  cost = 1;
  /** Others enforce its rule too, so it may be skipped while it finds nothing. */
  isRedundant = false;
  /** It runs while its guard is open, so as to make it false, and puts it in its own reasons. */
  mindsGuard = false;
  private bothSides: number[] | undefined;

  /** The views whose lower bounds it reads. */
  abstract watched(): readonly number[];

  /** Those, and their opposites too where it must hear that all are fixed, so as to judge its guard. */
  wakers(): readonly number[] {
    if (this.mindsGuard || this.guard === TRUE) return this.watched();
    return (this.bothSides ??= this.watched().flatMap((view) => [view, view ^ 1]));
  }

  /** Where its whole rule is `view + other ≤ most`. The agenda can then tell whether to wake it. */
  difference(_view: number): { other: number; most: number } | undefined {
    return undefined;
  }

  /** False on a conflict. */
  abstract propagate(store: Store): boolean;

  /** Clauses that say all that it does within these bounds, if a few can. */
  asClauses(_bounds: Bounds): Literal[][] | undefined {
    return undefined;
  }

  /** Writes linear facts that follow from its rule. */
  relax(_rows: Rows): void {}

  /**
   * Gives, by `store.because`, literals that held before the event `time` and imply that the view
   * which it raised with this `detail` is at least `bound`. Needed by those that call `store.raise`.
   */
  explain(_store: Store, _detail: number, _bound: number, _time: number): void {
    throw new Error("this propagator explains as it infers");
  }

  /**
   * If that event set its view to another view plus a constant: gives the literals on which the
   * constant depends, and returns the other view. Otherwise -1.
   */
  explainShift(_store: Store, _detail: number, _time: number): number {
    return -1;
  }
}
