// Finds depots, and quantities that grow along the legs, in a model that is written with `m.circuit`.
import type { Formula } from "../../core/formula.ts";
import { appendTo } from "../../core/lists.ts";
import type { Operand } from "../../core/literal.ts";
import type { Quantity } from "../../core/rounds.ts";
import type { Limit } from "./legs.ts";
import type { RoutingProblem } from "./problem.ts";

/** The view of the constant 0. */
const ZERO = 0;
const LIMIT_WORK = 30;

/** Where the leg is driven, `source + gain ≤ target`. Each is a view of its own end of the leg, or `ZERO`. */
interface Step {
  readonly rule: Formula;
  readonly from: number;
  readonly to: number;
  readonly source: number;
  readonly target: number;
  readonly gain: number;
}

/** Gives the problem, and the rules that its quantities stand for. Yields its work. */
export function* circuitProblem(
  next: readonly Operand[],
  costs: Float64Array,
  limits: readonly Limit[],
  root: Int32Array,
): Generator<number, { problem: RoutingProblem; carried: Set<Formula> }, void> {
  const places = [...next.keys()];
  const steps = stepsOf(limits);
  yield LIMIT_WORK * limits.length;
  const depots = depotsAmong(places, steps, costs);
  const chains = chainsOf(steps, depots);
  yield LIMIT_WORK * limits.length;
  const problem = {
    next,
    stops: places.filter((place) => !depots.has(place)),
    depots: inCheapestOrder(depots, costs, places.length),
    vehicles: undefined,
    areAlike: false,
    costs,
    distance: costs,
    demands: places.map(() => 0),
    capacities: [...depots].map(() => 0),
    isTimed: false,
    ...quantitiesOf(chains, depots, places.length, root),
  };
  return { problem, carried: new Set(chains.flat().map(({ rule }) => rule)) };
}

/** A variable belongs to the place whose legs say most about it. */
function stepsOf(limits: readonly Limit[]): Step[] {
  const mentions = new Map<number, { counts: number[]; owner: number }>();
  for (const { from, to, views } of limits) {
    for (const variable of views.map((view) => view >> 1)) {
      if (!mentions.has(variable)) mentions.set(variable, { counts: [], owner: from });
      const tally = mentions.get(variable)!;
      for (const place of [from, to]) {
        tally.counts[place] = (tally.counts[place] ?? 0) + 1;
        if (tally.counts[place] > tally.counts[tally.owner]) tally.owner = place;
      }
    }
  }
  return limits.flatMap(({ rule, from, to, views, constant }) => {
    const ownedBy = (place: number) =>
      views.find((view) => mentions.get(view >> 1)!.owner === place);
    const [source, opposite] = [ownedBy(from), ownedBy(to)];
    const owned = Number(source !== undefined) + Number(opposite !== undefined);
    if (from === to || owned < views.length) return [];
    const target = opposite === undefined ? ZERO : opposite ^ 1;
    return { rule, from, to, source: source ?? ZERO, target, gain: constant };
  });
}

/**
 * Nothing is carried through a depot, and a vehicle can stay at home for nothing. Without such places
 * there is one round, which may as well start at a place that it has to visit.
 */
function depotsAmong(places: readonly number[], steps: readonly Step[], costs: Float64Array) {
  const costOf = (from: number, to: number): number => costs[from * places.length + to];
  const carrying = steps.filter(({ source, target }) => source !== ZERO && target !== ZERO);
  const left = new Set(carrying.map(({ from }) => from));
  const entered = new Set(carrying.map(({ to }) => to));
  const ends = places.filter((place) => !left.has(place) || !entered.has(place));
  const areTwins = (one: number, other: number): boolean =>
    one !== other && Math.min(costOf(one, other), costOf(other, one)) <= 0;
  const copies =
    carrying.length > 0 ? ends.filter((end) => ends.some((other) => areTwins(end, other))) : [];
  const needed = [...ends, ...places].find((place) => costOf(place, place) === Infinity);
  return new Set(copies.length > 0 && copies.length < places.length ? copies : [needed ?? 0]);
}

