/** Sparse vectors, one after another. */
export interface Sparse {
  /** Where each starts, and then where the last ends. */
  readonly starts: Int32Array;
  readonly indexes: Int32Array;
  readonly values: Float64Array;
}

/**
 * Minimise `costs · x`, where `0 ≤ x ≤ spans` and `least ≤ rows · x ≤ most`. Every number is whole,
 * finite and exact.
 */
export interface Program {
  readonly spans: Float64Array;
  readonly costs: Float64Array;
  readonly rows: Sparse;
  readonly least: Float64Array;
  readonly most: Float64Array;
}

/** Sums of whole numbers are exact while the sizes of their parts come to no more than this. */
export const MOST_EXACT = 2 ** 52;

/** The chosen vectors, by their `width` indexes instead. Each is then known by its place in `chosen`. */
export function transposed(
  { starts, indexes, values }: Sparse,
  chosen: readonly number[],
  width: number,
): Sparse {
  const ends = new Int32Array(width + 1);
  for (const vector of chosen) {
    for (let at = starts[vector]; at < starts[vector + 1]; at++) ends[indexes[at]]++;
  }
  for (let index = 1; index <= width; index++) ends[index] += ends[index - 1];
  const [places, moved] = [new Int32Array(ends[width]), new Float64Array(ends[width])];
  chosen.forEach((vector, place) => {
    for (let at = starts[vector]; at < starts[vector + 1]; at++) {
      places[--ends[indexes[at]]] = place;
      moved[ends[indexes[at]]] = values[at];
    }
  });
  return { starts: ends, indexes: places, values: moved };
}

/** The steps of one pass over it. */
export function sizeOf({ rows, spans, least }: Program): number {
  return rows.values.length + 2 * (spans.length + least.length);
}

/** What its columns' bounds alone say of its cost. */
export function leastCostOf({ costs, spans }: Program): number {
  return costs.reduce((sum, cost, column) => sum + Math.min(0, cost) * spans[column], 0);
}

/** By row: a limit to the sizes of its parts together. Either side is within the range of its sum. */
export function rowSizesOf({ rows, spans, least }: Program): Float64Array {
  return least.map((_, row) => {
    let size = 0;
    for (let at = rows.starts[row]; at < rows.starts[row + 1]; at++)
      size += Math.abs(rows.values[at]) * spans[rows.indexes[at]];
    return 2 * size;
  });
}

/** Rounded towards 0. `Math.trunc` of a rounded quotient can be one too many. */
export function quotient(dividend: number, divisor: number): number {
  return (dividend - (dividend % divisor)) / divisor;
}
