import { type Formula, formulaOf, linearOf, partsFirst } from "../core/formula.ts";
import { constant } from "../core/literal.ts";

export function number(value: number): Formula {
  return formulaOf(constant(value));
}

export function sumOf(parts: readonly Formula[], weights: readonly number[], offset = 0): Formula {
  if (parts.length === 0) return number(offset);
  if (parts.length === 1 && weights[0] === 1 && offset === 0) return parts[0];
  return { kind: "sum", parts: [...parts, number(offset)], weights: [...weights, 1] };
}

/** The sum of terms with their weights. */
export function termOf(terms: ReadonlyMap<Formula, number>, offset = 0): Formula {
  return sumOf([...terms.keys()], [...terms.values()], offset);
}

export function atMost(left: Formula, right: Formula, most = 0): Formula {
  return { kind: "atMost", parts: [left, right], most };
}

export function not(rule: Formula): Formula {
  return rule.kind === "not" ? rule.parts[0] : { kind: "not", parts: [rule] };
}

/** Those of the variables that a term adds up. */
export function viewsAdded(term: Formula): number[] {
  return [...linearOf([term]).terms.keys()].flatMap((part) =>
    part.kind === "variable" ? part.operand.view : [],
  );
}

/** The even view of a variable, and else 0. */
export function viewOf(formula: Formula): number {
  return formula.kind === "variable" ? formula.operand.view & ~1 : 0;
}

/** The even views of the variables that the formulas lead to. */
export function viewsIn(formulas: readonly Formula[]): number[] {
  return partsFirst(formulas).map(viewOf).filter(Boolean);
}

export function fixedValue(term: Formula): number | undefined {
  if (term.kind === "constant") return term.value;
  const { terms, constant: value } = linearOf([term]);
  return terms.size === 0 ? value : undefined;
}
