import type { AnyProblem } from "../contract/problem.ts";
import { declaresKey, hasBound, objectiveOf } from "../model/model.ts";
import type { Run } from "../model/run.ts";
import type { Search } from "../model/search.ts";
import { Halt } from "../support/budget.ts";
import type { Meter } from "../support/meter.ts";
import { Annealer } from "./anneal/annealer.ts";
import { Best } from "./anneal/best.ts";
import { DIVERGED } from "./anneal/path.ts";
import { findTraits } from "./anneal/traits.ts";
import { beam } from "./beam.ts";
import type { StrategyDefinition } from "./definition.ts";

export const anneal: StrategyDefinition = {
  name: "anneal",
  isSeeded: true,
  refusal: (problem) => (objectiveOf(problem) ? undefined : "it needs an objective"),
  solve: (run, share = 1) =>
    // Going ahead blindly, it would go round a cycle for ever.
    run.model.problem.cyclic
      ? new Anneal(run, run.meter(share / 2), beam.solve(run, share / 2))
      : new Anneal(run, run.meter(share)),
};

/**
 * Whether it may join a run that has not named it. It ignores `undo`, which under `dfs` and `dp` may be
 * all that restores something outside the state, unless the problem shows that it expects otherwise.
 */
export function annealsUnasked(problem: AnyProblem): boolean {
  const objective = objectiveOf(problem);
  if (!objective || !problem.undo) return objective !== undefined;
  const runsUnderAstar = problem.cyclic === true || (declaresKey(problem) && hasBound(problem));
  return runsUnderAstar || (problem.allows ?? objective.guide) !== undefined;
}

/** The thermostat's heat at the start of a long round, and at the end of any. */
const HOT = 2e-2;
const COLD = 3e-6;
/** A round of fewer descents' work than this starts cooler, since it could not make up for the heat. */
const LONG_ROUND = 8;
/** Each round is this many times as long as the last. */
const GROWTH = 3;
/** A round takes all that is left of the limit, unless there is room for this many of its length. */
const ROOM = 5;
/** The part of the last round that is kept for a descent from the best. */
const LAST_DESCENT = 0.03;
const ROUNDS_WITHOUT_LIMIT = 4;
/** With no limit and no solution, it gives up after this many dives' work that got no deeper. */
const DIVES_WITHOUT_LIMIT = 4000;
/** Where `start` lacks more moves than this, the usual edits place them sooner. */
const MOST_LACKING = 16;
const SURVEY_SHARE = 0.8;
/** The steps between two looks at how far a round has come. */
const STEPS = 16;

type Script = Generator<void, void>;

/** Descends to a local optimum, and then anneals from the best so far, in ever longer rounds. */
export class Anneal implements Search {
  readonly strategy = "anneal";
  /** How many rounds in a row have found nothing better. */
  fruitlessRounds = 0;
  private readonly run: Run;
  private readonly annealer: Annealer;
  private readonly best: Best;
  private readonly rootBound: number;
  private script: Script;
  /** A large model takes long to learn, so that goes on beside the search. */
  private survey: Script | undefined;
  private surveyWork = 0;
  /** Finds the first solution, if the annealer cannot. */
  private pathfinder: Search | undefined;
  /** The nodes that are counted. A replay is not cut short, so its nodes may be counted in later calls. */
  private paid = 0;
  /** The part of the limit that its own calls have taken, and what was used when this one began. */
  private taken = 0;
  private usedBefore = 0;

  constructor(run: Run, meter: Meter, pathfinder?: Search) {
    this.run = run;
    this.pathfinder = pathfinder;
    this.annealer = new Annealer(run, meter);
    this.best = new Best(this.annealer, run);
    this.rootBound = this.annealer.walker.stepper.bound();
    this.script = this.search();
  }

  /** The logarithm of the size of the tree, as far as it can tell. */
  get bits(): number {
    return this.best.bits;
  }

  advance(quota: number): boolean {
    const { budget, incumbent } = this.run;
    if (this.pathfinder && incumbent.solutions.length === 0) return this.pathfinder.advance(quota);
    this.pathfinder?.close();
    this.pathfinder = undefined;
    this.annealer.walker.stepper.live.enter();
    this.usedBefore = budget.used();
    while (incumbent.cutoff > this.rootBound) {
      const owed = Math.min(quota, Math.floor(this.annealer.walker.work) - this.paid);
      budget.nodes += owed;
      this.paid += owed;
      quota -= owed;
      if (quota === 0) break;
      this.proceed();
    }
    this.taken = this.spent();
    return incumbent.cutoff <= this.rootBound;
  }

  bound(): number {
    return this.rootBound;
  }

  close(): void {
    this.pathfinder?.close();
    this.annealer.walker.stepper.close();
  }

  /** The part of the limit that it has taken itself. */
  private spent(): number {
    return this.taken + this.run.budget.used() - this.usedBefore;
  }

