import { grown, Ints } from "../core/ints.ts";

/** Less than this is taken for rounding noise. */
export const NEGLIGIBLE = 1e-12;

/**
 * The inverse of a basis, as a product of matrices that each differ from the identity in one
 * column. The columns of L, those of U and the updates since all have that form.
 */
export class Etas {
  /** How many numbers they hold. */
  size = 0;
  /** Where each ends. Its first entry is its pivot. */
  private readonly ends = new Ints();
  private rows: Int32Array = new Int32Array(64);
  private values = new Float64Array(64);

  clear(): void {
    this.size = this.ends.size = 0;
  }

  /** Adds an entry to the open column. */
  push(row: number, value: number): void {
    if (this.size === this.rows.length) {
      const { values } = this;
      this.rows = grown(this.rows, 0);
      (this.values = new Float64Array(this.rows.length)).set(values);
    }
    this.rows[this.size] = row;
    this.values[this.size++] = value;
  }

  close(): void {
    this.ends.push(this.size);
  }

  /** Solves `basis × x = vector` in place. Gives the steps taken. */
  forward(vector: Float64Array): number {
    const { rows, values } = this;
    const { items: ends, size: count } = this.ends;
    let steps = count;
    for (let eta = 0, start = 0; eta < count; start = ends[eta++]) {
      const pivot = rows[start];
      if (Math.abs(vector[pivot]) < NEGLIGIBLE) continue;
      const factor = (vector[pivot] /= values[start]);
      const end = ends[eta];
      for (let at = start + 1; at < end; at++) vector[rows[at]] -= factor * values[at];
      steps += end - start;
    }
    return steps;
  }

  /** Solves `x × basis = vector` in place. Gives the steps taken. */
  backward(vector: Float64Array): number {
    const { rows, values } = this;
    const { items: ends, size: count } = this.ends;
    for (let eta = count - 1; eta >= 0; eta--) {
      const start = eta > 0 ? ends[eta - 1] : 0;
      const end = ends[eta];
      let sum = vector[rows[start]];
      for (let at = start + 1; at < end; at++) sum -= vector[rows[at]] * values[at];
      vector[rows[start]] = Math.abs(sum) < NEGLIGIBLE ? 0 : sum / values[start];
    }
    return this.size + count;
  }
}
