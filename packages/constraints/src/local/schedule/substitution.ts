import { type Formula, type Linear, linearOf } from "../../core/formula.ts";
import type { Definitions, OneHot } from "../assignment/definitions.ts";
import { domainOf } from "../graph/domain.ts";
import type { Setting } from "../structure.ts";
import { atMost, number, sumOf, termOf, viewsAdded } from "../formulas.ts";

const LOGIC = new Set(["atMost", "equal", "member", "not", "or", "and"]);

/** Reads a model with each defined variable, such as `end` in `end = start + duration`, as what it equals. */
export class Substitution {
  /** The other rules, and those that keep each defined variable within its domain. */
  readonly rules: Formula[];
  readonly oneHots: ReadonlySet<OneHot>;
  private readonly definitions: Definitions;

  /** One of the `starts`, which are even views, is defined only by another. */
  constructor(
    { compiled, root }: Setting,
    rules: readonly Formula[],
    definitions: Definitions,
    starts: ReadonlySet<number>,
  ) {
    const { defined, oneHots } = (this.definitions = definitions);
    for (const [view, { formula }] of defined)
      if (starts.has(view) && !viewsAdded(formula).some((other) => starts.has(other)))
        defined.delete(view);
    this.oneHots = new Set(oneHots.values());
    const spent = new Set([...defined.values(), ...this.oneHots].map(({ rule }) => rule));
    this.rules = rules.filter((rule) => !spent.has(rule));
    for (const [view, { formula }] of defined) {
      const { min, max, listed } = domainOf(compiled.network, root, view);
      if (min === 0 && max === 1 && LOGIC.has(this.resolved(formula).kind)) continue;
      if (listed) this.rules.push({ kind: "member", parts: [formula], values: listed });
      else this.rules.push(atMost(number(min), formula), atMost(formula, number(max)));
    }
  }

  get isEmpty(): boolean {
    return this.definitions.defined.size === 0;
  }

  standsForOthers(view: number): boolean {
    return this.definitions.defined.has(view) || this.definitions.oneHots.has(view);
  }

  /** What a variable's even view equals, if it is defined. */
  definitionOf(formula: Formula): Formula | undefined {
    return formula.kind === "variable"
      ? this.definitions.defined.get(formula.operand.view & ~1)?.formula
      : undefined;
  }

  /** A defined variable's one part is its definition. */
  readonly partsOf = (formula: Formula): readonly Formula[] => {
    const definition = this.definitionOf(formula);
    return definition ? [definition] : formula.parts;
  };

  /** The same, but no defined variable, and no sum if it need be none. */
  resolved(formula: Formula): Formula {
    if (formula.kind !== "sum" && !this.definitionOf(formula)) return formula;
    const { terms, constant } = this.linearOf([formula]);
    return termOf(terms, constant);
  }

  /** As `linearOf`, with no defined variable among the terms. */
  linearOf(parts: readonly Formula[], weights?: number[]): Linear {
    let linear = linearOf(parts, weights);
    while (!this.isEmpty && [...linear.terms.keys()].some((term) => this.definitionOf(term))) {
      const { terms, constant } = linear;
      const replaced = Array.from(terms.keys(), (term) => {
        const definition = this.definitionOf(term);
        if (!definition || term.kind !== "variable") return term;
        return sumOf([definition], [term.operand.view & 1 ? -1 : 1], term.operand.offset);
      });
      linear = linearOf([...replaced, number(constant)], [...terms.values(), 1]);
    }
    return linear;
  }
}
