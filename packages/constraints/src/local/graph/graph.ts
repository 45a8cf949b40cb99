import type { Domain } from "./domain.ts";
import { fixed, type Signal, signalOf } from "./signal.ts";

/** What a node makes of its input, given the range from `low` to `high`. */
export const VARIABLE = 0;
/** The nearest value in the range. */
export const CLAMP = 1;
/** 1 within the range, and else 0. */
export const WITHIN = 2;
/** The distance from the range. Nothing reads a rule. */
export const RULE = 3;
/** Whatever its function says. Its input only wakes it. */
export const CALL = 4;

export interface Node {
  readonly kind: number;
  readonly input: Signal;
  readonly low: number;
  readonly high: number;
  /** Takes the values of all nodes. */
  readonly call: ((values: Float64Array) => number) | undefined;
  /** The steps that it takes beyond those of a plain node. */
  readonly effort: number;
}

export interface Variable {
  readonly node: number;
  readonly domain: Domain;
  /** The indicator of its first value, which those of the others follow. -1 if it has none. */
  indicators: number;
}

/** A function of a variable with up to so many values is worked out beforehand for each. */
const MOST_TABULATED = 64;
/** A variable with more values has no indicators. */
export const MOST_INDICATED = 4096;

/** Variables, and nodes that each come after their sources. */
export class Graph {
  readonly nodes: Node[] = [];
  readonly variables: Variable[] = [];
  /** By node, and by indicator: the variable that it belongs to, or -1. */
  private readonly nodeOwners: number[] = [];
  readonly indicatorOwners: number[] = [];
  private readonly domains = new Map<string, Domain>();

  variable(given: Domain): Signal {
    // Variables share their domains, so that those stay in the processor's cache.
    const key = `${given.min} ${given.max} ${given.listed?.join()}`;
    const domain = this.domains.get(key) ?? given;
    this.domains.set(key, domain);
    const signal = this.node(VARIABLE, fixed(0), domain.min, domain.max);
    const [node] = signal.sources;
    this.nodeOwners[node] = this.variables.push({ node, domain, indicators: -1 }) - 1;
    return signal;
  }

  ownerOf(source: number): number {
    return source < 0 ? this.indicatorOwners[~source] : this.nodeOwners[source];
  }

  /** The one variable that the signals are tables of, if it has no more than so many values. */
  soleVariable(signals: readonly Signal[], mostValues = MOST_TABULATED): Variable | undefined {
    let sole = -1;
    for (const { sources } of signals) {
      for (const source of sources) {
        const owner = this.ownerOf(source);
        if (owner < 0 || (sole >= 0 && owner !== sole)) return undefined;
        sole = owner;
      }
    }
    return sole >= 0 && this.variables[sole].domain.size <= mostValues
      ? this.variables[sole]
      : undefined;
  }

  /** A signal's value for each value of its sole variable. */
  tableOf({ sources, weights, constant }: Signal, { domain, indicators }: Variable): number[] {
    const table = Array<number>(domain.size).fill(constant);
    sources.forEach((source, at) => {
      if (source < 0) table[~source - indicators] += weights[at];
      else table.forEach((_, place) => (table[place] += weights[at] * domain.at(place)));
    });
    return table;
  }

  /** The way back. What most values give, if there is such a number, is the constant. */
  tabulated(table: readonly number[], variable: Variable): Signal {
    let [constant, lead] = [0, 0];
    for (const value of table) {
      if (lead === 0) constant = value;
      lead += value === constant ? 1 : -1;
    }
    const places = [...table.keys()].filter((place) => table[place] !== constant);
    return {
      sources: places.map((place) => this.indicator(variable, place)),
      weights: places.map((place) => table[place] - constant),
      constant,
    };
  }

  /** 1 while the variable has one of the values in these places. */
  among(variable: Variable, places: readonly number[]): Signal {
    const sources = places.map((place) => this.indicator(variable, place));
    return { sources, weights: places.map(() => 1), constant: 0 };
  }

  /** 1 where the input is from `low` to `high`. */
  within(input: Signal, low: number, high: number): Signal {
    const variable =
      low === high && input.sources.length === 1 && input.sources[0] >= 0
        ? this.soleVariable([input], MOST_INDICATED)
        : undefined;
    if (variable) {
      const own = (low - input.constant) / input.weights[0];
      const place = Number.isInteger(own) ? variable.domain.placeOf(own) : -1;
      return place < 0 ? fixed(0) : signalOf(this.indicator(variable, place));
    }
    return (
      this.folded([input], ([value]) => Number(value >= low && value <= high)) ??
      this.node(WITHIN, input, low, high)
    );
  }

