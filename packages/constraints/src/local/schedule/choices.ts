import { type Formula, partsFirst } from "../../core/formula.ts";
import type { Cell } from "../assignment/cells.ts";
import { merge } from "../assignment/reading.ts";
import type { Domain } from "../graph/domain.ts";
import { Evaluator } from "../graph/evaluator.ts";
import { Translation } from "../graph/translation.ts";
import type { Setting } from "../structure.ts";
import type { Operation } from "./shop.ts";
import type { Substitution } from "./substitution.ts";

/** A variable that is no time. */
export interface Choice extends Cell {
  readonly domain: Domain;
  /** Those whose tasks, uses or arcs out depend on it. */
  readonly operations: Operation[];
}

/** Copies a term's value to where the schedule reads it. */
export interface Binding {
  /** The operation to which the choices behind the term belong. */
  readonly owner: Operation;
  /** The first one whose start it affects. */
  readonly affected: Operation;
  /** The term is about other operations too, so its owner gets only the choices that are nobody's. */
  readonly isShared?: boolean;
  update(value: number): void;
}

/** All of a model that is not in its precedence graph: choices, and the terms and rules that they decide. */
export class Choices {
  readonly all: Choice[] = [];
  /** The times that the evaluator reads. */
  readonly watched: { operation: Operation; variable: number }[] = [];
  evaluator!: Evaluator;
  private readonly translation: Translation;
  private readonly substitution: Substitution;
  private readonly seen = new Set<Formula>();
  private readonly wanted: number[] = [];
  private readonly bindings = new Map<number, Binding[]>();
  /** The nodes whose bindings have been updated since the last commit. */
  private readonly reached: number[] = [];

  constructor({ compiled, root }: Setting, substitution: Substitution) {
    this.translation = new Translation(compiled.network, root);
    this.substitution = substitution;
    for (const group of substitution.oneHots) this.add(merge(group, this.translation, root), group);
  }

  *require(rule: Formula): Generator<number, void, void> {
    yield* this.define(rule);
    yield* this.translation.require(rule);
  }

  /** The node that will have a term's value. */
  *node(term: Formula): Generator<number, number, void> {
    yield* this.define(term);
    const node = this.translation.graph.nodeFor(yield* this.translation.term(term));
    this.wanted.push(node);
    return node;
  }

  /** Hands over a term's value by the time that it is finished, and then whenever that changes. */
  *bind(term: Formula, binding: Binding): Generator<number, void, void> {
    if (term.kind === "constant") return binding.update(term.value);
    const node = yield* this.node(term);
    this.bindings.set(node, [...(this.bindings.get(node) ?? []), binding]);
  }

  /** After this it takes no more terms or rules. `times` are by even view. */
  finish(times: ReadonlyMap<number, Operation>): void {
    const { translation, substitution } = this;
    this.evaluator = new Evaluator(translation.graph, this.wanted);
    for (const view of translation.views.keys()) {
      const variable = substitution.standsForOthers(view) ? -1 : translation.variableOf(view);
      const operation = times.get(view);
      if (operation) this.watched.push({ operation, variable });
      else this.add(variable, view);
    }
    const choiceOf = new Map(this.all.map((choice) => [choice.variable, choice]));
    this.handOut(choiceOf, false);
    for (const { variable, operations } of this.all)
      if (operations.length > 0) choiceOf.delete(variable);
    this.handOut(choiceOf, true);
    for (const node of this.bindings.keys()) this.update(node);
  }

  /** Gives the first position in the list that it affects. */
  choose({ variable }: Choice, value: number): number {
    const { evaluator } = this;
    const from = evaluator.reached;
    evaluator.set(variable, value);
    evaluator.settle();
    let first = Infinity;
    for (let index = from; index < evaluator.reached; index++) {
      const node = evaluator.reachedNode(index);
      if (evaluator.valueBefore(index) === evaluator.values[node] || !this.bindings.has(node))
        continue;
      this.reached.push(node);
      first = Math.min(first, this.update(node));
    }
    return first;
  }

  commit(): void {
    this.evaluator.commit();
    if (this.reached.length > 0) this.reached.length = 0;
  }

  rollback(): void {
    this.evaluator.rollback();
    while (this.reached.length > 0) this.update(this.reached.pop()!);
  }

  private add(variable: number, source: Cell["source"]): void {
    if (variable < 0) return;
    const { domain } = this.translation.graph.variables[variable];
    this.all.push({ variable, source, domain, operations: [] });
  }

  /** Gives these choices, by variable, to the owners of the bindings that depend on them. */
  private handOut(choices: ReadonlyMap<number, Choice>, shared: boolean): void {
    for (const [node, bindings] of this.bindings) {
      for (const { owner, isShared = false } of bindings) {
        if (isShared !== shared) continue;
        for (const variable of this.variablesBehind(node)) {
          const choice = choices.get(variable);
          if (!choice || choice.operations.includes(owner)) continue;
          owner.choices.push(choice);
          choice.operations.push(owner);
        }
      }
    }
  }

  private update(node: number): number {
    // It is whole already, but so it is stored as a small integer and not in a box.
    const value = Math.floor(this.evaluator.values[node] + 0);
    let first = Infinity;
    for (const binding of this.bindings.get(node)!) {
      binding.update(value);
      first = Math.min(first, binding.affected.position);
    }
    return first;
  }

  /** Translates the defined variables that a formula leads to. */
  private *define(root: Formula): Generator<number, void, void> {
    const { substitution, translation, seen } = this;
    if (substitution.isEmpty) return;
    for (const formula of partsFirst([root], (each) =>
      seen.has(each) ? [] : substitution.partsOf(each),
    )) {
      const definition = seen.has(formula) ? undefined : substitution.definitionOf(formula);
      if (definition && formula.kind === "variable")
        translation.views.set(formula.operand.view & ~1, yield* translation.term(definition));
      seen.add(formula);
    }
  }

  private variablesBehind(node: number): number[] {
    const { graph } = this.translation;
    const sources = new Set([node]);
    for (const source of sources)
      if (source >= 0) for (const inner of graph.nodes[source].input.sources) sources.add(inner);
    return Array.from(sources, (source) => graph.ownerOf(source));
  }
}
