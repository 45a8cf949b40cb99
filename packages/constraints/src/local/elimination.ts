// Gets rid of the variables that a model has only to name a total, or to be no less than some terms.
import { type Formula, linearOf, partsFirst } from "../core/formula.ts";
import { atMost, number, sumOf, viewOf } from "./formulas.ts";

/** Rules, and a cost to minimise as terms with their weights. */
export interface Statement {
  readonly rules: readonly Formula[];
  readonly terms: Map<Formula, number>;
  readonly constant: number;
}

/** A variable may follow from one that follows from another, so many times over. */
const MOST_PASSES = 4;

/**
 * Puts a formula in the place of each variable that a rule equates with what is known. Where `kinds`
 * has "atMost", a variable that rules only bound takes the value that suits the cost best.
 * `lower` has the variables' own ranges, which become rules.
 */
export function eliminated(
  statement: Statement,
  isKnown: (evenView: number) => boolean,
  kinds: readonly Formula["kind"][],
  lower: ArrayLike<number>,
): Statement {
  const isOpen = (formula: Formula): boolean => viewOf(formula) > 0 && !isKnown(viewOf(formula));
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const { rules, terms } = statement;
    const liked = new Set(
      [...terms].filter(([, weight]) => weight < 0).map(([term]) => viewOf(term)),
    );
    const limits = new Map<number, Map<Formula, Formula>>();
    for (const rule of rules.filter(({ kind }) => kinds.includes(kind))) {
      const found = solved(rule, isOpen);
      if (!found || (rule.kind === "atMost" && found.isUpper !== liked.has(found.view))) continue;
      if (!limits.has(found.view)) limits.set(found.view, new Map());
      limits.get(found.view)!.set(rule, found.limit);
    }
    if (limits.size === 0) break;
    const left = new Set(rules);
    const values = new Map<number, Formula>();
    for (const [view, byRule] of limits) {
      const [least, most] = [lower[view], -lower[view ^ 1]].map(number);
      const equation = [...byRule.keys()].find(({ kind }) => kind === "equal");
      const value: Formula = equation
        ? byRule.get(equation)!
        : liked.has(view)
          ? { kind: "min", parts: [most, ...byRule.values()] }
          : { kind: "max", parts: [least, ...byRule.values()] };
      values.set(view, value);
      for (const rule of equation ? [equation] : byRule.keys()) left.delete(rule);
      left.add(atMost(least, value)).add(atMost(value, most));
    }
    statement = substituted({ ...statement, rules: [...left] }, values);
  }
  return statement;
}

/** A comparison as a limit on its one open variable. */
function solved(rule: Formula, isOpen: (formula: Formula) => boolean) {
  const { terms, constant: shift } = linearOf(rule.parts, [1, -1]);
  const own = [...terms.keys()].find(isOpen);
  const weight = own ? terms.get(own)! : 0;
  if (own?.kind !== "variable" || own.operand.view & 1 || Math.abs(weight) !== 1) return undefined;
  terms.delete(own);
  if (partsFirst([...terms.keys()]).some(isOpen)) return undefined;
  const rest = -weight * (shift - (rule.kind === "atMost" ? rule.most : 0)) - own.operand.offset;
  const weights = Array.from(terms.values(), (other) => -weight * other);
  const limit = sumOf([...terms.keys()], weights, rest);
  return { view: own.operand.view, limit, isUpper: weight > 0 };
}

function substituted(statement: Statement, values: ReadonlyMap<number, Formula>): Statement {
  const copies = new Map<Formula, Formula>();
  const copyOf = (formula: Formula): Formula => copies.get(formula) ?? formula;
  for (const formula of partsFirst([...statement.rules, ...statement.terms.keys()])) {
    if (formula.kind === "variable" && values.has(viewOf(formula))) {
      const { view, offset } = formula.operand;
      copies.set(formula, sumOf([values.get(view & ~1)!], [view & 1 ? -1 : 1], offset));
    } else if (formula.parts.some((part) => copies.has(part))) {
      const entries = formula.kind === "element" && {
        entries: formula.entries.map((entry) =>
          typeof entry === "number" ? entry : copyOf(entry),
        ),
      };
      copies.set(formula, { ...formula, ...entries, parts: formula.parts.map(copyOf) } as Formula);
    }
  }
  const cost = linearOf(Array.from(statement.terms.keys(), copyOf), [...statement.terms.values()]);
  return {
    rules: statement.rules.map(copyOf),
    terms: cost.terms,
    constant: statement.constant + cost.constant,
  };
}
