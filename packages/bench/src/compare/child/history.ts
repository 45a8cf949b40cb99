import type { Moment } from "../types.ts";

/** Moments closer than this share of their time are one point on a logarithmic axis. */
const RESOLUTION = 0.02;

/** Records how a run's best cost and bound move, in a few hundred points at most. */
export class History {
  readonly #moments: Moment[] = [];
  #opened = 0;

  record(ms: number, news: { cost?: number; bound?: number }): void {
    const last = this.#moments.at(-1);
    const cost = news.cost ?? last?.cost;
    const bound = Number.isFinite(news.bound) ? news.bound : last?.bound;
    if (cost === last?.cost && bound === last?.bound) return;
    const moment = { ms: Math.max(ms, last?.ms ?? 0), cost, bound };
    if (last && ms < this.#opened * (1 + RESOLUTION)) this.#moments.pop();
    else this.#opened = ms;
    this.#moments.push(moment);
  }

  /** The moments, on a clock that starts later: once the input was validated. */
  since(startMs: number): Moment[] | undefined {
    if (this.#moments.length === 0) return undefined;
    const shift = Math.min(startMs, 0.99 * this.#moments[0].ms);
    return this.#moments.map((moment) => ({ ...moment, ms: moment.ms - shift }));
  }
}
