import type { RunOptions, RunResult, Strategy } from "backtrail";
import { runLoaded } from "#node";
import type { Instance } from "../input/gather.ts";
import { warn } from "../output/streams.ts";
import type { Job } from "./job.ts";
import { strategiesIn } from "./options.ts";

/** It outlasts one instance, so that those that follow stop too. */
let isTerminated = false;

function terminate(): void {
  isTerminated = true;
}

/** A search under `--threads`, `--portfolio`, `--checkpoint` or `--redis`. */
export async function runScaled(
  job: Job,
  { raw }: Instance,
  options: RunOptions,
): Promise<RunResult> {
  const { threads, portfolio, checkpoint, redis, strategy } = job.options;
  const racers = strategiesIn(job.options) as Strategy[];
  const hasRacers = portfolio && strategy !== undefined && strategy !== "auto";
  if ((checkpoint ?? redis) !== undefined && !isTerminated) process.once("SIGTERM", terminate);
  try {
    return await runLoaded(job.source, job.plugin, raw, {
      ...options,
      threads,
      portfolio,
      checkpoint,
      redis,
      ...(hasRacers && { portfolio: racers, strategy: undefined }),
      signal: {
        get aborted() {
          return isTerminated || Boolean(options.signal?.aborted);
        },
      },
      onNotice: (message) => warn(`backtrail: ${message}`),
    });
  } finally {
    process.off("SIGTERM", terminate);
  }
}
