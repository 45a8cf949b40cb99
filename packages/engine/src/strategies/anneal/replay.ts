import type { Meter } from "../../support/meter.ts";
import type { Forecast } from "./forecast.ts";
import type { Labels } from "./labels.ts";
import { END } from "./move-ids.ts";
import type { PairCosts } from "./pair-costs.ts";
import type { Path, Reach } from "./path.ts";
import { FREE, type Plan } from "./plan.ts";
import { TINY } from "./thermostat.ts";
import type { Variants } from "./variants.ts";
import { NONE, type Walker } from "./walker.ts";

/** What to do where the planned move is not on offer: give up, or take the first or the cheapest. */
export type Repair = "none" | "first" | "cheapest";

/** How far ahead in the plan to look for a move that is on offer. */
const MOST_WAITING = 256;
/** A tree may have endless branches. One replay goes at most about this much deeper than the path. */
const MOST_NEW_DEPTH = 1 << 14;
const MOVE_BYTES = 64;
/** After so many looks for the path that found it next to never, states are taken to hold their past. */
const REJOIN_LOOKS = 2000;

interface Parts {
  walker: Walker;
  path: Path;
  plan: Plan;
  pairs: PairCosts;
  variants: Variants;
  labels: Labels;
  meter: Meter;
}

/** Follows a plan from where it leaves the path, as closely as the problem lets it. */
export class Replay implements Reach {
  isGoal = false;
  length = 0;
  total = 0;
  /** The plan now holds the moves that were made, up to here. */
  end = 0;
  /** The position at which the path was met again, or -1. */
  rejoined = -1;
  /** Whether the plan was followed to the letter, and whether it ended for want of a move. */
  isFaithful = true;
  isBlocked = false;
  /** Whether to look at the bound on a score. */
  prunes = false;
  /** Shown each state on the way. */
  student: Forecast | undefined;
  /** Told of each planned move that is not on offer. */
  forecast: Forecast | undefined;
  private repair: Repair = "first";
  private limit = Infinity;
  private slack = Infinity;
  private horizon = Infinity;
  private looks = 0;
  private meetings = 0;
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /**
   * It gives up where the bound on a score is above `limit`. Past the edit, it gives up where its cost is
   * `slack` above the path's, and from `horizon` moves later, where it is not on course to beat `limit`.
   */
  allow(repair: Repair, limit: number, slack: number, horizon: number): void {
    this.repair = repair;
    this.limit = limit;
    this.slack = slack;
    this.horizon = horizon;
  }

  /** False if it gave up. */
  run(): boolean {
    const { walker, path, plan, pairs } = this.parts;
    const { from, to, shift, ids } = plan;
    const { costs, prints } = path;
    const { problem, costs: objective } = walker.model;
    const prunes =
      !objective.cost && objective.bound !== undefined && this.prunes && this.limit < Infinity;
    const longest =
      2 * Math.max(path.length, ids.length) + (path.isGoal || problem.cyclic ? 16 : MOST_NEW_DEPTH);
    path.confirm();
    path.seek(from);
    this.isFaithful = true;
    this.isBlocked = false;
    const room = this.limit - path.total - TINY;
    this.rejoined = -1;
    for (let at = from; ; at++) {
      if (walker.isGoal()) {
        const final = walker.final();
        if (pairs.holds) pairs.note(at > 0 ? ids[at - 1] : END, END, final);
        // A goal at an infinite cost is no solution.
        return this.finish(at, final < Infinity, walker.cost + (final < Infinity ? final : 0));
      }
      const old = at - shift;
      if (at >= to && at > from && old < costs.length) {
        if (path.rejoins && prints[old] >= 0 && this.meets(old)) {
          this.rejoined = old;
          this.finish(at, path.isGoal, path.total + walker.cost - costs[old]);
          this.length = path.length + shift;
          return true;
        }
        if (walker.cost - costs[old] > (at - to >= this.horizon ? room : this.slack)) return false;
      }
      if (prunes && (at & 3) === 3 && walker.bound() > this.limit) return false;
      if (at === longest) return this.finish(at, false, walker.cost);
      if ((at & 1023) === 1023) this.parts.meter.check(at * MOVE_BYTES + walker.stepper.bytes);
      this.student?.observe(ids, at);
      for (;;) {
        const move = this.choose(at);
        this.isBlocked = move === NONE;
        if (move === NONE) return walker.list() === 0 && this.finish(at, false, walker.cost);
        if (pairs.holds) this.learn(at, move);
        if (walker.make(move)) break;
        this.isFaithful = false;
        this.isBlocked = !walker.strike(move);
        if (this.isBlocked) return false;
      }
    }
  }

  private finish(end: number, isGoal: boolean, total: number): true {
    this.end = this.length = end;
    this.isGoal = isGoal;
    this.total = total;
    return true;
  }

  private meets(position: number): boolean {
    const isMet = this.parts.walker.print() === this.parts.path.prints[position];
    if (isMet) this.meetings++;
    if (++this.looks === REJOIN_LOOKS && this.meetings < 2) this.parts.path.rejoins = false;
    return isMet;
  }

  private learn(at: number, move: unknown): void {
    const { ids } = this.parts.plan;
    const before = at > 0 ? ids[at - 1] : END;
    if (this.parts.pairs.note(before, ids[at], this.parts.walker.costOf(move)))
      this.parts.pairs.observe(ids, at);
  }

  /** The move to make, whose id it puts in the plan. */
  private choose(at: number): unknown {
    const { walker, plan } = this.parts;
    const { ids } = plan;
    const wanted = at < ids.length ? ids[at] : FREE;
    if (wanted !== FREE) {
      const move = walker.find(wanted);
      if (move !== NONE) return move;
      if (this.parts.labels.rename(plan, at)) return this.choose(at);
      this.forecast?.miss(ids, at);
      this.isFaithful = false;
      if (this.repair === "none") return NONE;
    }
    if (at >= plan.touched) plan.touched = at + 1;
    if (wanted !== FREE && !plan.isPositional) {
      const move = this.findVariant(at) ?? this.findWaiting(at);
      if (move) return move[0];
    }
    if (walker.list() === 0) return NONE;
    const move = this.repair === "first" ? walker.offered[0] : walker.cheapest();
    const id = walker.ids.of(move);
    if (wanted === FREE || plan.isPositional) ids[at] = id;
    else {
      ids.splice(at, 0, id);
      plan.touched = Infinity;
    }
    return move;
  }

  private findVariant(at: number): [unknown] | undefined {
    const { ids } = this.parts.plan;
    for (const id of this.parts.variants.of(ids[at]) ?? []) {
      const move = this.parts.walker.find(id);
      if (move === NONE) continue;
      ids[at] = id;
      return [move];
    }
    return undefined;
  }

  /** Brings forward the first move in the plan that is on offer. */
  private findWaiting(at: number): [unknown] | undefined {
    const { walker, plan } = this.parts;
    const { ids } = plan;
    const end = Math.min(ids.length, at + MOST_WAITING);
    for (let next = at + 1; next < end; next++) {
      const id = ids[next];
      const move = id === FREE ? NONE : walker.find(id);
      if (move === NONE) continue;
      if (next >= plan.touched) plan.touched = next + 1;
      for (; next > at; next--) ids[next] = ids[next - 1];
      ids[at] = id;
      return [move];
    }
    return undefined;
  }
}
