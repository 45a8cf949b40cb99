import { ProblemError } from "../../contract/errors.ts";
import type { AnySolution } from "../../model/incumbent.ts";
import type { Run } from "../../model/run.ts";
import { show } from "../../support/show.ts";
import { retrace } from "../shared/retrace.ts";
import type { Annealer } from "./annealer.ts";
import { DIVERGED, type Reach } from "./path.ts";
import { TINY } from "./thermostat.ts";
import { NONE } from "./walker.ts";

/** The search goes on for at least this many replays' work between two reports, and for fewer near the end. */
const REPORT_PAUSE = 24;
const LATE_REPORT_PAUSE = 2;

/** The best that the annealer has reached, and its dealings with the run's incumbent. */
export class Best implements Reach {
  ids: number[] = [];
  isGoal = false;
  length = -1;
  total = Infinity;
  /** The annealer's work when it last improved. */
  gainedAt = 0;
  /** The logarithm of the size of the tree, as if all of it were like the way to the last one checked. */
  bits = 0;
  isLate = false;
  private checkedAt = -Infinity;
  private known: AnySolution | undefined;
  private readonly annealer: Annealer;
  private readonly run: Run;

  constructor(annealer: Annealer, run: Run) {
    this.annealer = annealer;
    this.run = run;
  }

  /** Whether it is time to `report`. */
  get isDue(): boolean {
    const pause = (this.isLate ? LATE_REPORT_PAUSE : REPORT_PAUSE) * this.length;
    return this.isNews && this.annealer.walker.work >= this.checkedAt + pause;
  }

  get isNews(): boolean {
    return this.isGoal && this.total < this.run.incumbent.cutoff;
  }

  /** Whether another search has found a better one. */
  get isBehind(): boolean {
    const solution = this.run.incumbent.solutions.at(0);
    if (solution === this.known || !solution) return false;
    return !this.isGoal || this.run.model.costs.sign * solution.cost < this.total - TINY;
  }

  /** Takes the path if that is better. A goal is better than none, and of two dead ends the deeper is. */
  keep(): void {
    const { path, walker } = this.annealer;
    const isCheaper = path.total < this.total - TINY * Math.min(1, Math.abs(path.total));
    const isDeeper = path.length > this.length;
    if (path.isGoal ? this.isGoal && !isCheaper : this.isGoal || !isDeeper) return;
    this.ids = path.ids.slice();
    this.isGoal = path.isGoal;
    this.length = path.length;
    this.total = path.total;
    this.gainedAt = walker.work;
  }

  forget(): void {
    this.isGoal = false;
    this.length = -1;
    this.known = undefined;
  }

  /** Goes on from the incumbent. That is no gain of the annealer's own. */
  catchUp(): void {
    const { gainedAt } = this;
    this.known = this.run.incumbent.solutions[0];
    this.take(this.known.moves, true);
    this.gainedAt = gainedAt;
  }

  /** Puts the path on moves from elsewhere. Gives the moves that it had to add, and that they lack. */
  take(moves: readonly unknown[], isPositional = false): number[] {
    const { walker } = this.annealer;
    const ids: number[] = [];
    const given = new Set<number>();
    walker.load(walker.root);
    for (const { move, isAdded } of retrace(walker.stepper, moves, isPositional)) {
      ids.push(walker.ids.of(move));
      if (!isAdded) given.add(ids[ids.length - 1]);
      this.run.budget.poll();
    }
    walker.work += ids.length;
    this.annealer.follow(ids);
    this.keep();
    return ids.filter((id) => !given.has(id));
  }

  /** Replays from the root with no shortcut, so that a fault in one can cost time but never an answer. */
  report(): void {
    const { walker } = this.annealer;
    const { incumbent } = this.run;
    walker.load(walker.root);
    this.bits = 0;
    const moves = this.ids.map((id) => {
      if (walker.isGoal()) throw DIVERGED;
      const isAllowed = walker.find(id) !== NONE;
      this.bits += Math.log2(walker.list());
      const move = walker.find(id);
      if (move === NONE && isAllowed) {
        const shown = show(walker.ids.moves[id]);
        throw new ProblemError(
          `"allows" said yes to the move ${shown}, which "moves" does not offer`,
        );
      }
      if (move === NONE || !walker.make(move)) throw DIVERGED;
      return move;
    });
    this.checkedAt = walker.work;
    if (!this.isGoal) return;
    if (!walker.isGoal()) throw DIVERGED;
    this.total = walker.cost + walker.final();
    if (this.total >= incumbent.cutoff) return;
    incumbent.record(walker.stepper.live, moves, this.total);
    this.known = incumbent.solutions[0];
  }
}
