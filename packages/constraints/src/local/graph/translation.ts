import { type Derivable, meaningOf } from "../../core/evaluate.ts";
import { type Formula, linearOf } from "../../core/formula.ts";
import type { Operand } from "../../core/literal.ts";
import type { Network } from "../../core/network.ts";
import { lastAtMost } from "../../core/sorted.ts";
import { domainOf } from "./domain.ts";
import { Graph, MOST_INDICATED } from "./graph.ts";
import { slotsOf } from "./slots.ts";
import { combined, fixed, flipped, type Signal, total } from "./signal.ts";

/** An `or` of up to so many sources is merged into the one around it. */
const MOST_MERGED = 4;
/** What a call of a user's function is taken to cost, in steps. */
const USER_EFFORT = 100;
/** What it costs to translate a formula, in steps. */
const FORMULA_WORK = 40;
const SLICE = 50_000;

/** Turns formulas into the nodes of a graph. Its generators yield their work. */
export class Translation {
  readonly graph = new Graph();
  /** By even view. One that is not here by the time it is met becomes a variable of the graph. */
  readonly views = new Map<number, Signal>();
  private readonly signals = new Map<Formula, Signal | undefined>();
  private readonly network: Network;
  private readonly root: Int32Array;
  private work = 0;

  constructor(network: Network, root: Int32Array) {
    this.network = network;
    this.root = root;
  }

  /** The index in the graph's variables of an even view, or -1 if it is fixed or stands for another. */
  variableOf(view: number): number {
    const { sources } = this.ofView(view);
    return sources.length === 1 && sources[0] >= 0 ? this.graph.ownerOf(sources[0]) : -1;
  }

  *term(formula: Formula): Generator<number, Signal, void> {
    yield* this.prepare([formula]);
    return this.signalOf(formula);
  }

  /** Adds rules that measure how far the formula is from holding. */
  *require(formula: Formula): Generator<number, void, void> {
    const { graph } = this;
    yield* this.prepare(formula.parts);
    if (formula.kind === "allDifferent" || formula.kind === "cumulative") {
      const slots = yield* slotsOf(formula, graph, (part) => this.term(part));
      if (slots) return slots.forEach((excess) => graph.require(excess, -Infinity, 0));
    }
    if ("breach" in formula) return graph.require(this.breachOf(formula), -Infinity, 0);
    if (formula.kind === "member")
      return this.requireAmong(this.signalOf(formula.parts[0]), formula.values);
    const holds = yield* this.term(formula);
    const test = graph.testBehind(holds);
    if (!test) return graph.require(holds, 1, Infinity);
    const { input, low, high } = test.node;
    if (!test.isFlipped) graph.require(input, low, high);
    else if (low === -Infinity) graph.require(input, high + 1, Infinity);
    else if (high === Infinity) graph.require(input, -Infinity, low - 1);
    else graph.require(holds, 1, Infinity);
  }

  /** The values are in order. */
  requireAmong(signal: Signal, values: readonly number[]): void {
    const { graph } = this;
    if (values.length === 0) graph.require(fixed(1), 0, 0);
    else if (isRange(values)) graph.require(signal, values[0], values.at(-1)!);
    else
      graph.require(
        graph.call([signal], ([value]) => distanceFrom(values, value)),
        -Infinity,
        0,
      );
  }

  ofView(view: number): Signal {
    let signal = this.views.get(view);
    if (!signal) {
      const domain = domainOf(this.network, this.root, view);
      signal = domain.size === 1 ? fixed(domain.min) : this.graph.variable(domain);
      this.views.set(view, signal);
    }
    return signal;
  }

  /** Translates all that the formulas lead to. A sum waits until it is used, since most are parts of others. */
  private *prepare(formulas: readonly Formula[]): Generator<number, void, void> {
    const { signals } = this;
    for (const stack = [...formulas]; stack.length > 0;) {
      const formula = stack.at(-1)!;
      const { length } = stack;
      if (formula.kind === "constant" || signals.has(formula)) {
        stack.pop();
        continue;
      }
      for (const part of formula.parts)
        if (part.kind !== "constant" && !signals.has(part)) stack.push(part);
      if (stack.length > length) continue;
      signals.set(stack.pop()!, formula.kind === "sum" ? undefined : this.translated(formula));
      this.work += FORMULA_WORK;
      if (this.work < SLICE) continue;
      yield this.work;
      this.work = 0;
    }
  }