/** The steps, grouped by the quantity that they carry. */
function chainsOf(steps: readonly Step[], depots: ReadonlySet<number>): Step[][] {
  const leaders = new Map<number, number>();
  const leaderOf = (view: number): number => {
    let leader = view;
    while (leaders.has(leader)) leader = leaders.get(leader)!;
    if (leader !== view) leaders.set(view, leader);
    return leader;
  };
  const ofStops = ({ from, to, source, target }: Step): number[] => [
    ...(depots.has(from) ? [] : [source]),
    ...(depots.has(to) ? [] : [target]),
  ];
  const usable = steps.filter((step) => ofStops(step).length > 0 && !ofStops(step).includes(ZERO));
  for (const step of usable) {
    const [one, other = one] = ofStops(step).map(leaderOf);
    if (one !== other) leaders.set(other, one);
  }
  const chains = new Map<number, Step[]>();
  for (const step of usable) {
    const leader = leaderOf(ofStops(step)[0]);
    appendTo(chains, leader, step);
  }
  // An equality gives a chain for each sign. The falling one would only hold up stops' removal.
  const isFalling = (chain: Step[]): boolean =>
    chain.reduce((sum, step) => sum + (ofStops(step).length === 2 ? step.gain : 0), 0) < 0;
  const kept = [...chains].filter(
    ([leader, chain]) => !(chains.has(leaderOf(leader ^ 1)) && isFalling(chain)),
  );
  return merged(
    kept.map(([, chain]) => chain),
    depots,
  );
}

/** Each quantity takes a table of all legs, so chains that are about different stops share one. */
function merged(chains: readonly Step[][], depots: ReadonlySet<number>): Step[][] {
  const hosts: { stops: Set<number>; chains: Step[][] }[] = [];
  for (const chain of chains) {
    const stops = new Set(
      chain.flatMap(({ from, to }) => [from, to]).filter((end) => !depots.has(end)),
    );
    const host = hosts.find((other) => ![...stops].some((stop) => other.stops.has(stop)));
    if (!host) hosts.push({ stops, chains: [chain] });
    host?.chains.push(chain);
    for (const stop of stops) host?.stops.add(stop);
  }
  return hosts.map((quantity) => quantity.chains.flat());
}

/** At a depot each is 0: the bounds of the depot's own variables are put into its legs. */
function quantitiesOf(
  chains: readonly Step[][],
  depots: ReadonlySet<number>,
  places: number,
  root: Int32Array,
): Pick<RoutingProblem, "quantities" | "values"> {
  const values: Operand[][] = [];
  const quantities = chains.map((steps): Quantity => {
    const views = Array<number>(places).fill(ZERO);
    const travel = new Float64Array(places ** 2).fill(-Infinity);
    for (const { from, to, source, target, gain } of steps) {
      if (!depots.has(from)) views[from] = source;
      if (!depots.has(to)) views[to] = target;
      const ends = (depots.has(from) ? root[source] : 0) + (depots.has(to) ? root[target ^ 1] : 0);
      travel[from * places + to] = Math.max(travel[from * places + to], gain + ends);
    }
    values.push(views.map((view) => ({ view, offset: 0 })));
    const [least, most] = [
      views.map((view) => root[view]),
      views.map((view) => 0 - root[view ^ 1]),
    ];
    return { least, most, added: views.map(() => 0), travel };
  });
  return { quantities, values };
}

/** Vehicles that stay at home drive from one depot to the next, which rules may restrict. */
function inCheapestOrder(depots: ReadonlySet<number>, costs: Float64Array, places: number) {
  const [first, ...left] = depots;
  const order = [first];
  while (left.length > 0) {
    const row = costs.subarray(order.at(-1)! * places);
    const nearest = left.reduce((one, other) => (row[other] < row[one] ? other : one));
    order.push(...left.splice(left.indexOf(nearest), 1));
  }
  return order;
}
