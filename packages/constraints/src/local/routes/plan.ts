import { gainOf, NO_VEHICLE, type Quantity } from "../../core/rounds.ts";
import type { RoutingProblem } from "./problem.ts";

/** A quantity along the rounds, by node. At a depot these are its start, and the limit on return. */
export interface Track {
  readonly quantity: Quantity;
  readonly earliest: Float64Array;
  /** The most with which the rest of the round can still be driven. */
  readonly latest: Float64Array;
}

/** In the journal, in place of the node after which a stop was removed. */
const INSERTED = -1;

/**
 * All rounds as one ring of nodes. A stop's node is its place, and after those comes a node for each
 * vehicle's depot. Stops come and go only where capacities and quantities allow it.
 */
export class Plan {
  readonly problem: RoutingProblem;
  readonly places: number;
  /** By node. A stop that is out is its own successor. */
  readonly after: Int32Array;
  readonly before: Int32Array;
  readonly placeOf: Int32Array;
  readonly vehicleOf: Int32Array;
  /** By vehicle. */
  readonly sizes: Int32Array;
  readonly loads: Float64Array;
  readonly tracks: readonly Track[];
  /** The track of time, which never falls along a round. */
  readonly clock: Track | undefined;
  /** Of the legs that are allowed, and of leaving out the optional stops that are out. */
  cost = 0;
  /** How many legs are forbidden. */
  breaches = 0;
  /** The stops that must be visited, and are out. */
  readonly missing = new Set<number>();
  /** How many stops are in, and in how many rounds. */
  visited = 0;
  used = 0;
  /** No round is to be opened beyond so many. */
  mostUsed = Infinity;
  work = 0;
  /** Is told of each node whose neighbours, vehicle or earliest values have changed. */
  onChange: ((node: number) => void) | undefined;
  /** Pairs of a stop and what was done with it. */
  private readonly journal: number[] = [];

  constructor(problem: RoutingProblem) {
    const { next, stops, depots, quantities } = problem;
    const places = (this.places = next.length);
    this.problem = problem;
    this.placeOf = Int32Array.from([...next.keys(), ...depots]);
    this.vehicleOf = this.placeOf.map((_, node) => Math.max(NO_VEHICLE, node - places));
    this.after = this.placeOf.map((_, node) => node);
    this.before = this.after.slice();
    this.sizes = new Int32Array(depots.length);
    this.loads = new Float64Array(depots.length);
    this.tracks = quantities.map((quantity) => ({
      quantity,
      earliest: Float64Array.from(this.placeOf, (place) => quantity.least[place]),
      latest: Float64Array.from(this.placeOf, (place) => quantity.most[place]),
    }));
    this.clock = problem.isTimed ? this.tracks[0] : undefined;
    for (const stop of stops) this.link(stop, stop);
    for (const vehicle of depots.keys())
      this.link(places + vehicle, places + ((vehicle + 1) % depots.length));
  }

  has(stop: number): boolean {
    return this.after[stop] !== stop;
  }

  costOf(from: number, to: number): number {
    return this.problem.costs[this.placeOf[from] * this.places + this.placeOf[to]];
  }

  isNeeded(stop: number): boolean {
    return this.costOf(stop, stop) === Infinity;
  }

  hasRoom(vehicle: number, stop: number): boolean {
    const { demands, capacities } = this.problem;
    return this.loads[vehicle] + demands[stop] <= capacities[vehicle];
  }

  /** Whether the quantities allow the stop after this node. */
  fits(stop: number, node: number): boolean {
    const { tracks, placeOf } = this;
    const to = this.after[node];
    for (const { quantity, earliest, latest } of tracks) {
      const arrival = earliest[node] + gainOf(quantity, placeOf[node], stop);
      if (arrival > quantity.most[stop]) return false;
      const start = Math.max(arrival, quantity.least[stop]);
      if (start + gainOf(quantity, stop, placeOf[to]) > latest[to]) return false;
    }
    return true;
  }

  /** Takes a stop out if it is in. False if it must stay, since the way by it is quicker than the direct leg. */
  release(stop: number): boolean {
    const { tracks, placeOf } = this;
    if (!this.has(stop)) return true;
    const from = this.before[stop];
    const to = this.after[stop];
    for (const { quantity, earliest, latest } of tracks)
      if (earliest[from] + gainOf(quantity, placeOf[from], placeOf[to]) > latest[to]) return false;
    this.journal.push(stop, from);
    this.take(stop);
    return true;
  }

