import { run, type RunOptions, type RunResult } from "backtrail";
import type { Instance } from "../input/gather.ts";
import type { Job } from "./job.ts";

/** The one place where the command starts a search. */
export async function runInstance(
  job: Job,
  instance: Instance,
  options: RunOptions,
): Promise<RunResult> {
  const { threads, portfolio, checkpoint, redis } = job.options;
  if ((threads ?? portfolio ?? checkpoint ?? redis) === undefined)
    return run(job.plugin, instance.raw, options);
  return (await import("./scaled.ts")).runScaled(job, instance, options);
}
