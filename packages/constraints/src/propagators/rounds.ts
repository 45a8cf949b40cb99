// These act on the legs that are decided, so that their size and a run's cost are linear in the stops.
import { bothBounds, type Operand } from "../core/literal.ts";
import { Propagator } from "../core/propagator.ts";
import { DEPOT, type Links, type Matrix } from "../core/rounds.ts";
import type { Store } from "../core/store.ts";

const UNKNOWN = -1;

/** Reads the paths that the decided legs make. */
abstract class OnPaths extends Propagator {
  protected readonly links: Links;
  /** By stop: the stop that is known to follow it. */
  protected readonly after: Int32Array;
  protected readonly before: Int32Array;

  constructor(links: Links) {
    super();
    this.links = links;
    this.after = new Int32Array(links.next.length);
    this.before = new Int32Array(links.next.length);
    this.cost = 128 + 4 * links.next.length;
  }

  /** False if two legs lead to one stop. */
  protected trace(store: Store): boolean {
    const { after, before } = this;
    const { next } = this.links;
    after.fill(UNKNOWN);
    before.fill(UNKNOWN);
    for (let from = 1; from < next.length; from++) {
      const to = store.isFixed(next[from]) ? store.min(next[from]) : DEPOT;
      if (to === DEPOT) continue;
      if (before[to] !== UNKNOWN) {
        becauseFixed(store, next[before[to]]);
        becauseFixed(store, next[from]);
        return store.fail();
      }
      after[from] = to;
      before[to] = from;
    }
    return true;
  }
}

/** Each stop is entered once, no path closes on itself, and `legs` are as long as the way to `next`. */
export class Rounds extends OnPaths {
  private readonly legs: readonly Operand[];
  private readonly distance: Matrix;
  private readonly isOnPath: Uint8Array;

  constructor(links: Links, legs: readonly Operand[], distance: Matrix) {
    super(links);
    this.legs = legs;
    this.distance = distance;
    this.isOnPath = new Uint8Array(legs.length);
  }

  watched(): number[] {
    return bothBounds([...this.links.next, ...this.links.isFirst, ...this.legs]);
  }

  propagate(store: Store): boolean {
    return this.trace(store) && this.refuseCycles(store) && this.measure(store);
  }

  private refuseCycles(store: Store): boolean {
    const { after, before, isOnPath } = this;
    isOnPath.fill(0);
    for (let head = 1; head < after.length; head++) {
      if (before[head] !== UNKNOWN) continue;
      for (let stop = head; stop !== UNKNOWN; stop = after[stop]) isOnPath[stop] = 1;
    }
    for (let first = 1; first < after.length; first++) {
      if (isOnPath[first] || after[first] === first) continue;
      let stop = first;
      do becauseFixed(store, this.links.next[stop]);
      while ((stop = after[stop]) !== first);
      return store.fail();
    }
    return true;
  }

  private measure(store: Store): boolean {
    const { legs, distance } = this;
    const { next, isFirst } = this.links;
    for (let from = 1; from < next.length; from++) {
      if (!store.isFixed(next[from])) continue;
      const to = store.min(next[from]);
      const length = distance[from * next.length + to];
      if (store.min(legs[from]) < length) {
        becauseFixed(store, next[from]);
        if (!store.inferMin(legs[from], length)) return false;
      }
      if (store.max(legs[from]) > length) {
        becauseFixed(store, next[from]);
        if (!store.inferMax(legs[from], length)) return false;
      }
      if (!store.isFalse(isFirst[to])) {
        becauseFixed(store, next[from]);
        if (!store.inferFalse(isFirst[to])) return false;
      }
    }
    return true;
  }
}

/** Where one stop follows another, its value is the other's plus the gain, but no less than its `least`. */
export class Carried extends OnPaths {
  private readonly values: readonly Operand[];
  private readonly least: readonly number[];
  private readonly gain: (from: number, to: number) => number;

  constructor(
    links: Links,
    values: readonly Operand[],
    least: readonly number[],
    gain: (from: number, to: number) => number,
  ) {
    super(links);
    this.values = values;
    this.least = least;
    this.gain = gain;
  }

