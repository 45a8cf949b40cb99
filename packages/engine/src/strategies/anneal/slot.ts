import type { Random } from "../../support/random.ts";

/** A slot's costs count as foretold while the squared error is below this part of their variance. */
const MOST_ERROR = 0.1;
/** For each observation that it got wrong, a slot goes over this many earlier ones again. */
export const REVIEWS = 12;
/** A slot keeps so many lessons, or fewer if they would hold more earlier slots than this in all. */
const [MOST_LESSONS, MOST_TERMS] = [256, 4096];
/** What is known of two slots with the same value: that it was on offer, or is blamed for not being. */
export const [SHARE, CLASH] = [1, 2];

/** A value's cost in a slot, and the earlier slots that may have added to it, each with its factor. */
export interface Lesson {
  kind: number;
  cost: number;
  others: number[];
  factors: number[];
}

export function bytesOfSlot(position: number): number {
  return 128 * MOST_LESSONS + 16 * Math.min(MOST_TERMS, position * MOST_LESSONS);
}

/** All that is known of one position. */
export class Slot {
  /** For each value: its cost with no other slot. NaN is not known yet, and Infinity is given up on. */
  readonly alone: number[] = [];
  /** For each earlier slot: its weight, and whether having its value is allowed. */
  readonly weights: Float64Array;
  readonly sharing: Uint8Array;
  /** Running means of the cost, its variance and the squared error. */
  private mean = 0;
  private variance = 0;
  private error = 0;
  private readonly lessons: Lesson[] = [];

  constructor(position: number) {
    this.weights = new Float64Array(position);
    this.sharing = new Uint8Array(position);
  }

  get isForetold(): boolean {
    return this.error <= MOST_ERROR * this.variance;
  }

  /** True if the error is worth a lesson. */
  note(cost: number, error: number): boolean {
    this.mean += (cost - this.mean) / 64;
    this.variance += ((cost - this.mean) ** 2 - this.variance) / 64;
    this.error += (error * error - this.error) / 64;
    return error * error > 1e-3 * this.variance;
  }

  /** Kaczmarz's method. An observation costs a replay, and arithmetic does not, so each is used many times. */
  study(lesson: Lesson, random: Random): void {
    const { lessons, alone, weights } = this;
    const hasRoom = lessons.length < Math.min(MOST_LESSONS, MOST_TERMS / lesson.others.length);
    lessons[hasRoom ? lessons.length : random.index(lessons.length)] = lesson;
    for (let review = 0; review <= REVIEWS; review++) {
      const { kind, cost, others, factors } =
        review === 0 ? lesson : lessons[random.index(lessons.length)];
      let error = cost - alone[kind];
      let norm = 1;
      for (let index = 0; index < others.length; index++) {
        error -= weights[others[index]] * factors[index];
        norm += factors[index] * factors[index];
      }
      error /= norm;
      alone[kind] += error;
      for (let index = 0; index < others.length; index++)
        weights[others[index]] += error * factors[index];
    }
  }
}
