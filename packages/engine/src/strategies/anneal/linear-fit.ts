/** Below this part of the whole, what is left is rounding. */
export const ROUNDING = 1e-7;
/** An equation of which less than this part is left follows from the basis. */
const SPANNED = 1e-11;

function dot(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += one[at] * other[at];
  return sum;
}

function add(to: Float64Array, factor: number, from: Float64Array): void {
  for (let at = 0; at < to.length; at++) to[at] += factor * from[at];
}

/** Solves linear equations as they come, by Gram and Schmidt's method. */
export class LinearFit {
  readonly solution: Float64Array;
  /** Orthonormal. It spans the equations that the solution had to be changed for. */
  readonly basis: Float64Array[] = [];

  constructor(unknowns: number) {
    this.solution = new Float64Array(unknowns);
  }

  /** Makes `factors · solution = value`. False if that contradicts earlier equations. */
  require(factors: Float64Array, value: number): boolean {
    const error = value - dot(factors, this.solution);
    if (Math.abs(error) <= ROUNDING * (1 + Math.abs(value))) return true;
    const rest = factors.slice();
    // An equation may be all but spanned and still be news. What is left of it then needs a second pass.
    for (let pass = 0; pass < 2; pass++)
      for (const row of this.basis) add(rest, -dot(rest, row), row);
    const length = Math.sqrt(dot(rest, rest));
    if (length <= SPANNED * Math.sqrt(dot(factors, factors))) return false;
    for (let at = 0; at < rest.length; at++) rest[at] /= length;
    this.basis.push(rest);
    add(this.solution, error / length, rest);
    return true;
  }
}
