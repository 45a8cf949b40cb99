import { type Formula, partsFirst } from "../../core/formula.ts";
import { Domain } from "../graph/domain.ts";
import { Evaluator } from "../graph/evaluator.ts";
import { combined, type Signal, total } from "../graph/signal.ts";
import { Translation } from "../graph/translation.ts";
import type { Setting } from "../structure.ts";
import { eliminated, type Statement } from "../elimination.ts";
import { viewOf } from "../formulas.ts";
import type { Leaf } from "./leaves.ts";
import type { Plan } from "./plan.ts";

/** A rule or a term about no more stops than this counts only while none of them waits for a place. */
export const MOST_PARTNERS = 4;

/** The rules and costs that a plan does not keep by itself, as the plan stands. */
export class SideRules {
  /** By stop: those that share a rule or a term with it. */
  readonly partners: number[][] = [];
  /** If so, all positions within a round are alike to them. */
  seeOnlyVehicles = true;
  /** False if they say nothing. */
  matter = false;
  /** By stop: it is out, and has yet to be given a place or to be left out. */
  readonly isWaiting: Uint8Array;
  private readonly plan: Plan;
  private readonly setting: Setting;
  private readonly translation: Translation;
  /** The stops that each formula is about, cut short where there are too many. Undefined if it reads more than the plan. */
  private readonly stopsOf = new Map<Formula, readonly number[] | undefined>();
  /** By node: the graph's variables that follow from it. */
  private readonly inputs: { variable: number; read(): number }[][] = [];
  private readonly waits: Signal[] = [];
  private readonly changed: number[] = [];
  private readonly hasChanged: Uint8Array;
  private evaluator!: Evaluator;
  private constant = 0;
  private costs: { node: number; weight: number }[] = [];

  constructor(plan: Plan, setting: Setting) {
    this.plan = plan;
    this.setting = setting;
    this.translation = new Translation(setting.compiled.network, setting.root);
    this.isWaiting = new Uint8Array(plan.places);
    this.hasChanged = new Uint8Array(plan.after.length);
  }

  get work(): number {
    return this.evaluator.work;
  }

  get bytes(): number {
    return this.evaluator.bytes;
  }

  get cost(): number {
    const { values } = this.settled();
    let cost = this.constant;
    for (const { node, weight } of this.costs) cost += weight * values[node];
    return cost;
  }

  /** How far the rules are from holding. */
  get breach(): number {
    const { broken, penalty } = this.settled();
    return broken > 0 ? broken + penalty : 0;
  }

  setWaiting(stop: number, isWaiting: boolean): void {
    this.isWaiting[stop] = Number(isWaiting);
    this.note(stop);
  }

  /** Yields its work. Rules that read more than the plan are left to the propagators. */
  *read(statement: Statement, leaves: ReadonlyMap<number, Leaf>): Generator<number, void, void> {
    const { translation, plan } = this;
    const { graph } = translation;
    const { compiled, root } = this.setting;
    const isKnown = (view: number): boolean =>
      leaves.has(view) || root[view] + root[view ^ 1] === 0;
    const { rules, terms, constant } = eliminated(
      statement,
      isKnown,
      ["equal", "atMost"],
      compiled.network.lower,
    );
    for (const formula of partsFirst([...rules, ...terms.keys()])) {
      const leaf = leaves.get(viewOf(formula));
      if (leaf) this.addLeaf(leaf);
      const lists = leaf ? [[leaf.node]] : formula.parts.map((part) => this.stopsOf.get(part));
      if (isKnown(viewOf(formula)) && !lists.includes(undefined))
        this.stopsOf.set(
          formula,
          [...new Set((lists as number[][]).flat())].slice(0, MOST_PARTNERS + 1),
        );
    }
    for (const rule of rules.filter((each) => this.stopsOf.has(each))) {
      const waits = this.waitsOf(rule);
      if (waits.length === 0) yield* translation.require(rule);
      else graph.require(total([yield* translation.term(rule), ...waits]), 1, Infinity);
    }
    const byWeight = new Map<number, Signal[]>();
    for (const [term, weight] of terms) {
      if (!byWeight.has(weight)) byWeight.set(weight, []);
      byWeight.get(weight)!.push(this.unlessWaiting(yield* translation.term(term), term, weight));
    }
    this.constant = constant;
    this.costs = Array.from(byWeight, ([weight, all]) => ({
      node: graph.nodeFor(total(all)),
      weight,
    }));
    this.evaluator = new Evaluator(
      graph,
      this.costs.map(({ node }) => node),
    );
    this.matter = terms.size + this.evaluator.wiring.rules.length > 0;
    if (this.matter) plan.onChange = (node) => this.note(node);
    for (const node of plan.after.keys()) this.note(node);
  }

  private addLeaf({ kind, operand: { view, offset }, node, range, read }: Leaf): void {
    const { views } = this.translation;
    if (views.has(view & ~1)) return;
    const sign = view & 1 ? -1 : 1;
    views.set(
      view & ~1,
      combined([this.input(node, new Domain(...range), read)], [sign], -sign * offset),
    );
    this.seeOnlyVehicles &&= kind === "vehicle";
  }

  private input(node: number, domain: Domain, read: () => number): Signal {
    const { graph } = this.translation;
    (this.inputs[node] ??= []).push({ variable: graph.variables.length, read });
    return graph.variable(domain);
  }

  /** For each of a formula's few stops: 1 while it waits. */
  private waitsOf(formula: Formula): Signal[] {
    const { plan, partners, waits, isWaiting } = this;
    const nodes = this.stopsOf.get(formula) ?? [];
    const stops = nodes.length > MOST_PARTNERS ? [] : nodes.filter((node) => node < plan.places);
    return stops.map((stop) => {
      partners[stop] = [...new Set([...(partners[stop] ?? []), ...stops])].filter(
        (other) => other !== stop,
      );
      const isNeeded = plan.isNeeded(stop);
      const read = (): number => (isNeeded ? Number(!plan.has(stop)) : isWaiting[stop]);
      return (waits[stop] ??= this.input(stop, new Domain(0, 1), read));
    });
  }

  /** While a stop waits, a term about it is at its best, so that a place can only add to the cost. */
  private unlessWaiting(signal: Signal, term: Formula, weight: number): Signal {
    const { graph } = this.translation;
    const best = graph.rangeOf(signal)[weight > 0 ? 0 : 1];
    const waits = Number.isFinite(best) ? this.waitsOf(term) : [];
    if (waits.length === 0) return signal;
    return graph.call([signal, total(waits)], (values) => (values[1] > 0 ? best : values[0]));
  }

  private note(node: number): void {
    if (this.hasChanged[node] || !this.inputs[node]) return;
    this.hasChanged[node] = 1;
    this.changed.push(node);
  }

  private settled(): Evaluator {
    const { evaluator, changed } = this;
    if (changed.length === 0) return evaluator;
    for (let node = changed.pop(); node !== undefined; node = changed.pop()) {
      this.hasChanged[node] = 0;
      for (const input of this.inputs[node]) evaluator.set(input.variable, input.read());
    }
    evaluator.settle();
    evaluator.commit();
    return evaluator;
  }
}