  clamp(input: Signal, low: number, high: number): Signal {
    return (
      this.folded([input], ([value]) => Math.max(low, Math.min(high, value))) ??
      this.node(CLAMP, input, low, high)
    );
  }

  /** Any function of the parts' values. */
  call(
    parts: readonly Signal[],
    meaning: (values: readonly number[]) => number,
    effort = 0,
  ): Signal {
    const folded = this.folded(parts, meaning);
    if (folded) return folded;
    const nodes = parts.map((part) => this.nodeFor(part));
    const given = parts.map(() => 0);
    return this.reader(nodes, effort + parts.length, (values) => {
      // Small whole numbers are kept as such, which a user's function handles much faster.
      for (let at = 0; at < nodes.length; at++) {
        const value = values[nodes[at]];
        given[at] = (value | 0) === value ? value | 0 : value;
      }
      return meaning(given);
    });
  }

  /** A function that reads these nodes for itself. */
  reader(nodes: readonly number[], effort: number, call: (values: Float64Array) => number): Signal {
    const sources = [...new Set(nodes)];
    const input = { sources, weights: sources.map(() => 1), constant: 0 };
    return this.node(CALL, input, -Infinity, Infinity, call, effort);
  }

  /** The function as a table, if its parts have no variable, or a single one with few values. */
  folded(
    parts: readonly Signal[],
    meaning: (values: readonly number[]) => number,
    mostValues?: number,
  ): Signal | undefined {
    if (parts.every(({ sources }) => sources.length === 0))
      return fixed(meaning(parts.map(({ constant }) => constant)));
    const variable = this.soleVariable(parts, mostValues);
    if (!variable) return undefined;
    const tables = parts.map((part) => this.tableOf(part, variable));
    const results = tables[0].map((_, place) => meaning(tables.map((table) => table[place])));
    return this.tabulated(results, variable);
  }

  /** A node whose value is the signal's. */
  nodeFor(signal: Signal): number {
    const { sources, weights, constant } = signal;
    const isNode = sources.length === 1 && sources[0] >= 0 && weights[0] === 1 && constant === 0;
    return (isNode ? signal : this.node(CLAMP, signal, -Infinity, Infinity)).sources[0];
  }

  /** The signal, as no more than one source unless it is a table. */
  gathered(signal: Signal): Signal {
    return signal.sources.length <= 1 || this.soleVariable([signal])
      ? signal
      : signalOf(this.nodeFor(signal));
  }

  /** The node that a rule's signal is, or with `isFlipped` is the opposite of, if it is of kind `WITHIN`. */
  testBehind({ sources, weights }: Signal): { node: Node; isFlipped: boolean } | undefined {
    const node = sources.length === 1 && sources[0] >= 0 ? this.nodes[sources[0]] : undefined;
    return node?.kind === WITHIN ? { node, isFlipped: weights[0] < 0 } : undefined;
  }

  /** Requires that the input is from `low` to `high`. */
  require(input: Signal, low: number, high: number): void {
    const [min, max] = this.rangeOf(input);
    if (min < low || max > high) this.node(RULE, input, low, high);
  }

  /** Numbers that the signal never passes. */
  rangeOf({ sources, weights, constant }: Signal): [min: number, max: number] {
    let [min, max] = [constant, constant];
    sources.forEach((source, at) => {
      const node =
        source < 0 || this.nodes[source].kind === WITHIN ? undefined : this.nodes[source];
      const [low, high] = [weights[at] * (node?.low ?? 0), weights[at] * (node?.high ?? 1)];
      min += Math.min(low, high);
      max += Math.max(low, high);
    });
    return [min, max];
  }

  private indicator(variable: Variable, place: number): number {
    const { indicatorOwners } = this;
    if (variable.indicators < 0) {
      variable.indicators = indicatorOwners.length;
      const owner = this.nodeOwners[variable.node];
      for (let left = variable.domain.size; left > 0; left--) indicatorOwners.push(owner);
    }
    return ~(variable.indicators + place);
  }

  private node(
    kind: number,
    input: Signal,
    low: number,
    high: number,
    call?: Node["call"],
    effort = 0,
  ): Signal {
    this.nodeOwners.push(-1);
    return signalOf(this.nodes.push({ kind, input, low, high, call, effort }) - 1);
  }
}
