import type { Run } from "../../model/run.ts";
import type { Meter } from "../../support/meter.ts";
import { Random } from "../../support/random.ts";
import { Scheduler, type Contender } from "../../support/scheduler.ts";
import { Chains } from "./chains.ts";
import * as edits from "./edits.ts";
import { span, type Edit, type Editing } from "./edits.ts";
import { PairCosts } from "./pair-costs.ts";
import { Path } from "./path.ts";
import { Plan } from "./plan.ts";
import { Preview } from "./preview.ts";
import { Recreator } from "./recreate.ts";
import { Replay, type Repair } from "./replay.ts";
import { SlotCosts } from "./slot-costs.ts";
import { Thermostat } from "./thermostat.ts";
import { Variants } from "./variants.ts";
import { Walker } from "./walker.ts";

/** Edits that are turned down without a replay go by in batches, and count for this part of a node. */
const BATCH = 16;
const GUESS_WORK = 0.25;
/** The part of the work that is spread evenly over a choice's arms, so that each can come back. */
const EVEN_SHARE = 0.05;
/** The floor of ruin and recreate where there are rounds. */
const RECREATE_SHARE = 0.3;
/** The floors of the edits that suit the path, together. */
const FAVOURED_SHARE = 0.75;
/** After so many edits that all went as foretold, the next are taken on trust. */
const TRUST_AFTER = 64;
/** Short of a solution, it grows laxer over so many fruitless replays a move, and then starts strict again. */
const STALL_CYCLE = 50;
const REJECTED = -1;

type Arm<Value> = Contender & { value: Value };

function armsOf<Value>(...values: Value[]): Arm<Value>[] {
  return values.map((value) => ({ value, floor: EVEN_SHARE / values.length, weight: 1 }));
}

/** What suits the path is expected to pay so many times as well as the rest. */
const FAVOURED = 16;

/** Simulated annealing, a step at a time: edit the path's moves, replay them, and keep them or not. */
export class Annealer implements Editing {
  readonly walker: Walker;
  readonly path: Path;
  readonly plan: Plan;
  readonly pairs: PairCosts;
  readonly slots: SlotCosts;
  readonly variants: Variants;
  readonly random: Random;
  readonly chains = new Chains();
  readonly thermostat = new Thermostat();
  private readonly preview = new Preview(this);
  private readonly recreator = new Recreator(this);
  private readonly replay: Replay;
  private readonly kinds = armsOf<Edit>(
    (_, at) => this.recreator.edit(at, this.threshold),
    edits.reverse,
    edits.pull,
    edits.delay,
    edits.swapPieces,
    edits.swap,
    edits.insert,
    edits.remove,
    edits.change,
    edits.free,
    edits.trade,
    edits.switchWay,
    edits.shiftChain,
  );
  private edits = new Scheduler(this.kinds);
  private readonly ways = armsOf<Repair>("none", "first", "cheapest");
  private readonly repairs = new Scheduler(this.ways);
  /** How much too costly an edit may look, in typical rises, and for how many moves. */
  private readonly patience = new Scheduler(
    armsOf([0, 0], [0, 32], [0.3, 8], [1, 32], [Infinity, Infinity]),
  );
  /** The edits that have gone as foretold, or -Infinity once one has not. */
  private foretold = 0;
  /** While there is no solution: the cost that one more move of depth is worth, and the replays that got no deeper. */
  private depthPrice = 0;
  private stalls = 0;
  /** Of the edit at hand: the most that it may add, what is foretold, and whether for certain. */
  private threshold = 0;
  private rise = 0;
  private isCertain = false;

  constructor(run: Run, meter: Meter) {
    this.random = new Random(run.options.seed ?? 0);
    this.walker = new Walker(run, meter);
    this.path = new Path(this.walker, meter);
    this.plan = new Plan(this.path);
    this.pairs = new PairCosts(this.walker, this.path, meter);
    this.slots = new SlotCosts(this, meter);
    this.variants = new Variants(this.walker);
    this.replay = new Replay(this, meter);
  }

