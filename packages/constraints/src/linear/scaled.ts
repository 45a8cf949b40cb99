import type { Program, Sparse } from "./program.ts";

/** Each cost is raised by up to twice this share, so that ties do not stall the simplex. */
const PERTURBATION = 1e-6;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** A program as the simplex takes it: with numbers near 1, and a slack for each row after the columns. */
export interface Scaled {
  readonly matrix: Sparse;
  /** What each row was multiplied by, and the costs. */
  readonly rowScales: Float64Array;
  readonly costScale: number;
  /** The most that the perturbation adds to any solution's cost. */
  readonly noise: number;
  /** By variable. */
  readonly costs: Float64Array;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
}

export function scaled({ spans, costs, rows, least, most }: Program): Scaled {
  const width = spans.length;
  const values = rows.values.slice();
  const [lower, upper, perturbed] = [0, 0, 0].map(() => new Float64Array(width + least.length));
  upper.set(spans);
  const rowScales = least.map((_, row) => {
    const [start, end] = [rows.starts[row], rows.starts[row + 1]];
    const scale = scaleOf(values, start, end);
    for (let at = start; at < end; at++) values[at] *= scale;
    lower[width + row] = -most[row] * scale;
    upper[width + row] = -least[row] * scale;
    return scale;
  });
  const costScale = scaleOf(costs, 0, width);
  let noise = 0;
  costs.forEach((cost, column) => {
    const size = Math.abs(cost * costScale) || 1 / Math.max(1, spans[column]);
    // Multiples of one number would tie again in sums, and their squares do not.
    const added = PERTURBATION * size * (1 + ((column * column * GOLDEN) % 1));
    perturbed[column] = cost * costScale + added;
    noise += added * spans[column];
  });
  return {
    matrix: { ...rows, values },
    rowScales,
    costScale,
    noise,
    costs: perturbed,
    lower,
    upper,
  };
}

/** It brings the geometric mean of the least and the greatest size to 1. */
function scaleOf(values: Float64Array, start: number, end: number): number {
  let [least, most] = [Infinity, 0];
  for (let at = start; at < end; at++) {
    least = Math.min(least, Math.abs(values[at]) || Infinity);
    most = Math.max(most, Math.abs(values[at]));
  }
  return most > 0 ? 1 / Math.sqrt(least * most) : 1;
}
