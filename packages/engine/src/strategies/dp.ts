import { ProblemError } from "../contract/errors.ts";
import { COUNTING, LEAST_COST, type Tally } from "../loops/fold.ts";
import { BOUNDED } from "../loops/mode.ts";
import { boundOf } from "../loops/position.ts";
import type { AnySolution } from "../model/incumbent.ts";
import { objectiveOf } from "../model/model.ts";
import type { Run } from "../model/run.ts";
import type { Search } from "../model/search.ts";
import type { Stepper } from "../model/stepper.ts";
import type { Meter } from "../support/meter.ts";
import { Random } from "../support/random.ts";
import { Heap } from "../tables/heap.ts";
import type { Exhaustive } from "./definition.ts";
import { Folding } from "./shared/folding.ts";
import { Lister } from "./shared/lister.ts";

export const dp: Exhaustive = {
  name: "dp",
  isTraced: true,
  refusal: (problem) => (problem.cyclic ? "it needs an acyclic problem" : undefined),
  solve: (run, share) =>
    objectiveOf(run.model.problem)
      ? new Optimiser(run, run.meter(share))
      : new Lister(run, "dp", { wanted: 1, take: (...goal) => run.incumbent.record(...goal) }),
  best: (run) => new Optimiser(run, run.meter()),
  count: (run, atMost) => new Counter(run, atMost),
  all: (run, sink) => new Lister(run, "dp", sink),
  sample,
  evaluate: (run, algebra) => new Folding(run, algebra, "dp"),
};

function keyLosesSomething(): ProblemError {
  return new ProblemError(
    'two states with one key have different futures: "key" leaves out a field that matters',
  );
}

/** Between two looks at whether `atMost` is reached. Fixed, so that steps do not change the result. */
const CAP_NODES = 64;

class Counter extends Folding<Tally> {
  private readonly atMost: number | bigint;
  private nodes = 0;

  constructor(run: Run, atMost: number | bigint) {
    super(run, COUNTING, "dp");
    this.atMost = atMost;
  }

  override advance(quota: number): boolean {
    if (this.atMost === Infinity) return super.advance(quota);
    // A look costs as much as the path is deep.
    const interval = CAP_NODES * 2 ** Math.max(0, Math.floor(Math.log2(this.nodes + 1)) - 9);
    const before = this.run.budget.nodes;
    if (super.advance(Math.min(quota, interval - (this.nodes % interval)))) return true;
    this.nodes += this.run.budget.nodes - before;
    return this.nodes % interval === 0 && this.counted() >= this.atMost;
  }

  counted(): bigint {
    return this.fold.partials().reduce<bigint>((sum, tally) => sum + BigInt(tally), 0n);
  }

  /** Walks the stepper from the root to the solution with this many before it. */
  unrank(stepper: Stepper, rank: bigint): void {
    stepper.rewind();
    descend: while (!stepper.isGoal()) {
      for (const move of stepper.moves()) {
        if (!stepper.push(move)) continue;
        const below = this.countAt(stepper);
        if (rank < below) continue descend;
        rank -= below;
        stepper.pop();
      }
      throw keyLosesSomething();
    }
  }

  private countAt(stepper: Stepper): bigint {
    const known = stepper.isGoal() ? 1 : this.valueAt(stepper);
    if (known !== undefined) return BigInt(known);
    return this.children(stepper, () => this.countAt(stepper)).reduce(
      (sum, count) => sum + count,
      0n,
    );
  }
}

/** Draws the ranks that `dfs` does, so both give the same sample for a seed. */
function sample(run: Run, size: number): Search<AnySolution[]> {
  const counter = new Counter(run, Infinity);
  const solutions: AnySolution[] = [];
  return {
    strategy: "dp",
    advance(quota) {
      if (!counter.advance(quota)) return false;
      const count = counter.counted();
      const random = new Random(run.options.seed ?? 0);
      const stepper = counter.stepper();
      while (count > 0n && solutions.length < size) {
        counter.unrank(stepper, random.below(count));
        solutions.push(run.keep(stepper.live, stepper.solution()));
      }
      return true;
    },
    counted: () => counter.counted(),
    value: () => solutions,
    close: () => counter.close(),
  };
}

