import { LimitError, type Outcome } from "backtrail";
import Benchmark from "benchmark";
import { SHORT_MS } from "../repeats.ts";
import { estimate } from "../../shared/statistics.ts";
import type { BareCall } from "./bare-call.ts";

const WARM_UP_SECONDS = 0.1;
const SLICE_SECONDS = 0.03;
const SAMPLE_SECONDS = 0.005;

export interface Timing {
  ms: number;
  outcome: Outcome<unknown>;
}

/** Times a contestant again and again, each time by the means that suits its last run. */
export class Timer {
  readonly #call: BareCall;
  #isAsync: boolean | undefined;
  #isWarm = false;
  #callsPerSample = 1;

  constructor(call: BareCall) {
    this.#call = call;
  }

  async time(lastMs: number): Promise<Timing> {
    if (this.#isAsync === undefined || lastMs >= SHORT_MS) {
      const timing = await this.#once();
      if (timing.ms >= SHORT_MS) return timing;
    }
    if (!this.#isWarm) await this.#sample(WARM_UP_SECONDS);
    this.#isWarm = true;
    return this.#sample(SLICE_SECONDS);
  }

  async #once(): Promise<Timing> {
    const start = performance.now();
    let outcome: Outcome<unknown>;
    try {
      const result = this.#call();
      this.#isAsync = result instanceof Promise;
      outcome = await result;
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      outcome = { status: "stopped", reason: error.reason };
    }
    return { ms: performance.now() - start, outcome };
  }

  #sample(seconds: number): Promise<Timing> {
    const call = this.#call;
    let outcome: Outcome<unknown>;
    return new Promise((resolve, reject) => {
      const now = (): void => void (outcome = call() as Outcome<unknown>);
      const later = (deferred: Benchmark.Deferred): void => {
        Promise.resolve()
          .then(call)
          .then((value) => {
            outcome = value;
            deferred.resolve();
          }, reject);
      };
      const benchmark: Benchmark = new Benchmark({
        fn: this.#isAsync ? later : now,
        defer: this.#isAsync,
        delay: 0,
        initCount: this.#callsPerSample,
        minTime: SAMPLE_SECONDS,
        maxTime: seconds,
        minSamples: 2,
        onComplete: () => {
          // benchmark.js keeps an error to itself.
          if (benchmark.error) return reject(benchmark.error);
          const period = estimate(benchmark.stats.sample).value;
          this.#callsPerSample = Math.ceil((1.2 * SAMPLE_SECONDS) / period);
          resolve({ ms: period * 1000, outcome });
        },
      });
      benchmark.run();
    });
  }
}
