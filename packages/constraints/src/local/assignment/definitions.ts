// Variables that moves need not choose, since a rule says how they follow from others.
import { type Formula, inOrder, type Linear, linearOf, partsFirst } from "../../core/formula.ts";

export interface Definition {
  readonly rule: Formula;
  /** The value of the view. */
  readonly formula: Formula;
}

/** Yes-or-no variables of which no more than one is true, which moves treat as one variable. */
export interface OneHot {
  readonly rule: Formula;
  readonly views: readonly number[];
  readonly mayBeEmpty: boolean;
}

const LEAST_ONE_HOT = 3;
const RULE_WORK = 10;
const SLICE = 500;

export interface Definitions {
  /** By even view. Each comes after those that it reads. */
  readonly defined: Map<number, Definition>;
  readonly oneHots: Map<number, OneHot>;
}

/** Yields its work. */
export function* definitionsIn(
  rules: readonly Formula[],
  root: Int32Array,
): Generator<number, Definitions, void> {
  const candidates = new Map<number, Definition>();
  const groups: OneHot[] = [];
  for (const [index, rule] of rules.entries()) {
    if (index % SLICE === SLICE - 1) yield SLICE * RULE_WORK;
    if (rule.kind !== "equal" && rule.kind !== "atMost") continue;
    const difference = linearOf(rule.parts, [1, -1]);
    const group = oneHotIn(rule, difference, root);
    if (group) groups.push(group);
    if (group || rule.kind !== "equal") continue;
    const variable = definable(rule, difference, root).find(
      (each) => !candidates.has(viewOf(each)),
    );
    if (variable)
      candidates.set(viewOf(variable), { rule, formula: solvedFor(variable, difference) });
  }
  const defined = withoutCircles(candidates);
  const oneHots = new Map<number, OneHot>();
  groups.sort((one, other) => Number(one.mayBeEmpty) - Number(other.mayBeEmpty));
  for (const group of groups) {
    if (group.views.some((view) => defined.has(view) || oneHots.has(view))) continue;
    for (const view of group.views) oneHots.set(view, group);
  }
  return { defined, oneHots };
}

type Variable = Extract<Formula, { kind: "variable" }>;

function isVariable(formula: Formula): formula is Variable {
  return formula.kind === "variable";
}

function viewOf({ operand }: Variable): number {
  return operand.view;
}

function spanOf(variable: Variable, root: Int32Array): number {
  return -root[viewOf(variable) ^ 1] - root[viewOf(variable)];
}

function oneHotIn(
  rule: Formula,
  { terms, constant }: Linear,
  root: Int32Array,
): OneHot | undefined {
  const most = (rule.kind === "atMost" ? rule.most : 0) - constant;
  if (terms.size < LEAST_ONE_HOT || Math.abs(most) !== 1 || (most < 0 && rule.kind === "atMost"))
    return undefined;
  const views: number[] = [];
  for (const [term, weight] of terms) {
    if (!isVariable(term) || weight !== most) return undefined;
    const { view, offset } = term.operand;
    if (offset !== 0 || root[view] < 0 || root[view ^ 1] < -1) return undefined;
    views.push(view);
  }
  return {
    rule,
    views: views.sort((one, other) => one - other),
    mayBeEmpty: rule.kind === "atMost",
  };
}

/**
 * The variables that an equation may be there to define, the likeliest first: one that stands alone
 * on its side, or else one that is wider than all the others.
 */
function definable(rule: Formula, { terms }: Linear, root: Int32Array): Variable[] {
  const variables = [...terms.keys()]
    .filter(isVariable)
    .sort((one, other) => spanOf(other, root) - spanOf(one, root) || viewOf(other) - viewOf(one));
  const isWidest = (variable: Variable): boolean =>
    variable === variables[0] &&
    spanOf(variable, root) > Math.max(1, variables[1] ? spanOf(variables[1], root) : 0);
  return variables.filter(
    (variable) =>
      Math.abs(terms.get(variable)!) === 1 &&
      spanOf(variable, root) > 0 &&
      (terms.size === 2 || rule.parts.some((side) => side === variable) || isWidest(variable)),
  );
}

function solvedFor(variable: Variable, { terms, constant }: Linear): Formula {
  const sign = -terms.get(variable)!;
  const others = [...terms.keys()].filter((term) => term !== variable);
  const rest: Formula = {
    kind: "constant",
    parts: [],
    value: sign * constant - variable.operand.offset,
  };
  return {
    kind: "sum",
    parts: [...others, rest],
    weights: [...others.map((term) => sign * terms.get(term)!), 1],
  };
}

/** Puts them in order, and leaves out each that reads one which does not come before it. */
function withoutCircles(candidates: Map<number, Definition>): Map<number, Definition> {
  const reads = new Map<number, number[]>();
  for (const [view, { formula }] of candidates) {
    const views = partsFirst([formula]).filter(isVariable).map(viewOf);
    reads.set(
      view,
      views.filter((each) => candidates.has(each)),
    );
  }
  const defined = new Map<number, Definition>();
  const passed = new Set<number>();
  for (const view of inOrder([...reads.keys()], (each) => reads.get(each)!)) {
    if (reads.get(view)!.every((each) => passed.has(each)))
      defined.set(view, candidates.get(view)!);
    passed.add(view);
  }
  return defined;
}