  private proceed(): void {
    try {
      if (!this.script.next().done) return;
    } catch (thrown) {
      if (thrown !== DIVERGED) throw thrown;
      this.best.forget();
      this.survey = undefined;
      this.script = this.search();
      if (this.annealer.distrust()) return;
    }
    if (this.run.incumbent.cutoff > this.rootBound) throw new Halt("incomplete");
  }

  private step(): void {
    const { annealer, best } = this;
    if (best.isBehind) best.catchUp();
    else if (best.isDue) best.report();
    else if (this.survey && this.surveyWork <= SURVEY_SHARE * annealer.walker.work)
      this.learn(this.survey);
    else if (annealer.path.length === 0) annealer.walker.work++;
    else if (annealer.step()) best.keep();
  }

  private learn(survey: Script): void {
    const { walker } = this.annealer;
    const before = walker.work;
    if (survey.next().done) this.survey = undefined;
    if (this.annealer.slots.holds) this.annealer.reconsider();
    this.surveyWork += walker.work - before;
    this.best.gainedAt += walker.work - before;
  }

  private *search(): Script {
    const { annealer, best } = this;
    const { walker } = annealer;
    const { start } = this.run.options;
    walker.work++;
    annealer.thermostat.aim(0);
    yield;
    if (walker.ids.size === 1) walker.ids.traits = yield* findTraits(walker, annealer.random);
    const lacking = start ? best.take(start) : [];
    for (const id of lacking.length <= MOST_LACKING ? lacking : []) {
      yield* annealer.place(id);
      best.keep();
    }
    if (best.isNews) yield best.report();
    for (const repair of ["first", "cheapest"] as const) {
      annealer.follow([], repair);
      yield best.keep();
    }
    if (best.isBehind) yield best.catchUp();
    yield best.report();
    annealer.follow(best.ids);
    annealer.reconsider();
    yield* this.reachGoal();
    if (!best.isGoal) return;
    if (best.isNews) yield best.report();
    yield* annealer.survey();
    annealer.reconsider();
    if (!annealer.slots.holds) this.survey = annealer.slots.survey();
    yield* this.rounds();
  }

  private *reachGoal(): Script {
    const { best } = this;
    const { walker } = this.annealer;
    const mostDives = this.run.budget.isLimited ? Infinity : DIVES_WITHOUT_LIMIT;
    for (let measured = best.length; !best.isGoal; yield this.step()) {
      const dives = (walker.work - best.gainedAt) / (best.length + 8);
      this.fruitlessRounds = Math.max(0, Math.floor(Math.log2(dives / 256)));
      if (best.length >= 2 * measured + 8) {
        measured = best.length;
        yield best.report();
        this.annealer.reconsider();
      }
      if (dives < Math.min(mostDives, 8 * 2 ** best.bits)) continue;
      if (measured === best.length) return;
      measured = best.length;
      yield best.report();
    }
    this.fruitlessRounds = 0;
  }

  /** Takes no step uphill, until steps down have become rare. */
  private *descend(): Script {
    const { annealer, best } = this;
    const { walker } = annealer;
    const begun = (best.gainedAt = walker.work);
    const least = 5 * (best.length + 1) * Math.min(best.length + 1, 20);
    annealer.thermostat.aim(0);
    while (walker.work - best.gainedAt < Math.max(least, (walker.work - begun) / 16)) {
      for (let steps = 0; steps < STEPS; steps++) yield this.step();
      best.isLate = this.run.budget.used() > 1 - LAST_DESCENT;
    }
    if (best.isNews) yield best.report();
  }

  private *rounds(): Script {
    const { annealer, best } = this;
    const { walker } = annealer;
    const { budget } = this.run;
    const [workBefore, spentBefore] = [walker.work, this.spent()];
    yield* this.descend();
    const descent = walker.work - workBefore;
    for (let round = 1; budget.isLimited || round <= ROUNDS_WITHOUT_LIMIT; round++) {
      const [begun, used, total] = [walker.work, budget.used(), best.total];
      const work = descent * GROWTH ** round;
      // What is left of the limit, in work at the pace so far.
      const left = ((1 - used) * (begun - workBefore)) / (this.spent() - spentBefore);
      if (left > ROOM * work) yield* this.cool(work / descent, () => (walker.work - begun) / work);
      else {
        const span = (1 - used) * (1 - LAST_DESCENT);
        yield* this.cool(left / descent, () => (budget.used() - used) / span);
      }
      annealer.follow(best.ids);
      yield* this.descend();
      this.fruitlessRounds = best.total < total ? 0 : this.fruitlessRounds + 1;
      if (this.fruitlessRounds >= 2 + (budget.isLimited ? best.bits / 12 : 0)) return;
    }
  }

  private *cool(descents: number, progress: () => number): Script {
    const { annealer, best } = this;
    const hot = Math.max(COLD, HOT * Math.min(1, descents / LONG_ROUND));
    annealer.follow(best.ids);
    for (let done = 0; done < 1; done = progress()) {
      annealer.thermostat.aim(hot * (COLD / hot) ** (0.55 * done + 0.45 * done ** 6));
      for (let steps = 0; steps < STEPS; steps++) yield this.step();
    }
  }
}
