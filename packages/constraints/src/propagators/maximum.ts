import { atMost, bothBounds, atLeast, negated, not, type Operand } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { Propagator } from "../core/propagator.ts";
import type { Store } from "../core/store.ts";
import { postPrecedence } from "./precedence.ts";

/** `result` is the largest of the operands. */
export function postMaximum(network: Network, operands: readonly Operand[], result: Operand): void {
  for (const operand of operands) postPrecedence(network, operand, result);
  const least = network.min(result);
  const candidates = operands.filter((operand) => network.max(operand) >= least);
  if (network.max(result) - least > 1) return network.add(new Maximum(candidates, result));
  for (const value of [least, least + 1]) {
    network.clause([atMost(result, value - 1), ...candidates.map((one) => atLeast(one, value))]);
  }
}

const MOST_BY_VALUE = 64;

/** `result = |operand|`, where the result is known not to be negative. */
export function postAbsolute(network: Network, operand: Operand, result: Operand): void {
  postMaximum(network, [operand, negated(operand)], result);
  if (network.size(result) > MOST_BY_VALUE || !network.hasHoles(result) || !network.isRoomy) return;
  for (const value of network.values(result)) {
    const isValue = network.equals(result, value);
    const sides = [network.equals(operand, value), network.equals(operand, 0 - value)];
    for (const side of sides) network.clause([not(side), isValue]);
    network.clause([not(isValue), ...sides]);
  }
}

/** Some operand is at least `result`. */
class Maximum extends Propagator {
  private readonly operands: readonly Operand[];
  private readonly result: Operand;

  constructor(operands: readonly Operand[], result: Operand) {
    super();
    this.operands = operands;
    this.result = result;
    this.cost = operands.length;
  }

  watched(): number[] {
    return [...this.operands.map(({ view }) => view ^ 1), ...bothBounds([this.result])];
  }

  propagate(store: Store): boolean {
    const { operands, result } = this;
    const least = store.min(result);
    let highest = least - 1;
    let candidates = 0;
    let candidate = result;
    for (const operand of operands) {
      if (store.max(operand) < least) continue;
      highest = Math.max(highest, store.max(operand));
      candidates++;
      candidate = operand;
    }
    if (highest < store.max(result)) {
      for (const operand of operands) store.becauseMax(operand, highest);
      if (!store.inferMax(result, highest)) return false;
    }
    if (candidates > 1 || store.min(candidate) >= least) return true;
    store.becauseMin(result, least);
    for (const operand of operands) if (operand !== candidate) store.becauseMax(operand, least - 1);
    return store.inferMin(candidate, least);
  }
}
