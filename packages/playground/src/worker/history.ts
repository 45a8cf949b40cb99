import type { Point } from "../protocol.ts";

const MOST_POINTS = 1000;

/** The best cost and the bound over time: a point for each change, thinned when there are many. */
export class History {
  #points: Point[] = [];

  get last(): Point | undefined {
    return this.#points.at(-1);
  }

  add({ ms, cost = this.last?.cost, bound = this.last?.bound }: Point): void {
    if (bound !== undefined && !Number.isFinite(bound)) bound = undefined;
    if (cost === this.last?.cost && bound === this.last?.bound) return;
    if (this.#points.length === MOST_POINTS) {
      this.#points = this.#points.filter((_, index) => index % 2 === 0);
    }
    this.#points.push({ ms, cost, bound });
  }

  /** The points, on the clock of a run that has taken `ms` when ours reads `now`. */
  until(now: number, ms: number): Point[] {
    const { last } = this;
    if (last === undefined) return [];
    const moved = this.#points.map((point) => ({ ...point, ms: Math.max(0, point.ms - now + ms) }));
    return [...moved, { ...last, ms }];
  }
}
