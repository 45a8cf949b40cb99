/** One call in so many is timed. It is prime, so as not to fall in step with the search. */
const STRIDE = 251;
const LONG_RUN_MS = 1000;

/** An estimate of the time that a run has spent on saving and restoring. */
export class Stopwatch {
  private ms = 0;
  private countdown = STRIDE;
  private samples = 0;
  private startedAt = 0;
  private heaviest = "";

  /** Whether this call is timed. If so, `stop` must follow. */
  start(): boolean {
    if (--this.countdown > 0) return false;
    this.countdown = STRIDE;
    this.startedAt = performance.now();
    return true;
  }

  stop(subject: { heaviest(): string }): void {
    const now = performance.now();
    // A second reading shows what the clock itself takes.
    this.ms += STRIDE * (now - this.startedAt - (performance.now() - now));
    // To find the field takes as long as a scan.
    if (this.samples++ % 64 === 0) this.heaviest = subject.heaviest();
  }

  notices(runMs: number): string[] {
    if (runMs < LONG_RUN_MS || this.ms < runMs / 2) return [];
    return [
      `Most of this run went on saving and restoring ${this.heaviest}. Faster: give the problem an ` +
        '"undo", freeze what never changes, or use "next" or withDrafts from "backtrail/immer".',
    ];
  }
}