  watched(): number[] {
    return bothBounds([...this.links.next, ...this.values]);
  }

  propagate(store: Store): boolean {
    if (!this.trace(store)) return false;
    const { after, before } = this;
    for (let head = 1; head < after.length; head++) {
      if (before[head] !== UNKNOWN) continue;
      let stop = head;
      for (; after[stop] !== UNKNOWN; stop = after[stop])
        if (!this.forward(store, stop, after[stop])) return false;
      for (; stop !== head; stop = before[stop])
        if (!this.backward(store, before[stop], stop)) return false;
    }
    return true;
  }

  private forward(store: Store, from: number, to: number): boolean {
    const { values } = this;
    const gain = this.gain(from, to);
    const most = Math.max(this.least[to], store.max(values[from]) + gain);
    return (
      this.raise(store, from, values[from], values[to], gain) &&
      this.lower(store, from, values[from], values[to], most)
    );
  }

  private backward(store: Store, from: number, to: number): boolean {
    const { values } = this;
    const gain = this.gain(from, to);
    const mayWait = store.min(values[to]) <= this.least[to];
    return (
      (mayWait || this.raise(store, from, values[to], values[from], -gain)) &&
      this.lower(store, from, values[to], values[from], store.max(values[to]) - gain)
    );
  }

  /** By the leg from the stop `from`, the target is at least the source plus the gain. */
  private raise(store: Store, from: number, source: Operand, target: Operand, gain: number) {
    const least = store.min(source) + gain;
    if (store.min(target) >= least) return true;
    becauseFixed(store, this.links.next[from]);
    store.becauseMin(source);
    return store.inferMin(target, Math.min(least, store.max(target) + 1));
  }

  private lower(store: Store, from: number, source: Operand, target: Operand, most: number) {
    if (store.max(target) <= most) return true;
    becauseFixed(store, this.links.next[from]);
    store.becauseMax(source);
    return store.inferMax(target, Math.max(most, store.min(target) - 1));
  }
}

/** No vehicle ends two rounds, or one with more than it can hold. */
export class Fleet extends Propagator {
  private readonly links: Links;
  private readonly vehicles: readonly Operand[];
  private readonly loads: readonly Operand[] | undefined;
  private readonly capacities: readonly number[];
  /** By vehicle: the stop at which it ends. */
  private readonly ends: Int32Array;

  /** `loads` are those with which each stop is left. */
  constructor(
    links: Links,
    vehicles: readonly Operand[],
    loads: readonly Operand[] | undefined,
    capacities: readonly number[],
  ) {
    super();
    this.links = links;
    this.vehicles = vehicles;
    this.loads = loads;
    this.capacities = capacities;
    this.ends = new Int32Array(capacities.length);
    this.cost = 128 + 2 * vehicles.length;
  }

  watched(): number[] {
    const rising = [...this.links.isLast, ...(this.loads ?? [])].map(({ view }) => view);
    return [...rising, ...bothBounds(this.vehicles)];
  }

  propagate(store: Store): boolean {
    const { vehicles, loads, capacities, ends } = this;
    const { isLast } = this.links;
    ends.fill(UNKNOWN);
    for (let stop = 1; stop < vehicles.length; stop++) {
      const vehicle = store.min(vehicles[stop]);
      if (vehicle < 0 || !store.isFixed(vehicles[stop])) continue;
      if (loads && store.max(loads[stop]) > capacities[vehicle]) {
        becauseFixed(store, vehicles[stop]);
        if (!store.inferMax(loads[stop], capacities[vehicle])) return false;
      }
      if (!store.isTrue(isLast[stop])) continue;
      if (ends[vehicle] !== UNKNOWN) {
        for (const end of [stop, ends[vehicle]]) {
          store.becauseTrue(isLast[end]);
          becauseFixed(store, vehicles[end]);
        }
        return store.fail();
      }
      ends[vehicle] = stop;
    }
    return true;
  }
}

function becauseFixed(store: Store, operand: Operand): void {
  store.becauseMin(operand);
  store.becauseMax(operand);
}
