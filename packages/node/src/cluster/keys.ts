// Each attempt at a run has a queue of its own, named `<run id>-<time>`. Whenever anything is in
// doubt, as after a restart of the coordinator or of Redis, the queue is dropped for a new one.
import type { Redis } from "ioredis";

export const PREFIX = "backtrail";
/** A set of the queues that workers should look at, and the channel that tells of a change to it. */
export const QUEUES = `${PREFIX}:queues`;

export const keys = {
  /** What the run asks. It expires unless the coordinator renews it. */
  order: (queue: string): string => `${PREFIX}:${queue}:order`,
  /** Expires unless a worker that has accepted the run renews it. */
  served: (queue: string): string => `${PREFIX}:${queue}:served`,
  /** The workers that may still write to the queue. */
  present: (queue: string): string => `${PREFIX}:${queue}:present`,
  /** Why the last worker to refuse the run did so. */
  refusal: (queue: string): string => `${PREFIX}:${queue}:refusal`,
  checkpoint: (runId: string): string => `${PREFIX}:checkpoint:${runId}`,
};

export function isQueueName(name: string): boolean {
  return /^[\da-f]{24}-\d{16,}$/.test(name);
}

/** By the server's clock, so that the later of two attempts has the greater name. */
export async function newQueueName(redis: Redis, runId: string): Promise<string> {
  const [seconds, microseconds] = await redis.time();
  return `${runId}-${seconds}${String(microseconds).padStart(6, "0")}`;
}

/** It only spares workers the wait for their next look, so a user may be denied the channel. */
export async function announce(redis: Redis, queue: string): Promise<void> {
  await redis.publish(QUEUES, queue).catch(() => {});
}

export async function queuesOf(redis: Redis, runId: string): Promise<string[]> {
  const names = await redis.smembers(QUEUES);
  return names.filter((name) => isQueueName(name) && name.startsWith(runId));
}

/** Removes every key of a queue. Its name goes last, so that a sweep that is cut short is done again. */
export async function sweep(redis: Redis, queue: string): Promise<void> {
  await redis.unlink(keys.order(queue));
  for await (const found of redis.scanStream({ match: `${PREFIX}:${queue}:*`, count: 1000 })) {
    if ((found as string[]).length > 0) await redis.unlink(found as string[]);
  }
  await redis.srem(QUEUES, queue);
}

export async function sweepRun(redis: Redis, runId: string): Promise<void> {
  for (const queue of await queuesOf(redis, runId)) await sweep(redis, queue);
}
