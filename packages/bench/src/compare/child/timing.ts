import { LimitError, type Outcome } from "backtrail";
import Benchmark from "benchmark";
import { cpuMs } from "../../shared/machine.ts";
import { SHORT_MS } from "../repeats.ts";
import type { BareCall } from "./bare-call.ts";

/** Of CPU time, so that the JIT gets as far on a busy machine as on a quiet one. */
const WARM_UP_MS = 150;
const TURN_MS = 30;
/** Well under the scheduler's time slice, so that most samples run without a pause. */
const SAMPLE_MS = 0.5;

export interface Timing {
  ms: number;
  isSampled: boolean;
  outcome: Outcome<unknown>;
}

/** Other programs can only add time to a sample, and on a busy machine they add it to half of them. */
function lowerQuartile(samples: number[]): number {
  return samples.toSorted((one, other) => one - other)[Math.floor((samples.length - 1) / 4)];
}

/** Times a contestant by single runs, and by benchmark.js once a run has been short. */
export class Timer {
  readonly #call: BareCall;
  #outcome!: Outcome<unknown>;
  #isAsync = false;
  #isWarm = false;
  #isShort = false;
  /** benchmark.js compiles a new, cold loop for each sample, so the calls are batched in ours. */
  #batchSize = 1;

  constructor(call: BareCall) {
    this.#call = call;
  }

  async time(): Promise<Timing> {
    const start = performance.now();
    try {
      let ms = this.#isShort ? 0 : await this.#once();
      if (!this.#isWarm && ms < 2 * WARM_UP_MS) {
        await this.#warmUp();
        if (!this.#isShort) ms = await this.#once();
      }
      this.#isWarm = true;
      this.#isShort ||= ms < SHORT_MS;
      if (this.#isShort) ms = await this.#sample();
      return { ms, isSampled: this.#isShort, outcome: this.#outcome };
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      const outcome = { status: "stopped", reason: error.reason } as const;
      return { ms: performance.now() - start, isSampled: this.#isShort, outcome };
    }
  }

  async #once(): Promise<number> {
    const start = performance.now();
    const result = this.#call();
    this.#isAsync = result instanceof Promise;
    this.#outcome = await result;
    return performance.now() - start;
  }

  #batch(): void {
    const call = this.#call;
    for (let left = this.#batchSize; left > 0; left--) this.#outcome = call() as Outcome<unknown>;
  }

  async #batchAsync(): Promise<void> {
    for (let left = this.#batchSize; left > 0; left--) this.#outcome = await this.#call();
  }

  async #warmUp(): Promise<void> {
    const cpuEnd = cpuMs() + WARM_UP_MS;
    // A method that waits for something takes next to no CPU time.
    const end = performance.now() + 4 * WARM_UP_MS;
    while (cpuMs() < cpuEnd && performance.now() < end) {
      const start = performance.now();
      if (this.#isAsync) await this.#batchAsync();
      else this.#batch();
      const ms = performance.now() - start;
      this.#isShort ||= ms < SHORT_MS;
      if (ms < SAMPLE_MS / 2) this.#batchSize *= 2;
    }
  }

  #sample(): Promise<number> {
    return new Promise((resolve, reject) => {
      const deferredBatch = (deferred: Benchmark.Deferred): void => {
        this.#batchAsync().then(() => deferred.resolve(), reject);
      };
      const benchmark: Benchmark = new Benchmark({
        fn: this.#isAsync ? deferredBatch : () => this.#batch(),
        defer: this.#isAsync,
        delay: 0,
        minTime: SAMPLE_MS / 4000,
        maxTime: TURN_MS / 1000,
        minSamples: 8,
        onComplete: () => {
          // benchmark.js keeps an error to itself.
          if (benchmark.error) reject(benchmark.error);
          else resolve((1000 * lowerQuartile(benchmark.stats.sample)) / this.#batchSize);
        },
      });
      benchmark.run();
    });
  }
}
