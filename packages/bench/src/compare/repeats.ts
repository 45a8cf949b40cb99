/** A run shorter than this is sampled by benchmark.js. */
export const SHORT_MS = 10;

/** A first run this long has done its own warming up, and counts as a timing. */
export const LONG_MS = 1000;

export function defaultRepeats(ms: number): number {
  return ms < SHORT_MS ? 7 : ms < LONG_MS ? 5 : 3;
}
