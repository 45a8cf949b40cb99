import { appendTo } from "../core/lists.ts";
import { type Literal, negated, not, type Operand } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { Propagator } from "../core/propagator.ts";
import { type Rows, weighed } from "../core/rows.ts";
import { ascending } from "../core/sorted.ts";
import type { Store } from "../core/store.ts";
import { postEqual } from "./equality.ts";
import { postPrecedence } from "./precedence.ts";

/** Up to so many pairs of an entry and a value, single values pass between entry and result. */
const MOST_PAIRS = 256;

/** `result` is the candidate whose literal is true. Just one of them is. */
export function postElement(
  network: Network,
  candidates: readonly Operand[],
  chosen: Literal[],
  result: Operand,
): void {
  if (candidates.every((entry) => network.isFixed(entry))) {
    return postLookup(
      network,
      candidates.map((entry) => network.min(entry)),
      chosen,
      result,
    );
  }
  const isSmall = network.size(result) * chosen.length <= MOST_PAIRS;
  candidates.forEach((entry, place) => {
    if (isSmall) return postEqual(network, entry, result, chosen[place]);
    postPrecedence(network, entry, result, chosen[place]);
    postPrecedence(network, result, entry, chosen[place]);
  });
  network.add(new LeastCandidate(candidates, chosen, result));
  network.add(new LeastCandidate(candidates.map(negated), chosen, negated(result)));
}

/** A list of constants needs only clauses. */
export function postLookup(
  network: Network,
  values: number[],
  chosen: Literal[],
  result: Operand,
): void {
  const supports = new Map<number, Literal[]>();
  values.forEach((value, place) => {
    appendTo(supports, value, chosen[place]);
  });
  network.restrict(result, ascending(values));
  for (const [value, literals] of supports) {
    const isValue = network.equals(result, value);
    for (const literal of literals) network.clause([not(literal), isValue]);
    network.clause([not(isValue), ...literals]);
  }
  network.relaxations.push((rows) => {
    rows.define(result, weighed(chosen, values));
    for (const [value, literals] of supports) {
      const isValue = network.knownEquals(result, value);
      if (isValue) rows.define(isValue, weighed(literals));
    }
  });
}

/** The result is no less than the least of the entries that can still be chosen. */
class LeastCandidate extends Propagator {
  private readonly entries: readonly Operand[];
  private readonly chosen: readonly Literal[];
  private readonly result: Operand;

  constructor(entries: readonly Operand[], chosen: readonly Literal[], result: Operand) {
    super();
    this.entries = entries;
    this.chosen = chosen;
    this.result = result;
    this.cost = 8 + entries.length;
  }

  watched(): number[] {
    return [...this.entries.map(({ view }) => view), ...this.chosen.map(({ view }) => view ^ 1)];
  }

  propagate(store: Store): boolean {
    const { entries, chosen, result } = this;
    const known = store.min(result);
    let least = store.max(result) + 1;
    for (let place = 0; place < entries.length && least > known; place++) {
      if (!store.isFalse(chosen[place])) least = Math.min(least, store.min(entries[place]));
    }
    return least <= known || store.raise(result.view, least - result.offset, this.id, 0);
  }

  override relax(rows: Rows): void {
    const least = this.entries.map((entry) => rows.min(entry));
    rows.atMost(weighed([...this.chosen, this.result], [...least, -1]), 0);
  }

  override explain(store: Store, _detail: number, bound: number, time: number): void {
    const { entries, chosen } = this;
    for (let place = 0; place < entries.length; place++) {
      const { view, offset } = entries[place];
      const needed = bound + this.result.offset - offset;
      if (store.lowerAt(view, time) >= needed) store.because(view, needed);
      else store.becauseFalse(chosen[place]);
    }
  }
}
