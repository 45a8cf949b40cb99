import type { DepthFirstPass } from "../loops/depth-first-pass.ts";
import { BOUNDED, KEYED, MODE } from "../loops/mode.ts";
import { fractionOf } from "../loops/position.ts";
import { Path } from "../loops/visited.ts";
import { objectiveOf } from "../model/model.ts";
import type { Run } from "../model/run.ts";
import { astar } from "./astar.ts";
import type { StrategyDefinition } from "./definition.ts";
import { Passes } from "./shared/passes.ts";

export const idastar: StrategyDefinition = {
  name: "idastar",
  isTraced: true,
  refusal: (problem) => astar.refusal!(problem),
  solve: (run, share) => new IdaStar(run, share),
};

/** Passes that may grow slowly before the threshold starts to take strides. */
const PATIENCE = 3;
/** A pass this large, with next to no cycles, lets this many more go without looking for them. */
const TELLING_NODES = 4096;
const UNCHECKED_PASSES = 8;
/** A pass that strides or skips the cycle check is given up at this many times the nodes of the last. */
const MOST_GROWTH = 32;

/**
 * Many distinct costs would let each pass add only a few nodes, so then the threshold
 * overshoots; that loses nothing, since each pass is also a branch and bound.
 */
class IdaStar extends Passes {
  readonly strategy = "idastar";
  private threshold = -Infinity;
  /** The threshold as it would be without a stride. */
  private leastThreshold = -Infinity;
  private stride = 0;
  private slowPasses = 0;
  private lastNodes = 0;
  private uncheckedPasses = 0;
  /** By what factor the last pass that looked for cycles outgrew the one before. */
  private checkedGrowth = 1;
  private hasFreeMoves = false;

  constructor(run: Run, share = 1) {
    const unit = objectiveOf(run.model.problem) ? 0 : MODE.unitCosts | BOUNDED;
    super(run, MODE.deepens | unit, share);
  }

  protected begin(pass: DepthFirstPass): void {
    pass.setThreshold(this.threshold);
    const isBet = this.threshold > this.leastThreshold || (this.mode & MODE.skipsCycleCheck) !== 0;
    this.allowance = isBet ? this.lastNodes * MOST_GROWTH : Infinity;
  }

  protected end(pass: DepthFirstPass, isExhausted: boolean): boolean {
    if (!isExhausted) {
      this.threshold = this.leastThreshold;
      this.stride = this.slowPasses = this.uncheckedPasses = 0;
      if (this.mode & MODE.skipsCycleCheck) this.mode ^= MODE.skipsCycleCheck | KEYED;
      return false;
    }
    const exceeded = pass.leastExceeding;
    if (this.run.model.problem.cyclic) this.decideCycleCheck(pass);
    if (pass.wasCut) return false;
    this.slowPasses = this.nodes < this.lastNodes * 1.5 ? this.slowPasses + 1 : 0;
    this.lastNodes = this.nodes;
    const rise = exceeded - this.threshold;
    const strides =
      this.slowPasses > PATIENCE && objectiveOf(this.run.model.problem) && rise < Infinity;
    this.stride = strides ? Math.max(this.stride, rise) * 2 : this.stride / 2;
    this.leastThreshold = exceeded;
    this.threshold = Math.max(exceeded, this.threshold + this.stride);
    this.lower = Math.max(this.lower, exceeded);
    return exceeded === Infinity;
  }

  fraction(): number | undefined {
    return this.pass && fractionOf(this.pass);
  }

  /**
   * The threshold ends every path that has no free move, so looking for cycles then only saves
   * time, and proves in the end that there is no solution.
   */
  private decideCycleCheck({ visited, wasCut }: DepthFirstPass): void {
    this.hasFreeMoves ||= wasCut || (visited instanceof Path && visited.sawFreeMove);
    const growth = this.nodes / this.lastNodes;
    if (visited instanceof Path) {
      this.checkedGrowth = growth;
      const areRare = this.nodes >= TELLING_NODES && visited.cycles * 200 < this.nodes;
      this.uncheckedPasses = areRare ? UNCHECKED_PASSES : 0;
    } else {
      // A sudden rise in growth is what unseen cycles look like.
      this.uncheckedPasses = growth > this.checkedGrowth * 2 ? 0 : this.uncheckedPasses - 1;
    }
    const skips = this.uncheckedPasses > 0 && !this.hasFreeMoves;
    this.mode =
      (this.mode & ~(KEYED | MODE.skipsCycleCheck)) | (skips ? MODE.skipsCycleCheck : KEYED);
  }
}
