import { type Literal, not, TRUE } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import type { Propagator } from "../core/propagator.ts";

/** A larger model is seldom proved, and its first solution would be kept waiting. */
const MOST_PROPAGATORS = 50_000;
/** Past so many on one pair of views, differences are not compared. */
const MOST_COMPARED = 8;
/** No more of what one guard implies is read. */
const MOST_IMPLICATIONS = 64;

/** Wherever the guard is true, two views add up to no more than `most`. */
interface Difference {
  readonly propagator: Propagator;
  readonly guard: Literal;
  readonly most: number;
}

/**
 * Adds a clause against each two differences that contradict each other, as "x before y" and "y before
 * x" do, and gives those that a stronger one makes needless. A disjunction of two comparisons so comes
 * down to one order.
 */
export function compareDifferences(network: Network, implied: Network): Set<Propagator> {
  const keyOf = (one: number, other: number): number => one * network.lower.length + other;
  if (network.propagators.length > MOST_PROPAGATORS) return new Set();
  const byViews = new Map<number, Difference[]>();
  for (const propagator of network.propagators) {
    implied.tick();
    const view = propagator.cost === 1 ? propagator.watched()[0] : undefined;
    const difference = view === undefined ? undefined : propagator.difference(view);
    if (!difference) continue;
    const { other, most } = difference;
    const { guard } = propagator;
    const [first, second] = [Math.min(view!, other), Math.max(view!, other)];
    for (const opposite of byViews.get(keyOf(first ^ 1, second ^ 1)) ?? []) {
      if (most + opposite.most < 0 && guard.view !== (opposite.guard.view ^ 1))
        implied.clause([not(guard), not(opposite.guard)]);
    }
    const same = byViews.get(keyOf(first, second));
    if (!same) byViews.set(keyOf(first, second), [{ propagator, guard, most }]);
    else if (same.length < MOST_COMPARED) same.push({ propagator, guard, most });
  }
  const groups = [...byViews.values()].filter(({ length }) => length > 1);
  const idle = new Set<Propagator>();
  if (groups.length === 0) return idle;
  const implies = implications(groups.flat(), [network, implied]);
  for (const group of groups) {
    implied.tick();
    for (const one of group) {
      const covers = ({ propagator, guard, most }: Difference): boolean =>
        propagator !== one.propagator &&
        !idle.has(propagator) &&
        most <= one.most &&
        implies(one.guard, guard);
      if (group.some(covers)) idle.add(one.propagator);
    }
  }
  return idle;
}

/** Tells whether a clause of two literals leads from one of these guards to another. */
function implications(
  differences: readonly Difference[],
  networks: readonly Network[],
): (from: Literal, to: Literal) => boolean {
  const byView = new Map(differences.map(({ guard }) => [guard.view, [] as number[]]));
  for (const { clauses } of networks) {
    const { items, size } = clauses;
    for (let at = 0; at < size; at += 1 + 2 * items[at]) {
      if (items[at] !== 2) continue;
      byView.get(items[at + 1] ^ 1)?.push(1 - items[at + 2], items[at + 3], items[at + 4]);
      byView.get(items[at + 3] ^ 1)?.push(1 - items[at + 4], items[at + 1], items[at + 2]);
    }
  }
  return (from, to) => {
    if (to === TRUE || (from.view === to.view && from.bound >= to.bound)) return true;
    const triples = byView.get(from.view)!;
    for (let at = 0; at < Math.min(triples.length, 3 * MOST_IMPLICATIONS); at += 3) {
      if (triples[at] <= from.bound && triples[at + 1] === to.view && triples[at + 2] >= to.bound)
        return true;
    }
    return false;
  };
}
