import type { CountOptions, Strategy } from "../contract/options.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { finishAsync, SLICE_MS, yieldToEventLoop } from "../run/async.ts";
import type { Run } from "../run/context.ts";
import { bestJob, countJob, listJob, sampleJob, solveJob, startRun } from "../run/jobs.ts";
import type { Found, Outcome, Request } from "./contract.ts";

/** Takes one solution of `all`. */
export type Sink = (found: Found<unknown>) => void | Promise<void>;

/** An outcome, with the name of the strategy or method that gave it. */
export type Answered = Outcome<unknown> & { strategy: string };

/** Puts a request to a problem, without holding up the event loop. */
export function ask(
  problem: AnyProblem,
  input: unknown,
  strategy: Strategy,
  request: Request,
  sink: Sink,
): Promise<Answered> {
  const { question, n, atMost } = request;
  const options: CountOptions = { ...request.options, strategy, atMost };
  if (question === "best") return finishAsync(bestJob(problem, input, n, options));
  if (question === "sample") return finishAsync(sampleJob(problem, input, n, options));
  const run = startRun(problem, input, question, options);
  if (question === "all") return pour(run, sink);
  return question === "solve" ? finishAsync(solveJob(run)) : finishAsync(countJob(run));
}

async function pour(run: Run, sink: Sink): Promise<Answered> {
  const { job, found } = listJob(run);
  let until = performance.now() + SLICE_MS;
  try {
    for (let hasEnded = false; !hasEnded;) {
      hasEnded = job.step(Infinity, until);
      const pending = found.length > 0 && sink(found.pop()!);
      if (pending) await pending;
      if (hasEnded || performance.now() < until) continue;
      await yieldToEventLoop();
      until = performance.now() + SLICE_MS;
    }
  } finally {
    job.abandon();
  }
  const { strategy, reason, stats } = job.result;
  return reason === undefined
    ? { status: "complete", solutions: [], strategy, stats }
    : { status: "stopped", reason, strategy, stats };
}
