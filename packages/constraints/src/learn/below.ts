import { type Compiled, leastOf } from "../core/compiled.ts";
import { atMost, not } from "../core/literal.ts";
import { techniques } from "../core/techniques.ts";
import { Cores } from "./cores.ts";
import { clausesBelow, type Costs } from "./costs.ts";
import type { Learner, Outfit } from "./learner.ts";
import { Penalties } from "./penalties.ts";
import { restartConflicts } from "./turns.ts";

/** With fewer penalties than this, a core says little more than a probe of their sum. */
const LEAST_PENALTIES = 3;
/** Room for sums of cores: so many for each penalty, and so many besides. */
const [SUMS_A_PENALTY, MORE_SUMS] = [4, 1000];
/** Beside the weight of 1 that the dives by activity have. */
const [LEAST_WEIGHT, MOST_WEIGHT] = [0.1, 4];
/** Its past counts for half after this share of its own work. */
const MEMORY = 0.3;
/** Each step of a bound is harder than the last, so it is credited with this part of its pace. */
const KEPT_PACE = 0.25;

/** Raises the bound of the first rank: by cores where it is a sum, and else by probing just above it. */
export class Below {
  /** Its claim on the work, by how soon it would close the gap at its recent pace. */
  weight = 1;
  private readonly compiled: Compiled;
  private readonly learner: Learner;
  private readonly newLearner: (outfit: Outfit) => Learner;
  private cores: Cores | undefined;
  private dives = 0;
  /** How far above the bound it probes, in the objective's high digit. */
  private step = 0;
  private work = 0;
  private readonly recent = { rise: 0, work: 0 };

  constructor(compiled: Compiled, learner: Learner, newLearner: (outfit: Outfit) => Learner) {
    this.compiled = compiled;
    this.learner = learner;
    this.newLearner = newLearner;
  }

  /** One turn. Yields its nodes, and gives the solution if it finds one. Its work counts as the learner's. */
  *advance(
    bar: Costs,
    best: Int32Array | undefined,
  ): Generator<number, Int32Array | undefined, void> {
    const { solver } = this.learner;
    this.learner.restart();
    if (this.dives++ === 0) this.cores = this.coresIfSum();
    if (this.cores?.isSpent) this.cores = undefined;
    const { cores, least } = this;
    const { work } = solver;
    const solution = yield* cores ? this.byCores(cores, bar, best) : this.probe();
    this.judge(this.least - least, solver.work - work + 1, bar[0] - this.least);
    return solution;
  }

  private get least(): number {
    return this.cores?.least ?? leastOf(this.compiled.objectives[0], this.learner.store.lower);
  }

  private coresIfSum(): Cores | undefined {
    const { objectives, network } = this.compiled;
    const penalties = new Penalties(objectives[0], network);
    const { size } = penalties.weights;
    if (size < LEAST_PENALTIES || !techniques.cores) return undefined;
    // A second relaxation would only repeat the main learner's.
    const learner = this.newLearner({ spares: SUMS_A_PENALTY * size + MORE_SUMS, relaxes: false });
    return new Cores(learner, objectives[0], penalties);
  }

  private *byCores(cores: Cores, bar: Costs, best: Int32Array | undefined) {
    const { learner } = cores;
    const { work } = learner.solver;
    learner.adoptBounds(this.learner);
    for (const clause of clausesBelow(this.compiled.objectives, bar)) learner.require(clause);
    learner.brancher.target = best;
    const solution = yield* cores.advance();
    this.learner.adoptBounds(learner);
    this.learner.solver.work += learner.solver.work - work;
    return solution;
  }

  private *probe(): Generator<number, Int32Array | undefined, void> {
    const { learner } = this;
    const { store } = learner;
    const [{ high }] = this.compiled.objectives;
    const step = Math.min(this.step, Math.floor((store.max(high) - store.min(high)) / 2));
    const literal = atMost(high, store.min(high) + step);
    const conflicts = restartConflicts(this.dives);
    const ending = yield* learner.dive({
      assumptions: [literal],
      firm: 1,
      rule: "active",
      conflicts,
    });
    const solution = ending === "solution" ? learner.solution() : undefined;
    learner.restart();
    if (ending === "refuted") learner.require([not(literal)]);
    this.step = ending === "refuted" ? 2 * step + 1 : Math.floor(step / 2);
    return solution;
  }

  private judge(rise: number, work: number, gap: number): void {
    const { recent } = this;
    this.work += work;
    const kept = 0.5 ** (work / (MEMORY * this.work));
    recent.rise = kept * recent.rise + rise;
    recent.work = kept * recent.work + work;
    // The share of the gap that it would close in as much work as all have had so far.
    const pace = (this.learner.solver.work * recent.rise) / recent.work / Math.max(1, gap);
    this.weight = Math.min(MOST_WEIGHT, LEAST_WEIGHT + KEPT_PACE * pace);
  }
}
