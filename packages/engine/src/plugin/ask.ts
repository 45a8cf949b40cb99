import type { Found, Outcome, Request } from "../contract/plugin.ts";
import type { AnyProblem } from "../contract/problem.ts";
import type { CustomStrategy } from "../contract/strategy.ts";
import type { AnyOptions } from "../model/run.ts";
import { bestDriver } from "../questions/best.ts";
import { countDriver } from "../questions/count.ts";
import { sampleDriver } from "../questions/sample.ts";
import { listing } from "../questions/solutions.ts";
import { solveDriver } from "../questions/solve.ts";
import { SLICE_MS, yieldToEventLoop } from "../support/event-loop.ts";

/** Takes one solution of `all`. */
export type Sink = (found: Found<unknown>) => void | Promise<void>;

/** An outcome, with the name of the strategy or method that gave it. */
export type Answered = Outcome<unknown> & {
  strategy: string;
  moves?: unknown[];
  named?: Record<string, unknown>;
  notices?: string[];
};

/** Puts a request to a problem, without holding up the event loop. */
export function ask(
  problem: AnyProblem,
  input: unknown,
  strategy: string | CustomStrategy,
  request: Request,
  sink: Sink,
): Promise<Answered> {
  const { question, n, atMost } = request;
  const options = {
    ...request.options,
    start: request.earlier ?? request.options.start,
    strategy,
    atMost,
  };
  if (question === "best") return bestDriver(problem, input, n, options).finishAsync();
  if (question === "sample") return sampleDriver(problem, input, n, options).finishAsync();
  if (question === "all") return pour(problem, input, options, sink);
  return (question === "solve" ? solveDriver : countDriver)(problem, input, options).finishAsync();
}

async function pour(
  problem: AnyProblem,
  input: unknown,
  options: AnyOptions,
  sink: Sink,
): Promise<Answered> {
  const { driver, found } = listing(problem, input, options)();
  let until = performance.now() + SLICE_MS;
  try {
    for (let hasEnded = false; !hasEnded;) {
      hasEnded = driver.step(Infinity, until);
      while (found.length > 0) {
        const pending = sink(found.shift()!);
        if (pending) await pending;
      }
      if (hasEnded || performance.now() < until) continue;
      await yieldToEventLoop();
      until = performance.now() + SLICE_MS;
    }
  } finally {
    driver.abandon();
  }
  const { strategy, reason, report } = driver.result;
  return reason === undefined
    ? { status: "complete", solutions: [], strategy, ...report }
    : { status: "stopped", reason, strategy, ...report };
}
