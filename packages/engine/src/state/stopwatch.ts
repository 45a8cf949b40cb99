/** One quick call in so many is timed. It is prime, so as not to fall in step with the search. */
const STRIDE = 251;
const SLOW_CALL_MS = 0.02;
/** After a slow call, all are timed until so many in a row are quick. */
const QUICK_CALLS = 8;
const LONG_RUN_MS = 1000;

/** An estimate of the time that a run has spent on saving and restoring. */
export class Stopwatch {
  private ms = 0;
  private countdown = 1;
  private samples = 0;
  private sinceSlow = 0;
  private startedAt = 0;
  private heaviest = "";

  /** Whether this call is timed. If so, `stop` must follow. */
  start(): boolean {
    if (--this.countdown > 0) return false;
    this.startedAt = performance.now();
    return true;
  }

  stop(subject: { heaviest(): string }): void {
    const now = performance.now();
    // A second reading shows what the clock itself takes.
    const ms = now - this.startedAt - (performance.now() - now);
    // A slow call stands for itself alone, since it may have met the collector.
    this.sinceSlow = ms > SLOW_CALL_MS ? 0 : this.sinceSlow + 1;
    this.countdown = this.sinceSlow < QUICK_CALLS ? 1 : STRIDE;
    this.ms += this.countdown * Math.max(0, ms);
    // To find the field takes as long as a scan.
    if (++this.samples % 32 === 2) this.heaviest = subject.heaviest();
  }

  notices(runMs: number): string[] {
    if (runMs < LONG_RUN_MS || this.ms < runMs / 2) return [];
    return [
      `Most of this run went on saving and restoring ${this.heaviest}. Faster: freeze what never ` +
        'changes, use "next" or withDrafts from "backtrail/immer", or for depth-first search write an "undo".',
    ];
  }
}
