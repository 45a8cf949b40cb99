import { type Literal, not, type Operand, shifted } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { commonFactor, opposite, postLinear, type Weighted } from "./linear.ts";
import { postPrecedence } from "./precedence.ts";

/** Up to these sizes of domain, a rule between two variables also works on single values. */
const MOST_VALUES_EQUAL = 32;
const MOST_VALUES_UNEQUAL = 128;

/** `one = other`. */
export function postEqual(network: Network, one: Operand, other: Operand, guard: Literal): void {
  if (network.isFixed(one)) [one, other] = [other, one];
  if (network.isFixed(other)) {
    return network.clause([not(guard), network.equals(one, network.min(other))]);
  }
  postPrecedence(network, one, other, guard);
  postPrecedence(network, other, one, guard);
  const size = Math.max(network.size(one), network.size(other));
  if (size <= 2 || size > MOST_VALUES_EQUAL || !network.isRoomy) return;
  const isOff = not(guard);
  const others = network.values(other).filter((value) => !network.has(one, value));
  for (const value of network.values(one).concat(others)) {
    const here = network.equals(one, value);
    const there = network.equals(other, value);
    network.clause([isOff, not(here), there]);
    network.clause([isOff, here, not(there)]);
  }
}

/** The two sides of `Σ terms = total`, if it just says that two operands are equal. */
function sidesOf(terms: readonly Weighted[], total: number): [Operand, Operand] | undefined {
  if (terms.length !== 2 || terms[0].weight !== terms[1].weight) return undefined;
  const other = shifted({ view: terms[1].view ^ 1, offset: 0 }, total / terms[0].weight);
  return [{ view: terms[0].view, offset: 0 }, other];
}

/** `Σ terms = total`. */
export function postLinearEqual(
  network: Network,
  terms: readonly Weighted[],
  total: number,
  guard: Literal,
): void {
  if (total % commonFactor(terms) !== 0) return network.clause([not(guard)]);
  const sides = sidesOf(terms, total);
  if (sides) return postEqual(network, ...sides, guard);
  postLinear(network, terms, total, guard);
  postLinear(network, opposite(terms), -total, guard);
}

/**
 * Each way to fix all but the widest term, which then has one value at most that makes the total.
 * Undefined if there would be too many.
 */
function combinations(network: Network, terms: readonly Weighted[], total: number, most: number) {
  const sorted = terms
    .map(({ view, weight }) => ({ view, weight, offset: 0 }))
    .sort((one, other) => network.size(one) - network.size(other));
  const narrow = sorted.slice(0, -1);
  const widest = sorted.at(-1);
  const count = narrow.reduce((product, term) => product * network.size(term), 1);
  if (!widest || count > most || !network.isRoomy) return undefined;
  const domains = narrow.map((term) => network.values(term));
  const rows: number[][] = [];
  const row = sorted.map(() => 0);
  const fill = (at: number, rest: number): void => {
    if (at < narrow.length) {
      for (const value of domains[at]) fill(at + 1, rest - narrow[at].weight * (row[at] = value));
    } else if (
      rest % widest.weight === 0 &&
      network.has(widest, (row[at] = rest / widest.weight + 0))
    ) {
      rows.push(row.slice());
    }
  };
  fill(0, total);
  return { operands: sorted as Operand[], rows };
}

/** `Σ terms ≠ total`. */
export function postLinearUnequal(
  network: Network,
  terms: readonly Weighted[],
  total: number,
  guard: Literal,
): void {
  if (network.isFalse(guard) || total % commonFactor(terms) !== 0) return;
  const most =
    network.isTrue(guard) && terms.length === 2 ? MOST_VALUES_UNEQUAL : MOST_VALUES_EQUAL;
  const few = combinations(network, terms, total, most);
  if (few) {
    const clause = [not(guard)];
    for (const row of few.rows) {
      for (let at = 0; at < row.length; at++)
        clause[at + 1] = not(network.equals(few.operands[at], row[at]));
      network.clause(clause);
    }
    return;
  }
  const isBelow = reifiedLinear(network, terms, total - 1);
  const isAbove = network.isTrue(guard)
    ? not(isBelow)
    : reifiedLinear(network, opposite(terms), -total - 1);
  if (network.isTrue(guard)) postLinear(network, opposite(terms), -total - 1, isAbove);
  else network.clause([not(guard), isBelow, isAbove]);
}

/** A literal that is true just when `Σ terms ≤ most`. */
function reifiedLinear(network: Network, terms: readonly Weighted[], most: number): Literal {
  const literal = network.boolean();
  postLinear(network, terms, most, literal);
  postLinear(network, opposite(terms), -most - 1, not(literal));
  return literal;
}
