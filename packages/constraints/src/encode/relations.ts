import { type Literal, not, type Operand } from "../core/literal.ts";
import { postAllDifferent } from "../propagators/all-different.ts";
import { Predicate } from "../propagators/predicate.ts";
import { postTable } from "../propagators/table.ts";
import { described, fault, listOf, wholeNumber } from "./checks.ts";
import { Choice } from "./choice.ts";
import { conjunction, enforce } from "./logic.ts";
import type { Scope } from "./scope.ts";
import { operandOf } from "./sums.ts";
import { Rule, Term } from "./term.ts";

/** A test of up to so many combinations is tried on all of them, and becomes a table. */
const MOST_TABULATED = 20_000;

/** A term or a choice, with the way between its values and the solver's numbers. */
export interface Column {
  term: Term;
  operand: Operand;
  isChoice: boolean;
  decode(code: number): unknown;
  encode(place: string, value: unknown): number;
}

export function columnsOf(place: string, scope: Scope, items: unknown): Column[] {
  return listOf(place, items, (at, item): Column => {
    const isChoice = item instanceof Choice;
    const term = isChoice ? scope.own(at, item).code : scope.term(at, item);
    const column = { term, operand: operandOf(at, term), isChoice };
    if (isChoice) {
      return {
        ...column,
        decode: (code) => scope.values[code],
        encode: (_, value) => scope.codes.get(value) ?? -1,
      };
    }
    if (!(item instanceof Rule)) return { ...column, decode: Number, encode: wholeNumber };
    const encode = (cell: string, value: unknown): number =>
      typeof value === "boolean" ? Number(value) : wholeNumber(cell, value, "true or false");
    return { ...column, decode: Boolean, encode };
  });
}

/** A rule with propagators of its own, whose negation is spelt out in simpler rules. */
export function globalRule(scope: Scope, post: (guard: Literal) => void, spelt: () => Rule): Rule {
  return new Rule(scope, {
    post: (holds, guard) => (holds ? post(guard) : enforce(spelt(), false, guard)),
  });
}

export function allDifferent(scope: Scope, columns: readonly Column[]): Rule {
  if (columns.some(({ isChoice }) => isChoice !== columns[0].isChoice)) {
    throw fault("m.allDifferent", "choices cannot be compared with terms");
  }
  return globalRule(
    scope,
    (guard) =>
      postAllDifferent(
        scope.network,
        columns.map(({ operand }) => operand),
        guard,
      ),
    () =>
      conjunction(
        scope,
        columns.flatMap(({ term }, index) =>
          columns.slice(0, index).map((other) => term.ne(other.term)),
        ),
      ),
  );
}

export function table(scope: Scope, columns: readonly Column[], given: unknown): Rule {
  const { network } = scope;
  const coded = listOf("m.table, the rows", given, (place, row) => {
    const cells = listOf(place, row, (_, cell) => cell);
    if (cells.length === columns.length)
      return cells.map((cell, at) => columns[at].encode(place, cell));
    throw fault(place, `it has ${cells.length} values for ${columns.length} variables`);
  });
  const rows = withoutRepeats(coded);
  const operands = columns.map(({ operand }) => operand);
  return new Rule(scope, {
    post(holds, guard) {
      if (holds) return postTable(network, operands, rows, guard);
      for (const row of rows) {
        network.clause([
          not(guard),
          ...row.map((value, at) => not(network.equals(operands[at], value))),
        ]);
      }
    },
  });
}

function withoutRepeats(rows: number[][]): number[][] {
  const compare = (one: number[], other: number[]): number => {
    let at = 0;
    while (at < one.length && one[at] === other[at]) at++;
    return at < one.length ? one[at] - other[at] : 0;
  };
  return rows
    .sort(compare)
    .filter((row, index) => index === 0 || compare(row, rows[index - 1]) !== 0);
}

export function test(
  scope: Scope,
  columns: readonly Column[],
  predicate: (...values: never[]) => unknown,
): Rule {
  const passes = (codes: number[]): boolean => {
    scope.network.tick();
    const values = codes.map((code, at) => columns[at].decode(code));
    const verdict = predicate(...(values as never[]));
    if (typeof verdict === "boolean") return verdict;
    const given = values.map(described).join(", ");
    throw fault(
      "m.test",
      `the test must give true or false, but gave ${described(verdict)} for ${given}`,
    );
  };
  const { network } = scope;
  const operands = columns.map(({ operand }) => operand);
  const size = operands.reduce((product, operand) => product * network.size(operand), 1);
  if (size > MOST_TABULATED) return checked(scope, operands, passes);
  const all = operands.reduce<number[][]>(
    (rows, operand) => {
      const values = network.values(operand);
      return rows.flatMap((row) => values.map((value) => [...row, value]));
    },
    [[]],
  );
  const verdicts = all.map(passes);
  return new Rule(scope, {
    post: (holds, guard) =>
      postTable(
        network,
        operands,
        all.filter((_, row) => verdicts[row] === holds),
        guard,
      ),
  });
}

/** A rule that is only checked, once nearly all of its operands are fixed. */
export function checked(
  scope: Scope,
  operands: readonly Operand[],
  passes: (values: number[]) => boolean,
): Rule {
  const { network } = scope;
  // Bounds can rest in a gap of a domain for a moment, and the test must never see such a value.
  const gapped = operands.map((operand) => (network.hasHoles(operand) ? operand : undefined));
  const isReal = (value: number, at: number): boolean =>
    !gapped[at] || network.has(gapped[at], value);
  return new Rule(scope, {
    post: (holds, guard) =>
      network.add(
        new Predicate(operands, (values) => values.every(isReal) && passes(values) === holds),
        guard,
      ),
  });
}
