import {
  atLeast,
  atMost,
  constant,
  type Literal,
  negated,
  type Operand,
  TRUE,
} from "../core/literal.ts";
import { postElement, postLookup } from "../propagators/element.ts";
import { postAbsolute, postMaximum } from "../propagators/maximum.ts";
import { Product } from "../propagators/product.ts";
import { fault } from "./checks.ts";
import { enforce } from "./logic.ts";
import type { Scope } from "./scope.ts";
import { operandOf } from "./sums.ts";
import { type Amount, Term } from "./term.ts";

const least = (numbers: number[]): number => numbers.reduce((one, other) => Math.min(one, other));
const most = (numbers: number[]): number => numbers.reduce((one, other) => Math.max(one, other));

export function multiply(one: Term, other: Term): Term {
  const { scope } = one;
  const { network } = scope;
  const [left, right] = [operandOf("times", one), operandOf("times", other)];
  if (network.isFixed(left)) return other.times(network.min(left));
  if (network.isFixed(right)) return one.times(network.min(right));
  const corners = [network.min(left), network.max(left)].flatMap((value) => [
    value * network.min(right) + 0,
    value * network.max(right) + 0,
  ]);
  const isSquare = left.view === right.view && left.offset === right.offset;
  return new Term(scope, {
    place: "times",
    min: isSquare ? Math.max(0, least(corners)) : least(corners),
    max: most(corners),
    post: (result) => network.add(new Product(left, right, result)),
  });
}

export function divide(
  place: string,
  dividend: Term,
  divisor: Term,
): Record<"quotient" | "remainder", Term> {
  const { scope } = dividend;
  const { network } = scope;
  const [top, bottom] = [operandOf(place, dividend), operandOf(place, divisor)];
  enforce(divisor.ne(0), true, TRUE);
  const [low, high] = [Math.min(0, network.min(top)), Math.max(0, network.max(top))];
  const size = Math.max(-low, high);
  const smallest = network.min(bottom);
  const widest = Math.max(1, -smallest, network.max(bottom)) - 1;
  const quotient = new Term(
    scope,
    smallest > 0
      ? scope.variable(place, Math.trunc(low / smallest) + 0, Math.trunc(high / smallest))
      : scope.variable(place, 0 - size, size),
  );
  const rest = scope.variable(place, Math.max(low, 0 - widest), Math.min(high, widest));
  const remainder = new Term(scope, rest);
  const whole = network.isFixed(bottom)
    ? quotient.times(divisor)
    : new Term(scope, scope.variable(place, low, high));
  enforce(quotient.times(divisor).eq(whole), true, TRUE);
  enforce(whole.plus(remainder).eq(dividend), true, TRUE);
  enforce(absolute(remainder).lt(absolute(divisor)), true, TRUE);
  network.clause([atMost(top, -1), atLeast(rest, 0)]);
  network.clause([atLeast(top, 1), atMost(rest, 0)]);
  return { quotient, remainder };
}

/** The largest of some terms, or with a `sign` of -1 the smallest. */
export function extreme(place: string, scope: Scope, terms: readonly Term[], sign: 1 | -1): Term {
  if (terms.length === 0) throw fault(place, "the list is empty");
  const { network } = scope;
  const signed = (operand: Operand): Operand => (sign < 0 ? negated(operand) : operand);
  const operands = terms.map((term) => signed(operandOf(place, term)));
  const low = sign * most(operands.map((operand) => network.min(operand))) + 0;
  const high = sign * most(operands.map((operand) => network.max(operand))) + 0;
  return new Term(scope, {
    place,
    min: Math.min(low, high),
    max: Math.max(low, high),
    post: (result) => postMaximum(network, operands, signed(result)),
  });
}

export function absolute(term: Term): Term {
  const { scope } = term;
  const { network } = scope;
  const operand = operandOf("m.abs", term);
  if (network.min(operand) >= 0) return new Term(scope, operand);
  if (network.max(operand) <= 0) return new Term(scope, negated(operand));
  return new Term(scope, {
    place: "m.abs",
    min: 0,
    max: Math.max(-network.min(operand), network.max(operand)),
    post: (result) => postAbsolute(network, operand, result),
  });
}

export function element(place: string, list: readonly Amount[], index: Term): Term {
  const { scope } = index;
  const { network } = scope;
  if (list.length === 0) throw fault(place, "the list is empty");
  const position = operandOf(place, index);
  network.clause([atLeast(position, 0)]);
  network.clause([atMost(position, list.length - 1)]);
  if (network.isInfeasible) return scope.term(place, 0);
  if (network.isFixed(position)) return scope.term(place, list[network.min(position)]);
  const places = network.values(position);
  const entries = places.map((at) => {
    const entry = list[at];
    return typeof entry === "number" ? constant(entry) : operandOf(place, entry);
  });
  const chosen = places.map((at) => network.equals(position, at));
  if (places.length === 0) return scope.term(place, 0);
  return new Term(scope, {
    place,
    min: least(entries.map((entry) => network.min(entry))),
    max: most(entries.map((entry) => network.max(entry))),
    post: (result) => postElement(network, entries, chosen, result),
  });
}

/** The number whose literal is true. Just one of them is. */
export function lookup(scope: Scope, numbers: number[], chosen: Literal[]): Term {
  const post = (result: Operand): void => postLookup(scope.network, numbers, chosen, result);
  return new Term(scope, { place: "map", min: least(numbers), max: most(numbers), post });
}
