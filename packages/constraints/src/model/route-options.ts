// What `m.routes` is given, checked and turned into whole numbers.
import { MOST_VALUE } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { DEPOT, type Matrix, type Quantity, rangeFrom, type RoutesData } from "../core/rounds.ts";
import { described, exact, fault } from "../encode/faults.ts";
import { PLACE } from "../encode/routes.ts";
import { knownKeys, listOf } from "./checks.ts";
import { commonUnit, type Decimal, decimal, stepsIn, wholeNumber } from "./decimals.ts";
import { labelOf } from "./names.ts";

/** The stops and the depot are all places. Numbers may have up to six decimal places. */
export interface RouteOptions<Stop, Depot = Stop> {
  /** Where each round starts and ends. */
  depot: Depot;
  /** The most rounds that there may be. Default: 1. */
  vehicles?: number;
  distance: (from: Stop | Depot, to: Stop | Depot) => number;
  /** How much of a vehicle's `capacity` a stop takes. */
  demand?: (stop: Stop) => number;
  /** Of every vehicle, or of each. */
  capacity?: number | readonly number[];
  /** The time that a leg takes. Default: its distance. */
  duration?: (from: Stop | Depot, to: Stop | Depot) => number;
  /** When a stop's service may begin. Vehicles leave as the depot's opens, and are back by its close. */
  window?: (place: Stop | Depot) => readonly [from: number, to: number] | undefined;
  /** The time spent at a stop. Default: 0. */
  service?: number | ((stop: Stop) => number);
  /** Whether a stop may be left out. Default: false. */
  optional?: boolean | ((stop: Stop) => boolean);
  /** What `findConflict` calls these rules. */
  label?: string;
}

const KEYS = "depot vehicles distance demand capacity duration window service optional label";
/** A table of all distances then takes 100 MB. */
const MOST_STOPS = 5000;
const MOST_VEHICLES = 100_000;
const ZERO: Decimal = { steps: 0, unit: 1 };

/** A matrix in steps of `1 / unit`. */
interface Table {
  readonly steps: Matrix;
  readonly unit: number;
}

/** Calls each of the options' functions once for each place or pair of places. */
export class RouteReader {
  /** The depot, and then the stops. */
  readonly places: readonly unknown[];
  readonly data: RoutesData;
  readonly distanceUnit: number;
  readonly timeUnit: number;
  private readonly options: RouteOptions<unknown>;
  private readonly network: Network;

  constructor(network: Network, stops: unknown, options: RouteOptions<unknown>) {
    knownKeys(PLACE, options, KEYS.split(" "));
    this.network = network;
    this.options = options;
    this.places = placesOf(stops, options);
    const isOptional = this.byStop("optional", false, flag);
    const { load, capacities } = this.loads();
    const distance = this.table("distance");
    const { time, unit } = this.times(options.duration ? this.table("duration") : distance);
    this.data = { distance: distance.steps, isOptional, capacities, load, time };
    [this.distanceUnit, this.timeUnit] = [distance.unit, unit];
  }

  nameOf(place: number): string {
    if (place === DEPOT) return "the depot";
    return `stop ${labelOf(this.places[place]) ?? `number ${place - 1}`}`;
  }

  private loads(): Pick<RoutesData, "load" | "capacities"> {
    const { demand, capacity, vehicles } = this.options;
    const at = `${PLACE}, its "capacity"`;
    if ((demand === undefined) !== (capacity === undefined))
      throw fault(PLACE, '"demand" and "capacity" go together, but it has only one of them');
    const listed = typeof capacity === "object" ? listOf(at, capacity, amount) : undefined;
    const count = wholeNumber(`${PLACE}, its "vehicles"`, vehicles ?? listed?.length ?? 1);
    if (count < 0 || count > MOST_VEHICLES)
      throw fault(PLACE, `"vehicles" must be from 0 to ${MOST_VEHICLES}, but is ${count}`);
    if (listed && listed.length !== count)
      throw fault(at, `it has ${listed.length} numbers for ${count} vehicles`);
    const sizes = listed ?? Array<Decimal>(count).fill(amount(at, capacity ?? 0));
    const demands = this.byStop("demand", ZERO, amount);
    const unit = commonUnit([...sizes, ...demands]);
    const [capacities, added] = [sizes, demands].map((list) =>
      list.map((each) => stepsIn(unit, each)),
    );
    if (demand === undefined) return { load: undefined, capacities };
    const largest = capacities.reduce((one, other) => Math.max(one, other), 0);
    const most = Math.min(largest, exact(PLACE, total(added)));
    const [leasts, mosts] = [0, most].map((bound) => added.map(() => bound));
    return { capacities, load: { least: leasts, most: mosts, added, travel: undefined } };
  }

