import type { Place } from "../../model/stepper.ts";
import type { Meter } from "../../support/meter.ts";
import { END } from "./move-ids.ts";
import type { PairCosts } from "./pair-costs.ts";
import type { Plan } from "./plan.ts";
import { NONE, type Walker } from "./walker.ts";

const LEAST_STRIDE = 4;
const MOST_PLACES = 256;

/** Thrown where moves that led on before no longer do, as under a key that leaves something out. */
export const DIVERGED = /* @__PURE__ */ Symbol("the path diverged");

/** Where a list of moves leads. One that reaches no goal ends at a dead end. */
export interface Reach {
  isGoal: boolean;
  length: number;
  /** Signed. Short of a goal, it is the cost so far. */
  total: number;
}

/** The solution that is being edited, with saved states along it. Position `i` is before move `i`. */
export class Path implements Reach {
  ids: number[] = [];
  /** For each position, the cost so far. */
  costs = [0];
  /** For each position with a saved state, the fingerprint of its key. NaN for the others. */
  prints = [NaN];
  isGoal = false;
  total = Infinity;
  /** Whether an edited list that meets a key of the path is taken to go on as the path does. */
  rejoins = true;
  /** The moves from here on were taken on trust, and have not been seen on offer. */
  private trustedFrom = Infinity;
  private places: (Place | undefined)[];
  private positions: number[] = [];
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

  /** Brings the walker to a position. */
  seek(position: number): void {
    const { walker } = this;
    if (position > this.trustedFrom) this.confirm();
    if (walker.position === position) return;
    let at = position;
    while (!this.places[at]) at--;
    walker.load(this.places[at]!, this.costs[at]);
    for (; at < position; at++) this.redo(this.ids[at]);
    walker.position = position;
  }

  /** Takes over a reordering with no replay, at the costs that `pairs` foretells. */
  trust({ ids: plan, from, to }: Plan, rise: number, pairs: PairCosts): void {
    const { ids, costs } = this;
    for (let at = from; at < to; at++) this.positions[(ids[at] = plan[at])] = at;
    const end = Math.min(to + 1, ids.length);
    for (let at = from; at < end; at++)
      costs[at + 1] = costs[at] + pairs.costOf(at > 0 ? ids[at - 1] : END, ids[at]);
    for (let at = end + 1; at < costs.length; at++) costs[at] += rise;
    this.total += rise;
    this.trustedFrom = Math.min(this.trustedFrom, from);
    this.walker.position = -1;
  }

  /** Replays what was taken on trust. */
  confirm(): void {
    const from = this.trustedFrom;
    if (from === Infinity) return;
    this.trustedFrom = Infinity;
    this.seek(from);
    this.record(this.ids, from, this.length, false, true);
  }

  /** Back to no moves at all. */
  clear(): void {
    this.resize(0, 0, -1);
    this.trustedFrom = Infinity;
    this.isGoal = this.isIndexed = false;
    this.walker.position = -1;
  }

  /**
   * Takes over the moves of `plan` from `from` up to `end`. If they met the path again at
   * `rejoined`, its moves from there on stay.
   */
  adopt(plan: readonly number[], from: number, end: number, rejoined: number, reach: Reach): void {
    const { walker } = this;
    this.seek(from);
    const before = rejoined < 0 ? 0 : this.costs[rejoined];
    this.resize(from, end, rejoined);
    const { costs } = this;
    this.record(plan, from, end, rejoined >= 0, false);
    const change = walker.cost - before;
    for (let at = end + 1; at < costs.length; at++) costs[at] += change;
    this.isGoal = reach.isGoal;
    this.total = reach.total;
    this.isIndexed = false;
  }

  /** Makes these moves from where the walker stands, and saves states on the way. It `checks` that they are on offer. */
  private record(
    plan: readonly number[],
    from: number,
    end: number,
    keepsLast: boolean,
    checks: boolean,
  ): void {
    const { walker, ids, costs, prints, places } = this;
    const stride = walker.model.problem.cyclic
      ? 1
      : Math.max(LEAST_STRIDE, Math.ceil(ids.length / MOST_PLACES));
    for (let at = from; at < end;) {
      if (checks && (walker.isGoal() || walker.find(plan[at]) === NONE)) throw DIVERGED;
      this.redo((ids[at] = plan[at]));
      costs[++at] = walker.cost;
      if (at === end && keepsLast) break;
      const isSaved = at % stride === 0 && at < ids.length;
      places[at] = isSaved ? this.save(stride) : undefined;
      prints[at] = isSaved && this.rejoins ? walker.print() : NaN;
    }
    walker.position = -1;
  }

  private save(stride: number): Place {
    const place = this.walker.stepper.save();
    this.meter.check((place.bytes * this.length) / stride);
    return place;
  }

  private resize(from: number, end: number, rejoined: number): void {
    if (end === (rejoined < 0 ? this.length : rejoined)) return;
    const resized = <Item>(list: Item[], filler: Item, extra: number): Item[] => {
      const head = list.slice(0, from + extra);
      while (head.length < end + (rejoined < 0 ? extra : 0)) head.push(filler);
      return rejoined < 0 ? head : head.slice(0, end).concat(list.slice(rejoined));
    };
    this.ids = resized(this.ids, 0, 0);
    this.costs = resized(this.costs, 0, 1);
    this.prints = resized(this.prints, NaN, 1);
    this.places = resized(this.places, undefined, 1);
  }

  /** This very move was made from this very state before, so it is known to be on offer. */
  private redo(id: number): void {
    const { walker } = this;
    const move = walker.ids.lasts[id] ? walker.ids.moves[id] : walker.find(id);
    if (move === NONE || !walker.remake(move)) throw DIVERGED;
  }
}
