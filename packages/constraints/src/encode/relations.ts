import { type Literal, not, type Operand } from "../core/literal.ts";
import { postAllDifferent } from "../propagators/all-different.ts";
import { Predicate } from "../propagators/predicate.ts";
import type { Relation } from "../propagators/relation.ts";
import { postTable } from "../propagators/table.ts";
import { unequalRule } from "./comparisons.ts";
import { Condition, type Encoding, type Expression } from "./expression.ts";
import { described, fault } from "./faults.ts";
import { conjunction, enforce } from "./logic.ts";
import { operandOf } from "./sums.ts";

/** A test of up to so many combinations is tried on all of them, and becomes a table. */
const MOST_TABULATED = 20_000;

/** An operand, with the way from the solver's numbers to the values that a user's function expects. */
export interface Column {
  operand: Operand;
  decode(code: number): unknown;
}

/** A rule with propagators of its own, whose negation is spelt out in simpler rules. */
export function globalRule(
  encoding: Encoding,
  post: (guard: Literal) => void,
  spelt: () => Condition,
): Condition {
  return new Condition(encoding, {
    post: (holds, guard) => (holds ? post(guard) : enforce(spelt(), false, guard)),
  });
}

export function allDifferent(encoding: Encoding, terms: readonly Expression[]): Condition {
  const place = "m.allDifferent";
  const operands = terms.map((term) => operandOf(place, term));
  return globalRule(
    encoding,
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

export function table(
  encoding: Encoding,
  operands: readonly Operand[],
  relation: Relation,
): Condition {
  const { network, relations } = encoding;
  return new Condition(encoding, {
    post(holds, guard) {
      if (holds) return postTable(network, operands, relation, relations, guard);
      for (let row = 0; row < relation.count; row++) {
        network.clause([
          not(guard),
          ...operands.map((operand, at) => not(network.equals(operand, relation.valueAt(row, at)))),
        ]);
      }
    },
  });
}

export function test(
  encoding: Encoding,
  columns: readonly Column[],
  predicate: (...values: never[]) => unknown,
): Condition {
  const passes = (codes: number[]): boolean => {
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
  if (size > MOST_TABULATED) return checked(encoding, operands, passes);
  const all = operands.reduce<number[][]>(
    (rows, operand) => {
      const values = network.values(operand);
      return rows.flatMap((row) => values.map((value) => [...row, value]));
    },
    [[]],
  );
  const verdicts = all.map(passes);
  return new Condition(encoding, {
    post(holds, guard) {
      const rows = all.filter((_, row) => verdicts[row] === holds);
      const relation = relations.of(Float64Array.from(rows.flat()), rows.length);
      postTable(network, operands, relation, relations, guard);
    },
  });
}

/** A rule that is only checked, once nearly all of its operands are fixed. */
export function checked(
  encoding: Encoding,
  operands: readonly Operand[],
  passes: (values: number[]) => boolean,
): Condition {
  const { network } = encoding;
  // Bounds can rest in a gap of a domain for a moment, and the test must never see such a value.
  const gapped = operands.map((operand) => (network.hasHoles(operand) ? operand : undefined));
  const isReal = (value: number, at: number): boolean =>
    !gapped[at] || network.has(gapped[at], value);
  return new Condition(encoding, {
    post: (holds, guard) =>
      network.add(
        new Predicate(operands, (values) => values.every(isReal) && passes(values) === holds),
        guard,
      ),
  });
}
