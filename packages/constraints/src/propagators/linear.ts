import { type Literal, not } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { Propagator } from "../core/propagator.ts";
import { type Rows, type Summand, summand, weighed } from "../core/rows.ts";
import type { Store } from "../core/store.ts";
import { postAtMostOne } from "./at-most-one.ts";
import { postPrecedence } from "./precedence.ts";

/** One term of a sum. Its weight is positive: the view carries the sign. */
export interface Weighted {
  readonly view: number;
  readonly weight: number;
}

export function opposite(terms: readonly Weighted[]): Weighted[] {
  return terms.map(({ view, weight }) => ({ view: view ^ 1, weight }));
}

export function summands(terms: readonly Weighted[]): Summand[] {
  return terms.map(({ view, weight }) => summand(view, weight));
}

export function commonFactor(terms: readonly Weighted[]): number {
  let factor = 0;
  for (let { weight } of terms) while (weight > 0) [factor, weight] = [weight, factor % weight];
  return factor || 1;
}

/** `Σ weight × view ≤ most`, with no variable twice, in the cheapest form that says it. */
export function postLinear(
  network: Network,
  all: readonly Weighted[],
  most: number,
  guard: Literal,
): void {
  const { lower } = network;
  const span = ({ view }: Weighted): number => -lower[view ^ 1] - lower[view];
  const open = all.filter((term) => span(term) > 0);
  const factor = commonFactor(open);
  const terms = open.map(({ view, weight }) => ({ view, weight: weight / factor }));
  const least = (some: readonly Weighted[]): number =>
    some.reduce((sum, { view, weight }) => sum + weight * lower[view], 0);
  const slack = Math.floor((most - least(all)) / factor);
  const excess = terms.reduce((sum, term) => sum + term.weight * span(term), 0) - slack;
  if (excess <= 0) return;
  if (slack < 0) return network.clause([not(guard)]);

  const above = ({ view }: Weighted, steps: number) => ({ view, bound: lower[view] + steps });
  if (terms.length === 1 || slack === 0) {
    for (const term of terms) network.clause([not(guard), not(above(term, slack + 1))]);
  } else if (terms.every(({ weight }) => weight >= excess)) {
    network.clause([not(guard), ...terms.map((term) => not(above(term, span(term))))]);
  } else if (terms.length === 2 && terms.every(({ weight }) => weight === 1)) {
    const [first, second] = terms;
    const after = { view: second.view ^ 1, offset: slack + least(terms) };
    postPrecedence(network, { view: first.view, offset: 0 }, after, guard);
  } else if (
    network.isTrue(guard) &&
    terms.every((term) => span(term) === 1 && term.weight <= slack && 2 * term.weight > slack)
  ) {
    postAtMostOne(
      network,
      terms.map((term) => above(term, 1)),
      guard,
    );
  } else {
    terms.sort((one, other) => other.weight * span(other) - one.weight * span(one));
    const reaches = terms.map((term) => term.weight * span(term));
    network.add(new Linear(terms, reaches, slack + least(terms)), guard);
  }
}

const REFUTED = -1;

export class Linear extends Propagator {
  override mindsGuard = true;
  private readonly views: number[];
  private readonly weights: number[];
  /** By term, largest first: the most by which it can change the sum. */
  private readonly reaches: number[];
  private readonly most: number;

  constructor(terms: readonly Weighted[], reaches: number[], most: number) {
    super();
    this.views = terms.map(({ view }) => view);
    this.weights = terms.map(({ weight }) => weight);
    this.reaches = reaches;
    this.most = most;
    this.cost = terms.length;
  }

  watched(): number[] {
    return this.views;
  }

  propagate(store: Store): boolean {
    const { views, weights, reaches, guard, id } = this;
    const { lower } = store;
    let slack = this.most;
    for (let term = 0; term < views.length; term++) slack -= weights[term] * lower[views[term]];
    if (slack < 0) return store.raise(guard.view ^ 1, 1 - guard.bound, id, REFUTED);
    if (lower[guard.view] < guard.bound) return true;
    for (let term = 0; term < views.length && reaches[term] > slack; term++) {
      const view = views[term];
      if (weights[term] * (-lower[view ^ 1] - lower[view]) <= slack) continue;
      store.raise(view ^ 1, -lower[view] - Math.floor(slack / weights[term]), id, term);
    }
    return true;
  }

  override relax(rows: Rows): void {
    rows.atMost(weighed(this.views, this.weights), this.most, this.guard);
  }

  /** The other terms' bounds. What they prove beyond the need is spent on leaving some out. */
  override explain(store: Store, detail: number, bound: number, time: number): void {
    const { views, weights } = this;
    const { root } = store;
    let spare = -this.most - 1;
    if (detail !== REFUTED) {
      store.becauseTrue(this.guard);
      spare += weights[detail] * (1 - bound);
    }
    for (let term = 0; term < views.length; term++) {
      if (term !== detail) spare += weights[term] * store.lowerAt(views[term], time);
    }
    for (let term = views.length - 1; term >= 0; term--) {
      if (term === detail) continue;
      const view = views[term];
      const value = store.lowerAt(view, time);
      if (value === root[view]) continue;
      const steps =
        spare < weights[term] ? 0 : Math.min(value - root[view], Math.floor(spare / weights[term]));
      spare -= steps * weights[term];
      store.because(view, value - steps);
    }
  }

  override explainShift(store: Store, detail: number, time: number): number {
    if (detail === REFUTED) return -1;
    const { views, weights } = this;
    let source = -1;
    let latest = -1;
    views.forEach((view, term) => {
      if (term === detail || weights[term] !== weights[detail]) return;
      const event = store.eventBefore(view, time);
      if (event > latest) [source, latest] = [view, event];
    });
    store.becauseTrue(this.guard);
    for (const view of views) {
      if (view !== source && view !== views[detail]) store.because(view, store.lowerAt(view, time));
    }
    return source;
  }
}
