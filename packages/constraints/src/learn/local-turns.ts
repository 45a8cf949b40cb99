import { type Contender, type Control, Random, Scheduler } from "backtrail";
import type { IsEarly } from "../core/head-start.ts";
import { techniques } from "../core/techniques.ts";
import { Annealing } from "../local/annealing.ts";
import { isInterlocked } from "../local/interlock.ts";
import { KINDS } from "../local/kinds.ts";
import type { Prepared } from "../prepared.ts";
import type { Search } from "./search.ts";

/** Under any limit the dives have so much work to themselves, in which they settle a small puzzle. */
const LEAST_HEAD_START = 300_000;
/** The share of local search: at first, after a round that found the best solution, and at least. */
const [FIRST_SHARE, LEADING_SHARE, LEAST_SHARE] = [0.5, 0.9, 0.03];
/** What is left of its share after a round that gained nothing, by who has the best solution. */
const [KEPT_AHEAD, KEPT_BEHIND] = [0.7, 0.35];
/** Dives whose clauses span fewer levels than this may well finish a proof. */
const HOPELESS_GLUE = 25;
/** Its share then falls once it has taken so many times the work of its last gain. */
const STALE = 3;
/** Each gain within a round raises its share by so much. */
const GAIN_FACTOR = 1.5;
/** Between two checks, it takes so many times the work of the last. */
const CHECK_SPACING = 20;
/** A structure is given up if so many of its proposals in a row do not hold. */
const MOST_REFUSALS = 4;
/** One that has found no plan in so much work shares its turns with the next kind. */
const GRACE = 4_000_000;
/** By itself and with no limit, it gives up at so many times the work of its last gain, and so much more. */
const [PATIENCE, LEAST_PATIENCE] = [5, 50_000_000];
const WORK_A_NODE = 500;

/** Local search, as it takes turns with a search's dives around one best solution. */
export class LocalTurns {
  /** The steps that it has taken. */
  work = 0;
  private readonly search: Search;
  private readonly control: Control<Prepared>;
  private readonly isEarly: () => boolean;
  private readonly dives: Contender = { floor: 1 - FIRST_SHARE, weight: 0 };
  private readonly own: Contender = { floor: FIRST_SHARE, weight: 0 };
  private readonly scheduler = new Scheduler([this.dives, this.own]);
  private readonly steps = this.takeSteps();
  /** Those that are not given up, and the one whose round it is. */
  private readonly annealings: Annealing[] = [];
  private annealing: Annealing | undefined;
  /** The learner's work that has been accounted for. */
  private counted: number;
  /** The cost of the last proposal, and the work after which there may be another. */
  private proposed = Infinity;
  private checkAt = 0;
  private refusals = 0;
  private gainedAt = 0;
  /** The share that its rounds have earned. */
  private earned = FIRST_SHARE;
  /** With no plan yet, it keeps its share until it has searched for as long as it took to read the model. */
  private trialEnd = 0;
  /** The last solution that came of a proposal. */
  private found: Int32Array | undefined;

  constructor(search: Search, control: Control<Prepared>, isEarly: IsEarly) {
    this.search = search;
    this.control = control;
    const { dived } = this;
    this.counted = dived + LEAST_HEAD_START;
    this.isEarly = (): boolean => isEarly(this.dived - dived);
    if (isInterlocked(control.data.compiled)) this.share(LEAST_SHARE);
    this.scheduler.next();
  }

  get bytes(): number {
    return this.annealings.reduce((sum, { structure }) => sum + structure.bytes, 0);
  }

  /** Takes the turns that it is owed, and yields their nodes. True if it stops for a proposal to be checked. */
  *untilProposal(): Generator<number, boolean, void> {
    const { scheduler } = this;
    const dived = this.dived - this.counted;
    if (dived <= 0 || this.own.floor === 0) return false;
    this.counted += dived;
    if (this.isEarly()) return false;
    scheduler.record(dived);
    while (!this.hasProposal && scheduler.next() === this.own) {
      const { work } = this;
      yield this.step();
      scheduler.record(this.work - work);
    }
    return this.hasProposal;
  }

  *afterDive(): Generator<number, void, void> {
    while (!this.search.isOver && (this.hasProposal || (yield* this.untilProposal())))
      yield* this.check();
  }

  *alone(): Generator<number, void, void> {
    const isLimited = this.control.used !== undefined;
    while (!this.search.isOver && this.own.floor > 0) {
      if (this.hasProposal) yield* this.check();
      else if (isLimited || this.work < PATIENCE * this.gainedAt + LEAST_PATIENCE)
        yield this.step();
      else return;
    }
  }

