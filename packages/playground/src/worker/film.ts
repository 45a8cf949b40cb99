import type { Found } from "backtrail";
import { type Frame, isSameCost } from "../protocol.ts";
import { draw, type Subject } from "./draw.ts";

const MOST_FRAMES = 32;
const DRAWING_MS = 500;

/** The answers of a run as they improve, thinned evenly when there are many. */
export class Film {
  #kept: { found: Found<unknown>; at: number }[] = [];
  #seen = 0;
  #every = 1;

  add(found: Found<unknown>): void {
    if (this.#seen++ % this.#every !== 0) return;
    if (this.#kept.push({ found, at: performance.now() }) <= MOST_FRAMES) return;
    this.#kept = this.#kept.filter((_, index) => index % 2 === 0);
    this.#every *= 2;
  }

  /** As many as there is time to draw, of those with another cost than the last answer's. */
  frames(subject: Subject, lastCost: number | undefined, started: number): Frame[] {
    const until = performance.now() + DRAWING_MS;
    return this.#kept.flatMap(({ found, at }) => {
      const { answer, cost } = found;
      if (cost === undefined || isSameCost(cost, lastCost ?? NaN) || performance.now() > until)
        return [];
      subject.plugin.verify(subject.input, answer);
      return { cost, ms: Math.max(0, at - started), drawing: draw(subject, [found]) };
    });
  }
}
