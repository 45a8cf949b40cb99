import type { Formula } from "../core/formula.ts";
import { atLeast, atMost, FALSE, type Literal, not, type Operand, TRUE } from "../core/literal.ts";
import { ascending } from "../core/sorted.ts";
import { postLinearUnequal } from "../propagators/equality.ts";
import { opposite, postLinear } from "../propagators/linear.ts";
import { conjunction, equivalence, literalRule, negation } from "./logic.ts";
import {
  equate,
  type Flat,
  flatDifference,
  operandOf,
  postZero,
  rangeOf,
  resultOf,
} from "./sums.ts";
import { Condition, type Expression } from "./expression.ts";

/** `left - right`, multiplied out at once, unless a side may yet be computed into the other. */
function difference(place: string, left: Expression, right: Expression): () => Flat {
  let flat: Flat | undefined;
  const get = (): Flat => (flat ??= flatDifference(place, left, right));
  if (!resultOf(left) && !resultOf(right)) get();
  return get;
}

/** `left - right ≤ most`. */
export function atMostRule(
  place: string,
  left: Expression,
  right: Expression,
  most: number,
): Condition {
  const { encoding } = left;
  const flat = difference(place, left, right)();
  const { terms } = flat;
  const limit = most - flat.constant;
  const [min, max] = rangeOf(encoding, flat);
  if (max <= most || min > most) return literalRule(encoding, max <= most ? TRUE : FALSE);
  const formula: Formula = { kind: "atMost", parts: [left.formula, right.formula], most };
  if (terms.length === 1) {
    const [{ view, weight }] = terms;
    return literalRule(encoding, atMost({ view, offset: 0 }, Math.floor(limit / weight)), formula);
  }
  return new Condition(encoding, formula, {
    post: (holds, guard) =>
      holds
        ? postLinear(encoding.network, terms, limit, guard)
        : postLinear(encoding.network, opposite(terms), -limit - 1, guard),
  });
}

export function unequalRule(place: string, left: Expression, right: Expression): Condition {
  return negation(equalRule(place, left, right));
}

export function equalRule(place: string, left: Expression, right: Expression): Condition {
  if (left instanceof Condition && right instanceof Condition) return equivalence(left, right);
  const { encoding } = left;
  const { network } = encoding;
  const [result, other] = resultOf(left) ? [left, right] : [right, left];
  const flatOf = difference(place, left, right);
  const formula: Formula = { kind: "equal", parts: [left.formula, right.formula] };
  return new Condition(encoding, formula, {
    direct(): Literal | undefined {
      if (resultOf(result)) return undefined;
      const { terms, constant } = flatOf();
      if (terms.length === 0) return constant === 0 ? TRUE : FALSE;
      if (terms.length > 1) return undefined;
      const [{ view, weight }] = terms;
      return constant % weight === 0
        ? network.equals({ view, offset: 0 }, -constant / weight + 0)
        : FALSE;
    },
    post(holds, guard) {
      if (holds && network.isTrue(guard) && resultOf(result)) {
        const operand = operandOf(place, other);
        if (resultOf(result)) return void equate(result, operand);
      }
      const flat = flatOf();
      if (holds) postZero(encoding, flat, guard);
      else postLinearUnequal(network, flat.terms, -flat.constant, guard);
    },
  });
}

/** That a term, whose operand this is, lies from `first` to `last`. */
export function between(
  term: Expression,
  operand: Operand,
  first: number,
  last: number,
): Condition {
  const { encoding, formula } = term;
  const [least, most] = [first, last].map((end) => encoding.number(end).formula);
  return conjunction(encoding, [
    literalRule(encoding, atLeast(operand, first), {
      kind: "atMost",
      parts: [least, formula],
      most: 0,
    }),
    literalRule(encoding, atMost(operand, last), {
      kind: "atMost",
      parts: [formula, most],
      most: 0,
    }),
  ]);
}

/** In a domain of up to so many values, membership is told value by value. */
const MOST_BY_VALUE = 64;

export function memberRule(term: Expression, all: readonly number[]): Condition {
  const { encoding } = term;
  const { network } = encoding;
  const operand = operandOf("in", term);
  const values = ascending(all);
  const runs: [number, number][] = [];
  for (const value of values) {
    if (runs.at(-1)?.[1] === value - 1) runs.at(-1)![1] = value;
    else runs.push([value, value]);
  }
  const formula: Formula = { kind: "member", parts: [term.formula], values };
  const isSmall = network.size(operand) <= MOST_BY_VALUE;
  const is = (value: number): Literal => network.equals(operand, value);
  if (values.length === 1) return literalRule(encoding, is(values[0]), formula);
  if (runs.length === 1 && !isSmall) return between(term, operand, ...runs[0]);
  return new Condition(encoding, formula, {
    post(holds, guard) {
      if (holds && (!isSmall || network.isTrue(guard)))
        return network.restrict(operand, values, guard);
      if (!isSmall) {
        for (const [first, last] of runs) {
          network.clause([not(guard), atMost(operand, first - 1), atLeast(operand, last + 1)]);
        }
        return;
      }
      const members = new Set(values);
      const own = network.values(operand);
      network.clause([not(guard), ...own.filter((value) => members.has(value) === holds).map(is)]);
      for (const value of own) {
        if (members.has(value) !== holds) network.clause([not(guard), not(is(value))]);
      }
    },
  });
}
