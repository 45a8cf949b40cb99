import type { Formula } from "../core/formula.ts";
import { type Literal, not, type Operand } from "../core/literal.ts";
import { postAllDifferent } from "../propagators/all-different.ts";
import { Predicate } from "../propagators/predicate.ts";
import type { Relation } from "../propagators/relation.ts";
import { postTable } from "../propagators/table.ts";
import { unequalRule } from "./comparisons.ts";
import { Condition, type Encoding, type Expression, formulasOf } from "./expression.ts";
import { described, fault } from "./faults.ts";
import { conjunction, enforce } from "./logic.ts";
import { operandOf } from "./sums.ts";
import { Combinations } from "./tabulation.ts";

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
    encoding.network.tickCall();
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
  const combinations = Combinations.of(network, operands);
  const parts = formulasOf(columns);
  if (!combinations) {
    const breach = (values: readonly number[]): number =>
      Number(!values.every((value, at) => network.has(operands[at], value)) || !passes(values));
    return checked(encoding, { kind: "test", parts, breach }, operands, passes);
  }
  const verdicts = Uint8Array.from(combinations.rows(), (row) => Number(passes(row)));
  const breach = (values: readonly number[]): number =>
    1 - (verdicts[combinations.rowOf(values)] ?? 0);
  return new Condition(
    encoding,
    { kind: "test", parts, breach },
    {
      post(holds, guard) {
        const rows = combinations.rows().filter((_, row) => verdicts[row] === Number(holds));
        const relation = relations.of(Float64Array.from(rows.flat()), rows.length);
        postTable(network, operands, relation, relations, guard);
      },
    },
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
