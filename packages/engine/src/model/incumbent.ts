import { ProblemError } from "../contract/errors.ts";
import type { Options } from "../contract/options.ts";
import type { Solution } from "../contract/results.ts";
import type { Control } from "../contract/strategy.ts";
import { answerAt } from "../state/copies.ts";
import type { State } from "../state/layout.ts";
import type { Live } from "../state/live.ts";
import { release } from "../state/source.ts";
import type { Budget } from "../support/budget.ts";
import { show } from "../support/show.ts";
import { objectiveOf, type Model } from "./model.ts";
import { exposed } from "./next.ts";
import { Ranking } from "./ranking.ts";
import { along } from "./way.ts";

export type AnySolution = Solution<unknown, unknown>;

/** A bound that is worked out in 32-bit floats may be off by this much of its size. */
const ROUNDING = 1e-5;
const SOLUTION_BYTES = 96;

/** The solution at which `live` stands. `total` is signed, as everywhere inside the engine. */
export function solutionAt(model: Model, live: Live, path: unknown[], total: number): AnySolution {
  const { problem, data, costs } = model;
  model.checks?.checkPath(path);
  live.confirm();
  const make = (state: State, made: unknown[]): unknown => problem.answer!(state, made, data);
  const [answer, moves] = answerAt(live, path, problem.answer && make);
  const cost = objectiveOf(problem) ? costs.sign * total + 0 : 0;
  const named = problem.named?.(live.state, data);
  return named ? { answer, moves, cost, named } : { answer, moves, cost };
}

export function solutionBytes(live: Live, { answer, moves }: AnySolution): number {
  return SOLUTION_BYTES + moves.length * 8 + live.bytesOf(answer);
}

/** The ranking of a run, whose searches hand in the states at which they stand. */
export class Incumbent extends Ranking<AnySolution> {
  private announced = Infinity;
  private rootBound: number | undefined;
  /** The last solution that `limit.solutions` allows. A search may find more before it can stop. */
  final: AnySolution | undefined = undefined;
  private readonly model: Model;
  private readonly onImproved: Options["onImproved"];
  private readonly budget: Budget;

  constructor(model: Model, options: Omit<Options, "strategy">, wanted: number, budget: Budget) {
    super(model.problem, options, wanted);
    this.budget = budget;
    this.model = model;
    this.onImproved = options.onImproved;
  }

  /** `total` is below the cutoff, unless a strategy that ranks by more than cost gives the place. */
  record(
    live: Live,
    moves: unknown[],
    total: number,
    place?: Parameters<Control["report"]>[0],
  ): void {
    const { model, solutions, wanted } = this;
    const solution = solutionAt(model, live, moves, total);
    if (moves.length > 0) this.checkRootBound(live, moves, total);
    if (place?.replaces !== undefined) solutions.splice(place.replaces, 1);
    this.keep(solution, place && (place.rank ?? 0));
    if (wanted > 1) this.budget.solutionBytes = solutions.length * solutionBytes(live, solution);
    if (total < this.announced || place?.rank === 0) this.announce(live, solution, total);
  }

  private announce(live: Live, solution: AnySolution, total: number): void {
    const { targets } = this.budget;
    if (targets?.isFull) return;
    targets?.noteCost(solution.cost);
    if (targets?.isFull) this.final = solution;
    this.announced = total;
    if (!this.onImproved) return;
    release(this.model);
    this.onImproved(solution);
    live.enter();
  }

  /** The cheapest test of a bound, and the one that most wrong ones fail. */
  private checkRootBound(live: Live, moves: unknown[], total: number): void {
    const { problem, costs, initial, data } = this.model;
    if (!costs.bound) return;
    if (this.rootBound === undefined) {
      release(this.model);
      this.rootBound = costs.sign * (costs.bound(initial, data) ?? NaN);
      live.enter();
    }
    const bound = this.rootBound;
    const slack =
      Number.isInteger(bound) && Number.isInteger(total)
        ? 0
        : ROUNDING * Math.max(1, Math.abs(total));
    if (!(total < bound - slack - (this.options.tolerance ?? 0))) return;
    release(this.model);
    const error = new ProblemError(
      `"${objectiveOf(problem)!.score ? "scoreBound" : "remainingBound"}" is not optimistic: it gave ` +
        `${costs.sign * bound} for the first state, ${show(exposed(this.model, initial))}, but the moves ${show(moves)} ` +
        `reach a goal with ${costs.sign * total}`,
    );
    throw along(error, moves, problem);
  }
}
