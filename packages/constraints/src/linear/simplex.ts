import { Basis } from "./basis.ts";
import type { Program } from "./program.ts";
import { RatioTest } from "./ratio.ts";
import { type Scaled, scaled } from "./scaled.ts";

/** "costly" is above the cutoff. After "paused" or "failed", the multipliers still give some bound. */
export type Outcome = "optimal" | "costly" | "infeasible" | "paused" | "failed";

const PRIMAL_TOLERANCE = 1e-7;
const DUAL_TOLERANCE = 1e-10;
const LEAST_PIVOT = 1e-9;
/** The pivot is worked out twice, by row and by column. They may differ by this share. */
const PIVOT_DRIFT = 1e-6;
/** So many rows are cheaper to keep in use than to drop and take up again. */
const FEW_ROWS = 200;

/**
 * The dual simplex method, with steepest edge and bound flipping. Every variable has two bounds, so
 * any basis is dual feasible once each nonbasic variable is at the bound that its reduced cost asks
 * for. A row comes into use only when it is broken. Nothing here is exact, or needs to be.
 */
export class Simplex {
  /** By variable. */
  readonly values: Float64Array;
  readonly basis: Basis;
  private readonly program: Scaled;
  private readonly width: number;
  private readonly reduced: Float64Array;
  /** The scaled cost of `values`, once they have been worked out. */
  private total = -Infinity;
  /** By place: the leaving row of the inverse, the entering column, and what moves of nonbasic variables have added. */
  private readonly inverse: Float64Array;
  private readonly column: Float64Array;
  private readonly moved: Float64Array;
  private hasMoved = false;
  /** The leaving row, by variable, and the variables that are in it. */
  private readonly row: Float64Array;
  private readonly touched: Int32Array;
  private touchedCount = 0;
  private readonly ratioTest: RatioTest;
  private refreshing: Generator<void, void, void> | undefined;
  /** The cost when idle rows were last dropped. It must rise in between, or rows could come and go for ever. */
  private droppedAt = -Infinity;

  constructor(program: Program) {
    const height = program.least.length;
    const count = (this.width = program.spans.length) + height;
    this.program = scaled(program);
    this.basis = new Basis(this.program.matrix, this.width);
    this.values = new Float64Array(count);
    this.reduced = new Float64Array(count);
    this.row = new Float64Array(count);
    this.touched = new Int32Array(count);
    this.inverse = new Float64Array(height);
    this.column = new Float64Array(height);
    this.moved = new Float64Array(height);
    this.ratioTest = new RatioTest(count);
    this.refreshing = this.refresh();
  }

  /** No solution within the bounds costs much less. */
  get cost(): number {
    return this.total / this.program.costScale;
  }

  setBounds(column: number, min: number, max: number): void {
    const { lower, upper } = this.program;
    if (lower[column] === min && upper[column] === max) return;
    lower[column] = min;
    upper[column] = max;
    this.droppedAt = Math.min(this.droppedAt, this.total);
    if (!this.refreshing && !this.basis.isBasic[column]) this.move(column, this.boundFor(column));
  }

  /** Goes on from where it was, and pauses once the basis has counted so many steps. */
  solve(cutoff: number, until: number): Outcome {
    const { basis } = this;
    const { costScale, noise } = this.program;
    while (basis.steps < until) {
      if (this.refreshing) {
        if (this.refreshing.next().done) this.refreshing = undefined;
        continue;
      }
      this.settle();
      if (!Number.isFinite(this.total)) return "failed";
      if (this.total > cutoff * costScale + noise) return "costly";
      const place = this.leaving();
      if (place < 0 && !this.takeBrokenRows()) return "optimal";
      const outcome = place < 0 ? undefined : this.pivot(place);
      if (outcome) return outcome;
      if (place < 0 || basis.isWorn) this.refreshing ??= this.refresh();
    }
    return "paused";
  }

  /**
   * By place, and positive for a row's upper side: what to multiply the program's rows by. Their
   * sum is a contradiction after "infeasible". Otherwise, added to the costs, it bounds them.
   */
  multipliers(outcome: Outcome): Float64Array {
    const { rows } = this.basis;
    const { rowScales, costScale } = this.program;
    const multipliers = new Float64Array(rows.length);
    for (let place = 0; place < rows.length; place++) {
      const row = rows[place];
      const own = outcome === "infeasible" ? this.inverse[place] : this.reduced[this.width + row];
      multipliers[place] = (own * rowScales[row]) / costScale;
    }
    return multipliers;
  }

