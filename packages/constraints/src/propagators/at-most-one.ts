import { type Literal, not } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { Propagator } from "../core/propagator.ts";
import { weighed } from "../core/rows.ts";
import { IMPLIED, type Store } from "../core/store.ts";

const MOST_PAIRWISE = 6;

/** No two of the literals are true. */
export function postAtMostOne(network: Network, all: readonly Literal[], guard: Literal): void {
  const literals = all.filter((literal) => !network.isFalse(literal));
  if (literals.length > 2)
    network.relaxations.push((rows) => rows.atMost(weighed(literals), 1, guard));
  if (literals.length > MOST_PAIRWISE) return network.add(new AtMostOne(literals), guard);
  literals.forEach((literal, index) => {
    for (const other of literals.slice(0, index)) {
      network.clause([not(guard), not(literal), not(other)]);
    }
  });
}

class AtMostOne extends Propagator {
  private readonly views: number[];
  private readonly bounds: number[];

  constructor(literals: readonly Literal[]) {
    super();
    this.views = literals.map(({ view }) => view);
    this.bounds = literals.map(({ bound }) => bound | 0);
    // It wakes only when it has work to do, so it goes with the cheapest.
    this.cost = 8;
  }

  watched(): number[] {
    return this.views;
  }

  propagate(store: Store): boolean {
    const { views, bounds } = this;
    const { lower } = store;
    let chosen = 0;
    while (chosen < views.length && lower[views[chosen]] < bounds[chosen]) chosen++;
    if (chosen === views.length) return true;
    const isGuarded = this.guard.view > 0;
    const cause = isGuarded ? this.id : IMPLIED - views[chosen];
    const detail = isGuarded ? chosen : bounds[chosen];
    for (let other = 0; other < views.length; other++) {
      if (other === chosen) continue;
      if (!store.raise(views[other] ^ 1, 1 - bounds[other], cause, detail)) return false;
    }
    return true;
  }

  override explain(store: Store, chosen: number): void {
    store.becauseTrue(this.guard);
    store.because(this.views[chosen], this.bounds[chosen]);
  }
}
