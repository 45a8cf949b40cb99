import { atLeast, atMost, FALSE, type Literal, not, TRUE } from "../core/literal.ts";
import { ascending } from "../core/sorted.ts";
import { postLinearEqual, postLinearUnequal } from "../propagators/equality.ts";
import { opposite, postLinear } from "../propagators/linear.ts";
import { conjunction, equivalence, literalRule } from "./logic.ts";
import { equate, type Flat, flatten, operandOf, rangeOf, resultOf, shortened } from "./sums.ts";
import { Rule, type Term } from "./term.ts";

/** `left - right`, multiplied out at once, unless a side may yet be computed into the other. */
function difference(place: string, left: Term, right: Term): () => Flat {
  let flat: Flat | undefined;
  const get = (): Flat =>
    (flat ??= shortened(
      left.scope,
      flatten(place, left.scope, { parts: [left, right], weights: [1, -1] }),
    ));
  if (!resultOf(left) && !resultOf(right)) get();
  return get;
}

/** `left - right ≤ most`. */
export function atMostRule(place: string, left: Term, right: Term, most: number): Rule {
  const { scope } = left;
  const flat = difference(place, left, right)();
  const { terms } = flat;
  const limit = most - flat.constant;
  const [min, max] = rangeOf(scope, flat);
  if (max <= most || min > most) return literalRule(scope, max <= most ? TRUE : FALSE);
  if (terms.length === 1) {
    const [{ view, weight }] = terms;
    return literalRule(scope, atMost({ view, offset: 0 }, Math.floor(limit / weight)));
  }
  return new Rule(scope, {
    post: (holds, guard) =>
      holds
        ? postLinear(scope.network, terms, limit, guard)
        : postLinear(scope.network, opposite(terms), -limit - 1, guard),
  });
}

export function equalRule(place: string, left: Term, right: Term): Rule {
  if (left instanceof Rule && right instanceof Rule) return equivalence(left, right);
  const { scope } = left;
  const { network } = scope;
  const [result, other] = resultOf(left) ? [left, right] : [right, left];
  const flatOf = difference(place, left, right);
  return new Rule(scope, {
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
      const { terms, constant } = flatOf();
      (holds ? postLinearEqual : postLinearUnequal)(network, terms, -constant, guard);
    },
  });
}

/** In a domain of up to so many values, membership is told value by value. */
const MOST_BY_VALUE = 64;

export function memberRule(term: Term, all: readonly number[]): Rule {
  const { scope } = term;
  const { network } = scope;
  const operand = operandOf("in", term);
  const values = ascending(all);
  const runs: [number, number][] = [];
  for (const value of values) {
    if (runs.at(-1)?.[1] === value - 1) runs.at(-1)![1] = value;
    else runs.push([value, value]);
  }
  const within = ([first, last]: [number, number]): Rule =>
    conjunction(
      scope,
      [atLeast(operand, first), atMost(operand, last)].map((literal) =>
        literalRule(scope, literal),
      ),
    );
  const isSmall = network.size(operand) <= MOST_BY_VALUE;
  const is = (value: number): Literal => network.equals(operand, value);
  if (values.length === 1) return literalRule(scope, is(values[0]));
  if (runs.length === 1 && !isSmall) return within(runs[0]);
  return new Rule(scope, {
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
