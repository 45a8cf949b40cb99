import { type Literal, not, type Operand, atLeast, atMost, TRUE } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { Propagator } from "../core/propagator.ts";
import { type Rows, weighed } from "../core/rows.ts";
import type { Store } from "../core/store.ts";

const FORWARD = 0;
const BACKWARD = 1;
const REFUTED = 2;

/** `before ≤ after`. */
export function postPrecedence(
  network: Network,
  before: Operand,
  after: Operand,
  guard: Literal = TRUE,
): void {
  if (network.max(before) <= network.min(after)) return;
  if (network.min(before) > network.max(after)) network.clause([not(guard)]);
  else if (network.isFixed(before))
    network.clause([not(guard), atLeast(after, network.min(before))]);
  else if (network.isFixed(after)) network.clause([not(guard), atMost(before, network.min(after))]);
  else if (before.view === after.view) {
    if (before.offset > after.offset) network.clause([not(guard)]);
  } else if (network.max(before) - network.min(after) === 1) {
    // Only one pair of values is ruled out.
    const least = network.min(after);
    network.clause([not(guard), atMost(before, least), atLeast(after, least + 1)]);
  } else network.add(new Precedence(before.view, before.offset - after.offset, after.view), guard);
}

/** `from + gap ≤ to`: the commonest linear rule, and all there is to most schedules. */
class Precedence extends Propagator {
  override mindsGuard = true;
  private readonly from: number;
  private readonly gap: number;
  private readonly to: number;

  constructor(from: number, gap: number, to: number) {
    super();
    this.from = from;
    this.gap = gap;
    this.to = to;
  }

  watched(): number[] {
    return [this.from, this.to ^ 1];
  }

  override difference(view: number): { other: number; most: number } {
    return { other: view === this.from ? this.to ^ 1 : this.from, most: -this.gap };
  }

  propagate(store: Store): boolean {
    const { from, gap, to, guard, id } = this;
    const { lower } = store;
    if (lower[guard.view] >= guard.bound) {
      return (
        store.raise(to, lower[from] + gap, id, FORWARD) &&
        store.raise(from ^ 1, lower[to ^ 1] + gap, id, BACKWARD)
      );
    }
    if (lower[from] + gap + lower[to ^ 1] <= 0) return true;
    return store.raise(guard.view ^ 1, 1 - guard.bound, id, REFUTED);
  }

  override relax(rows: Rows): void {
    rows.atMost(weighed([this.from, this.to ^ 1]), -this.gap, this.guard);
  }

  override explain(store: Store, detail: number, bound: number, time: number): void {
    const { from, gap, to } = this;
    if (detail === REFUTED) {
      const earliest = store.lowerAt(from, time);
      const latest = -store.lowerAt(to ^ 1, time);
      const spare = Math.floor((earliest + gap - latest - 1) / 2);
      store.because(from, earliest - spare);
      store.because(to ^ 1, 1 - (earliest - spare + gap));
    } else {
      store.becauseTrue(this.guard);
      store.because(detail === FORWARD ? from : to ^ 1, bound - gap);
    }
  }

  override explainShift(store: Store, detail: number): number {
    if (detail === REFUTED) return -1;
    store.becauseTrue(this.guard);
    return detail === FORWARD ? this.from : this.to ^ 1;
  }
}
