import type { Network } from "../../core/network.ts";
import { placeAmong } from "../../core/sorted.ts";

/** Single values are looked for in a range of up to so many. */
const MOST_SIFTED = 4096;
const MOST_MAPPED = 128;

/** The values that a variable may take, in order. Each has its place, from 0. */
export class Domain {
  readonly min: number;
  readonly max: number;
  readonly size: number;
  /** Undefined if they are a whole range. */
  readonly listed: readonly number[] | undefined;

  /** By value less `min`, where that makes a short table. */
  private readonly places: Int16Array | undefined;

  constructor(min: number, max: number, listed?: readonly number[]) {
    this.min = min;
    this.max = max;
    this.size = listed?.length ?? max - min + 1;
    this.listed = this.size <= max - min ? listed : undefined;
    this.places =
      this.listed && max - min < MOST_MAPPED ? new Int16Array(max - min + 1).fill(-1) : undefined;
    if (this.places) listed!.forEach((value, place) => (this.places![value - min] = place));
  }

  at(place: number): number {
    return this.listed ? this.listed[place] : this.min + place;
  }

  /** -1 if it lacks the value. */
  placeOf(value: number): number {
    if (value < this.min || value > this.max) return -1;
    if (this.places) return this.places[(value - this.min) | 0];
    return this.listed ? placeAmong(this.listed, value) : value - this.min;
  }
}

/** What these lower bounds leave of an even view's values. */
export function domainOf(network: Network, lower: Int32Array, view: number): Domain {
  const operand = { view, offset: 0 };
  const [min, max] = [lower[view], 0 - lower[view ^ 1]];
  const size = network.size(operand);
  const isListed = size <= network.max(operand) - network.min(operand);
  if (!isListed && (size > MOST_SIFTED || !network.hasHoles(operand))) return new Domain(min, max);
  const values = network.values(operand).filter((value) => {
    const literal = network.knownEquals(operand, value);
    return (
      value >= min && value <= max && (!literal || lower[literal.view ^ 1] + literal.bound <= 0)
    );
  });
  return values.length > 0 ? new Domain(values[0], values.at(-1)!, values) : new Domain(min, min);
}
