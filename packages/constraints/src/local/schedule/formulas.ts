import { type Formula, formulaOf, linearOf } from "../../core/formula.ts";
import { constant } from "../../core/literal.ts";

export function number(value: number): Formula {
  return formulaOf(constant(value));
}

export function sumOf(parts: readonly Formula[], weights: readonly number[], offset = 0): Formula {
  if (parts.length === 0) return number(offset);
  if (parts.length === 1 && weights[0] === 1 && offset === 0) return parts[0];
  return { kind: "sum", parts: [...parts, number(offset)], weights: [...weights, 1] };
}

export function atMost(left: Formula, right: Formula, most = 0): Formula {
  return { kind: "atMost", parts: [left, right], most };
}

export function not(rule: Formula): Formula {
  return rule.kind === "not" ? rule.parts[0] : { kind: "not", parts: [rule] };
}

/** Those of the variables that a term adds up. */
export function viewsIn(term: Formula): number[] {
  return [...linearOf([term]).terms.keys()].flatMap((part) =>
    part.kind === "variable" ? part.operand.view : [],
  );
}

export function fixedValue(term: Formula): number | undefined {
  if (term.kind === "constant") return term.value;
  const { terms, constant: value } = linearOf([term]);
  return terms.size === 0 ? value : undefined;
}
