import { Etas, NEGLIGIBLE } from "./etas.ts";
import { factor } from "./factor.ts";
import { type Sparse, transposed } from "./program.ts";

const MOST_UPDATES = 100;
/** A step of elimination costs about so many of a solve. */
const FACTOR_COST = 6;
const LEAST_WEIGHT = 1e-4;

/**
 * The rows in use, and a basic variable for each. Variables are the columns and then a slack for
 * each row, with `row · x + slack = 0`. A row that is not in use has its slack basic. Vectors over
 * the rows in use are indexed by place.
 */
export class Basis {
  /** By place: its row, and its basic variable. */
  rows: number[] = [];
  heads = new Int32Array(0);
  /** By row: its place, or -1. */
  readonly places: Int32Array;
  /** By variable. */
  readonly isBasic: Uint8Array;
  /** By basic variable: the squared length of its row of the inverse, for dual steepest edge. */
  readonly weights: Float64Array;
  /** Since it was factored. */
  updates = 0;
  steps = 0;
  readonly etas = new Etas();
  private readonly matrix: Sparse;
  private readonly width: number;
  private columns: Sparse;
  /** What factoring cost, less what the updates have since added to the solves. */
  private credit = 0;
  private factored = 0;

  constructor(matrix: Sparse, width: number) {
    const height = matrix.starts.length - 1;
    this.matrix = matrix;
    this.width = width;
    this.columns = transposed(matrix, [], width);
    this.places = new Int32Array(height).fill(-1);
    this.isBasic = new Uint8Array(width + height).fill(1, width);
    this.weights = new Float64Array(width + height).fill(1);
  }

  get isWorn(): boolean {
    return this.updates >= MOST_UPDATES || this.credit < 0;
  }

  /** The rows that come or go have basic slacks. It must then be factored. */
  use(rows: number[]): void {
    for (const row of this.rows) this.places[row] = -1;
    rows.forEach((row, place) => (this.places[row] = place));
    this.rows = rows;
    this.heads = new Int32Array(rows.length);
    this.columns = transposed(this.matrix, rows, this.width);
    this.steps += 4 * this.columns.values.length + this.width;
  }

  /** Slacks take the places of columns that depend on others. */
  *factor(): Generator<void, void, void> {
    const { rows, heads, isBasic, width } = this;
    const before = this.steps;
    const basic: number[] = [];
    for (let column = 0; column < width; column++) if (isBasic[column]) basic.push(column);
    rows.forEach((row, place) => (heads[place] = isBasic[width + row] ? width + row : -1));
    for (const steps of factor(this.columns, basic, heads, this.etas)) {
      this.steps += FACTOR_COST * (steps + 16);
      yield;
    }
    isBasic.fill(0, 0, width);
    rows.forEach((row, place) => {
      if (heads[place] < 0) heads[place] = width + row;
      isBasic[heads[place]] = 1;
    });
    this.factored = this.etas.size;
    this.steps += width + FACTOR_COST * (rows.length + this.factored);
    this.credit = this.steps - before + this.columns.values.length;
    this.updates = 0;
  }

  /** Adds a multiple of a variable's column to a vector. */
  addColumn(vector: Float64Array, variable: number, multiple: number): void {
    if (variable >= this.width)
      return void (vector[this.places[variable - this.width]] += multiple);
    const { starts, indexes, values } = this.columns;
    const end = starts[variable + 1];
    for (let at = starts[variable]; at < end; at++) vector[indexes[at]] += multiple * values[at];
    this.steps += end - starts[variable];
  }

  forward(vector: Float64Array): void {
    this.steps += this.etas.forward(vector);
  }

  backward(vector: Float64Array): void {
    this.steps += this.etas.backward(vector);
  }

  /** `column` is the entering variable's, solved. `inverse` is the place's row of the inverse times `sign`, and is spent. */
  exchange(
    place: number,
    entering: number,
    column: Float64Array,
    inverse: Float64Array,
    sign: number,
  ): void {
    const { heads, weights, etas } = this;
    const pivot = column[place];
    let weight = 0;
    for (let at = 0; at < heads.length; at++) weight += inverse[at] * inverse[at];
    this.forward(inverse);
    etas.push(place, pivot);
    for (let at = 0; at < heads.length; at++) {
      if (Math.abs(column[at]) < NEGLIGIBLE || at === place) continue;
      etas.push(at, column[at]);
      const ratio = column[at] / pivot;
      const updated = weights[heads[at]] + ratio * (ratio * weight - 2 * sign * inverse[at]);
      weights[heads[at]] = Math.max(LEAST_WEIGHT, updated);
    }
    etas.close();
    weights[entering] = Math.max(LEAST_WEIGHT, weight / (pivot * pivot));
    this.isBasic[heads[place]] = 0;
    this.isBasic[(heads[place] = entering)] = 1;
    this.updates++;
    this.credit -= etas.size - this.factored;
  }
}
