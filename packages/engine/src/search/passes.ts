import type { Meter } from "../run/budget.ts";
import type { Run, Search, StrategyName } from "../run/context.ts";
import { objectiveOf } from "../run/model.ts";
import { Random } from "../run/random.ts";
import { BOUNDED, improve, KEYED } from "./depth.ts";
import { Path } from "./memory.ts";
import { boundOf, fractionOf, levelsOf } from "./position.ts";
import { MODE, SLOTS } from "./stack.ts";
import { Walk } from "./walk.ts";

/** Walks the tree again and again, each time under a looser cutoff, until a pass leaves nothing out. */
abstract class Passes implements Search {
  abstract readonly strategy: StrategyName;
  protected readonly run: Run;
  protected walk: Walk | undefined;
  /** No solution still to be found is below this. */
  protected lower = -Infinity;
  /** The nodes of this pass, and how many it may have. */
  protected nodes = 0;
  protected allowance = Infinity;
  protected mode: number;
  private readonly share: number;

  constructor(run: Run, mode: number, share: number) {
    const { problem } = run.model;
    this.run = run;
    this.share = share;
    this.mode = mode | (objectiveOf(problem) ? BOUNDED : 0) | (problem.cyclic ? KEYED : 0);
  }

  protected abstract begin(walk: Walk): void;

  /** After a pass that ended or ran out of its allowance. True if it left nothing out. */
  protected abstract end(walk: Walk, isExhausted: boolean): boolean;

  advance(quota: number): boolean {
    const { run } = this;
    const walk = this.walk ?? this.start(run.meter(this.share));
    const before = run.budget.nodes;
    // The root goes first and alone, since its bound holds for every pass.
    const isRoot = this.nodes === 0;
    const isExhausted = improve(
      run,
      walk,
      isRoot ? 1 : Math.min(quota, this.allowance - this.nodes),
    );
    this.nodes += run.budget.nodes - before;
    if (isRoot && !isExhausted && this.mode & MODE.PRUNES)
      this.lower = Math.max(this.lower, boundOf(walk));
    if (isExhausted || this.nodes === this.allowance) {
      const isWhole = this.end(walk, isExhausted);
      this.close();
      if (isWhole) return true;
    }
    return run.incumbent.cutoff <= this.lower;
  }

  bound(): number {
    return this.lower;
  }

  close(): void {
    this.walk?.close();
    this.walk = undefined;
  }

  private start(meter: Meter): Walk {
    const walk = (this.walk = new Walk(this.run, this.mode, meter));
    if (this.mode & MODE.REMEMBERS) walk.memory = new Path(walk.live, meter);
    this.nodes = 0;
    this.begin(walk);
    return walk;
  }
}

/** Passes that may grow slowly before the threshold starts to take strides. */
const PATIENCE = 3;
/** A pass this large, with next to no cycles, lets this many more go without looking for them. */
const TELLING_NODES = 4096;
const TRUSTED_PASSES = 8;
/** A pass that strides or trusts is a bet, and is given up at this many times the last one's nodes. */
const MOST_GROWTH = 32;

/**
 * `idastar`. Many distinct costs would let each pass add only a few nodes, so then the threshold
 * overshoots; that loses nothing, since each pass is also a branch and bound.
 */
export class Deepening extends Passes {
  readonly strategy = "idastar";
  private threshold = -Infinity;
  /** The threshold as it would be without a stride. */
  private leastThreshold = -Infinity;
  private stride = 0;
  private slowPasses = 0;
  private lastNodes = 0;
  private trustedPasses = 0;
  /** By what factor the last pass that looked for cycles outgrew the one before. */
  private checkedGrowth = 1;
  private hasFreeMoves = false;

  constructor(run: Run, share = 1) {
    const unit = objectiveOf(run.model.problem) ? 0 : MODE.UNIT | BOUNDED;
    super(run, MODE.DEEPENS | unit, share);
  }