  insert(stop: number, node: number): void {
    this.journal.push(stop, INSERTED);
    this.put(stop, node);
  }

  /** The changes so far can no longer be undone. */
  commit(): void {
    this.journal.length = 0;
  }

  /** Takes back the last changes, or all since the commit. */
  undo(changes = Infinity): void {
    const { journal } = this;
    for (; changes > 0 && journal.length > 0; changes--) {
      const node = journal.pop()!;
      const stop = journal.pop()!;
      if (node === INSERTED) this.take(stop);
      else this.put(stop, node);
    }
  }

  /** By vehicle. */
  rounds(): number[][] {
    const { after, places } = this;
    return Array.from(this.sizes, (_, vehicle) => {
      const round: number[] = [];
      for (let stop = after[places + vehicle]; stop < places; stop = after[stop]) round.push(stop);
      return round;
    });
  }

  /** Takes on other rounds, as far as they fit. This cannot be undone. */
  replace(rounds: readonly (readonly number[])[]): void {
    for (const stop of this.problem.stops) if (this.has(stop)) this.take(stop);
    for (const [vehicle, round] of rounds.entries()) {
      let node = this.places + vehicle;
      for (const stop of round) {
        if (!this.hasRoom(vehicle, stop) || !this.fits(stop, node)) continue;
        this.put(stop, node);
        node = stop;
      }
    }
    this.commit();
  }

  private put(stop: number, from: number): void {
    const to = this.after[from];
    this.unlink(stop);
    this.unlink(from);
    this.link(from, stop);
    this.link(stop, to);
    this.load(stop, (this.vehicleOf[stop] = this.vehicleOf[from]), 1);
    for (const track of this.tracks) {
      track.earliest[stop] = track.latest[stop] = NaN;
      this.retime(track, stop, stop);
    }
  }

  private take(stop: number): void {
    const from = this.before[stop];
    const to = this.after[stop];
    this.unlink(from);
    this.unlink(stop);
    this.link(from, to);
    this.link(stop, stop);
    this.load(stop, this.vehicleOf[stop], -1);
    this.vehicleOf[stop] = NO_VEHICLE;
    for (const track of this.tracks) {
      track.earliest[stop] = track.quantity.least[stop];
      this.retime(track, to, from);
    }
  }

  private load(stop: number, vehicle: number, sign: 1 | -1): void {
    const { sizes } = this;
    if (sizes[vehicle] === 0 || sizes[vehicle] + sign === 0) this.used += sign;
    sizes[vehicle] += sign;
    this.visited += sign;
    this.loads[vehicle] += sign * this.problem.demands[stop];
    this.work += 6;
  }

  private link(from: number, to: number): void {
    const cost = this.costOf(from, to);
    this.after[from] = to;
    this.before[to] = from;
    if (cost < Infinity) this.cost += cost;
    else if (from === to && from < this.places) this.missing.add(from);
    else this.breaches++;
    this.onChange?.(from);
    this.onChange?.(to);
  }

  private unlink(from: number): void {
    const to = this.after[from];
    const cost = this.costOf(from, to);
    if (cost < Infinity) this.cost -= cost;
    else if (from === to && from < this.places) this.missing.delete(from);
    else this.breaches--;
  }

  /** Works forwards from one node and backwards from another, for as long as anything changes. */
  private retime({ quantity, earliest, latest }: Track, first: number, last: number): void {
    const { after, before, placeOf, places } = this;
    for (let stop = first; stop < places; stop = after[stop], this.work++) {
      const arrival = earliest[before[stop]] + gainOf(quantity, placeOf[before[stop]], stop);
      const start = Math.max(arrival, quantity.least[stop]);
      if (start === earliest[stop]) break;
      earliest[stop] = start;
      this.onChange?.(stop);
    }
    for (let stop = last; stop < places; stop = before[stop], this.work++) {
      const limit = latest[after[stop]] - gainOf(quantity, stop, placeOf[after[stop]]);
      const start = Math.min(limit, quantity.most[stop]);
      if (start === latest[stop]) break;
      latest[stop] = start;
    }
  }
}
