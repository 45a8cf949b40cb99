import type { Formula } from "../core/formula.ts";
import { type Literal, not, type Operand } from "../core/literal.ts";
import { placeAmong } from "../core/sorted.ts";
import { postAllDifferent } from "../propagators/all-different.ts";
import { Predicate } from "../propagators/predicate.ts";
import type { Relation } from "../propagators/relation.ts";
import { postTable } from "../propagators/table.ts";
import { unequalRule } from "./comparisons.ts";
import { Condition, type Encoding, type Expression, formulasOf } from "./expression.ts";
import { described, fault } from "./faults.ts";
import { conjunction, enforce } from "./logic.ts";
import { operandOf } from "./sums.ts";

/** A test of up to so many combinations is tried on all of them, and becomes a table. */
const MOST_TABULATED = 20_000;

/** An operand, with the way from the solver's numbers to the values that a user's function expects. */
export interface Column {
  operand: Operand;
  formula: Formula;
  decode(code: number): unknown;
}

/** A rule with propagators of its own, whose negation is spelt out in simpler rules. */
export function globalRule(
  encoding: Encoding,
  formula: Formula,
  post: (guard: Literal) => void,
  spelt: () => Condition,
): Condition {
  return new Condition(encoding, formula, {
    post: (holds, guard) => (holds ? post(guard) : enforce(spelt(), false, guard)),
  });
}

export function allDifferent(encoding: Encoding, terms: readonly Expression[]): Condition {
  const place = "m.allDifferent";
  const operands = terms.map((term) => operandOf(place, term));
  return globalRule(
    encoding,
    { kind: "allDifferent", parts: formulasOf(terms), breach: repeats },
    (guard) => postAllDifferent(encoding.network, operands, guard),
    () =>
      conjunction(
        encoding,
        terms.flatMap((term, index) =>
          terms.slice(0, index).map((other) => unequalRule(place, term, other)),
        ),
      ),
  );
}

function repeats(values: readonly number[]): number {
  return values.length - new Set(values).size;
}

export function table(
  encoding: Encoding,
  columns: readonly Column[],
  relation: Relation,
): Condition {
  const { network, relations } = encoding;
  const operands = columns.map(({ operand }) => operand);
  const breach = (values: readonly number[]): number => Number(!relation.has(values));
  return new Condition(
    encoding,
    { kind: "table", parts: formulasOf(columns), breach },
    {
      post(holds, guard) {
        if (holds) return postTable(network, operands, relation, relations, guard);
        for (let row = 0; row < relation.count; row++) {
          network.clause([
            not(guard),
            ...operands.map((operand, at) =>
              not(network.equals(operand, relation.valueAt(row, at))),
            ),
          ]);
        }
      },
    },
  );
}

export function test(
  encoding: Encoding,
  columns: readonly Column[],
  predicate: (...values: never[]) => unknown,
): Condition {
  const passes = (codes: readonly number[]): boolean => {
    encoding.network.tick();
    const values = codes.map((code, at) => columns[at].decode(code));
    const verdict = predicate(...(values as never[]));
    if (typeof verdict === "boolean") return verdict;
    const given = values.map(described).join(", ");
    throw fault(
      "m.test",
      `the test must give true or false, but gave ${described(verdict)} for ${given}`,
    );
  };
  const { network, relations } = encoding;
  const operands = columns.map(({ operand }) => operand);
  const size = operands.reduce((product, operand) => product * network.size(operand), 1);
  const parts = formulasOf(columns);
  if (size > MOST_TABULATED) {
    const breach = (values: readonly number[]): number =>
      Number(!values.every((value, at) => network.has(operands[at], value)) || !passes(values));
    return checked(encoding, { kind: "test", parts, breach }, operands, passes);
  }
  const domains = operands.map((operand) => network.values(operand));
  const verdicts = Uint8Array.from(combinations(domains), (row) => Number(passes(row)));
  const breach = (values: readonly number[]): number => {
    let row = 0;
    for (let at = 0; at < domains.length; at++) {
      const place = placeAmong(domains[at], values[at]);
      if (place < 0) return 1;
      row = row * domains[at].length + place;
    }
    return 1 - verdicts[row];
  };
  return new Condition(
    encoding,
    { kind: "test", parts, breach },
    {
      post(holds, guard) {
        const rows = combinations(domains).filter((_, row) => verdicts[row] === Number(holds));
        const relation = relations.of(Float64Array.from(rows.flat()), rows.length);
        postTable(network, operands, relation, relations, guard);
      },
    },
  );
}

function combinations(domains: readonly number[][]): number[][] {
  return domains.reduce<number[][]>(
    (rows, values) => rows.flatMap((row) => values.map((value) => [...row, value])),
    [[]],
  );
}

/** A rule that is only checked, once nearly all of its operands are fixed. */
export function checked(
  encoding: Encoding,
  formula: Formula,
  operands: readonly Operand[],
  passes: (values: number[]) => boolean,
): Condition {
  const { network } = encoding;
  // Bounds can rest in a gap of a domain for a moment, and the test must never see such a value.
  const gapped = operands.map((operand) => (network.hasHoles(operand) ? operand : undefined));
  const isReal = (value: number, at: number): boolean =>
    !gapped[at] || network.has(gapped[at], value);
  return new Condition(encoding, formula, {
    post: (holds, guard) =>
      network.add(
        new Predicate(operands, (values) => values.every(isReal) && passes(values) === holds),
        guard,
      ),
  });
}
