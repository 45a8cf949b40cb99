import type { Run } from "../../model/run.ts";
import type { Meter } from "../../support/meter.ts";
import { Random } from "../../support/random.ts";
import { Bandit } from "./bandit.ts";
import { EDITS, priorsFor, span, type Edit, type Editing } from "./edits.ts";
import { Failures } from "./failures.ts";
import type { Forecast } from "./forecast.ts";
import { Labels } from "./labels.ts";
import { PairCosts } from "./pair-costs.ts";
import { Path } from "./path.ts";
import { Plan } from "./plan.ts";
import { Replay, type Repair } from "./replay.ts";
import { SlotCosts } from "./slot-costs.ts";
import type { Tally } from "./tally.ts";
import { Thermostat } from "./thermostat.ts";
import { Variants } from "./variants.ts";
import { Walker } from "./walker.ts";
import { type Step, Wanderer } from "./wanderer.ts";

/** Edits that are turned down without a replay go by in batches, and count for this part of a node. */
const BATCH = 16;
const GUESS_WORK = 0.25;
/** After so many reorderings that all went as foretold, the next are taken on trust. */
const TRUST_AFTER = 64;
/** Short of a solution, it grows laxer over so many fruitless replays a move, and then starts strict again. */
const STALL_CYCLE = 50;
const REJECTED = -1;

/** Simulated annealing, a step at a time: edit the path's moves, replay them, and keep them or not. */
export class Annealer implements Editing {
  readonly walker: Walker;
  readonly path: Path;
  readonly plan: Plan;
  readonly pairs: PairCosts;
  readonly slots: SlotCosts;
  readonly variants: Variants;
  readonly labels: Labels;
  readonly random: Random;
  readonly meter: Meter;
  readonly thermostat = new Thermostat();
  /** `pairs` or `slots`, if either fits the model. */
  forecast: Forecast | undefined;
  /** The forecast, if the edit at hand heeds it. */
  advice: Forecast | undefined;
  private readonly wanderer: Wanderer;
  /** How to use `slots`, which may be anything from exact to misleading. */
  private readonly uses = new Bandit<Step | "heed" | "ignore">([
    "heed",
    "ignore",
    "change",
    "swap",
  ]);
  private readonly replay: Replay;
  private readonly failures = new Failures();
  private readonly edits = new Bandit(EDITS);
  private readonly repairs = new Bandit<Repair>(["none", "first", "cheapest"]);
  /** Of how many positions the costliest is edited. */
  private readonly focuses = new Bandit([1, 4]);
  /** How much too costly an edit may look before it is given up, in typical rises. */
  private readonly margins = new Bandit([0, 0.3, 1, Infinity], [1.3, 0.8, 1.3, 0.5]);
  private readonly horizons = new Bandit([0, 8, 32, Infinity], [0.6, 0.6, 2, 0.7]);
  /** The reorderings that have gone as foretold, or -Infinity once one has not. */
  private foretold = 0;
  /** While there is no solution: the cost that one more move of depth is worth, and the replays that got no deeper. */
  private depthPrice = 0;
  private stalls = 0;
  /** Of the edit at hand: the most that it may add, what is foretold, and whether for certain. */
  private threshold = 0;
  private rise = 0;
  private isCertain = false;

  constructor(run: Run, meter: Meter) {
    this.meter = meter;
    this.random = new Random(run.options.seed ?? 0);
    this.walker = new Walker(run, meter);
    this.path = new Path(this.walker, meter);
    this.plan = new Plan(this.path);
    this.pairs = new PairCosts(this.walker, this.path, meter);
    this.labels = new Labels(this.walker);
    this.slots = new SlotCosts(this.walker, this.path, this.labels, meter);
    this.variants = new Variants(this.walker);
    this.replay = new Replay(this);
    this.wanderer = new Wanderer(this, this.replay);
  }

  /** Makes the path follow these moves as far as it can, and on to a goal or a dead end. */
  follow(ids: readonly number[], repair: Repair = "first", student?: Forecast): void {
    const { plan, replay, path } = this;
    replay.allow(repair, Infinity, Infinity, Infinity);
    replay.student = student;
    path.clear();
    // The first dead end that `apply` reports ends a replay.
    for (let attempt = 0; attempt < 2; attempt++) {
      plan.replace(ids.slice());
      if (replay.run()) return this.adopt();
    }
  }

  /** Under a `score`, the forecasts are tried on a tally's changes. */
  useTally(tally: Tally | undefined): void {
    const { walker, path, pairs, slots } = this;
    if (tally === walker.tally) return;
    walker.tally = tally;
    pairs.holds = tally !== undefined;
    slots.holds = pairs.holds && !walker.model.problem.cyclic;
    this.follow(path.ids);
  }

  /** Forgets what has paid so far, and expects what suits the path: values for slots come again and again. */
  reconsider(): void {
    const { path, pairs, walker } = this;
    const repeatsMoves = 2 * new Set(path.ids).size <= path.length;
    this.edits.reset(priorsFor(repeatsMoves && !pairs.holds && walker.hasCosts));
    // A model's order of moves is more often aimed at getting through than its costs are.
    this.repairs.reset(path.isGoal ? [0.5, 0.7, 2] : [0.5, 2, 0.6]);
    for (const bandit of [this.focuses, this.margins, this.horizons]) bandit.reset();
  }

