import { type Formula, linearOf, rulesInForce } from "../../core/formula.ts";
import { leastOf, type Objective } from "../../core/compiled.ts";
import { constant, type Operand } from "../../core/literal.ts";
import type { Network } from "../../core/network.ts";
import { DEPOT, type StatedRoutes } from "../../core/rounds.ts";
import type { Setting } from "../structure.ts";
import { circuitProblem } from "./circuit.ts";
import { eliminated, type Statement } from "../elimination.ts";
import { viewsIn } from "../formulas.ts";
import { LegReader } from "./legs.ts";
import type { RoutingProblem } from "./problem.ts";

/** A model as rounds, and what it says beyond the costs of legs, capacities and quantities. */
export interface Reading {
  readonly problem: RoutingProblem;
  readonly stated: StatedRoutes | undefined;
  readonly rest: Statement;
  /** No two plans differ in cost by as much. */
  readonly span: number;
}

/** The steps that reading one leg takes. */
const LEG_WORK = 4;

/** The rules that state rounds: each `m.routes`, or else one circuit. */
export function roundsAmong(rules: readonly Formula[]): Formula[] {
  const stated = rules.filter(({ kind }) => kind === "routes");
  return stated.length > 0 ? stated : rules.filter(({ kind }) => kind === "circuit").slice(0, 1);
}

/** Reads the `index`-th of those. A term of the cost goes to the last that it is about, or to the first. Yields its work. */
export function* readRounds(
  { compiled, root }: Setting,
  index = 0,
): Generator<number, Reading | undefined, void> {
  const all = rulesInForce(compiled.required, root);
  const mains = roundsAmong(all);
  const main = mains.at(index);
  const stated = main?.kind === "routes" ? main.routes : undefined;
  const next = stated?.next ?? (main && operandsOf(main.parts));
  if (!next || next.length < 3 || stated?.data.capacities.length === 0) return undefined;
  const { finest, span, ...cost } = scalarised(compiled.objectives, root);
  const known = new Map(
    mains.flatMap((rule, at) =>
      (rule.kind === "routes" ? variablesOf(rule.routes) : next).map(({ view }) => [view & ~1, at]),
    ),
  );
  const statement = { ...cost, rules: all.filter((rule) => !mains.includes(rule)) };
  const {
    rules: others,
    terms,
    constant,
  } = eliminated(statement, (view) => known.has(view), ["equal"], compiled.network.lower);
  for (const term of mains.length > 1 ? terms.keys() : []) {
    if (viewsIn([term]).reduce((last, view) => Math.max(last, known.get(view) ?? 0), 0) !== index)
      terms.delete(term);
  }
  const reader = new LegReader(next, root, [...others, ...terms.keys()]);
  const { costs } = reader;
  const priceLegsFrom = stated && legPricer(stated, terms, finest, compiled.network, costs);
  for (const from of next.keys()) {
    priceLegsFrom?.(from);
    if (!stated || from !== DEPOT) forbidRuledOut(compiled.network, root, next, from, costs);
    yield LEG_WORK * next.length;
  }
  for (const [term, weight] of terms) {
    const { work } = reader;
    if (reader.addTerm(term, weight)) terms.delete(term);
    yield reader.work - work;
  }
  const rules: Formula[] = [];
  for (const rule of others) {
    const { work } = reader;
    if (!reader.addRule(rule)) rules.push(rule);
    yield reader.work - work;
  }
  const { problem, carried } = stated
    ? { problem: routesProblem(stated, costs, root), carried: undefined }
    : yield* circuitProblem(next, costs, reader.limits, root);
  const left = rules.filter((rule) => !carried?.has(rule));
  return {
    problem,
    stated,
    rest: { rules: left, terms, constant: index > 0 ? 0 : constant },
    span,
  };
}

function variablesOf({
  next,
  legs,
  isFirst,
  arrivals,
  vehicles,
}: StatedRoutes): { view: number }[] {
  return [next, legs, isFirst, arrivals ?? [], vehicles ?? []].flat();
}

