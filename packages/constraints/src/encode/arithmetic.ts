import type { Formula } from "../core/formula.ts";
import { atLeast, atMost, constant, not, negated, type Operand, TRUE } from "../core/literal.ts";
import { postElement, postLookup } from "../propagators/element.ts";
import { postAbsolute, postMaximum } from "../propagators/maximum.ts";
import { Product } from "../propagators/product.ts";
import { atMostRule, between, equalRule, unequalRule } from "./comparisons.ts";
import { enforce, literalOf, requireRule } from "./logic.ts";
import { operandOf } from "./sums.ts";
import { type Condition, Expression, type Encoding, formulasOf, unranged } from "./expression.ts";

const least = (numbers: number[]): number => numbers.reduce((one, other) => Math.min(one, other));
const most = (numbers: number[]): number => numbers.reduce((one, other) => Math.max(one, other));

export function multiply(one: Expression, other: Expression): Expression {
  const { encoding } = one;
  const { network } = encoding;
  const formula: Formula = { kind: "product", parts: [one.formula, other.formula] };
  const open = unranged([one, other], formula);
  if (open) return open;
  const [left, right] = [operandOf("times", one), operandOf("times", other)];
  if (network.isFixed(left)) return encoding.sum([other], [network.min(left)]);
  if (network.isFixed(right)) return encoding.sum([one], [network.min(right)]);
  const corners = [network.min(left), network.max(left)].flatMap((value) => [
    value * network.min(right) + 0,
    value * network.max(right) + 0,
  ]);
  const isSquare = left.view === right.view && left.offset === right.offset;
  return new Expression(encoding, formula, {
    place: "times",
    min: isSquare ? Math.max(0, least(corners)) : least(corners),
    max: most(corners),
    post: (result) => network.add(new Product(left, right, result)),
  });
}

/** It requires that the divisor is not 0. */
export function divide(
  place: string,
  dividend: Expression,
  divisor: Expression,
): Record<"quotient" | "remainder", Expression> {
  const { encoding } = dividend;
  const { network } = encoding;
  const [top, bottom] = [operandOf(place, dividend), operandOf(place, divisor)];
  requireRule(unequalRule(place, divisor, encoding.number(0)));
  const parts = [dividend.formula, divisor.formula] as const;
  const [low, high] = [Math.min(0, network.min(top)), Math.max(0, network.max(top))];
  const size = Math.max(-low, high);
  const smallest = network.min(bottom);
  const widest = Math.max(1, -smallest, network.max(bottom)) - 1;
  const quotient = new Expression(
    encoding,
    { kind: "quotient", parts },
    smallest > 0
      ? encoding.variable(place, Math.trunc(low / smallest) + 0, Math.trunc(high / smallest))
      : encoding.variable(place, 0 - size, size),
  );
  const rest = encoding.variable(place, Math.max(low, 0 - widest), Math.min(high, widest));
  const remainder = new Expression(encoding, { kind: "remainder", parts }, rest);
  const whole = network.isFixed(bottom)
    ? multiply(quotient, divisor)
    : encoding.of(encoding.variable(place, low, high));
  enforce(equalRule(place, multiply(quotient, divisor), whole), true, TRUE);
  enforce(equalRule(place, encoding.sum([whole, remainder]), dividend), true, TRUE);
  enforce(atMostRule(place, absolute(remainder), absolute(divisor), -1), true, TRUE);
  network.clause([atMost(top, -1), atLeast(rest, 0)]);
  network.clause([atLeast(top, 1), atMost(rest, 0)]);
  return { quotient, remainder };
}

/** The largest of some terms, or with a `sign` of -1 the smallest. */
export function extreme(
  place: string,
  encoding: Encoding,
  terms: readonly Expression[],
  sign: 1 | -1,
): Expression {
  const { network } = encoding;
  const formula: Formula = { kind: sign > 0 ? "max" : "min", parts: formulasOf(terms) };
  const open = unranged(terms, formula);
  if (open) return open;
  const signed = (operand: Operand): Operand => (sign < 0 ? negated(operand) : operand);
  const operands = terms.map((term) => signed(operandOf(place, term)));
  const low = sign * most(operands.map((operand) => network.min(operand))) + 0;
  const high = sign * most(operands.map((operand) => network.max(operand))) + 0;
  return new Expression(encoding, formula, {
    place,
    min: Math.min(low, high),
    max: Math.max(low, high),
    post: (result) => postMaximum(network, operands, signed(result)),
  });
}

export function absolute(term: Expression): Expression {
  const { encoding } = term;
  const { network } = encoding;
  const formula: Formula = { kind: "abs", parts: [term.formula] };
  const open = unranged([term], formula);
  if (open) return open;
  const operand = operandOf("m.abs", term);
  if (network.min(operand) >= 0) return new Expression(encoding, formula, operand);
  if (network.max(operand) <= 0) return new Expression(encoding, formula, negated(operand));
  return new Expression(encoding, formula, {
    place: "m.abs",
    min: 0,
    max: Math.max(-network.min(operand), network.max(operand)),
    post: (result) => postAbsolute(network, operand, result),
  });
}

/** That an index is within a list of this length. Undefined if it always is. */
export function isWithin(place: string, index: Expression, length: number): Condition | undefined {
  const { network } = index.encoding;
  const position = operandOf(place, index);
  if (network.min(position) >= 0 && network.max(position) < length) return undefined;
  return between(index, position, 0, length - 1);
}

/** It requires that the index is within the list. Given `inside`, it is some entry where that fails. */
export function element(
  place: string,
  list: readonly (Expression | number)[],
  index: Expression,
  inside?: Condition,
): Expression {
  const { encoding } = index;
  const { network } = encoding;
  const position = operandOf(place, index);
  const needed = inside ? undefined : isWithin(place, index, list.length);
  if (needed) requireRule(needed);
  const places = [...list.keys()].filter((at) => network.has(position, at));
  if (network.isInfeasible || places.length === 0) return encoding.number(0);
  if (network.isFixed(position)) {
    const entry = list[places[0]];
    return typeof entry === "number" ? encoding.number(entry) : entry;
  }
  const entries = places.map((at) => {
    const entry = list[at];
    return typeof entry === "number" ? constant(entry) : operandOf(place, entry);
  });
  const chosen = places.map((at) => network.equals(position, at));
  if (inside) {
    entries.push(entries[0]);
    chosen.push(not(literalOf(inside)));
  }
  const formula: Formula = {
    kind: "element",
    parts: formulasOf([index, ...list.filter((entry) => typeof entry !== "number")]),
    entries: list.map((entry) => (typeof entry === "number" ? entry : entry.formula)),
  };
  return new Expression(encoding, formula, {
    place,
    min: least(entries.map((entry) => network.min(entry))),
    max: most(entries.map((entry) => network.max(entry))),
    post: (result) => postElement(network, entries, chosen, result),
  });
}

/** The number that is in the same place as the term's value is among the keys, which are all its values. */
export function lookup(term: Expression, keys: number[], numbers: number[]): Expression {
  const { encoding } = term;
  const operand = operandOf("map", term);
  const chosen = keys.map((key) => encoding.network.equals(operand, key));
  const formula: Formula = { kind: "lookup", parts: [term.formula], keys, numbers };
  const post = (result: Operand): void => postLookup(encoding.network, numbers, chosen, result);
  return new Expression(encoding, formula, {
    place: "map",
    min: least(numbers),
    max: most(numbers),
    post,
  });
}
