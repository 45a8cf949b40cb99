import {
  atLeast,
  atMost,
  constant,
  type Literal,
  MOST_VALUE,
  negated,
  type Operand,
  TRUE,
} from "../core/literal.ts";
import { postLinearEqual } from "../propagators/equality.ts";
import { exact, fault } from "./faults.ts";
import { commonFactor, summands, type Weighted } from "../propagators/linear.ts";
import { literalOf } from "./logic.ts";
import {
  type Result,
  type Condition,
  type Sum,
  type Expression,
  type Encoding,
  Unranged,
} from "./expression.ts";

/** `Σ weight × view + constant`, with no variable twice. */
export interface Flat {
  readonly terms: Weighted[];
  readonly constant: number;
  /** Where the terms are subtotals: those that they stand for. */
  readonly inFull?: Weighted[];
}

function sumOf({ form }: Expression): Sum | undefined {
  return form && "parts" in form ? form : undefined;
}

export function resultOf({ form }: Expression): Result | undefined {
  return form && "post" in form ? form : undefined;
}

/**
 * Multiplies a sum out. A term hands its weight to its parts only after all that use it have handed
 * theirs to it, so a shared part is visited once, and a long chain needs no recursion.
 */
export function flatten(place: string, encoding: Encoding, sum: Sum): Flat {
  const { network } = encoding;
  const inner = new Map<Expression, number>();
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

/** `left - right`. The commonest, of a variable and a number, needs no multiplying out. */
export function flatDifference(place: string, left: Expression, right: Expression): Flat {
  const { encoding } = left;
  const { network } = encoding;
  if (left.form && "view" in left.form && right.form && "view" in right.form) {
    const [one, other] = [left.form, negated(right.form)];
    const [open, fixed] = network.isFixed(one) ? [other, one] : [one, other];
    const total = open.offset + network.min(fixed);
    if (network.isFixed(fixed) && !network.isFixed(open) && Math.abs(total) <= MOST_VALUE)
      return { terms: [{ view: open.view, weight: 1 }], constant: total };
  }
  return shortened(encoding, flatten(place, encoding, { parts: [left, right], weights: [1, -1] }));
}

export function flatOf(place: string, term: Expression): Flat {
  return flatten(place, term.encoding, { parts: [term], weights: [1] });
}

export function rangeOf({ network }: Encoding, flat: Flat): [min: number, max: number] {
  let [min, max] = [flat.constant, flat.constant];
  for (const { view, weight } of flat.terms) {
    min += weight * network.lower[view];
    max -= weight * network.lower[view ^ 1];
  }
  return [min, max];
}

const MOST_TERMS = 100;

/** A long sum as a sum of subtotals, so that a change to one term has few others read again. */
export function shortened(encoding: Encoding, flat: Flat): Flat {
  const { terms } = flat;
  if (terms.length <= MOST_TERMS) return flat;
  const size = Math.ceil(Math.sqrt(terms.length));
  const subtotals = Array.from({ length: Math.ceil(terms.length / size) }, (_, chunk) => {
    const some = terms.slice(chunk * size, (chunk + 1) * size);
    const weight = commonFactor(some);
    const scaled = some.map((term) => ({ view: term.view, weight: term.weight / weight }));
    const [min, max] = rangeOf(encoding, { terms: scaled, constant: 0 });
    if (some.length === 1 || min === max || Math.max(-min, max) > MOST_VALUE) return some;
    const { view } = encoding.network.variable(min, max);
    encoding.network.relaxations.push((rows) => rows.define({ view, offset: 0 }, summands(scaled)));
    postLinearEqual(encoding.network, [...scaled, { view: view ^ 1, weight: 1 }], 0, TRUE);
    return { view, weight };
  });
  return { terms: subtotals.flat(), constant: flat.constant, inFull: terms };
}

/** The term as a view plus a constant. It gets a variable of its own where it needs one. */
export function operandOf(place: string, term: Expression): Operand {
  const { encoding, form } = term;
  if (term instanceof Unranged)
    throw fault(
      place,
      "an m.compute with no range may stand only in the objective; give it { min, max }",
    );
  if (!form) return (term.form = encoding.network.indicator(literalOf(term as Condition)));
  if ("view" in form) return form;
  if ("post" in form) return equate(term, encoding.variable(form.place, form.min, form.max));
  const flat = flatten(place, encoding, form);
  const { terms } = flat;
  if (terms.length === 0) return (term.form = constant(flat.constant));
  if (terms.length === 1 && terms[0].weight === 1) {
    return (term.form = { view: terms[0].view, offset: flat.constant });
  }
  const total = encoding.variable(place, ...rangeOf(encoding, flat));
  postSum(place, encoding, shortened(encoding, flat), encoding.of(total));
  return (term.form = total);
}

/** Requires that a sum equals a term that shares no variable with it. */
export function postSum(place: string, encoding: Encoding, flat: Flat, total: Expression): void {
  const rest = flatten(place, encoding, { parts: [total], weights: [-1] });
  const terms = [...flat.terms, ...rest.terms];
  const inFull = flat.inFull && [...flat.inFull, ...rest.terms];
  postZero(encoding, { terms, constant: flat.constant + rest.constant, inFull }, TRUE);
}

/** Requires that a sum is 0, wherever the guard is true. */
export function postZero({ network }: Encoding, flat: Flat, guard: Literal): void {
  const { terms, inFull = terms } = flat;
  if (network.isTrue(guard)) network.equations.push({ terms: inFull, total: -flat.constant });
  postLinearEqual(network, terms, -flat.constant, guard);
}

/** Computes a result straight into an operand. */
export function equate(term: Expression, operand: Operand): Operand {
  const result = resultOf(term)!;
  const { network } = term.encoding;
  term.form = operand;
  network.clause([atLeast(operand, result.min)]);
  network.clause([atMost(operand, result.max)]);
  result.post(operand);
  return operand;
}