/** Undefined unless each is a constant, or a variable that is shifted or negated. */
function operandsOf(formulas: readonly Formula[]): Operand[] | undefined {
  const operands = formulas.flatMap((formula) => {
    const { terms, constant: shift } = linearOf([formula]);
    if (terms.size === 0) return constant(shift);
    const [[term, weight]] = terms;
    if (terms.size > 1 || term.kind !== "variable" || Math.abs(weight) !== 1) return [];
    const { view, offset } = term.operand;
    return { view: weight > 0 ? view : view ^ 1, offset: weight * offset + shift };
  });
  return operands.length === formulas.length ? operands : undefined;
}

/** The ranks as one sum, in which all that follow a rank weigh less than one step of it. */
function scalarised(objectives: readonly Objective[], root: Int32Array) {
  const upper = root.map((_, view) => -root[view ^ 1]);
  const spans = objectives.map((rank) => 1 + leastOf(rank, upper) - leastOf(rank, root));
  let [finest, shift] = [1, 0];
  const weights = objectives.map((objective, rank) => {
    if (rank === 0) return 1;
    finest = below(finest, spans[rank]);
    shift += finest * leastOf(objective, root);
    return finest;
  });
  const { terms, constant } = linearOf(
    objectives.map(({ formula }) => formula),
    weights,
  );
  return { terms, constant: constant - shift, finest, span: 1 + (spans[0] ?? 1) };
}

/** A weight under which a span is less than one step. It is a power of two, so that sums stay exact. */
function below(step: number, span: number): number {
  return step / 2 ** Math.ceil(Math.log2(span));
}

/**
 * Takes the lengths of legs out of the objective, and gives a function that puts them among the costs.
 * Where distance counts for nothing it breaks ties, since short rounds leave room for all else.
 */
function legPricer(
  { legs, isFirst, data: { distance } }: StatedRoutes,
  terms: Map<Formula, number>,
  finest: number,
  network: Network,
  costs: Float64Array,
): (from: number) => void {
  const places = legs.length;
  const legViews = new Map(legs.map(({ view }, stop) => [view, stop]));
  const firstViews = new Map(isFirst.map(({ view }, stop) => [view, stop]));
  const weights = Array<number>(places).fill(0);
  for (const [term, weight] of terms) {
    const view = term.kind === "variable" ? term.operand.view : -1;
    if (legViews.has(view)) weights[legViews.get(view)!] += weight;
    else if (firstViews.has(view)) costs[DEPOT * places + firstViews.get(view)!] += weight;
    else continue;
    terms.delete(term);
  }
  if (!weights.some(Boolean)) {
    const longest = Math.max(
      ...distance.subarray(0, places),
      ...legs.map((leg) => network.max(leg)),
    );
    weights.fill(below(finest, 1 + 2 * places * longest));
  }
  return (from) => {
    for (let leg = from * places; leg < (from + 1) * places; leg++)
      costs[leg] += weights[from] * distance[leg];
  };
}

function forbidRuledOut(
  network: Network,
  root: Int32Array,
  next: readonly Operand[],
  from: number,
  costs: Float64Array,
): void {
  const { view, offset } = next[from];
  for (let to = 0; to < next.length; to++) {
    const literal = network.knownEquals(next[from], to);
    const isOutside = to < root[view] + offset || to > offset - root[view ^ 1];
    if (isOutside || (literal && root[literal.view ^ 1] + literal.bound > 0))
      costs[from * next.length + to] = Infinity;
  }
}

function routesProblem(
  stated: StatedRoutes,
  costs: Float64Array,
  root: Int32Array,
): RoutingProblem {
  const { next, arrivals, vehicles, data } = stated;
  const { distance, load, time } = data;
  const stops = [...next.keys()].slice(1);
  const capacities = vehicles ? data.capacities : data.capacities.slice(0, stops.length);
  const most = arrivals?.map(({ view, offset }, place) =>
    place === DEPOT ? time.most[DEPOT] : offset - root[view ^ 1],
  );
  return {
    next,
    stops,
    depots: capacities.map(() => DEPOT),
    vehicles,
    areAlike: !vehicles,
    costs,
    distance,
    demands: load?.added ?? next.map(() => 0),
    capacities,
    quantities: most ? [{ ...time, most }] : [],
    isTimed: most !== undefined,
    values: arrivals ? [arrivals] : [],
  };
}
