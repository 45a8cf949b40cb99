import { MOST_EXACT, type Program, quotient, rowSizesOf } from "./program.ts";

/** The whole numbers that stand for 1: in a multiplier at least and at most, and on the right of a cut. */
const [LEAST_SCALE, MOST_SCALE, UNIT] = [2 ** 10, 2 ** 31, 2 ** 20];
/** A value closer than this to a whole number gives a poor cut. */
export const LEAST_FRACTION = 0.02;
/** A term that can add no more than this to a cut is left out. */
const NEGLIGIBLE = UNIT / 2000;
/** Longer cuts slow the simplex by more than they gain, and larger weights blur the multipliers. */
const [MOST_TERMS, MOST_WEIGHT] = [60, 2 ** 14];

/** `Σ weight × column ≤ most`, by column. */
export interface Cut {
  readonly weights: Map<number, number>;
  readonly most: number;
}

/** A column as its distance from the nearer of its bounds: `sign × (column - base)`, from 0 to `span`. */
export interface Distance {
  readonly sign: number;
  readonly base: number;
  readonly span: number;
}

/**
 * Gomory's mixed-integer cuts. Each row is an equation with a whole slack, and the multipliers are
 * made whole, so a cut holds for every whole point within the distances, whatever floats it was given.
 */
export class Gomory {
  steps = 0;
  private readonly program: Program;
  private readonly values: Float64Array;
  private readonly distances: readonly Distance[];
  private readonly sizes: Float64Array;

  constructor(program: Program, values: Float64Array, distances: readonly Distance[]) {
    this.program = program;
    this.values = values;
    this.distances = distances;
    this.sizes = rowSizesOf(program);
  }

  /** From a sum of rows. Undefined if it would be poor, or not exact. */
  cut(rows: readonly number[], multipliers: Float64Array): Cut | undefined {
    const { program, sizes, distances } = this;
    const size = rows.reduce((sum, row, at) => sum + Math.abs(multipliers[at]) * sizes[row], 1);
    // Rounding to the nearest at most doubles a multiplier.
    const scale = Math.min(MOST_SCALE, 2 ** Math.floor(Math.log2(MOST_EXACT / 2 / size)));
    if (!(scale >= LEAST_SCALE)) return undefined;
    const parts = rows
      .map((row, at) => ({ row, times: Math.round(scale * multipliers[at]) }))
      .filter(({ times }) => times !== 0)
      .map((part) => ({ ...part, sign: this.nearerSide(part.row) }));
    if (UNIT * parts.reduce((sum, { row }) => sum + sizes[row], 1) > MOST_EXACT / 2)
      return undefined;

    const equation = new Map<number, number>();
    let total = 0;
    for (const { row, sign, times } of parts) total += this.addRow(equation, row, sign, times);
    const remainder = (value: number): number => ((value % scale) + scale) % scale;
    const rest = remainder(total);
    if (Math.min(rest, scale - rest) < LEAST_FRACTION * scale) return undefined;
    const weightOf = (value: number): number => {
      const own = remainder(value);
      return own <= rest ? ceiling(UNIT * own, rest) : ceiling(UNIT * (scale - own), scale - rest);
    };

    // The distances and the slacks, so weighed, come to at least `UNIT`. The slacks are then written out.
    const terms = new Map([...equation].map(([column, weight]) => [column, weightOf(weight)]));
    let least = UNIT;
    for (const { row, sign, times } of parts) {
      if (program.least[row] < program.most[row])
        least += this.addRow(terms, row, sign, -sign * weightOf(sign * times));
    }
    for (const [column, weight] of terms) {
      const reach = weight * distances[column].span;
      if (reach < 0 || reach > NEGLIGIBLE) continue;
      least -= reach;
      terms.delete(column);
    }
    return terms.size <= MOST_TERMS ? this.coarsened(terms, least) : undefined;
  }

  /** 1 for the upper, and -1 for the lower. */
  private nearerSide(row: number): number {
    const { rows, least, most } = this.program;
    let sum = 0;
    for (let at = rows.starts[row]; at < rows.starts[row + 1]; at++)
      sum += rows.values[at] * this.values[rows.indexes[at]];
    return 2 * sum > least[row] + most[row] ? 1 : -1;
  }

  /** Adds a multiple of a row to a sum of distances, and gives that multiple of one of its sides. */
  private addRow(sum: Map<number, number>, row: number, side: number, times: number): number {
    const { rows, least, most } = this.program;
    let rest = side > 0 ? most[row] : least[row];
    for (let at = rows.starts[row]; at < rows.starts[row + 1]; at++) {
      const column = rows.indexes[at];
      const { sign, base, span } = this.distances[column];
      rest -= rows.values[at] * base;
      if (span > 0) sum.set(column, (sum.get(column) ?? 0) + times * sign * rows.values[at]);
    }
    this.steps += 30 * (rows.starts[row + 1] - rows.starts[row]);
    return times * rest;
  }

  /** `Σ weight × distance ≥ least`, divided down and rounded up, as a cut over the columns. */
  private coarsened(terms: ReadonlyMap<number, number>, least: number): Cut {
    const divisor = ceiling(Math.max(1, ...[...terms.values()].map(Math.abs)), MOST_WEIGHT);
    const weights = new Map<number, number>();
    let most = -ceiling(least, divisor);
    for (const [column, own] of terms) {
      const { sign, base } = this.distances[column];
      const weight = -sign * ceiling(own, divisor);
      if (weight !== 0) weights.set(column, weight);
      most += weight * base;
    }
    return { weights, most };
  }
}

function ceiling(dividend: number, divisor: number): number {
  return quotient(dividend, divisor) + +(dividend % divisor > 0);
}
