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
  if ((threads ?? portfolio ?? checkpoint ?? redis) !== undefined)
    return (await import("./scaled.ts")).runScaled(job, instance, options);
  // A copy of a class's instance would lack its methods.
  if (Object.getPrototypeOf(job.plugin) !== Object.prototype)
    return run(job.plugin, instance.raw, options);
  // Reading has validated it, which for a large input takes long enough to do only once.
  const input = { "~standard": { validate: () => ({ value: instance.input }) } };
  return run({ ...job.plugin, input }, instance.raw, options);
}
