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
  for (const value of new Set([...network.values(one), ...network.values(other)])) {
    const [here, there] = [network.equals(one, value), network.equals(other, value)];
    network.clause([not(guard), not(here), there]);
    network.clause([not(guard), here, not(there)]);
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
  const rows = narrow
    .reduce<number[][]>(
      (some, term) => some.flatMap((row) => network.values(term).map((value) => [...row, value])),
      [[]],
    )
    .map((row) => [
      ...row,
      row.reduce((rest, value, at) => rest - narrow[at].weight * value, total) / widest.weight + 0,
    ])
    .filter((row) => Number.isInteger(row.at(-1)) && network.has(widest, row.at(-1)!));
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
    for (const row of few.rows) {
      network.clause([
        not(guard),
        ...row.map((value, at) => not(network.equals(few.operands[at], value))),
      ]);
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
