import { fixing, type Literal, type Operand, shifted } from "../core/literal.ts";
import { DEPOT } from "../core/rounds.ts";
import { described, fault } from "../encode/faults.ts";
import { PLACE, Routing } from "../encode/routes.ts";
import { Derived } from "./answer.ts";
import { Choice } from "./choice.ts";
import type { Unknown } from "./columns.ts";
import { byUniqueKey } from "./hints.ts";
import type { Terms } from "./model-terms.ts";
import { labelOf } from "./names.ts";
import { type RouteOptions, RouteReader } from "./route-options.ts";
import { type Rule, Term } from "./term.ts";

/** What `m.routes` gives. */
export interface Routes<Stop, Depot = Stop> {
  /** Of all the rounds together. */
  readonly distance: Term;
  /** How many vehicles have a stop. */
  readonly used: Term;
  /** For the answer: each vehicle's stops in order. One that stays at the depot has none. */
  readonly rounds: Derived<Stop[][]>;
  /** The place after this stop, which is the stop itself if it is left out. */
  readonly next: (stop: Stop) => Choice<Stop | Depot>;
  /** That it is not left out. */
  readonly visited: (stop: Stop) => Rule;
  /** Counting from 0, or -1 if the stop is left out. */
  readonly vehicle: (stop: Stop) => Term;
  /** When its service begins, which is as early as can be. If it is left out: when its window opens. */
  readonly arrival: (stop: Stop) => Term;
}

/** @internal `guardOf` is called in a step, and gives the literal under which the rules hold. */
export function routesOf<Stop, Depot>(
  m: Terms,
  stops: Iterable<Stop>,
  options: RouteOptions<Stop, Depot>,
  guardOf: () => Literal,
): Routes<Stop, Depot> {
  const { scope } = m;
  const { encoding, steps } = scope;
  const reader = new RouteReader(encoding.network, stops, options as RouteOptions<unknown>);
  const { places, data } = reader;
  const numbers = new Map(places.map((place, number) => [place, number]));
  const numberOf = (method: string, stop: unknown): number => {
    const number = numbers.get(stop);
    if (number) return number;
    const given = number === DEPOT ? "the depot" : (labelOf(stop) ?? described(stop));
    throw fault(`${PLACE}, ${method}`, `${given} is not one of its stops, as told apart by ===`);
  };
  let routing: Routing;
  steps.add(() => void (routing = new Routing(encoding, data, guardOf())));
  const termFor = (operand: () => Operand, unit = 1): Term =>
    new Term(scope, () => encoding.of(operand()), unit);
  const unnamed = (code: number): string => reader.nameOf(code - firstCode);
  const declared = <Made extends Unknown>(what: string, make: (stop: number) => Made): Made[] =>
    places.slice(1).map((_, at) => {
      const title = `${what} ${reader.nameOf(at + 1)}`;
      return m.declare(PLACE, undefined, () => make(at + 1), title, unnamed);
    });

  const firstCode = scope.codesInRow(places);
  const codes = places.map((place) => scope.codeOf(place));
  const next = declared(
    "after",
    (stop) =>
      new Choice(
        places,
        termFor(() => shifted(routing.next[stop], firstCode)),
      ),
  );
  // Places that had codes before, in another order, need translating to meet other choices.
  const translated = codes.every((code, at) => code === firstCode + at) ? next : [];

  let vehicles: Term[] | undefined;
  const tellApart = (): Term[] => {
    scope.checkStating(`${PLACE}, vehicle`);
    steps.add(() => routing.tellApart());
    return declared("the vehicle of", (stop) => termFor(() => routing.vehicles![stop]));
  };
  if (new Set(data.capacities).size > 1) vehicles = tellApart();
  if (options.window) steps.add(() => void routing.time());

  const methods = {
    next(stop: Stop) {
      const at = numberOf("next", stop) - 1;
      translated[at] ??= new Choice(places, m.element(codes, next[at].code.minus(firstCode)));
      return translated[at];
    },
    visited(stop: Stop) {
      const number = numberOf("visited", stop);
      return next[number - 1].code.ne(firstCode + number);
    },
    vehicle: (stop: Stop) => (vehicles ??= tellApart())[numberOf("vehicle", stop) - 1],
    arrival(stop: Stop) {
      const number = numberOf("arrival", stop);
      if (scope.stage !== "stating" && !routing.arrivals) scope.checkStating(`${PLACE}, arrival`);
      return termFor(() => routing.time()[number], reader.timeUnit);
    },
  };
  const routes = {
    distance: new Term(scope, () => routing.distance, reader.distanceUnit),
    used: new Term(scope, () => routing.used),
    rounds: new Derived(
      scope,
      (lower) => roundsIn(routing, lower).map((round) => round.map((stop) => places[stop])),
      (rounds) => hintsFrom(routing, places, rounds),
    ),
  };
  // They are not listed, so that an answer with the whole object in it is plain data.
  for (const [name, value] of Object.entries(methods))
    Object.defineProperty(routes, name, { value });
  return routes as Routes<Stop, Depot>;
}

/** By vehicle. Those that are alike take the rounds in the order of their first stops. */
function roundsIn(routing: Routing, lower: ArrayLike<number>): number[][] {
  const { stops, next, isFirst, vehicles, data } = routing;
  const valueOf = ({ view, offset }: Operand): number => lower[view] + offset;
  const rounds = data.capacities.map((): number[] => []);
  const firsts = stops.filter((stop) => lower[isFirst[stop].view] >= isFirst[stop].bound);
  firsts.forEach((first, index) => {
    const round = rounds[vehicles ? valueOf(vehicles[first]) : index];
    for (let stop = first; stop !== DEPOT; stop = valueOf(next[stop])) round.push(stop);
  });
  return rounds;
}

/** The legs of earlier rounds, which pass by the stops that are gone. */
function hintsFrom(routing: Routing, places: readonly unknown[], rounds: unknown): Literal[] {
  if (!Array.isArray(rounds)) return [];
  const { stops, next, vehicles, data } = routing;
  const byValue = new Map(stops.map((stop) => [places[stop], stop]));
  const byKey = byUniqueKey(stops, (stop) => keyOf(places[stop]));
  const hint = ({ view, offset }: Operand, value: number): Literal[] =>
    fixing(view, value - offset);
  return rounds.filter(Array.isArray).flatMap((earlier: unknown[], vehicle) => {
    const round = earlier.flatMap((stop) => byValue.get(stop) ?? byKey.get(keyOf(stop)!) ?? []);
    return round.flatMap((stop, at) => [
      ...hint(next[stop], round[at + 1] ?? DEPOT),
      ...(vehicles && vehicle < data.capacities.length ? hint(vehicles[stop], vehicle) : []),
    ]);
  });
}

/** What a copy of a stop is known by: its name, or else all that it holds. */
function keyOf(stop: unknown): string | undefined {
  try {
    return labelOf(stop) ?? JSON.stringify(stop);
  } catch {
    return undefined;
  }
}