  /** Makes the path follow these moves as far as it can, and on to a goal or a dead end. */
  follow(ids: readonly number[], repair: Repair = "first"): void {
    const { plan, replay, path } = this;
    replay.allow(repair, Infinity, Infinity, Infinity);
    path.clear();
    // The first dead end that `apply` reports ends a replay.
    for (let attempt = 0; attempt < 2; attempt++) {
      plan.replace(ids.slice());
      if (replay.run()) return this.adopt();
    }
  }

  /** Cheapest insertion: tries the move at every earlier position, and keeps the best. */
  *place(id: number): Generator<void, void> {
    const { plan, replay, path } = this;
    const from = path.positionOf(id);
    let [best, least] = [path.ids, path.isGoal ? path.total : Infinity];
    for (let at = 0; at < from; at++) {
      plan.reset();
      plan.exchange(at, at, from, from + 1);
      replay.allow("none", least, Infinity, Infinity);
      if (replay.run() && replay.isGoal && replay.total < least)
        [best, least] = [plan.ids.slice(0, replay.length), replay.total];
      yield;
    }
    this.follow(best.slice());
  }

  /** Once there is a goal: finds out how edits can be priced. */
  *survey(): Generator<void, void> {
    yield* this.pairs.survey(this.random, () => this.variants.observe());
    if (!this.pairs.holds) this.chains.survey(this.walker, this.path);
    yield* this.preview.survey();
  }

  /** Forgets which edits have paid so far, and expects what suits the path. */
  reconsider(): void {
    const { path, pairs, kinds } = this;
    const [favoured, needShares] = edits.favourites(this, this.preview.holds || this.slots.holds);
    const floor = needShares && path.isGoal ? FAVOURED_SHARE / favoured.length : 0;
    for (const kind of kinds) {
      const isFavoured = favoured.includes(kind.value);
      kind.weight = isFavoured ? FAVOURED : 1;
      kind.floor = EVEN_SHARE / kinds.length + (isFavoured ? floor : 0);
    }
    // The gains of ruin and recreate are few, but they lie where no other edit gets to.
    const [recreate] = kinds;
    if (!pairs.holds || !path.isGoal) recreate.floor = recreate.weight = 0;
    else if (new Set(path.ids).size < path.length) recreate.floor = RECREATE_SHARE;
    this.edits = new Scheduler(kinds);
    // A model's order of moves is more often aimed at getting through than its costs are.
    for (const way of this.ways)
      way.weight = way.value === (path.isGoal ? "cheapest" : "first") ? FAVOURED : 1;
  }

  /** After the path has diverged. False unless trust can have caused that. */
  distrust(): boolean {
    const hasTrusted = this.foretold >= TRUST_AFTER;
    this.foretold = -Infinity;
    this.preview.refute();
    return this.walker.ids.forgetConstants() || hasTrusted;
  }

  /** True if the path has changed. */
  step(): boolean {
    const { walker, edits, patience } = this;
    const before = walker.work;
    const edit = edits.next().value;
    const [rises, horizon] = patience.next().value;
    const margin = rises > 0 ? rises * this.thermostat.typicalRise : 0;
    let gain = REJECTED;
    for (const last = before + BATCH * GUESS_WORK; walker.work < last;) {
      if (!this.propose(edit, margin)) continue;
      const isTrusted = this.isCertain && this.foretold >= TRUST_AFTER;
      gain = isTrusted ? this.trust() : this.test(margin, horizon);
      break;
    }
    edits.record(walker.work - before, gain);
    patience.record(walker.work - before, gain);
    return gain !== REJECTED;
  }

