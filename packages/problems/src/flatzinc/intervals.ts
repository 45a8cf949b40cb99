import type { Name } from "./meanings.ts";
import type { Constraint, IntSet, Scalar } from "./program.ts";
import { formOf } from "./signatures.ts";

/** Either end may be infinite. */
export type Interval = readonly [min: number, max: number];
type Range = (scalar: Scalar) => Interval;
export type Narrow = (scalar: Scalar, min: number, max: number) => void;

interface Bounds {
  range: Range;
  narrow: Narrow;
}
type Implication = (bounds: Bounds, ...args: never[]) => void;

const sizeOf = ([min, max]: Interval): number => Math.max(-min, max);
const least = (all: number[]): number => all.reduce((a, b) => Math.min(a, b), Infinity);
const most = (all: number[]): number => all.reduce((a, b) => Math.max(a, b), -Infinity);
/** Zero times an infinite end is zero. */
const times = (a: number, b: number): number => a * b || 0;

function atMost(
  { range, narrow }: Bounds,
  weights: number[],
  terms: Scalar[],
  total: number,
): void {
  const lows = terms.map((term, at) => times(weights[at], range(term)[weights[at] > 0 ? 0 : 1]));
  const finite = lows.filter(Number.isFinite);
  const open = lows.length - finite.length;
  const size = finite.reduce((sum, low) => sum + Math.abs(low), Math.abs(total));
  if (open > 1 || !Number.isSafeInteger(size)) return;
  const slack = finite.reduce((rest, low) => rest - low, total);
  weights.forEach((weight, at) => {
    if (weight === 0 || (open === 1 && Number.isFinite(lows[at]))) return;
    const room = open === 1 ? slack : slack + lows[at];
    if (weight > 0) narrow(terms[at], -Infinity, Math.floor(room / weight));
    else narrow(terms[at], Math.ceil(room / weight), Infinity);
  });
}

function equal(bounds: Bounds, weights: number[], terms: Scalar[], total: number): void {
  atMost(bounds, weights, terms, total);
  const negated = weights.map((weight) => -weight);
  atMost(bounds, negated, terms, -total);
}

function same(bounds: Bounds, a: Scalar, b: Scalar): void {
  equal(bounds, [1, -1], [a, b], 0);
}

function within({ narrow }: Bounds, scalar: Scalar, size: number, isSigned = true): void {
  narrow(scalar, isSigned ? -size : 0, size);
}

function among({ range, narrow }: Bounds, value: Scalar, all: Scalar[]): void {
  narrow(value, least(all.map((each) => range(each)[0])), most(all.map((each) => range(each)[1])));
}

function element(bounds: Bounds, index: Scalar, all: Scalar[], value: Scalar): void {
  bounds.narrow(index, 1, all.length);
  among(bounds, value, all);
}

/** The largest for a sign of 1, and the smallest for -1. */
function extreme(bounds: Bounds, sign: number, value: Scalar, all: Scalar[]): void {
  among(bounds, value, all);
  for (const each of all) atMost(bounds, [sign, -sign], [each, value], 0);
}

function product(bounds: Bounds, a: Scalar, b: Scalar, c: Scalar): void {
  const { range, narrow } = bounds;
  const corners = range(a).flatMap((x) => range(b).map((y) => times(x, y)));
  narrow(c, a === b ? 0 : least(corners), most(corners));
  const size = sizeOf(range(c));
  if (a === b) return within(bounds, a, Math.ceil(Math.sqrt(size)));
  if (range(a)[0] > 0 || range(a)[1] < 0) within(bounds, b, size);
  if (range(b)[0] > 0 || range(b)[1] < 0) within(bounds, a, size);
}

function power(bounds: Bounds, base: Scalar, exponent: Scalar, result: Scalar): void {
  const { range } = bounds;
  const size = sizeOf(range(base));
  const largest = size <= 1 ? 1 : Math.ceil(size ** Math.max(0, range(exponent)[1]));
  within(bounds, result, largest, range(base)[0] < 0);
}

function round({ narrow }: Bounds, next: Scalar[], first: number): void {
  for (const to of next) narrow(to, first, first + next.length - 1);
}

const IMPLICATIONS: Partial<Record<Name, Implication>> = {
  int_eq: same,
  bool2int: same,
  int_le: (bounds, a: Scalar, b: Scalar) => atMost(bounds, [1, -1], [a, b], 0),
  int_lt: (bounds, a: Scalar, b: Scalar) => atMost(bounds, [1, -1], [a, b], -1),
  int_lin_eq: equal,
  int_lin_le: atMost,
  int_plus: (bounds, ...terms: Scalar[]) => equal(bounds, [1, 1, -1], terms, 0),
  bool_lin_eq: (bounds, weights: number[], terms: Scalar[], total: Scalar) =>
    equal(bounds, [...weights, -1], [...terms, total], 0),
  int_abs(bounds, a: Scalar, b: Scalar) {
    within(bounds, b, sizeOf(bounds.range(a)), false);
    within(bounds, a, bounds.range(b)[1]);
  },
  int_times: product,
  int_div(bounds, a: Scalar, b: Scalar, c: Scalar) {
    const { range } = bounds;
    within(bounds, c, sizeOf(range(a)), range(a)[0] < 0 || range(b)[0] < 0);
    within(bounds, a, times(sizeOf(range(c)) + 1, sizeOf(range(b))));
  },
  int_mod(bounds, a: Scalar, b: Scalar, c: Scalar) {
    const { range } = bounds;
    within(bounds, c, Math.min(sizeOf(range(a)), sizeOf(range(b)) - 1), range(a)[0] < 0);
  },
  int_pow: power,
  int_pow_fixed: power,
  int_min: (bounds, a: Scalar, b: Scalar, c: Scalar) => extreme(bounds, -1, c, [a, b]),
  int_max: (bounds, a: Scalar, b: Scalar, c: Scalar) => extreme(bounds, 1, c, [a, b]),
  array_int_minimum: (bounds, value: Scalar, all: Scalar[]) => extreme(bounds, -1, value, all),
  array_int_maximum: (bounds, value: Scalar, all: Scalar[]) => extreme(bounds, 1, value, all),
  array_int_element: element,
  array_var_int_element: element,
  array_bool_element: element,
  array_var_bool_element: element,
  set_in: (bounds, value: Scalar, { ranges }: IntSet) => among(bounds, value, ranges.flat()),
  backtrail_table(bounds, terms: Scalar[], cells: number[]) {
    terms.forEach((term, column) => {
      const values = cells.filter((_, at) => at % terms.length === column);
      among(bounds, term, values);
    });
  },
  backtrail_regular({ narrow }, terms: Scalar[], symbols: number) {
    for (const term of terms) narrow(term, 1, symbols);
  },
  backtrail_circuit: round,
  backtrail_subcircuit: round,
};

/** Narrows a constraint's variables to bounds that all its solutions keep to, however large. */
export function implied(constraint: Constraint, range: Range, narrow: Narrow): void {
  const { base, tie } = formOf(constraint);
  if (tie && constraint.args.at(-1) !== true) return;
  const args = tie ? constraint.args.slice(0, -1) : constraint.args;
  IMPLICATIONS[base]?.({ range, narrow }, ...(args as never[]));
}
