import { setTimeout as sleep } from "node:timers/promises";
import type { Queue, QueueEvents } from "bullmq";
import { announce, keys, newQueueName, PREFIX, QUEUES, queuesOf, sweep } from "./keys.ts";
import { atMost, isRefusal, type Link } from "./link.ts";
import { type JobData, type JobResult, type Order, writeOrder } from "./messages.ts";

export const MOST_JOBS = 4096;
/** A job that loses its thread or its worker this many times fails the run. */
export const MOST_TRIES = 5;
/** A job has a few events for each try, and none may be trimmed before it is read. */
const MOST_EVENTS = MOST_JOBS * 32;
const LEASE_MS = 30_000;
const FAREWELL_MS = 600;

export interface AttemptEvents {
  onResult(loan: number, result: JobResult): void;
  onFailed(reason: string): void;
  onRefusal(error: Error): void;
}

export interface Standing {
  /** False once Redis has lost the queue, or someone has dropped it. */
  isAlive: boolean;
  isSuperseded: boolean;
  isServed: boolean;
  refusal: string | null;
}

/** The coordinator's end of one queue. */
export class Attempt {
  private readonly link: Link;
  private readonly runId: string;
  private readonly name: string;
  private readonly plugin: string;
  private readonly queue: Queue<JobData>;
  private readonly events: QueueEvents;

  /** Drops every earlier queue of the run. */
  static async open(
    link: Link,
    runId: string,
    order: Order,
    listeners: AttemptEvents,
  ): Promise<Attempt> {
    const { redis } = link;
    const name = await newQueueName(redis, runId);
    const earlier = await queuesOf(redis, runId);
    await redis.set(keys.order(name), writeOrder(order), "PX", LEASE_MS);
    await redis.sadd(QUEUES, name);
    for (const queue of earlier) await sweep(redis, queue);
    await announce(redis, name);
    return new Attempt(link, runId, name, order.plugin, listeners);
  }

  private constructor(
    link: Link,
    runId: string,
    name: string,
    plugin: string,
    listeners: AttemptEvents,
  ) {
    const { bullmq, redis, patient, skipVersionCheck } = link;
    this.link = link;
    this.runId = runId;
    this.name = name;
    this.plugin = plugin;
    this.queue = new bullmq.Queue<JobData>(name, {
      connection: redis,
      prefix: PREFIX,
      skipVersionCheck,
      streams: { events: { maxLen: MOST_EVENTS } },
      defaultJobOptions: { attempts: MOST_TRIES, removeOnComplete: true, removeOnFail: true },
    });
    this.events = new bullmq.QueueEvents(name, {
      connection: patient,
      prefix: PREFIX,
      skipVersionCheck,
      lastEventId: "0",
    });
    // A fault of the connection shows in the coordinator's own commands too.
    const onError = (error: Error): void => {
      if (isRefusal(error)) listeners.onRefusal(error);
    };
    this.queue.on("error", onError);
    this.events.on("error", onError);
    this.events.on("completed", ({ jobId, returnvalue }) => {
      listeners.onResult(Number(jobId.replace("loan-", "")), returnvalue as unknown as JobResult);
    });
    this.events.on("failed", ({ failedReason }) => listeners.onFailed(failedReason));
  }

  async submit(jobs: { loan: number; data: JobData }[]): Promise<void> {
    await this.queue.addBulk(
      jobs.map(({ loan, data }) => ({ name: this.plugin, data, opts: { jobId: `loan-${loan}` } })),
    );
  }

  /** Renews the lease, and looks around. */
  async heartbeat(): Promise<Standing> {
    const { name, runId } = this;
    const { redis } = this.link;
    const [renewed, queues, [served, refusal]] = await Promise.all([
      redis.pexpire(keys.order(name), LEASE_MS),
      queuesOf(redis, runId),
      redis.mget(keys.served(name), keys.refusal(name)),
    ]);
    const isAlive = renewed === 1;
    return {
      isAlive,
      isSuperseded: !isAlive && queues.some((other) => other > name),
      isServed: served !== null,
      refusal,
    };
  }

  /** Lets go of the queue, and leaves its keys to the next attempt. */
  async abandon(): Promise<void> {
    this.events.removeAllListeners("completed").removeAllListeners("failed");
    await atMost(FAREWELL_MS, Promise.allSettled([this.events.close(), this.queue.close()]));
  }

  /** Sends the workers away, and removes the queue once they have stopped writing to it. */
  async remove(): Promise<void> {
    const { name } = this;
    const { redis } = this.link;
    await this.abandon();
    await redis.unlink(keys.order(name));
    await announce(redis, name);
    const end = performance.now() + FAREWELL_MS;
    while (performance.now() < end && (await redis.exists(keys.present(name)))) await sleep(5);
    await sweep(redis, name);
  }
}
