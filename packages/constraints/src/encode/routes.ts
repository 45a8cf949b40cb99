import {
  atLeast,
  atMost,
  constant,
  FALSE,
  type Literal,
  not,
  type Operand,
  shifted,
  TRUE,
} from "../core/literal.ts";
import {
  DEPOT,
  gainOf,
  NO_VEHICLE,
  type Quantity,
  rangeFrom,
  type RoutesData,
  type StatedRoutes,
} from "../core/rounds.ts";
import { postAtMostOne } from "../propagators/at-most-one.ts";
import { postLookup } from "../propagators/element.ts";
import { postPrecedence } from "../propagators/precedence.ts";
import { Carried, Fleet, Rounds } from "../propagators/rounds.ts";
import { atMostRule, equalRule } from "./comparisons.ts";
import type { Encoding, Expression } from "./expression.ts";
import { enforce } from "./logic.ts";

export const PLACE = "m.routes";

/** Up to so many stops, each leg that might be driven has a literal, by which rules rule it out early. */
const MOST_SPELT_OUT = 40;

/**
 * The variables and rules of one `m.routes`. A plan is the `next` of each stop, so vehicles that are
 * alike bring no symmetry. The `vehicles` are variables only once they are to be told apart.
 */
export class Routing implements StatedRoutes {
  readonly data: RoutesData;
  readonly stops: readonly number[];
  readonly next: readonly Operand[];
  readonly isFirst: readonly Literal[];
  readonly isLast: readonly Literal[];
  readonly isSkipped: readonly Literal[];
  readonly legs: readonly Operand[];
  readonly distance: Expression;
  readonly used: Expression;
  arrivals: readonly Operand[] | undefined;
  vehicles: readonly Operand[] | undefined;
  private loads: readonly Operand[] | undefined;
  private readonly encoding: Encoding;
  /** The rules hold where this does. */
  private readonly guard: Literal;
  private readonly isSpeltOut: boolean;

  constructor(encoding: Encoding, data: RoutesData, guard: Literal) {
    const { network } = encoding;
    const { distance, isOptional, load } = data;
    const places = isOptional.length;
    this.encoding = encoding;
    this.data = data;
    this.guard = guard;
    this.stops = [...isOptional.keys()].slice(1);
    this.isSpeltOut = this.stops.length <= MOST_SPELT_OUT;
    this.next = this.variables(() => [DEPOT, places - 1]);
    this.isLast = this.literals((stop) => network.equals(this.next[stop], DEPOT));
    this.isSkipped = this.literals((stop) => network.equals(this.next[stop], stop));
    this.isFirst = this.literals(() => network.boolean());
    this.legs = this.variables((stop) => {
      const [least, most] = rangeFrom(distance, places, stop);
      return [isOptional[stop] ? 0 : least, most];
    });
    const starts = this.counted(this.isFirst);
    this.used = encoding.sum(starts);
    this.distance = encoding.sum(
      [...starts, ...this.legs.map((leg) => encoding.of(leg))],
      [...distance.subarray(0, places), ...this.legs.map(() => 1)],
    );
    encoding.required.push({ rule: { kind: "routes", parts: [], routes: this }, guard });
    this.postRounds();
    if (load) this.loads = this.carry(load);
  }

  /** Makes the variables for the time at which each stop is served. */
  time(): readonly Operand[] {
    return (this.arrivals ??= this.carry(this.data.time));
  }

  /** Makes the variables for each stop's vehicle. They are decisions, as `next` are. */
  tellApart(): void {
    const { network } = this.encoding;
    const { isOptional, capacities, load } = this.data;
    const least = isOptional.map((may) => (may || capacities.length === 0 ? NO_VEHICLE : 0));
    const vehicles = this.variables((stop) => [least[stop], capacities.length - 1]);
    for (const stop of this.stops) {
      this.implies(this.isSkipped[stop], atMost(vehicles[stop], NO_VEHICLE));
      this.implies(atMost(vehicles[stop], NO_VEHICLE), this.isSkipped[stop]);
    }
    const laden = this.loads?.map((before, place) => shifted(before, load!.added[place]));
    network.add(new Carried(this, vehicles, least, () => 0), this.guard);
    network.add(new Fleet(this, vehicles, laden, capacities), this.guard);
    this.vehicles = vehicles;
  }

