import { atLeast, atMost, constant, MOST_VALUE, type Operand, TRUE } from "../core/literal.ts";
import { postLinearEqual } from "../propagators/equality.ts";
import { commonFactor, type Weighted } from "../propagators/linear.ts";
import { exact } from "./checks.ts";
import { literalOf } from "./logic.ts";
import type { Scope } from "./scope.ts";
import { type Result, type Rule, type Sum, Term } from "./term.ts";

/** `Σ weight × view + constant`, with no variable twice. */
export interface Flat {
  readonly terms: Weighted[];
  readonly constant: number;
}

function sumOf({ form }: Term): Sum | undefined {
  return form && "parts" in form ? form : undefined;
}

export function resultOf({ form }: Term): Result | undefined {
  return form && "post" in form ? form : undefined;
}

/**
 * Multiplies a sum out. A term hands its weight to its parts only after all that use it have handed
 * theirs to it, so a shared part is visited once, and a long chain needs no recursion.
 */
export function flatten(place: string, scope: Scope, sum: Sum): Flat {
  const { network } = scope;
  const inner = new Map<Term, number>();
  for (const part of sum.parts) if (sumOf(part)) inner.set(part, 0);
  for (const term of inner.keys()) {
    for (const part of sumOf(term)!.parts) if (sumOf(part)) inner.set(part, 0);
  }
  const sums = [...inner.keys()]
    .sort((one, other) => other.age - one.age)
    .map((term) => ({ term, form: sumOf(term)! }));
  const byView = new Map<number, number>();
  let total = 0;
  const spread = ({ parts, weights }: Sum, factor: number): void => {
    parts.forEach((part, index) => {
      const weight = exact(place, factor * weights[index]);
      if (inner.has(part)) return void inner.set(part, exact(place, inner.get(part)! + weight));
      const operand = operandOf(place, part);
      const isFixed = network.isFixed(operand);
      total = exact(
        place,
        total + exact(place, weight * (isFixed ? network.min(operand) : operand.offset)),
      );
      if (isFixed) return;
      const view = operand.view & ~1;
      byView.set(
        view,
        exact(place, (byView.get(view) ?? 0) + (operand.view & 1 ? -weight : weight)),
      );
    });
  };
  spread(sum, 1);
  for (const { term, form } of sums) spread(form, inner.get(term)!);

  const terms: Weighted[] = [];
  let size = Math.abs(total);
  for (const [view, weight] of byView) {
    if (weight !== 0) terms.push({ view: weight < 0 ? view ^ 1 : view, weight: Math.abs(weight) });
    size += Math.abs(weight) * Math.max(-network.lower[view], -network.lower[view ^ 1]);
  }
  exact(place, size);
  return { terms, constant: total };
}

export function flatOf(place: string, term: Term): Flat {
  return flatten(place, term.scope, { parts: [term], weights: [1] });
}

export function rangeOf({ network }: Scope, flat: Flat): [min: number, max: number] {
  let [min, max] = [flat.constant, flat.constant];
  for (const { view, weight } of flat.terms) {
    min += weight * network.lower[view];
    max -= weight * network.lower[view ^ 1];
  }
  return [min, max];
}

const MOST_TERMS = 100;

/** A long sum as a sum of subtotals, so that a change to one term has few others read again. */
export function shortened(scope: Scope, flat: Flat): Flat {
  const { terms } = flat;
  if (terms.length <= MOST_TERMS) return flat;
  const size = Math.ceil(Math.sqrt(terms.length));
  const subtotals = Array.from({ length: Math.ceil(terms.length / size) }, (_, chunk) => {
    const some = terms.slice(chunk * size, (chunk + 1) * size);
    const weight = commonFactor(some);
    const scaled = some.map((term) => ({ view: term.view, weight: term.weight / weight }));
    const [min, max] = rangeOf(scope, { terms: scaled, constant: 0 });
    if (some.length === 1 || min === max || Math.max(-min, max) > MOST_VALUE) return some;
    const { view } = scope.network.variable(min, max);
    postLinearEqual(scope.network, [...scaled, { view: view ^ 1, weight: 1 }], 0, TRUE);
    return { view, weight };
  });
  return { terms: subtotals.flat(), constant: flat.constant };
}

/** The term as a view plus a constant. It gets a variable of its own where it needs one. */
export function operandOf(place: string, term: Term): Operand {
  const { scope, form } = term;
  if (!form) return (term.form = scope.network.indicator(literalOf(term as Rule)));
  if ("view" in form) return form;
  if ("post" in form) return equate(term, scope.variable(form.place, form.min, form.max));
  const flat = flatten(place, scope, form);
  const { terms } = flat;
  if (terms.length === 0) return (term.form = constant(flat.constant));
  if (terms.length === 1 && terms[0].weight === 1) {
    return (term.form = { view: terms[0].view, offset: flat.constant });
  }
  const total = scope.variable(place, ...rangeOf(scope, flat));
  postSum(place, scope, shortened(scope, flat), new Term(scope, total));
  return (term.form = total);
}

/** Requires that a sum equals a term that shares no variable with it. */
export function postSum(place: string, scope: Scope, flat: Flat, total: Term): void {
  const rest = flatten(place, scope, { parts: [total], weights: [-1] });
  postLinearEqual(
    scope.network,
    [...flat.terms, ...rest.terms],
    -flat.constant - rest.constant,
    TRUE,
  );
}

/** Computes a result straight into an operand. */
export function equate(term: Term, operand: Operand): Operand {
  const result = resultOf(term)!;
  const { network } = term.scope;
  term.form = operand;
  network.clause([atLeast(operand, result.min)]);
  network.clause([atMost(operand, result.max)]);
  result.post(operand);
  return operand;
}
