import { LimitError, type Request } from "backtrail";

const SLICE_MS = 50;
const PAUSE = new Error("paused");

/**
 * Keeps a memoised recurrence within a run's limits, and lets the event loop turn, without which
 * no signal could fire. A memo keeps what it has finished, so a pause is a throw and a new call.
 */
export class Pacer {
  nodes = 0;
  readonly #options: Request["options"];
  readonly #started = performance.now();
  #resumed = this.#started;
  #pauseAt = Infinity;

  constructor(options: Request["options"]) {
    this.#options = options;
  }

  /** Call as a body starts. */
  enter(): void {
    const { limit, signal } = this.#options;
    const now = performance.now();
    if (signal?.aborted) throw new LimitError("the run was aborted", "aborted");
    if (now - this.#started >= (limit?.ms ?? Infinity)) throw new LimitError("out of time", "time");
    if (this.nodes >= (limit?.nodes ?? Infinity)) throw new LimitError("out of nodes", "nodes");
    if (now > this.#pauseAt) throw PAUSE;
    this.nodes++;
  }

  /** Call as a body ends. A slice starts at its first new value, so every slice gets further. */
  leave(): void {
    if (this.#pauseAt !== Infinity) return;
    const now = performance.now();
    this.#pauseAt = now + Math.max(SLICE_MS, 4 * (now - this.#resumed));
  }

  async finish<Value>(call: () => Value): Promise<Value> {
    for (;;) {
      try {
        return call();
      } catch (error) {
        if (error !== PAUSE) throw error;
      }
      const { nodes } = this;
      this.#options.onProgress?.({
        strategy: "pairings",
        nodes,
        ms: performance.now() - this.#started,
      });
      await new Promise((resolve) => setTimeout(resolve));
      this.#resumed = performance.now();
      this.#pauseAt = Infinity;
    }
  }
}