/** A path as move indexes, last first. */
interface Branch {
  before: Branch | undefined;
  index: number;
}

const BRANCH_BYTES = 128;

/** Bounds only rule out dead ends, so that every value stays exact. */
class Optimiser extends Folding<number> {
  private rootBound = -Infinity;

  constructor(run: Run, meter: Meter) {
    super(run, LEAST_COST, "dp", BOUNDED, meter);
    this.pass.onGoal = (moves, total): void => run.incumbent.record(this.pass.live, moves, total);
  }

  override advance(quota: number): boolean {
    const { pass } = this;
    const { incumbent } = this.run;
    const isRoot = pass.isAtRoot;
    // Goals met on the way give an early answer. For `best` they would be listed twice.
    pass.setCutoffs(Infinity, incumbent.wanted === 1 ? incumbent.cutoff : -Infinity);
    if (this.proceed(isRoot ? 1 : quota, 1)) {
      if (this.value() < incumbent.cutoff) this.list();
      return true;
    }
    if (isRoot) this.rootBound = boundOf(pass);
    return incumbent.cutoff <= this.rootBound;
  }

  bound(): number {
    return this.rootBound;
  }

  /** The best solutions in order: each is the best way on from where it leaves an earlier one. */
  private list(): void {
    const { incumbent, budget } = this.run;
    const stepper = this.stepper();
    const branches: (Branch | undefined)[] = [undefined];
    const heap = new Heap(this.meter);
    heap.push(this.value(), 0, 0);
    while (heap.leastKey < incumbent.cutoff && heap.size > 0) {
      const promised = heap.leastKey;
      let branch = branches[heap.pop()];
      const indexes: number[] = [];
      for (let step = branch; step; step = step.before) indexes.push(step.index);
      stepper.rewind();
      for (const index of indexes.reverse()) stepper.push(stepper.moves()[index]);
      while (!stepper.isGoal()) {
        budget.check();
        const moves = stepper.moves();
        const totals = moves.map((move) => this.totalAfter(stepper, move));
        const best = totals.reduce(
          (least, total, index) => (total < totals[least] ? index : least),
          0,
        );
        if (!(totals[best] < Infinity)) throw keyLosesSomething();
        totals.forEach((total, index) => {
          if (incumbent.wanted === 1 || index === best || !(total < incumbent.cutoff)) return;
          this.meter.take(BRANCH_BYTES);
          heap.push(total, 0, branches.push({ before: branch, index }) - 1);
        });
        branch = { before: branch, index: best };
        stepper.push(moves[best]);
      }
      const total = stepper.total();
      const isWhole = Number.isInteger(total) && Number.isInteger(promised);
      if (
        isWhole &&
        Number.isSafeInteger(total) &&
        Math.abs(total - promised) > Math.abs(total) * 1e-9
      ) {
        throw keyLosesSomething();
      }
      if (total < incumbent.cutoff) incumbent.record(stepper.live, stepper.path.slice(), total);
    }
  }

  private totalAfter(stepper: Stepper, move: unknown): number {
    if (!stepper.push(move)) return Infinity;
    const total = this.totalAt(stepper);
    stepper.pop();
    return total;
  }

  private totalAt(stepper: Stepper): number {
    const rest = stepper.isGoal() ? 0 : this.valueAt(stepper);
    if (rest !== undefined) return stepper.total() + rest;
    if (!(stepper.bound() < Infinity)) return Infinity;
    return this.children(stepper, () => this.totalAt(stepper)).reduce(
      (one, other) => Math.min(one, other),
      Infinity,
    );
  }
}