  protected begin(walk: Walk): void {
    walk.stack.floats[SLOTS.THRESHOLD] = this.threshold;
    const isBet = this.threshold > this.leastThreshold || (this.mode & MODE.TRUSTS) !== 0;
    this.allowance = isBet ? this.lastNodes * MOST_GROWTH : Infinity;
  }

  protected end(walk: Walk, isExhausted: boolean): boolean {
    if (!isExhausted) {
      this.threshold = this.leastThreshold;
      this.stride = this.slowPasses = this.trustedPasses = 0;
      if (this.mode & MODE.TRUSTS) this.mode ^= MODE.TRUSTS | KEYED;
      return false;
    }
    const exceeded = walk.stack.floats[SLOTS.EXCEEDED];
    if (this.run.model.problem.cyclic) this.decideTrust(walk);
    if (walk.wasCut) return false;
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
    return this.walk && fractionOf(this.walk);
  }

  /**
   * The threshold ends every path that has no free move, so looking for cycles then only saves
   * time, and proves in the end that there is no solution.
   */
  private decideTrust({ memory, wasCut }: Walk): void {
    this.hasFreeMoves ||= wasCut || (memory instanceof Path && memory.sawFreeMove);
    const growth = this.nodes / this.lastNodes;
    if (memory instanceof Path) {
      this.checkedGrowth = growth;
      const areRare = this.nodes >= TELLING_NODES && memory.cycles * 200 < this.nodes;
      this.trustedPasses = areRare ? TRUSTED_PASSES : 0;
    } else {
      // A sudden rise in growth is what unseen cycles look like.
      this.trustedPasses = growth > this.checkedGrowth * 2 ? 0 : this.trustedPasses - 1;
    }
    const trusts = this.trustedPasses > 0 && !this.hasFreeMoves;
    this.mode = (this.mode & ~(KEYED | MODE.TRUSTS)) | (trusts ? MODE.TRUSTS : KEYED);
  }
}

/** `lds`. A move's discrepancy is the number of its earlier siblings that were walked into. */
export class Discrepancies extends Passes {
  readonly strategy = "lds";
  private allowed = 0;

  constructor(run: Run) {
    super(run, MODE.DISCREPANCIES, 1);
  }

  protected begin(walk: Walk): void {
    walk.stack.words[walk.frame + SLOTS.NOTE] = this.allowed;
  }

  protected end(walk: Walk): boolean {
    this.allowed += Math.max(1, this.allowed >> 1);
    return !walk.wasCut;
  }
}

/** The `index`th term, from 1, of 1 1 2 1 1 2 4 1 1 2 … */
function luby(index: number): number {
  const power = 2 ** Math.floor(Math.log2(index + 1));
  return power === index + 1 ? power / 2 : luby(index - power + 1);
}

const LEAST_RESTART_NODES = 256;

/** `restarts`. The first pass keeps the problem's order of moves; later ones stray from it. */
export class Restarts extends Passes {
  readonly strategy = "restarts";
  private readonly random: Random;
  private passes = 0;
  private unit = LEAST_RESTART_NODES;

  constructor(run: Run) {
    super(run, MODE.SHUFFLES, 1);
    this.random = new Random(run.options.seed ?? 0);
  }

  protected begin(walk: Walk): void {
    const { random } = this;
    this.allowance = this.unit * luby(++this.passes);
    // How far a good order should be trusted is unknown, so each pass draws its own rate.
    const rate = this.passes === 1 ? 0 : 2 ** -(random.fraction() * 4);
    walk.shuffle = (start, end): void => {
      const { stack } = walk;
      for (let at = start; at < end - 1; at++) {
        if (random.fraction() >= rate) continue;
        const other = at + Math.floor(random.fraction() * (end - at));
        const move = stack.get(at);
        stack.put(stack.get(other), at);
        stack.put(move, other);
      }
    };
  }

  protected end(walk: Walk, isExhausted: boolean): boolean {
    // A pass must be long enough to get to the bottom of the tree.
    if (!isExhausted) this.unit = Math.max(this.unit, levelsOf(walk).length * 4);
    return isExhausted;
  }
}
