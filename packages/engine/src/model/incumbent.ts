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
import { along } from "./way.ts";

export type AnySolution = Solution<unknown, unknown>;

const TOLERANCE = 1e-9;
/** A bound that is worked out in 32-bit floats may be off by this much of its size. */
const ROUNDING = 1e-5;
const SOLUTION_BYTES = 96;

/** What a signed total must be below to count as better than this one. */
export function cutoffBelow(total: number, tolerance: number | undefined): number {
  return total - (tolerance ?? TOLERANCE * Math.min(1, Math.abs(total)));
}

/** The solution at which `live` stands. `total` is signed, as everywhere inside the engine. */
export function solutionAt(model: Model, live: Live, path: unknown[], total: number): AnySolution {
  const { problem, data, costs } = model;
  model.checks?.checkPath(path);
  live.confirm();
  const make = (state: State, made: unknown[]): unknown => problem.answer!(state, made, data);
  const [answer, moves] = answerAt(live, path, problem.answer && make);
  return { answer, moves, cost: objectiveOf(problem) ? costs.sign * total + 0 : 0 };
}

export function solutionBytes(live: Live, { answer, moves }: AnySolution): number {
  return SOLUTION_BYTES + moves.length * 8 + live.bytesOf(answer);
}

/** The best solutions so far, and the cost that another has to beat. */
export class Incumbent {
  /** Best first. */
  readonly solutions: AnySolution[] = [];
  /** The cost to beat: that of the last solution wanted, or one that was given from outside. */
  toBeat = Infinity;
  /** `toBeat` less the tolerance. Only a total below this is of interest. */
  cutoff = Infinity;
  readonly wanted: number;
  private announced = Infinity;
  private rootBound: number | undefined;
  private readonly model: Model;
  private readonly options: Omit<Options, "strategy">;
  private readonly budget: Budget;

  constructor(model: Model, options: Omit<Options, "strategy">, wanted: number, budget: Budget) {
    this.budget = budget;
    this.model = model;
    this.options = options;
    this.wanted = wanted;
    this.reset();
  }

  /** For a search that starts again, and so will find the same solutions again. */
  reset(): void {
    const { betterThan } = this.options;
    if (this.solutions.length > 0) this.solutions.length = 0;
    this.toBeat = this.cutoff = Infinity;
    if (betterThan !== undefined) this.tighten(this.model.costs.sign * betterThan);
  }

  /** True once no solution could be of interest, as after the first where there is no objective. */
  get isSatisfied(): boolean {
    return this.cutoff === -Infinity;
  }

  /** For a list of all solutions, which only `betterThan` narrows. */
  accepts(total: number): boolean {
    return this.options.betterThan === undefined || total < this.cutoff;
  }

  tighten(total: number): void {
    if (total >= this.toBeat) return;
    this.toBeat = total;
    this.cutoff = cutoffBelow(total, this.options.tolerance);
  }

  /** `total` is below the cutoff, unless a strategy that ranks by more than cost gives the place. */
  record(
    live: Live,
    moves: unknown[],
    total: number,
    place?: Parameters<Control["report"]>[0],
  ): void {
    const { model, solutions, wanted } = this;
    const { sign } = model.costs;
    const solution = solutionAt(model, live, moves, total);
    if (moves.length > 0) this.checkRootBound(live, moves, total);
    const named = model.problem.named?.(live.state, model.data);
    if (named) solution.named = named;
    if (place?.replaces !== undefined) solutions.splice(place.replaces, 1);
    let rank = place?.rank ?? 0;
    for (let end = place ? 0 : solutions.length; rank < end;) {
      const middle = (rank + end) >> 1;
      if (sign * solutions[middle].cost <= total) rank = middle + 1;
      else end = middle;
    }
    solutions.splice(rank, 0, solution);
    if (solutions.length > wanted) solutions.pop();
    if (wanted > 1) this.budget.solutionBytes = solutions.length * solutionBytes(live, solution);
    if (!objectiveOf(model.problem)) this.tighten(-Infinity);
    else if (solutions.length === wanted) this.tighten(sign * solutions[wanted - 1].cost);
    if (total < this.announced || place?.rank === 0) this.announce(live, solution, total);
  }

  private announce(live: Live, solution: AnySolution, total: number): void {
    this.announced = total;
    if (!this.options.onImproved) return;
    release(this.model);
    this.options.onImproved(solution);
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
