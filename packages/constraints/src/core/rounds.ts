// Places are numbered from 0, which is the depot. Lists by place have an entry for it too.
import type { Literal, Operand } from "./literal.ts";

export const DEPOT = 0;
/** The vehicle of a stop that is left out. */
export const NO_VEHICLE = -1;

/** By `from × places + to`. */
export type Matrix = Int32Array;

/** The variables that say which rounds are driven. */
export interface Links {
  /** The place after each stop, which is the stop itself where it is left out. */
  readonly next: readonly Operand[];
  readonly isFirst: readonly Literal[];
  readonly isLast: readonly Literal[];
  readonly isSkipped: readonly Literal[];
}

/**
 * What grows along a round, such as time or load. It leaves the depot at its `least` there. At each
 * place it is raised to `least` if it is lower, and may be no more than `most`.
 */
export interface Quantity {
  readonly least: readonly number[];
  readonly most: readonly number[];
  /** What it gains at each place, and then on the way to the next. */
  readonly added: readonly number[];
  readonly travel: Matrix | Float64Array | undefined;
}

/** What `m.routes` is given, in whole numbers. */
export interface RoutesData {
  readonly distance: Matrix;
  readonly isOptional: readonly boolean[];
  /** By vehicle. */
  readonly capacities: readonly number[];
  /** What has been loaded before each stop. */
  readonly load: Quantity | undefined;
  readonly time: Quantity;
}

/** One `m.routes` in a compiled model. */
export interface StatedRoutes extends Links {
  readonly data: RoutesData;
  /** The distance from each stop to its `next`. */
  readonly legs: readonly Operand[];
  /** These two are made only for a model that needs them. */
  readonly arrivals: readonly Operand[] | undefined;
  readonly vehicles: readonly Operand[] | undefined;
}

export function gainOf({ added, travel }: Quantity, from: number, to: number): number {
  return added[from] + (travel ? travel[from * added.length + to] : 0);
}

/** The least and the most on the way from a place to another. */
export function rangeFrom(matrix: Matrix, places: number, from: number): [number, number] {
  let [least, most] = [Infinity, 0];
  for (let to = 0; to < places; to++) {
    if (to === from) continue;
    least = Math.min(least, matrix[from * places + to]);
    most = Math.max(most, matrix[from * places + to]);
  }
  return [Math.min(least, most), most];
}