  /** After the path has diverged: drops a shortcut that may have caused it. False if none is left. */
  distrust(): boolean {
    if (this.foretold >= TRUST_AFTER) this.foretold = -Infinity;
    else if (this.path.rejoins) this.path.rejoins = false;
    else return false;
    return true;
  }

  /** True if the path has changed. */
  step(): boolean {
    const { walker, uses } = this;
    if (this.forecast?.holds === false) this.forecast = undefined;
    this.advice = this.forecast;
    if (this.forecast !== this.slots || !this.path.isGoal) return this.edit() !== REJECTED;
    const before = walker.work;
    const use = uses.pick();
    if (use === "ignore") this.advice = undefined;
    const gain = use === "heed" || use === "ignore" ? this.edit() : this.wander(use);
    uses.credit(gain, walker.work - before);
    return gain !== REJECTED;
  }

  private wander(step: Step): number {
    this.walker.work += GUESS_WORK;
    if (!this.wanderer.wander(step)) return REJECTED;
    this.adopt();
    return this.wanderer.distance;
  }

  private edit(): number {
    const { walker, edits, focuses, margins, thermostat } = this;
    const before = walker.work;
    const edit = edits.pick();
    const draws = focuses.pick();
    const rises = margins.pick();
    const margin = rises > 0 ? rises * thermostat.typicalRise : 0;
    let gain = REJECTED;
    for (let tries = 0; tries < BATCH; tries++) {
      if (!this.propose(edit, draws, margin)) continue;
      gain = this.isCertain && this.foretold >= TRUST_AFTER ? this.trust() : this.test(margin);
      break;
    }
    edits.credit(gain, walker.work - before);
    focuses.credit(gain, walker.work - before);
    margins.credit(gain, walker.work - before);
    return gain;
  }

  /** Edits the plan. True if that is worth a closer look. */
  private propose(edit: Edit, draws: number, margin: number): boolean {
    const { path, plan, random, advice, pairs, thermostat } = this;
    this.walker.work += GUESS_WORK;
    plan.reset();
    if (!edit(this, this.position(draws))) return false;
    const isReordering = plan.endCount > 0;
    if (isReordering) this.variants.trade(plan, random);
    this.threshold = path.isGoal
      ? thermostat.threshold(random)
      : Math.abs((span(random, 16) * path.total) / path.length) || Infinity;
    const rise = (this.rise = advice && path.isGoal ? advice.rise(plan) : -Infinity);
    this.isCertain = isReordering && rise > -Infinity && advice === pairs && pairs.isExact;
    if (rise === -Infinity) return true;
    if (rise <= this.threshold + (this.isCertain && this.foretold >= TRUST_AFTER ? 0 : margin)) {
      return this.failures.admits(plan, path.ids, rise, random);
    }
    thermostat.note(rise, false);
    return false;
  }

  private position(draws: number): number {
    const { path, random } = this;
    const { costs, length } = path;
    // A dead end is more often owed to a late move than to an early one.
    if (!path.isGoal && draws > 1) return length - span(random, length);
    let costliest = random.index(length);
    while (--draws > 0) {
      const at = random.index(length);
      if (costs[at + 1] - costs[at] > costs[costliest + 1] - costs[costliest]) costliest = at;
    }
    return costliest;
  }

  private trust(): number {
    this.path.trust(this.plan, this.rise, this.pairs);
    this.thermostat.note(this.rise, true);
    return Math.abs(this.rise);
  }

  /** Replays the plan. Gives how far that has moved the search, which is what the bandits count as gain. */
  private test(margin: number): number {
    const { walker, path, replay, repairs, horizons, advice, threshold, rise } = this;
    const before = walker.work;
    const horizon = horizons.pick();
    const isPromised = rise > -Infinity && rise <= threshold;
    const isPatient = horizon === Infinity || (isPromised && advice === this.pairs);
    replay.allow(
      repairs.pick(),
      path.isGoal ? path.total + threshold : Infinity,
      isPatient ? Infinity : threshold + margin,
      isPatient || !path.isGoal ? Infinity : horizon,
    );
    replay.prunes = margin < Infinity;
    replay.forecast = advice;
    replay.student = advice === this.slots && this.slots.wantsLesson() ? advice : undefined;
    const isWhole = replay.run();
    if (!isWhole && !replay.isBlocked && path.isGoal) this.thermostat.note(Infinity, false);
    if (this.isCertain && (isWhole || !replay.isFaithful)) {
      const isAsForetold =
        replay.isFaithful && replay.isGoal && Math.abs(replay.total - path.total - rise) < 1e-6;
      this.foretold += isAsForetold ? 1 : -Infinity;
    }
    const gain = !isWhole ? REJECTED : path.isGoal ? this.judge() : this.judgeDepth();
    if (isPromised) this.failures.note(gain === REJECTED);
    if (gain !== REJECTED) this.adopt();
    repairs.credit(gain, walker.work - before);
    horizons.credit(gain, walker.work - before);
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
    path.adopt(plan.ids, plan.from, replay.end, replay.rejoined, replay);
    plan.touched = Math.max(plan.touched, replay.end);
  }
}