  private get dived(): number {
    return this.search.learner.solver.work;
  }

  private get hasProposal(): boolean {
    const least = this.annealing?.least ?? Infinity;
    if (least >= this.proposed || this.work < this.checkAt) return false;
    const bar = this.search.bar();
    return least < bar[0] + (bar.length > 1 ? 1 : 0);
  }

  private *check(): Generator<number, void, void> {
    const { search } = this;
    const { solver } = search.learner;
    const { structure, least } = this.annealing!;
    const before = solver.work;
    const claimsGain = least < search.bar()[0];
    const gain = yield* search.check(structure.proposal());
    const taken = solver.work - before;
    this.proposed = least;
    this.checkAt = this.work + CHECK_SPACING * taken;
    if (gain > 0) [this.found, this.gainedAt, this.refusals] = [search.best, this.work, 0];
    else if (claimsGain) this.refusals++;
    if (gain > 0) this.share(Math.min(LEADING_SHARE, GAIN_FACTOR * this.own.floor));
    // One step more, so that the turn is taken up again at once.
    this.counted += taken - 1;
  }

  /** Gives its nodes. */
  private step(): number {
    const work = Math.max(1, this.underLimits(() => this.steps.next().value) ?? 0);
    this.work += work;
    // The relaxation has a share of its own.
    this.counted += this.search.learner.linear?.earn(work) ?? 0;
    return Math.ceil(work / WORK_A_NODE);
  }

  /** One step may call the user's functions thousands of times, so a limit can end it midway. */
  private underLimits<Result>(step: () => Result): Result {
    const { control } = this;
    const { network } = control.data.compiled;
    network.limits = { check: () => control.spend(0) };
    try {
      return step();
    } finally {
      network.limits = undefined;
    }
  }

  /** Yields its work. */
  private *takeSteps(): Generator<number, undefined, void> {
    const { search, control, annealings } = this;
    const { compiled, tree } = control.data;
    const random = new Random(control.random() * 2 ** 32);
    const root = tree.initial(control.data.assumed).lower;
    const unread = [...KINDS];
    for (let hasGained = false; ;) {
      while (unread.length > 0 && annealings.every(isStuck)) {
        const begun = this.work;
        const structure = yield* unread.shift()!({ compiled, root, hints: search.hints, random });
        this.trialEnd = 2 * this.work - begun;
        if (structure) annealings.push(new Annealing(structure, random, () => control.used));
      }
      if (annealings.length === 0) break;
      const annealing: Annealing = hasGained ? this.annealing! : idlest(annealings);
      hasGained = yield* this.round(annealing);
      if (this.refusals < MOST_REFUSALS) continue;
      annealings.splice(annealings.indexOf(annealing), 1);
      hasGained = false;
    }
    this.annealing = undefined;
    this.share(0);
  }

  /** True if it has found a better solution. */
  private *round(annealing: Annealing): Generator<number, boolean, void> {
    const { search, found } = this;
    const { structure } = annealing;
    if (annealing !== this.annealing)
      [this.annealing, this.proposed, this.refusals] = [annealing, Infinity, 0];
    let { work } = structure;
    annealing.begin(search.best === found ? undefined : search.best);
    for (let isOn = true; isOn && this.refusals < MOST_REFUSALS;) {
      isOn = annealing.advance();
      if (!isOn) this.checkAt = 0;
      const taken = structure.work - work;
      work += taken;
      this.share(this.earned);
      yield taken;
    }
    if (annealing.least === Infinity && this.work < this.trialEnd) return false;
    const hasGained = this.found !== found;
    const kept = search.best === this.found ? KEPT_AHEAD : KEPT_BEHIND;
    this.share(hasGained ? LEADING_SHARE : Math.max(LEAST_SHARE, kept * this.earned));
    return hasGained;
  }

  private share(part: number): void {
    const { gainedAt, work, search } = this;
    const yields = techniques.yielding && gainedAt > 0 && search.turns.glue < HOPELESS_GLUE;
    this.earned = part;
    this.own.floor = part * (yields ? Math.min(1, (STALE * gainedAt) / work) : 1);
    this.dives.floor = 1 - this.own.floor;
  }
}

function isStuck({ least, structure }: Annealing): boolean {
  return least === Infinity && structure.work >= GRACE;
}

/** Whichever has had least work, but none of a later kind than one that has a plan. */
function idlest(annealings: readonly Annealing[]): Annealing {
  const end = annealings.findIndex(({ least }) => least < Infinity) + 1 || annealings.length;
  return annealings
    .slice(0, end)
    .sort((one, other) => one.structure.work - other.structure.work)[0];
}
