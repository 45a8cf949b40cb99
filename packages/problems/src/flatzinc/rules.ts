import { ProblemError } from "backtrail";
import type { Model, Rule, Term } from "backtrail/constraints";
import { type Name, power } from "./meanings.ts";
import { contains, type IntSet, membersOf } from "./program.ts";

type List = number[];

function isElement(m: Model, index: Term, list: (Term | number)[], value: Term): Rule {
  return m.element(list, index.minus(1)).eq(value);
}

export function isIn(m: Model, term: Term, set: IntSet): Rule {
  const { ranges } = set;
  const isWide = ranges.length === 1 && ranges[0][1] - ranges[0][0] > 8;
  return isWide ? m.and([term.ge(ranges[0][0]), term.le(ranges[0][1])]) : term.in(membersOf(set));
}

/** An argument for which the rule needs to know the values that it can have. */
export interface Ranged {
  term: Term;
  min: number;
  max: number;
}

const MOST_POWERS = 100_000;

function isPower(m: Model, base: Ranged, exponent: Ranged, result: Term): Rule {
  const valuesOf = ({ min, max }: Ranged): number[] => membersOf({ ranges: [[min, max]] });
  if ((base.max - base.min + 1) * (exponent.max - exponent.min + 1) <= MOST_POWERS) {
    const rows = valuesOf(base).flatMap((a) => valuesOf(exponent).map((b) => [a, b, power(a, b)]));
    return m.table(
      [base.term, exponent.term, result],
      rows.filter((row) => Math.abs(row[2]) <= 2 ** 52),
    );
  }
  if (exponent.min !== exponent.max || exponent.min < 0 || exponent.min > 64) {
    throw new ProblemError(
      "the power's base and exponent have too many values; narrow their ranges",
    );
  }
  const factors = Array<Term>(exponent.min).fill(base.term);
  return factors.reduce((product, factor) => product.times(factor), m.sum([1])).eq(result);
}

/** Each constraint as a rule. Arguments come as its signature says, with every `v` a term, but for a power. */
export const RULES: Record<Name, (m: Model, ...args: never[]) => Rule> = {
  int_eq: (_, a: Term, b: Term) => a.eq(b),
  int_ne: (_, a: Term, b: Term) => a.ne(b),
  int_le: (_, a: Term, b: Term) => a.le(b),
  int_lt: (_, a: Term, b: Term) => a.lt(b),
  int_lin_eq: (m, weights: List, terms: Term[], c: number) => m.sum(terms, weights).eq(c),
  int_lin_ne: (m, weights: List, terms: Term[], c: number) => m.sum(terms, weights).ne(c),
  int_lin_le: (m, weights: List, terms: Term[], c: number) => m.sum(terms, weights).le(c),
  int_abs: (m, a: Term, b: Term) => m.abs(a).eq(b),
  int_plus: (_, a: Term, b: Term, c: Term) => a.plus(b).eq(c),
  int_times: (_, a: Term, b: Term, c: Term) => a.times(b).eq(c),
  int_div: (_, a: Term, b: Term, c: Term) => a.div(b).eq(c),
  int_mod: (_, a: Term, b: Term, c: Term) => a.mod(b).eq(c),
  int_pow: isPower,
  int_pow_fixed: isPower,
  int_min: (m, a: Term, b: Term, c: Term) => m.min([a, b]).eq(c),
  int_max: (m, a: Term, b: Term, c: Term) => m.max([a, b]).eq(c),
  array_int_minimum: (m, least: Term, all: Term[]) => m.min(all).eq(least),
  array_int_maximum: (m, most: Term, all: Term[]) => m.max(all).eq(most),
  array_int_element: isElement,
  array_var_int_element: isElement,
  array_bool_element: isElement,
  array_var_bool_element: isElement,
  set_in: isIn,
  bool2int: (_, a: Rule, b: Term) => a.eq(b),
  bool_eq: (_, a: Rule, b: Rule) => a.eq(b),
  bool_not: (_, a: Rule, b: Rule) => a.ne(b),
  bool_le: (_, a: Rule, b: Rule) => a.implies(b),
  bool_lt: (_, a: Rule, b: Rule) => a.not().and(b),
  bool_and: (_, a: Rule, b: Rule) => a.and(b),
  bool_or: (_, a: Rule, b: Rule) => a.or(b),
  bool_xor: (_, a: Rule, b: Rule) => a.ne(b),
  bool_clause: (m, some: Rule[], others: Rule[]) =>
    m.or([...some, ...others.map((rule) => rule.not())]),
  bool_lin_eq: (m, weights: List, rules: Rule[], c: Term) => m.sum(rules, weights).eq(c),
  bool_lin_le: (m, weights: List, rules: Rule[], c: number) => m.sum(rules, weights).le(c),
  array_bool_and: (m, all: Rule[]) => m.and(all),
  array_bool_or: (m, all: Rule[]) => m.or(all),
  array_bool_xor: (m, all: Rule[]) =>
    all.length > 0 ? all.reduce((odd, rule) => odd.ne(rule)) : m.or([]),
  fzn_all_different_int: (m, all: Term[]) => m.allDifferent(all),
  fzn_cumulative: (m, starts: Term[], durations: Term[], demands: Term[], capacity: Term) =>
    m.cumulative(
      starts.map((start, at) => ({ start, duration: durations[at], demand: demands[at] })),
      capacity,
    ),
  backtrail_no_overlap: (m, starts: Term[], durations: Term[]) =>
    m.noOverlap(starts.map((start, at) => ({ start, duration: durations[at] }))),
  backtrail_optional_cumulative: (
    m,
    starts: Term[],
    durations: Term[],
    demands: Term[],
    present: Rule[],
    capacity: Term,
  ) =>
    m.cumulative(
      starts.map((start, at) => ({
        start,
        duration: durations[at],
        demand: demands[at],
        when: present[at],
      })),
      capacity,
    ),
  backtrail_no_overlap_2d: (m, xs: Term[], ys: Term[], widths: Term[], heights: Term[]) =>
    m.noOverlap2D(xs.map((x, at) => ({ x, y: ys[at], width: widths[at], height: heights[at] }))),
  backtrail_table: (m, terms: Term[], cells: List) =>
    m.table(
      terms,
      Array.from({ length: cells.length / terms.length }, (_, row) =>
        cells.slice(row * terms.length, (row + 1) * terms.length),
      ),
    ),
  backtrail_regular: (
    m,
    terms: Term[],
    symbols: number,
    next: List,
    start: number,
    accepting: IntSet,
  ) =>
    m.regular(terms, {
      start,
      next: (state, value) =>
        (value >= 1 && value <= symbols && next[(state - 1) * symbols + value - 1]) || undefined,
      accepts: (state) => contains(accepting, state),
    }),
  backtrail_circuit: (m, next: Term[], first: number) =>
    m.circuit(next.map((to) => to.minus(first))),
  backtrail_subcircuit: (m, next: Term[], first: number) =>
    m.circuit(
      next.map((to) => to.minus(first)),
      { optional: true },
    ),
};