  /** Edits the plan. True if that is worth a closer look. */
  private propose(edit: Edit, margin: number): boolean {
    const { path, plan, random, pairs, slots, thermostat } = this;
    const { length, isGoal } = path;
    this.walker.work += GUESS_WORK;
    this.threshold = isGoal
      ? thermostat.threshold(random)
      : Math.abs((span(random, 16) * path.total) / length) || Infinity;
    plan.reset();
    // A dead end is more often owed to a late move than to an early one.
    const isLate = !isGoal && random.index(2) === 0;
    if (!edit(this, isLate ? length - span(random, length) : random.index(length))) return false;
    if (plan.isReordering) this.variants.trade(plan, random);
    const forecast = !isGoal ? undefined : pairs.holds ? pairs : slots.holds ? slots : undefined;
    const rise = (this.rise = forecast ? forecast.rise(plan) : this.preview.rise());
    this.isCertain = forecast === pairs ? plan.isReordering && pairs.isExact : rise > -Infinity;
    const isExact =
      forecast !== pairs || rise === Infinity || (this.isCertain && this.foretold >= TRUST_AFTER);
    if (rise <= this.threshold + (isExact ? 0 : margin)) return true;
    if (rise < Infinity) thermostat.note(rise, false);
    return false;
  }

  private trust(): number {
    const { path, plan, pairs, rise } = this;
    const reach = { isGoal: true, length: path.length, total: path.total + rise };
    // Only `pairs` needs the costs along the way to be right.
    path.adopt(plan.ids, pairs.holds ? pairs.sums(plan) : path.costs, plan.from, reach, true);
    if (!pairs.holds && !this.slots.holds) this.preview.keep();
    this.thermostat.note(rise, true);
    return Math.abs(rise);
  }

  /** Replays the plan. Gives how far that has moved the search, which is what counts as gain. */
  private test(margin: number, horizon: number): number {
    const { walker, path, replay, repairs, threshold, rise } = this;
    const before = walker.work;
    const isPatient = horizon === Infinity || (rise > -Infinity && rise <= threshold);
    replay.allow(
      repairs.next().value,
      path.isGoal ? path.total + threshold : Infinity,
      isPatient ? Infinity : threshold + margin,
      isPatient || !path.isGoal ? Infinity : horizon,
    );
    const isWhole = replay.run();
    if (!isWhole && !replay.isBlocked && path.isGoal) this.thermostat.note(Infinity, false);
    const isAsPlanned =
      replay.isFaithful && (!isWhole || (replay.isGoal && replay.length === path.length));
    if (this.isCertain && (isWhole || !isAsPlanned))
      this.foretold +=
        isAsPlanned && Math.abs(replay.total - path.total - rise) < 1e-6 ? 1 : -Infinity;
    if (this.foretold < 0) this.preview.refute();
    const gain = !isWhole ? REJECTED : path.isGoal ? this.judge() : this.judgeDepth();
    if (gain !== REJECTED) this.adopt();
    repairs.record(walker.work - before, gain);
    return gain;
  }

  private judge(): number {
    const { path, replay, threshold } = this;
    if (!replay.isGoal) return REJECTED;
    const rise = replay.total - path.total;
    this.thermostat.note(rise, rise <= threshold);
    return rise <= threshold ? Math.abs(rise) : REJECTED;
  }

  /** While the path ends at a dead end, depth is what counts. At first it must come cheap. */
  private judgeDepth(): number {
    const { path, replay } = this;
    if (replay.isGoal) return 0;
    const deeper = replay.length - path.length;
    const rise = replay.total - path.total;
    const meanCost = Math.abs(replay.total) / (replay.length + 1);
    if (deeper > 0) {
      const isCheap = rise <= deeper * this.depthPrice;
      this.depthPrice = isCheap ? this.depthPrice / 2 : Math.max(meanCost, 1.5 * this.depthPrice);
      return isCheap ? deeper : REJECTED;
    }
    // Its laxness rises and falls, since no one level suits every problem.
    const laxness = (this.stalls++ / (STALL_CYCLE * (path.length + 1))) % 1;
    const dearer = rise <= 0 ? 1 : Math.exp(-rise / (0.3 * meanCost * laxness));
    return this.random.fraction() < dearer * (0.005 + 0.05 * laxness) ** -deeper ? 0 : REJECTED;
  }

  private adopt(): void {
    const { path, plan, replay } = this;
    path.adopt(plan.ids, replay.costs, plan.from, replay, false);
    plan.touched = Math.max(plan.touched, replay.length);
  }
}