  /** By place: the multipliers of the rows that sum to that place's row of the tableau. */
  inverseRow(place: number): Float64Array {
    const { basis } = this;
    const inverse = new Float64Array(basis.rows.length);
    inverse[place] = 1;
    basis.backward(inverse);
    return inverse.map((value, at) => value * this.program.rowScales[basis.rows[at]]);
  }

  isBinding(row: number): boolean {
    return !this.basis.isBasic[this.width + row];
  }

  /** Starts from the basis of one with the same columns. Its own first rows are those `kept` of the other's. */
  resume(other: Simplex, kept: readonly number[]): this {
    const { basis, values, width } = this;
    values.set(other.values.subarray(0, width));
    basis.isBasic.set(other.basis.isBasic.subarray(0, width));
    kept.forEach((row, own) => {
      basis.isBasic[width + own] = other.basis.isBasic[width + row];
      values[width + own] = other.values[width + row];
    });
    basis.use([...kept.keys()].filter((own) => other.basis.places[kept[own]] >= 0));
    return this;
  }

  /** Factors the basis, and works out the reduced costs and the values anew. */
  private *refresh(): Generator<void, void, void> {
    const { basis, values, reduced, inverse, row, width } = this;
    const { costs } = this.program;
    yield* basis.factor();
    basis.heads.forEach((head, place) => (inverse[place] = costs[head]));
    basis.backward(inverse);
    this.price();
    this.total = 0;
    this.moved.fill(0);
    for (let at = 0; at < width + basis.rows.length; at++) {
      const variable = at < width ? at : width + basis.rows[at - width];
      reduced[variable] = basis.isBasic[variable] ? 0 : costs[variable] - row[variable];
      const value = basis.isBasic[variable] ? 0 : this.boundFor(variable);
      values[variable] = 0;
      this.move(variable, value);
    }
    basis.steps += 2 * (width + basis.rows.length);
  }

  private boundFor(variable: number): number {
    const { lower, upper } = this.program;
    const cost = this.reduced[variable];
    const isHigh =
      Math.abs(cost) > DUAL_TOLERANCE ? cost < 0 : this.values[variable] >= upper[variable];
    return isHigh ? upper[variable] : lower[variable];
  }

  /** Moves a nonbasic variable. The basic ones follow at the next `settle`. */
  private move(variable: number, value: number): void {
    const change = value - this.values[variable];
    if (change === 0) return;
    this.values[variable] = value;
    this.total += change * this.reduced[variable];
    this.basis.addColumn(this.moved, variable, change);
    this.hasMoved = true;
  }

  private settle(): void {
    if (!this.hasMoved) return;
    const { basis, moved } = this;
    basis.forward(moved);
    this.follow(moved, 1);
    moved.fill(0, 0, basis.heads.length);
    this.hasMoved = false;
  }

  private follow(column: Float64Array, step: number): void {
    const { values } = this;
    const { heads } = this.basis;
    for (let place = 0; place < heads.length; place++) values[heads[place]] -= step * column[place];
    this.basis.steps += heads.length;
  }

  /** How far a value is above a variable's bounds, or if negative, below them. */
  private excess(variable: number, value: number): number {
    const { lower, upper } = this.program;
    if (value < lower[variable] - PRIMAL_TOLERANCE) return value - lower[variable];
    return value > upper[variable] + PRIMAL_TOLERANCE ? value - upper[variable] : 0;
  }

  /** The place of the variable that is furthest out of its bounds, or -1. */
  private leaving(): number {
    const { heads, weights } = this.basis;
    let best = -1;
    let most = 0;
    for (let place = 0; place < heads.length; place++) {
      const excess = this.excess(heads[place], this.values[heads[place]]);
      if (excess === 0 || excess * excess <= most * weights[heads[place]]) continue;
      most = (excess * excess) / weights[heads[place]];
      best = place;
    }
    this.basis.steps += 2 * heads.length + 16;
    return best;
  }

