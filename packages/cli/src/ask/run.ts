import { run, type RunOptions, type RunResult } from "backtrail";
import type { Instance } from "../input/gather.ts";
import type { Job } from "./job.ts";

/** The one place where the command starts a search. */
export function runInstance(job: Job, instance: Instance, options: RunOptions): Promise<RunResult> {
  return run(job.plugin, instance.raw, options);
}
