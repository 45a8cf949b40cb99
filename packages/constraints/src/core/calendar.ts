import { lastAtMost } from "./sorted.ts";

/** A resource is closed from `from` until just before `until`. */
export type Stretch = readonly [from: number, until: number];

/** Closed stretches, merged and in order. */
export class Calendar {
  readonly froms: number[] = [];
  readonly untils: number[] = [];
  /** What `next` gave last, which it is likely to give again. */
  private recent = 0;

  constructor(stretches: readonly Stretch[]) {
    const { froms, untils } = this;
    for (const [from, until] of stretches.toSorted(([one], [other]) => one - other)) {
      if (untils.length > 0 && from <= untils.at(-1)!) untils.push(Math.max(untils.pop()!, until));
      else {
        froms.push(from);
        untils.push(until);
      }
    }
  }

  /** The first stretch that is not over by this time. */
  next(time: number): number {
    const { untils, recent } = this;
    const isNear =
      (recent === 0 || untils[recent - 1] <= time) &&
      (recent === untils.length || time < untils[recent]);
    return isNear ? recent : (this.recent = lastAtMost(untils, time) + 1);
  }

  /** The first time from this one on at which it stays open for so long. */
  fit(time: number, duration: number): number {
    const { froms, untils } = this;
    for (let at = this.next(time); at < froms.length && froms[at] < time + duration; at++)
      time = untils[at];
    return time;
  }
}
