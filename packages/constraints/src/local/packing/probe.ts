import type { Formula } from "../../core/formula.ts";
import { Domain } from "../graph/domain.ts";
import { Evaluator } from "../graph/evaluator.ts";
import type { Translation } from "../graph/translation.ts";
import type { Values } from "./pieces.ts";

/** Tries values on some of a model's rules and terms. Each variable starts at its least. */
export class Probe {
  readonly evaluator: Evaluator;
  /** By even view, for those that are not fixed: the evaluator's number for the variable. */
  readonly variables = new Map<number, number>();
  /** By view: the place at which its last stretch ended, as the next often does. */
  private readonly stretches = new Map<number, number>();
  private readonly translation: Translation;
  private readonly nodes: ReadonlyMap<Formula, number>;

  private constructor(translation: Translation, nodes: ReadonlyMap<Formula, number>) {
    this.translation = translation;
    this.nodes = nodes;
    this.evaluator = new Evaluator(translation.graph, [...nodes.values()]);
    for (const view of translation.views.keys()) {
      const variable = translation.variableOf(view);
      if (variable >= 0) this.variables.set(view, variable);
    }
  }

  static *of(
    translation: Translation,
    rules: readonly Formula[],
    terms: readonly Formula[],
  ): Generator<number, Probe, void> {
    const nodes = new Map<Formula, number>();
    for (const rule of rules) yield* translation.require(rule);
    for (const term of terms)
      if (!nodes.has(term))
        nodes.set(term, translation.graph.nodeFor(yield* translation.term(term)));
    return new Probe(translation, nodes);
  }

  domainOf(view: number): Domain {
    const variable = this.variables.get(view);
    if (variable !== undefined) return this.evaluator.graph.variables[variable].domain;
    const { constant } = this.translation.ofView(view);
    return new Domain(constant, constant);
  }

  valueOf(term: Formula): number {
    return this.evaluator.values[this.nodes.get(term)!];
  }

  /** Gives how many rules are then broken. */
  set(values: Values): number {
    const { evaluator, variables } = this;
    for (const [view, value] of values) {
      const variable = variables.get(view);
      if (variable !== undefined) evaluator.set(variable, value);
    }
    evaluator.settle();
    evaluator.commit();
    return evaluator.broken;
  }

  /** Moves a variable from one end of its domain towards the other, as far as bisection finds the rules to hold. */
  stretch(view: number, from: "min" | "max"): number {
    const domain = this.domainOf(view);
    let [good, bad] = from === "min" ? [0, domain.size] : [domain.size - 1, -1];
    const last = this.stretches.get(view) ?? good;
    const guesses = [last + 1, last, last - 1];
    while (Math.abs(bad - good) > 1) {
      const middle =
        guesses.find((guess) => (guess - good) * (guess - bad) < 0) ?? Math.floor((good + bad) / 2);
      if (this.set([[view, domain.at(middle)]]) === 0) good = middle;
      else bad = middle;
    }
    this.stretches.set(view, good);
    this.set([[view, domain.at(good)]]);
    return domain.at(good);
  }
}