  /** `row` becomes `inverse` times the matrix. */
  private price(): void {
    const { basis, inverse, row, touched, width } = this;
    const { starts, indexes, values } = this.program.matrix;
    const { rows } = basis;
    for (let at = 0; at < this.touchedCount; at++) row[touched[at]] = 0;
    let count = 0;
    for (let place = 0; place < rows.length; place++) {
      const multiple = inverse[place];
      if (multiple === 0) continue;
      const own = rows[place];
      const end = starts[own + 1];
      row[(touched[count++] = width + own)] = multiple;
      for (let at = starts[own]; at < end; at++) {
        const old = row[indexes[at]];
        if (old === 0) touched[count++] = indexes[at];
        // An entry that cancels must not be listed twice.
        row[indexes[at]] = old + multiple * values[at] || 1e-100;
      }
      basis.steps += 2 * (end - starts[own]);
    }
    this.touchedCount = count;
    basis.steps += rows.length + 6 * count;
  }

  /** The variable that takes the place of one that is so far out of its bounds, or -1. */
  private entering(shortfall: number): number {
    const { row, touched, reduced, values, ratioTest } = this;
    const { lower, upper } = this.program;
    const { isBasic } = this.basis;
    for (let at = 0; at < this.touchedCount; at++) {
      const variable = touched[at];
      const range = upper[variable] - lower[variable];
      if (range === 0 || isBasic[variable]) continue;
      const side = values[variable] === lower[variable] ? 1 : -1;
      const pivot = -side * row[variable];
      if (pivot > LEAST_PIVOT)
        ratioTest.offer(variable, Math.max(0, side * reduced[variable]), pivot, range);
    }
    return ratioTest.choose(shortfall - PRIMAL_TOLERANCE / 2);
  }

  private pivot(place: number): Outcome | undefined {
    const { basis, inverse, column, row, touched, reduced, values } = this;
    const { lower, upper } = this.program;
    const leaving = basis.heads[place];
    const excess = this.excess(leaving, values[leaving]);
    // The row is turned so that its variable is too low, which makes it a certificate as it stands.
    const turn = excess < 0 ? 1 : -1;
    inverse.fill(0, 0, basis.heads.length)[place] = turn;
    basis.backward(inverse);
    this.price();
    const entering = this.entering(Math.abs(excess));
    if (entering < 0) return "infeasible";
    basis.addColumn(column.fill(0, 0, basis.heads.length), entering, 1);
    basis.forward(column);
    if (!(Math.abs((turn * column[place]) / row[entering] - 1) < PIVOT_DRIFT)) {
      if (basis.updates === 0) return "failed";
      this.refreshing = this.refresh();
      return undefined;
    }
    const step = excess / column[place];
    this.follow(column, step);
    values[entering] += step;
    values[leaving] = excess < 0 ? lower[leaving] : upper[leaving];
    this.total += step * reduced[entering];
    basis.exchange(place, entering, column, inverse, turn);
    const dualStep = reduced[entering] / row[entering];
    for (let at = 0; at < this.touchedCount; at++) {
      const variable = touched[at];
      if (basis.isBasic[variable]) continue;
      const cost = (reduced[variable] -= dualStep * row[variable]);
      if (Math.abs(cost) > DUAL_TOLERANCE)
        this.move(variable, cost < 0 ? upper[variable] : lower[variable]);
    }
    reduced[entering] = 0;
    return undefined;
  }

  /** Takes the broken rows into use, and drops those that bind nothing. False if none is broken. */
  private takeBrokenRows(): boolean {
    const { basis, values, width } = this;
    const { starts, indexes, values: weights } = this.program.matrix;
    const broken: number[] = [];
    for (let row = 0; row < basis.places.length; row++) {
      if (basis.places[row] >= 0) continue;
      let slack = 0;
      for (let at = starts[row]; at < starts[row + 1]; at++)
        slack -= weights[at] * values[indexes[at]];
      if (this.excess(width + row, slack) !== 0) broken.push(row);
      basis.steps += starts[row + 1] - starts[row] + 4;
    }
    if (broken.length === 0) return false;
    const mayDrop = basis.rows.length > FEW_ROWS && this.total > this.droppedAt + PRIMAL_TOLERANCE;
    if (mayDrop) this.droppedAt = this.total;
    for (const row of broken) basis.weights[width + row] = 1;
    basis.use([...basis.rows.filter((row) => !mayDrop || !basis.isBasic[width + row]), ...broken]);
    return true;
  }
}