  private times(duration: Table): { time: Quantity; unit: number } {
    const { length } = this.places;
    const windows = this.places.map((_, place) => this.window(place));
    const services = this.byStop("service", ZERO, amount);
    const ends = windows.flat().filter((end) => end !== undefined);
    const unit = commonUnit([duration, ...services, ...ends]);
    const travel = rescaled("duration", duration, unit);
    const added = services.map((service) => stepsIn(unit, service));
    const least = windows.map(([from]) => stepsIn(unit, from ?? windows[DEPOT][0] ?? ZERO));
    const longest = added.map((service, place) => service + rangeFrom(travel, length, place)[1]);
    const horizon = Math.max(...least) + total(longest);
    const most = windows.map(([, to]) => Math.min(horizon, to ? stepsIn(unit, to) : Infinity));
    return { time: { least, most, added, travel }, unit };
  }

  private window(place: number): (Decimal | undefined)[] {
    const { window } = this.options;
    const at = `${PLACE}, the window of ${this.nameOf(place)}`;
    const pair: unknown =
      window === undefined ? undefined : this.called("window")(this.places[place]);
    if (pair === undefined) return [undefined, undefined];
    if (!Array.isArray(pair) || pair.length !== 2)
      throw fault(at, `expected [from, to], or undefined for none, but got ${described(pair)}`);
    const [from, to] = pair as [number, number];
    const ends = [decimal(at, from), to === Infinity ? undefined : decimal(at, to)];
    if (from > to) throw fault(at, `it closes at ${to}, before it opens at ${from}`);
    return ends;
  }

  /** The depot has the default. */
  private byStop<Value>(
    key: "demand" | "service" | "optional",
    absent: Value,
    check: (place: string, value: unknown) => Value,
  ): Value[] {
    const given = this.options[key];
    return this.places.map((stop, place) => {
      if (place === DEPOT || given === undefined) return absent;
      if (typeof given !== "function") return check(`${PLACE}, its "${key}"`, given);
      return check(`${PLACE}, "${key}" for ${this.nameOf(place)}`, given(stop));
    });
  }

  private table(key: "distance" | "duration"): Table {
    const { places, network } = this;
    const { length } = places;
    const lengthOf = this.called(key);
    network.tableBytes += Int32Array.BYTES_PER_ELEMENT * length ** 2;
    network.limits?.check(network.bytes);
    let [steps, unit]: [Matrix, number] = [new Int32Array(length ** 2), 1];
    for (let from = 0; from < length; from++) {
      network.limits?.check();
      for (let to = 0; to < length; to++) {
        if (to === from) continue;
        const value = lengthOf(places[from], places[to]);
        let whole = typeof value === "number" ? Math.round(value * unit) : NaN;
        // Most are plainly right, and checking them in full would take most of the time.
        if (!(whole >= 0 && whole <= MOST_VALUE && whole / unit === value)) {
          const leg = `from ${this.nameOf(from)} to ${this.nameOf(to)}`;
          const number = amount(`${PLACE}, the ${key} ${leg}`, value);
          const finer = Math.max(unit, number.unit);
          [steps, unit] = [rescaled(key, { steps, unit }, finer), finer];
          whole = fitting(key, stepsIn(unit, number), unit);
        }
        steps[from * length + to] = whole;
      }
    }
    return { steps, unit };
  }

  private called(key: "distance" | "duration" | "window"): (...places: unknown[]) => unknown {
    const given = this.options[key];
    if (typeof given === "function") return given;
    throw fault(`${PLACE}, its "${key}"`, `expected a function, but got ${described(given)}`);
  }
}

function placesOf(given: unknown, options: RouteOptions<unknown>): unknown[] {
  if (options.depot === undefined) throw fault(PLACE, 'it needs a "depot"');
  const stops = listOf(`${PLACE}, the stops`, given, (_, stop) => stop);
  if (stops.length > MOST_STOPS)
    throw fault(PLACE, `it has ${stops.length} stops, and the most is ${MOST_STOPS}`);
  const places = new Set<unknown>([options.depot]);
  for (const [index, stop] of stops.entries()) {
    const twin = stop === options.depot ? "the depot" : "an earlier stop";
    if (places.has(stop))
      throw fault(`${PLACE}, the stops, item ${index}`, `${described(stop)} is also ${twin}`);
    places.add(stop);
  }
  return [...places];
}

function amount(place: string, value: unknown): Decimal {
  const number = decimal(place, value);
  if (number.steps < 0) throw fault(place, `${value as number} is negative`);
  return number;
}

function flag(place: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw fault(place, `expected true or false, but got ${described(value)}`);
}

function rescaled(key: string, { steps, unit }: Table, finer: number): Matrix {
  return finer === unit ? steps : steps.map((each) => fitting(key, each * (finer / unit), finer));
}

function fitting(key: string, steps: number, unit: number): number {
  if (steps <= MOST_VALUE) return steps;
  throw fault(
    PLACE,
    `overflow: a ${key} of ${steps / unit} is more than ${MOST_VALUE} steps of ${1 / unit}; ` +
      "use fewer decimal places, or larger units",
  );
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}