  private postRounds(): void {
    const { encoding, guard, used } = this;
    const { isOptional, distance, capacities } = this.data;
    for (const stop of this.stops)
      if (!isOptional[stop]) encoding.network.clause([not(this.isSkipped[stop])]);
    encoding.network.add(new Rounds(this, this.legs, distance), guard);
    // A stop that is entered is not first. With as many first as last, all the others are.
    const rules = [
      equalRule(PLACE, used, encoding.sum(this.counted(this.isLast))),
      atMostRule(PLACE, used, encoding.number(capacities.length), 0),
      atMostRule(PLACE, encoding.number(this.fewestRounds()), used, 0),
    ];
    for (const rule of rules) enforce(rule, true, guard);
    if (this.isSpeltOut) for (const stop of this.stops) this.spellOut(stop);
  }

  private spellOut(stop: number): void {
    const { network } = this.encoding;
    const { next } = this;
    const { distance, isOptional } = this.data;
    const ways = [
      this.isFirst[stop],
      ...this.stops.map((from) => network.equals(next[from], stop)),
    ];
    postAtMostOne(network, ways, this.guard);
    network.clause([not(this.guard), ...ways]);
    const targets = [...next.keys()].filter((to) => to !== stop || isOptional[stop]);
    postLookup(
      network,
      targets.map((to) => distance[stop * next.length + to]),
      targets.map((to) => network.equals(next[stop], to)),
      this.legs[stop],
    );
  }

  private fewestRounds(): number {
    const { isOptional, load } = this.data;
    const needed = this.stops.filter((stop) => !isOptional[stop]);
    const demand = needed.reduce((sum, stop) => sum + (load?.added[stop] ?? 0), 0);
    if (demand === 0) return Math.min(1, needed.length);
    return Math.ceil(demand / Math.max(1, load!.most[DEPOT]));
  }

  /** A stop that is left out has the quantity's least. */
  private carry(quantity: Quantity): Operand[] {
    const { network } = this.encoding;
    const { least, most } = quantity;
    const gain = (from: number, to: number): number => gainOf(quantity, from, to);
    const values = this.variables((stop) => [least[stop], most[stop]]);
    for (const stop of this.stops) {
      const value = values[stop];
      const earliest = Math.max(least[stop], least[DEPOT] + gain(DEPOT, stop));
      this.implies(this.isFirst[stop], atLeast(value, earliest));
      this.implies(this.isFirst[stop], atMost(value, earliest));
      this.implies(this.isLast[stop], atMost(value, most[DEPOT] - gain(stop, DEPOT)));
      this.implies(this.isSkipped[stop], atMost(value, least[stop]));
      if (!this.isSpeltOut || this.guard !== TRUE) continue;
      for (const to of this.stops.filter((other) => other !== stop)) {
        const isDriven = network.equals(this.next[stop], to);
        postPrecedence(network, shifted(value, gain(stop, to)), values[to], isDriven);
      }
    }
    network.add(new Carried(this, values, least, gain), this.guard);
    return values;
  }

  private implies(cause: Literal, effect: Literal): void {
    this.encoding.network.clause([not(this.guard), not(cause), effect]);
  }

  private variables(rangeOf: (stop: number) => [number, number]): Operand[] {
    const { encoding, stops } = this;
    return [constant(0), ...stops.map((stop) => encoding.variable(PLACE, ...rangeOf(stop)))];
  }

  private literals(literalOf: (stop: number) => Literal): Literal[] {
    return [FALSE, ...this.stops.map(literalOf)];
  }

  private counted(literals: readonly Literal[]): Expression[] {
    const { encoding } = this;
    return literals.map((literal) => encoding.of(encoding.network.indicator(literal)));
  }
}
