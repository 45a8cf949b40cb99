import type { Place } from "../../model/stepper.ts";
import type { Meter } from "../../support/meter.ts";
import { NONE, type Walker } from "./walker.ts";

/** Thrown where moves that were taken to lead on do not. */
export const DIVERGED = /* @__PURE__ */ Symbol("the path diverged");

/** Where a list of moves leads. One that reaches no goal ends at a dead end. */
export interface Reach {
  isGoal: boolean;
  length: number;
  /** Signed. Short of a goal, it is the cost so far. */
  total: number;
}

/** The solution that is being edited. Position `i` is before move `i`. */
export class Path implements Reach {
  readonly ids: number[] = [];
  /** For each position, the cost so far. */
  readonly costs = [0];
  isGoal = false;
  total = Infinity;
  /** The moves from here on were taken on trust, and have not been seen on offer. */
  private trustedFrom = Infinity;
  /** The states at every so many positions, as far as it has been walked since it changed. */
  private readonly places: Place[];
  private stride = 1;
  private readonly positions: number[] = [];
  private isIndexed = false;
  private readonly walker: Walker;
  private readonly meter: Meter;

  constructor(walker: Walker, meter: Meter) {
    this.meter = meter;
    this.walker = walker;
    this.places = [walker.root];
  }

  get length(): number {
    return this.ids.length;
  }

  /** The last position of a move, or -1. */
  positionOf(id: number): number {
    const { ids, positions } = this;
    if (!this.isIndexed) {
      while (positions.length < this.walker.ids.size) positions.push(-1);
      for (let at = 0; at < ids.length; at++) positions[ids[at]] = at;
      this.isIndexed = true;
    }
    const at = id < positions.length ? positions[id] : -1;
    return at >= 0 && at < ids.length && ids[at] === id ? at : -1;
  }

  /** Whether a move is made at one of these positions. */
  isAmong(id: number, from: number, to: number): boolean {
    for (let at = from; at < to && at < this.length; at++) if (this.ids[at] === id) return true;
    return false;
  }

  /** Brings the walker to a position. */
  seek(position: number): void {
    const { walker, places, stride, ids } = this;
    if (walker.position === position) return;
    const nearest = Math.min(places.length - 1, Math.floor(position / stride));
    let at = walker.position;
    if (at < nearest * stride || at > position) {
      walker.load(places[nearest]);
      at = nearest * stride;
    }
    while (at < position) {
      const isSure = at < this.trustedFrom;
      if (!isSure && walker.isGoal()) throw DIVERGED;
      const id = ids[at];
      const move = isSure && walker.ids.lasts[id] ? walker.ids.moves[id] : walker.find(id);
      if (move === NONE || !walker.remake(move)) throw DIVERGED;
      if (++at !== places.length * stride) continue;
      places.push(walker.stepper.save());
      this.meter.check(places.length * places[places.length - 1].bytes);
    }
    this.trustedFrom = Math.max(this.trustedFrom, position);
    walker.position = position;
  }

  /** Back to no moves at all. */
  clear(): void {
    this.trustedFrom = Infinity;
    this.adopt([], [0], 0, { isGoal: false, length: 0, total: Infinity }, false);
  }

  /** Takes over these moves, and their costs so far, from a position on. */
  adopt(
    moves: readonly number[],
    sums: readonly number[],
    from: number,
    { isGoal, length, total }: Reach,
    isTrusted: boolean,
  ): void {
    const { ids, costs, places } = this;
    for (let at = from; at < length; at++) {
      ids[at] = moves[at];
      costs[at + 1] = sums[at + 1];
    }
    if (ids.length > length) costs.length = (ids.length = length) + 1;
    // Saving a state takes as long as several moves.
    if (from === 0) this.stride = Math.max(2, Math.ceil(Math.sqrt(length / 8)));
    places.length = Math.min(places.length, 1 + Math.floor(from / this.stride));
    this.trustedFrom = isTrusted ? Math.min(this.trustedFrom, from) : Infinity;
    this.isGoal = isGoal;
    this.total = total;
    this.isIndexed = false;
    this.walker.position = -1;
  }
}