  private signalOf(formula: Formula): Signal {
    if (formula.kind === "constant") return fixed(formula.value);
    const known = this.signals.get(formula);
    if (known) return known;
    const { terms, constant } = linearOf([formula]);
    const parts = Array.from(terms.keys(), (term) => this.signalOf(term));
    const sum = combined(parts, [...terms.values()], constant);
    this.signals.set(formula, sum);
    return sum;
  }

  private difference([left, right]: readonly Formula[]): Signal {
    if (right.kind === "constant") return combined([this.signalOf(left)], [1], -right.value);
    return combined([this.signalOf(left), this.signalOf(right)], [1, -1]);
  }

  private translated(formula: Formula): Signal {
    const { graph } = this;
    switch (formula.kind) {
      case "variable":
        return this.ofOperand(formula.operand);
      case "routes":
        return fixed(1);
      case "atMost":
        return graph.within(this.difference(formula.parts), -Infinity, formula.most);
      case "equal":
        return graph.within(this.difference(formula.parts), 0, 0);
      case "not":
        return flipped(this.signalOf(formula.parts[0]));
      case "or":
        return this.anyOf(this.partsOf(formula));
      case "and":
        return flipped(this.anyOf(this.partsOf(formula).map(flipped)));
      default:
        return "breach" in formula
          ? graph.within(this.breachOf(formula), -Infinity, 0)
          : this.derived(formula);
    }
  }

  /** The common cases have nodes that need not read all of their parts again. */
  private derived(formula: Derivable): Signal {
    const { graph } = this;
    const parts = this.partsOf(formula);
    const meaning = meaningOf(formula);
    const isTable = formula.kind === "lookup" || (formula.kind === "element" && parts.length === 1);
    const folded = graph.folded(parts, meaning, isTable ? MOST_INDICATED : undefined);
    if (folded) return folded;
    const open = parts.filter(({ sources }) => sources.length > 0);
    if (formula.kind === "member" && isRange(formula.values))
      return graph.within(parts[0], formula.values[0], formula.values.at(-1)!);
    if (formula.kind === "element") {
      const index = graph.nodeFor(parts[0]);
      const nodes = formula.entries.map((entry) =>
        typeof entry === "number" ? -1 : graph.nodeFor(this.signalOf(entry)),
      );
      return graph.reader([index, ...nodes.filter((node) => node >= 0)], 0, (values) => {
        const entry = formula.entries[values[index]] ?? 0;
        return typeof entry === "number" ? entry : values[nodes[values[index]]];
      });
    }
    if ((formula.kind === "max" || formula.kind === "min") && open.length === 1) {
      const far = formula.kind === "max" ? Infinity : -Infinity;
      const near = meaning(parts.map((part) => (part === open[0] ? -far : part.constant)));
      return graph.clamp(open[0], Math.min(near, far), Math.max(near, far));
    }
    return graph.call(parts, meaning, formula.kind === "compute" ? USER_EFFORT + parts.length : 0);
  }

  private anyOf(options: readonly Signal[]): Signal {
    const { graph } = this;
    const open = options.filter(({ sources, constant }) => sources.length > 0 || constant !== 0);
    if (open.some(({ sources }) => sources.length === 0)) return fixed(1);
    if (open.length === 1) return open[0];
    const counts = open.map((option) => {
      const test = graph.testBehind(option);
      // Only here is a node made whose range is this one.
      const isOr = test && !test.isFlipped && test.node.low === 1 && test.node.high === Infinity;
      return isOr && test.node.input.sources.length <= MOST_MERGED ? test.node.input : option;
    });
    return graph.within(total(counts), 1, Infinity);
  }

  private breachOf(formula: Extract<Formula, { breach: unknown }>): Signal {
    const effort = formula.kind === "test" ? USER_EFFORT : 4 * formula.parts.length;
    return this.graph.call(this.partsOf(formula), (values) => formula.breach(values), effort);
  }

  private partsOf({ parts }: Formula): Signal[] {
    return parts.map((part) => this.signalOf(part));
  }

  private ofOperand({ view, offset }: Operand): Signal {
    const own = this.ofView(view & ~1);
    return view & 1 || offset !== 0 ? combined([own], [view & 1 ? -1 : 1], offset) : own;
  }
}

function isRange(values: readonly number[]): boolean {
  return values.length > 0 && values.at(-1)! - values[0] === values.length - 1;
}

function distanceFrom(values: readonly number[], value: number): number {
  const below = lastAtMost(values, value);
  return Math.min(value - (values[below] ?? -Infinity), (values[below + 1] ?? Infinity) - value);
}
