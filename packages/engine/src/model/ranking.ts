import type { Options } from "../contract/options.ts";

const TOLERANCE = 1e-9;

/** What a signed total must be below to count as better than this one. */
export function cutoffBelow(total: number, tolerance: number | undefined): number {
  return total - (tolerance ?? TOLERANCE * Math.min(1, Math.abs(total)));
}

/** The best solutions so far, of a search or of a method, and the signed total that another has to beat. */
export class Ranking<Kept extends { cost: number }> {
  /** Best first. */
  readonly solutions: Kept[] = [];
  /** The cost to beat: that of the last solution wanted, or one that was given from outside. */
  toBeat = Infinity;
  /** `toBeat` less the tolerance. Only a total below this is of interest. */
  cutoff = Infinity;
  readonly wanted: number;
  readonly sign: 1 | -1;
  readonly hasObjective: boolean;
  protected readonly options: Pick<Options, "betterThan" | "tolerance">;

  constructor(
    problem: { minimize?: unknown; maximize?: unknown },
    options: Pick<Options, "betterThan" | "tolerance">,
    wanted: number,
  ) {
    this.sign = problem.maximize ? -1 : 1;
    this.hasObjective = (problem.minimize ?? problem.maximize) !== undefined;
    this.options = options;
    this.wanted = wanted;
    this.reset();
  }

  /** For a search that starts again, and so will find the same solutions again. */
  reset(): void {
    const { betterThan } = this.options;
    if (this.solutions.length > 0) this.solutions.length = 0;
    this.toBeat = this.cutoff = Infinity;
    if (betterThan !== undefined) this.tighten(this.sign * betterThan);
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

  /** Its total is below the cutoff, unless it is given its `place`. True if it is the best. */
  keep(solution: Kept, place?: number): boolean {
    const { solutions, wanted, sign } = this;
    let rank = place ?? 0;
    for (let end = place ?? solutions.length; rank < end;) {
      const middle = (rank + end) >> 1;
      if (sign * solutions[middle].cost <= sign * solution.cost) rank = middle + 1;
      else end = middle;
    }
    solutions.splice(rank, 0, solution);
    if (solutions.length > wanted) solutions.pop();
    if (!this.hasObjective) this.tighten(-Infinity);
    else if (solutions.length === wanted) this.tighten(sign * solutions[wanted - 1].cost);
    return rank === 0;
  }

  /** What a result shows, in the problem's own sign, for a signed bound on the solutions still to be found. */
  boundWith(lower: number): number | undefined {
    const { solutions, sign } = this;
    const bound = Math.min(
      lower,
      this.toBeat,
      solutions.length > 0 ? sign * solutions[0].cost : Infinity,
    );
    return Number.isFinite(bound) ? sign * bound + 0 : undefined;
  }
}
