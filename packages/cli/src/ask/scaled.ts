import type { RunOptions, RunResult, Strategy } from "backtrail";
import { runLoaded } from "#node";
import type { Instance } from "../input/gather.ts";
import { warn } from "../output/streams.ts";
import type { Job } from "./job.ts";
import { strategiesIn } from "./options.ts";

/** A search under `--threads`, `--portfolio`, `--checkpoint` or `--redis`. */
export function runScaled(job: Job, { raw }: Instance, options: RunOptions): Promise<RunResult> {
  const { threads, portfolio, checkpoint, redis, strategy } = job.options;
  const racers = strategiesIn(job.options) as Strategy[];
  const hasRacers = portfolio && strategy !== undefined && strategy !== "auto";
  return runLoaded(job.source, job.plugin, raw, {
    ...options,
    threads,
    portfolio,
    checkpoint,
    redis,
    ...(hasRacers && { portfolio: racers, strategy: undefined }),
    onNotice: (message) => warn(`backtrail: ${message}`),
  });
}
