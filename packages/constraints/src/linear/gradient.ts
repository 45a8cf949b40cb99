import { leastCostOf, type Program, sizeOf } from "./program.ts";

/** The iterations that end its first stage and its last. Each stage is as long as all before it. */
const [FIRST_STAGE, LAST_STAGE] = [100, 3200];
/** It has settled once a stage adds no more than this share to its gain. */
const SETTLED = 0.02;

/**
 * Chambolle and Pock's primal-dual hybrid gradient, with diagonal steps. It never comes to a vertex,
 * but on a large program its multipliers are good long before those of the simplex are.
 */
export class Gradient {
  /** By row, and positive for its upper side. */
  readonly multipliers: Float64Array;
  /** It has just ended a stage, and no more are worth the while. */
  isAtStage = false;
  isSettled = false;
  /** What the multipliers prove, but for rounding. And that before the first stage, and after the last. */
  bound: number;
  private readonly first: number;
  private last = -Infinity;
  private iterations = 0;
  private stageEnd = FIRST_STAGE;
  private readonly program: Program;
  /** By column: its value, where that is heading, and its reduced cost. */
  private readonly values: Float64Array;
  private readonly ahead: Float64Array;
  private readonly reduced: Float64Array;
  private readonly columnSteps: Float64Array;
  private readonly rowSteps: Float64Array;

  constructor(program: Program) {
    const { costs, least } = program;
    const { starts, indexes, values } = program.rows;
    // Multipliers are about as large as costs, and values are near 1.
    const balance =
      Math.sqrt(costs.reduce((sum, cost) => sum + cost * cost, 0) / costs.length) || 1;
    const sums = new Float64Array(costs.length);
    this.rowSteps = least.map((_, row) => {
      let [largest, sum] = [0, 0];
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        largest = Math.max(largest, Math.abs(values[at]));
        sum += Math.abs(values[at]);
      }
      for (let at = starts[row]; at < starts[row + 1]; at++)
        sums[indexes[at]] += Math.abs(values[at]) / largest;
      return balance / (sum * largest);
    });
    this.columnSteps = sums.map((sum) => 1 / (balance * (sum || 1)));
    this.program = program;
    this.first = leastCostOf(program);
    this.bound = this.first;
    this.multipliers = new Float64Array(least.length);
    this.values = new Float64Array(costs.length);
    this.ahead = new Float64Array(costs.length);
    this.reduced = costs.slice();
  }

  /** Goes on until the budget is used up or a stage ends. Gives the steps taken. */
  advance(budget: number): number {
    let steps = 0;
    for (; steps < budget && this.iterations < this.stageEnd; this.iterations++)
      steps += this.iterate();
    this.isAtStage = this.iterations === this.stageEnd;
    if (!this.isAtStage) return steps;
    const { bound, first, last } = this;
    this.isSettled =
      this.stageEnd === LAST_STAGE ||
      Math.abs(bound - last) <= SETTLED * (1 + Math.abs(bound - first));
    this.last = bound;
    this.stageEnd *= 2;
    return steps;
  }

  private iterate(): number {
    const { values, ahead, reduced, columnSteps, rowSteps, multipliers } = this;
    const { spans, costs, least, most } = this.program;
    const { starts, indexes, values: weights } = this.program.rows;
    for (let column = 0; column < spans.length; column++) {
      const old = values[column];
      values[column] = Math.min(
        spans[column],
        Math.max(0, old - columnSteps[column] * reduced[column]),
      );
      ahead[column] = 2 * values[column] - old;
    }
    reduced.set(costs);
    let bound = 0;
    for (let row = 0; row < least.length; row++) {
      const end = starts[row + 1];
      let sum = 0;
      for (let at = starts[row]; at < end; at++) sum += weights[at] * ahead[indexes[at]];
      const above = multipliers[row] + rowSteps[row] * (sum - most[row]);
      const below = multipliers[row] + rowSteps[row] * (sum - least[row]);
      const multiplier = (multipliers[row] = above > 0 ? above : Math.min(0, below));
      if (multiplier === 0) continue;
      bound -= multiplier * (multiplier > 0 ? most[row] : least[row]);
      for (let at = starts[row]; at < end; at++) reduced[indexes[at]] += multiplier * weights[at];
    }
    for (let column = 0; column < spans.length; column++)
      bound += Math.min(0, reduced[column]) * spans[column];
    this.bound = bound;
    return sizeOf(this.program);
  }
}
