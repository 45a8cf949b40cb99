/** Plain dives settle most models within so much work, in less time than the other techniques take to warm up. */
export const HEAD_START = 8e6;
/** It takes no more than this part of a limit. */
const MOST_USED = 0.03;

/** Whether the plain dives, after so much work, are still within this part of their head start. */
export type IsEarly = (work: number, part?: number) => boolean;

/** `used` gives the part of the run's limit that is spent. */
export function headStart(used: () => number | undefined): IsEarly {
  const before = used() ?? 0;
  return (work, part = 1) => work < part * HEAD_START && (used() ?? 0) - before < part * MOST_USED;
}
