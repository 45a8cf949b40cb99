import { leastOf, type Objective } from "../../core/compiled.ts";
import { type Formula, partsFirst, rulesInForce } from "../../core/formula.ts";
import { Domain, domainOf } from "../graph/domain.ts";
import type { Graph } from "../graph/graph.ts";
import { fixed, type Signal } from "../graph/signal.ts";
import { Translation } from "../graph/translation.ts";
import type { Setting } from "../structure.ts";
import type { Cell } from "./cells.ts";
import { definitionsIn, type OneHot } from "./definitions.ts";

/** The node of an objective, and what a step of it adds to the cost. */
export interface Rank {
  readonly node: number;
  readonly least: number;
  readonly worth: number;
}

export interface Reading {
  readonly graph: Graph;
  readonly cells: readonly Cell[];
  readonly ranks: readonly Rank[];
  /** The user's own function scores most of the plan at once, and so takes nearly all of a move's time. */
  readonly isScoredWhole: boolean;
}

/** The model as a graph over the variables that moves choose. Yields its work. */
export function* read(setting: Setting): Generator<number, Reading | undefined, void> {
  const { compiled, root } = setting;
  const { network, required, variables, objectives } = compiled;
  const rules = rulesInForce(required, root);
  if (rules.some(({ kind }) => kind === "routes")) return undefined;
  const { defined, oneHots } = yield* definitionsIn(rules, root);
  const translation = new Translation(network, root);
  const { graph, views } = translation;
  const cells: Cell[] = [];
  for (const { view } of variables) {
    if (defined.has(view) || (view > 0 && views.has(view))) continue;
    const group = oneHots.get(view);
    if (group) cells.push({ variable: merge(group, translation, root), source: group });
    else cells.push({ variable: translation.variableOf(view), source: view });
  }
  for (const [view, { formula }] of defined) {
    const signal = graph.gathered(yield* translation.term(formula));
    const { min, max, listed } = domainOf(network, root, view);
    const [least, most] = graph.rangeOf(signal);
    // What reads it never sees a value that the model rules out, which might overflow.
    views.set(view, least < min || most > max ? graph.clamp(signal, min, max) : signal);
    if (listed) translation.requireAmong(signal, listed);
    else graph.require(signal, min, max);
  }
  const kept = new Set<Formula>();
  for (const { rule } of [...defined.values(), ...oneHots.values()]) kept.add(rule);
  for (const rule of rules) if (!kept.has(rule)) yield* translation.require(rule);
  const nodes: number[] = [];
  for (const { formula } of objectives) nodes.push(graph.nodeFor(yield* translation.term(formula)));
  const isScoredWhole = partsFirst(objectives.map(({ formula }) => formula)).some(
    ({ kind, parts }) => kind === "compute" && 2 * parts.length > graph.variables.length,
  );
  return { graph, cells, ranks: ranksOf(setting, nodes), isScoredWhole };
}

/** Given the node of each objective. */
export function ranksOf({ compiled, root }: Setting, nodes: readonly number[]): Rank[] {
  let worth = 1;
  return compiled.objectives.map((objective, rank) => {
    const least = rank === 0 ? 0 : leastOf(objective, root);
    if (rank > 0) worth /= mostOf(objective, root) - least + 1;
    return { node: nodes[rank], least, worth };
  });
}

function mostOf({ high, low, scale }: Objective, lower: Int32Array): number {
  return scale * (high.offset - lower[high.view ^ 1]) + low.offset - lower[low.view ^ 1];
}

/** Makes one variable for the group, unless the root leaves it no choice. */
export function merge(
  { views, mayBeEmpty }: OneHot,
  translation: Translation,
  root: Int32Array,
): number {
  const { graph } = translation;
  const isSettled = views.some((view) => root[view] === 1);
  const places = [...views.keys()].filter((place) => root[views[place] ^ 1] < 0);
  if (mayBeEmpty && !isSettled) places.unshift(-1);
  const index = places.length > 1 ? graph.variables.length : -1;
  const domain = new Domain(places[0], places.at(-1)!, places);
  if (index >= 0) graph.variable(domain);
  views.forEach((view, place) => {
    const own = domain.placeOf(place);
    const signal: Signal =
      own < 0 ? fixed(0) : index < 0 ? fixed(1) : graph.among(graph.variables[index], [own]);
    translation.views.set(view, signal);
  });
  return index;
}
