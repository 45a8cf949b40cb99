import { ProblemError } from "../contract/errors.ts";
import type { Meter } from "../run/budget.ts";
import type { Run } from "../run/context.ts";
import { Heap } from "../tables/heap.ts";
import { BOUNDED, KEYED, NEVER, SingleWalk } from "./depth.ts";
import { COUNTING, Fold, LEAST_COST, type Algebra, type Tally } from "./fold.ts";
import { boundOf } from "./position.ts";
import { MODE, SLOTS } from "./stack.ts";
import { Stepper } from "./stepper.ts";

export function keyLosesSomething(): ProblemError {
  return new ProblemError(
    'two states with one key have different futures: "key" leaves out a field that matters',
  );
}

/** A walk that folds. Under `dp` each key is folded once. */
export class Folding<Value> extends SingleWalk {
  readonly strategy: "dfs" | "dp";
  readonly fold: Fold<Value>;

  constructor(
    run: Run,
    algebra: Algebra<Value>,
    strategy: "dfs" | "dp",
    mode = 0,
    meter: Meter = run.meter(),
  ) {
    const remembers = strategy === "dp" ? KEYED : MODE.REMEMBERS;
    super(run, mode | remembers | MODE.FOLDS | (algebra.weigh ? MODE.WEIGHS : 0), meter);
    this.strategy = strategy;
    this.walk.memory = this.fold = new Fold(algebra, this.walk.live, meter, strategy === "dp");
  }

  /** The root's, once the walk is done. */
  get value(): Value {
    return this.fold.totals[0];
  }

  advance(quota: number): boolean {
    return this.proceed(quota, NEVER);
  }

  /** The folded value of the state at which a stepper stands, which is no goal. */
  valueAt({ live, fields }: Stepper): Value | undefined {
    fields.packKey(live.state, live.packed, live.reals, this.fold.interner);
    this.walk.live.packed.set(live.packed);
    return this.fold.lookUp();
  }

  protected proceed(quota: number, wanted: number): boolean {
    const isDone = this.walk.advance(quota, wanted);
    if (this.fold.table) this.run.noteTable(this.fold.table.size, this.meter);
    return isDone;
  }
}

/** Between two looks at whether `atMost` is reached. Fixed, so that steps do not change the result. */
const CAP_NODES = 64;

export class DpCounter extends Folding<Tally> {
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
        const below = stepper.isGoal() ? 1 : this.valueAt(stepper);
        if (below === undefined) break;
        if (rank < below) continue descend;
        rank -= BigInt(below);
        stepper.pop();
      }
      throw keyLosesSomething();
    }
  }
}

/** A path as move indexes, last first. */
interface Branch {
  before: Branch | undefined;
  index: number;
}

const BRANCH_BYTES = 128;

/** `dp` for `solve` and `best`. Bounds only rule out dead ends, so that every value stays exact. */
export class DpOptimiser extends Folding<number> {
  private rootBound = -Infinity;

  constructor(run: Run, meter: Meter) {
    super(run, LEAST_COST, "dp", BOUNDED, meter);
    this.walk.onGoal = (moves, total): void => run.incumbent.record(this.walk.live, moves, total);
  }

  override advance(quota: number): boolean {
    const { walk } = this;
    const { incumbent } = this.run;
    const isRoot = walk.frame === SLOTS.TOP;
    // Goals met on the way give an early answer. For `best` they would be listed twice.
    walk.stack.floats[SLOTS.TO_BEAT] = incumbent.wanted === 1 ? incumbent.cutoff : -Infinity;
    if (this.proceed(isRoot ? 1 : quota, 1)) {
      if (this.value < incumbent.cutoff) this.list();
      return true;
    }
    if (isRoot) this.rootBound = boundOf(walk);
    return incumbent.cutoff <= this.rootBound;
  }

  bound(): number {
    return this.rootBound;
  }

  /** The best solutions in order: each is the best way on from where it leaves an earlier one. */
  private list(): void {
    const { incumbent, model, budget } = this.run;
    const stepper = new Stepper(model);
    const branches: (Branch | undefined)[] = [undefined];
    const heap = new Heap(this.meter);
    heap.push(this.value, 0, 0);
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
    const total = stepper.total() + (stepper.isGoal() ? 0 : (this.valueAt(stepper) ?? Infinity));
    stepper.pop();
    return total;
  }
}
