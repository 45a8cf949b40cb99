// What is left of a formula once one variable has a value, if that is simple enough.
import type { Formula } from "../../core/formula.ts";
import type { Operand } from "../../core/literal.ts";

/** `Σ views + constant`. */
export interface Affine {
  readonly views: readonly number[];
  readonly constant: number;
}

/** For a term, the greatest of these. For a rule, that none of them is above 0. */
export type Residue = readonly Affine[] | undefined;

const MOST_DEPTH = 16;
const MOST_SIZE = 4;
export const HOLDS: readonly Affine[] = [];
export const FAILS: readonly Affine[] = [{ views: [], constant: 1 }];

const numberAs = (constant: number): Residue => [{ views: [], constant }];

export function numberIn(term: Residue): number | undefined {
  return term?.length === 1 && term[0].views.length === 0 ? term[0].constant : undefined;
}

export class Substitution {
  /** By view: bounds that always hold. */
  private readonly root: Int32Array;
  private view = 0;
  private value = 0;

  constructor(root: Int32Array) {
    this.root = root;
  }

  set({ view, offset }: Operand, value: number): void {
    this.view = view;
    this.value = value - offset;
  }

  term(formula: Formula, depth = 0): Residue {
    if (depth > MOST_DEPTH) return undefined;
    const parts = (): Residue[] => formula.parts.map((part) => this.term(part, depth + 1));
    const key = (): number => numberIn(this.term(formula.parts[0]!, depth + 1)) ?? NaN;
    switch (formula.kind) {
      case "constant":
        return numberAs(formula.value);
      case "variable":
        return this.variable(formula.operand);
      case "sum":
        return parts().reduce(
          (sum, part, at) => plus(sum, times(part, formula.weights[at])),
          numberAs(0),
        );
      case "product": {
        const [left, right] = parts();
        const factor = numberIn(left);
        return factor === undefined ? times(left, numberIn(right) ?? NaN) : times(right, factor);
      }
      case "max":
        return greatest(parts());
      case "element": {
        const entry = formula.entries[key()] as Formula | number | undefined;
        if (entry === undefined) return undefined;
        return typeof entry === "number" ? numberAs(entry) : this.term(entry, depth + 1);
      }
      case "lookup":
        return times(numberAs(1), formula.numbers[formula.keys.indexOf(key())] ?? NaN);
      default: {
        const rule = this.rule(formula, depth + 1);
        return rule === HOLDS ? numberAs(1) : rule === FAILS ? numberAs(0) : undefined;
      }
    }
  }

  rule(formula: Formula, depth = 0): Residue {
    if (depth > MOST_DEPTH) return undefined;
    const terms = (): Residue[] => formula.parts.map((part) => this.term(part, depth + 1));
    const rules = (): Residue[] => formula.parts.map((part) => this.rule(part, depth + 1));
    switch (formula.kind) {
      case "atMost": {
        const [left, right] = terms();
        return every([plus(minus(left, right), numberAs(-formula.most))]);
      }
      case "equal": {
        const [left, right] = terms();
        // Of "equal to the greatest", only "no less than each" is kept.
        const ways = [minus(left, right), minus(right, left)].filter((way) => way !== undefined);
        return ways.length > 0 ? every(ways) : undefined;
      }
      case "member": {
        const value = numberIn(terms()[0]);
        return value === undefined ? undefined : formula.values.includes(value) ? HOLDS : FAILS;
      }
      case "not": {
        const [rule] = rules();
        return rule === HOLDS ? FAILS : rule === FAILS ? HOLDS : undefined;
      }
      case "and":
        return every(rules());
      case "or": {
        const open = rules().filter((rule) => rule !== FAILS);
        return open.includes(HOLDS)
          ? HOLDS
          : open.length > 1
            ? undefined
            : open.length > 0
              ? open[0]
              : FAILS;
      }
      default:
        return undefined;
    }
  }

  private variable({ view, offset }: Operand): Residue {
    const { root } = this;
    if (view >> 1 === this.view >> 1)
      return numberAs(offset + (view === this.view ? this.value : -this.value));
    if (root[view] + root[view ^ 1] === 0) return numberAs(offset + root[view]);
    return [{ views: [view], constant: offset }];
  }
}

function times(term: Residue, factor: number): Residue {
  const number = numberIn(term);
  if (Number.isNaN(factor)) return undefined;
  if (factor === 0 || number !== undefined) return numberAs(factor * (number ?? 0));
  if (factor === 1) return term;
  if (factor !== -1 || term?.length !== 1) return undefined;
  return [{ views: term[0].views.map((view) => view ^ 1), constant: -term[0].constant }];
}

function plus(one: Residue, other: Residue): Residue {
  if (!one || !other || one.length * other.length > MOST_SIZE) return undefined;
  const sums: Affine[] = [];
  for (const left of one) {
    for (const right of other) {
      const views = right.views.length === 0 ? left.views : [...left.views, ...right.views];
      if (views.length > MOST_SIZE) return undefined;
      sums.push({ views, constant: left.constant + right.constant });
    }
  }
  return sums;
}

function minus(one: Residue, other: Residue): Residue {
  return plus(one, times(other, -1));
}

function greatest(terms: readonly Residue[]): Residue {
  if (terms.includes(undefined)) return undefined;
  const all = (terms as Affine[][]).flat();
  const isNumber = all.every(({ views }) => views.length === 0);
  return isNumber
    ? numberAs(all.reduce((most, { constant }) => Math.max(most, constant), -Infinity))
    : all;
}

function every(rules: readonly Residue[]): Residue {
  const open: Affine[] = [];
  for (const rule of rules) {
    for (const affine of rule ?? []) {
      if (affine.views.length > 0) open.push(affine);
      else if (affine.constant > 0) return FAILS;
    }
  }
  if (rules.includes(undefined)) return undefined;
  return open.length > 0 ? open : HOLDS;
}
