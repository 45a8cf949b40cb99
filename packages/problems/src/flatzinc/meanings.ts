import { contains, type IntSet } from "./program.ts";

/**
 * A constraint's arguments, a letter each: `i` an integer, `v` an integer variable, `b` a boolean
 * variable and `s` a set. A capital is an array. A constant may stand for a variable.
 */
type Signature = string;

/** A test of the arguments' values, with booleans as 0 and 1. */
type Holds = (...values: never[]) => boolean;

type List = readonly number[];
const dot = (weights: List, values: List): number =>
  values.reduce((sum, value, at) => sum + weights[at] * value, 0);
const isElement = (index: number, list: List, value: number): boolean => list[index - 1] === value;

export function power(base: number, exponent: number): number {
  return exponent >= 0 ? base ** exponent : Math.trunc(1 / base ** -exponent) + 0;
}

function isRound(next: List, first: number, visited: List): boolean {
  const seen = new Set<number>();
  let node = visited[0];
  for (; node !== undefined && !seen.has(node); node = next[node - first]) seen.add(node);
  return (
    node === visited[0] && seen.size === visited.length && visited.every((each) => seen.has(each))
  );
}

function fits(starts: List, durations: List, demands: List, capacity: number): boolean {
  const changes = starts.flatMap((start, task) => [
    [start, demands[task]],
    [start + durations[task], -demands[task]],
  ]);
  changes.sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  let load = 0;
  return capacity >= 0 && changes.every(([, change]) => (load += change) <= capacity);
}

function lieApart(xs: List, ys: List, widths: List, heights: List): boolean {
  const meet = (starts: List, sizes: List, one: number, other: number): boolean =>
    Math.max(starts[one], starts[other]) <
    Math.min(starts[one] + sizes[one], starts[other] + sizes[other]);
  return xs.every((_, one) =>
    xs.every(
      (_, other) => other >= one || !meet(xs, widths, one, other) || !meet(ys, heights, one, other),
    ),
  );
}

function isRow(values: List, cells: List): boolean {
  for (let row = 0; row < cells.length; row += values.length) {
    if (values.every((value, at) => cells[row + at] === value)) return true;
  }
  return false;
}

function isAccepted(
  values: List,
  symbols: number,
  next: List,
  start: number,
  accepting: IntSet,
): boolean {
  const step = (state: number, value: number): number =>
    state > 0 && value >= 1 && value <= symbols ? next[(state - 1) * symbols + value - 1] : 0;
  const end = values.reduce(step, start);
  return end > 0 && contains(accepting, end);
}

/** What each constraint means. Answers are checked by this alone, apart from the solver. */
export const MEANINGS = {
  int_eq: ["vv", (a: number, b: number) => a === b],
  int_ne: ["vv", (a: number, b: number) => a !== b],
  int_le: ["vv", (a: number, b: number) => a <= b],
  int_lt: ["vv", (a: number, b: number) => a < b],
  int_lin_eq: ["IVi", (weights: List, values: List, c: number) => dot(weights, values) === c],
  int_lin_ne: ["IVi", (weights: List, values: List, c: number) => dot(weights, values) !== c],
  int_lin_le: ["IVi", (weights: List, values: List, c: number) => dot(weights, values) <= c],
  int_abs: ["vv", (a: number, b: number) => Math.abs(a) === b],
  int_plus: ["vvv", (a: number, b: number, c: number) => a + b === c],
  int_times: ["vvv", (a: number, b: number, c: number) => a * b === c],
  int_div: ["vvv", (a: number, b: number, c: number) => Math.trunc(a / b) === c],
  int_mod: ["vvv", (a: number, b: number, c: number) => a % b === c],
  int_pow: ["vvv", (a: number, b: number, c: number) => power(a, b) === c],
  int_pow_fixed: ["viv", (a: number, b: number, c: number) => power(a, b) === c],
  int_min: ["vvv", (a: number, b: number, c: number) => Math.min(a, b) === c],
  int_max: ["vvv", (a: number, b: number, c: number) => Math.max(a, b) === c],
  array_int_minimum: [
    "vV",
    (m: number, all: List) => all.includes(m) && all.every((each) => each >= m),
  ],
  array_int_maximum: [
    "vV",
    (m: number, all: List) => all.includes(m) && all.every((each) => each <= m),
  ],
  array_int_element: ["vIv", isElement],
  array_var_int_element: ["vVv", isElement],
  array_bool_element: ["vBb", isElement],
  array_var_bool_element: ["vBb", isElement],
  set_in: ["vs", (value: number, set: IntSet) => contains(set, value)],
  bool2int: ["bv", (a: number, b: number) => a === b],
  bool_eq: ["bb", (a: number, b: number) => a === b],
  bool_not: ["bb", (a: number, b: number) => a !== b],
  bool_le: ["bb", (a: number, b: number) => a <= b],
  bool_lt: ["bb", (a: number, b: number) => a < b],
  bool_and: ["bb", (a: number, b: number) => a + b === 2],
  bool_or: ["bb", (a: number, b: number) => a + b > 0],
  bool_xor: ["bb", (a: number, b: number) => a !== b],
  bool_clause: ["BB", (some: List, others: List) => some.includes(1) || others.includes(0)],
  bool_lin_eq: ["IBv", (weights: List, values: List, c: number) => dot(weights, values) === c],
  bool_lin_le: ["IBi", (weights: List, values: List, c: number) => dot(weights, values) <= c],
  array_bool_and: ["B", (all: List) => !all.includes(0)],
  array_bool_or: ["B", (all: List) => all.includes(1)],
  array_bool_xor: ["B", (all: List) => all.filter(Boolean).length % 2 === 1],
  fzn_all_different_int: ["V", (all: List) => new Set(all).size === all.length],
  fzn_cumulative: ["VVVv", fits],
  backtrail_no_overlap: [
    "VV",
    (starts: List, durations: List) =>
      fits(
        starts,
        durations,
        starts.map(() => 1),
        1,
      ),
  ],
  backtrail_optional_cumulative: [
    "VVVBv",
    (starts: List, durations: List, demands: List, present: List, capacity: number) =>
      fits(
        starts,
        durations,
        demands.map((demand, task) => demand * present[task]),
        capacity,
      ),
  ],
  backtrail_no_overlap_2d: ["VVVV", lieApart],
  backtrail_table: ["VI", isRow],
  backtrail_regular: ["ViIis", isAccepted],
  backtrail_circuit: [
    "Vi",
    (next: List, first: number) =>
      isRound(
        next,
        first,
        next.map((_, at) => first + at),
      ),
  ],
  backtrail_subcircuit: [
    "Vi",
    (next: List, first: number) =>
      isRound(
        next,
        first,
        next.flatMap((to, at) => (to === first + at ? [] : first + at)),
      ),
  ],
} satisfies Record<string, [Signature, Holds]>;

export type Name = keyof typeof MEANINGS;
