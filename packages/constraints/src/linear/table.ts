import { MOST_EXACT, type Program } from "./program.ts";

/** `Σ weight × column + constant`, by rising column. */
export interface Form {
  readonly columns: readonly number[];
  readonly weights: readonly number[];
  readonly constant: number;
  /** No number that went into it was larger. Infinity if it is not linear. */
  readonly size: number;
}

/** A program while it grows. Its rows are in lowest terms, and no two have the same sum. */
export class Table {
  /** By column. */
  readonly spans: number[] = [];
  private readonly starts = [0];
  private readonly indexes: number[] = [];
  private readonly values: number[] = [];
  private readonly least: number[] = [];
  private readonly most: number[] = [];
  private readonly byHash = new Map<number, number>();

  /** How many numbers the rows hold. */
  get entries(): number {
    return this.values.length;
  }

  /** `form = 0`, or else `form ≤ 0`. It is left out if it is not exact, or says nothing. */
  add(form: Form, isEqual: boolean): void {
    const { columns, weights, constant, size } = form;
    if (size > MOST_EXACT || columns.length === 0) return;
    const factor = Math.sign(weights[0]) * weights.reduce(greatestDivisor, 0);
    let min = 0;
    let max = 0;
    for (let at = 0; at < columns.length; at++) {
      const reach = (weights[at] / factor) * this.spans[columns[at]];
      if (reach < 0) min += reach;
      else max += reach;
    }
    const least = isEqual || factor < 0 ? Math.ceil(-constant / factor) : min;
    const most = isEqual || factor > 0 ? Math.floor(-constant / factor) : max;
    if (least <= min && most >= max) return;
    const row = this.rowOf(form, factor);
    const low = Math.max(this.least[row] ?? min, least);
    const high = Math.min(this.most[row] ?? max, most);
    // Sides that cross are left for the search to refute.
    this.least[row] = low <= high ? low : min;
    this.most[row] = low <= high ? high : max;
  }

  program(objective: Form | undefined): Program {
    const costs = new Float64Array(this.spans.length);
    objective?.columns.forEach((column, at) => (costs[column] = objective.weights[at]));
    return {
      spans: new Float64Array(this.spans),
      costs,
      rows: {
        starts: new Int32Array(this.starts),
        indexes: new Int32Array(this.indexes),
        values: new Float64Array(this.values),
      },
      least: new Float64Array(this.least),
      most: new Float64Array(this.most),
    };
  }

  /** The row that has these weights over the factor, which may be a new one. */
  private rowOf({ columns, weights }: Form, factor: number): number {
    const { starts, indexes, values } = this;
    let hash = 0;
    for (let at = 0; at < columns.length; at++)
      hash = mixed(mixed(hash, columns[at]), weights[at] / factor);
    const known = this.byHash.get(hash) ?? -1;
    let isSame = known >= 0 && starts[known + 1] - starts[known] === columns.length;
    for (let at = 0; isSame && at < columns.length; at++) {
      const own = starts[known] + at;
      isSame = indexes[own] === columns[at] && values[own] === weights[at] / factor;
    }
    if (isSame) return known;
    for (let at = 0; at < columns.length; at++) {
      indexes.push(columns[at]);
      values.push(weights[at] / factor);
    }
    this.byHash.set(hash, starts.length - 1);
    return starts.push(values.length) - 2;
  }
}

/** It has 30 bits, which a Map keeps unboxed. */
function mixed(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x9e3779b1) >> 2;
}

function greatestDivisor(one: number, other: number): number {
  return other === 0 ? Math.abs(one) : greatestDivisor(other, one % other);
}
