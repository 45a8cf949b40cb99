import type { Meter } from "../../support/meter.ts";
import type { Editing } from "./edits.ts";
import { END } from "./move-ids.ts";
import type { Reach } from "./path.ts";
import { FREE } from "./plan.ts";
import { TINY } from "./thermostat.ts";
import { NONE } from "./walker.ts";

/** What to do where the planned move is not on offer: give up, or take the first or the cheapest. */
export type Repair = "none" | "first" | "cheapest";

/** How far ahead in the plan to look for a move that is on offer. */
const MOST_WAITING = 256;
/** A tree may have endless branches. One replay goes at most about this much deeper than the path. */
const MOST_NEW_DEPTH = 1 << 14;
const MOVE_BYTES = 64;

/** Follows a plan from where it leaves the path, as closely as the problem lets it. */
export class Replay implements Reach {
  isGoal = false;
  length = 0;
  total = 0;
  /** For each position that it came to, the cost so far. The plan now holds the moves that were made. */
  readonly costs = [0];
  /** Whether the plan was followed to the letter, and whether it ended for want of a move. */
  isFaithful = true;
  isBlocked = false;
  private repair: Repair = "first";
  private limit = Infinity;
  private slack = Infinity;
  private horizon = Infinity;
  private readonly parts: Editing;
  private readonly meter: Meter;

  constructor(parts: Editing, meter: Meter) {
    this.parts = parts;
    this.meter = meter;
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
    const { costs } = path;
    const { problem, costs: objective } = walker.model;
    const prunes = !objective.cost && objective.bound !== undefined && this.slack < Infinity;
    const longest =
      2 * Math.max(path.length, ids.length) + (path.isGoal || problem.cyclic ? 16 : MOST_NEW_DEPTH);
    path.seek(from);
    this.isFaithful = true;
    this.isBlocked = false;
    const room = this.limit - path.total - TINY;
    // Slots line up with the path's within the edit too.
    const alignedFrom = Math.max(from + 1, plan.isPositional && path.isGoal ? 0 : to);
    for (let at = from; ; at++) {
      this.costs[at] = walker.cost;
      if (walker.isGoal()) {
        const final = walker.final();
        if (pairs.holds) pairs.note(at > 0 ? ids[at - 1] : END, END, final);
        // A goal at an infinite cost is no solution.
        return this.finish(at, final < Infinity, walker.cost + (final < Infinity ? final : 0));
      }
      const old = at - shift;
      const allowed = at - to >= this.horizon ? room : this.slack;
      if (at >= alignedFrom && old < costs.length && walker.cost - costs[old] > allowed)
        return false;
      if (prunes && (at & 3) === 3 && walker.bound() > this.limit) return false;
      if (at === longest) return this.finish(at, false, walker.cost);
      if ((at & 1023) === 1023) this.meter.check(at * MOVE_BYTES + walker.stepper.bytes);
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

  private finish(length: number, isGoal: boolean, total: number): true {
    this.length = length;
    this.isGoal = isGoal;
    this.total = total;
    return true;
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
      this.parts.pairs.miss(ids, at);
      this.isFaithful = false;
      if (plan.isPositional && this.rename(at)) return walker.find(ids[at]);
      if (this.repair === "none") return NONE;
    }
    if (at >= plan.touched) plan.touched = at + 1;
    if (wanted !== FREE && !plan.isPositional) {
      const move = this.findWaiting(at);
      if (move !== NONE) return move;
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

  /**
   * Many models offer only the first empty table, bin or colour, and ids go by first sight. True if the
   * plan opened one out of turn, and now has the two under each other's names.
   */
  private rename(at: number): boolean {
    const { walker, plan } = this.parts;
    const { ids } = plan;
    const wanted = ids[at];
    let next = END + 1;
    for (let before = 0; before < at && next < wanted; before++)
      next = Math.max(next, ids[before] + 1);
    if (wanted <= next || walker.find(next) === NONE) return false;
    for (; at < ids.length; at++)
      ids[at] = ids[at] === wanted ? next : ids[at] === next ? wanted : ids[at];
    plan.touched = Infinity;
    return true;
  }

  /** Takes a variant of the planned move, or else brings forward the first in the plan that is on offer. */
  private findWaiting(at: number): unknown {
    const { walker, plan, variants } = this.parts;
    const variant = variants.of(plan.ids[at])?.find((id) => walker.find(id) !== NONE);
    if (variant !== undefined) return walker.find((plan.ids[at] = variant));
    const { ids } = plan;
    const end = Math.min(ids.length, at + MOST_WAITING);
    for (let next = at + 1; next < end; next++) {
      const id = ids[next];
      const move = id === FREE ? NONE : walker.find(id);
      if (move === NONE) continue;
      if (next >= plan.touched) plan.touched = next + 1;
      for (; next > at; next--) ids[next] = ids[next - 1];
      ids[at] = id;
      return move;
    }
    return NONE;
  }
}
