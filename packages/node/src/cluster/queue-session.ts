import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Worker } from "bullmq";
import { sourceDigest } from "../checkpoint/source.ts";
import type { Setup } from "../scale/protocol.ts";
import { flatten } from "../scale/flat.ts";
import { unpack } from "../scale/packing.ts";
import { MOST_TRIES } from "./attempt.ts";
import { keys, PREFIX } from "./keys.ts";
import { atMost, isRefusal, type Link } from "./link.ts";
import { checkJob, type JobData, type JobResult, type Order, readOrder } from "./messages.ts";
import { Runner } from "./runner.ts";
import type { WorkerSettings } from "./start.ts";

/** A dead worker's job comes back after about the sum of these. */
const LOCK_MS = 3000;
const STALLED_MS = 1000;
const SERVED_MS = 3000;
const MARK_MS = 60_000;
/** With fewer jobs waiting than this, someone may be idle, so a job is cut short and in pieces. */
const FEW_WAITING = 2;
const SHORT_JOB = { ms: 25, cuts: 2 };
const FAREWELL_MS = 500;

/** The source of the worker's own plugin that an order asks for. */
async function sourceFor(
  { plugin, expected }: Order,
  plugins: WorkerSettings["plugins"],
): Promise<string> {
  const named = plugins.filter(({ name }) => name === plugin);
  for (const { source } of named) {
    if ((await sourceDigest(source)) === expected.source) return source;
  }
  throw new Error(
    named.length > 0
      ? `the worker's copy of ${plugin} has another fingerprint`
      : `the worker has no plugin "${plugin}"; name its file after backtrail worker`,
  );
}

/** A worker's service of one queue, from accepting or refusing its run until the queue is gone. */
export class QueueSession {
  private readonly id = randomUUID();
  private readonly link: Link;
  private readonly queue: string;
  private readonly settings: WorkerSettings;
  private readonly runners = new Set<Runner>();
  private readonly idle: Runner[] = [];
  private worker: Worker<JobData, JobResult> | undefined;
  private refusal: string | undefined;
  private active = 0;
  private isOver = false;

  constructor(link: Link, queue: string, order: string, settings: WorkerSettings) {
    this.link = link;
    this.queue = queue;
    this.settings = settings;
    this.begin(order).catch((error: Error) => this.refuse(error.message));
  }

  /** Tells the coordinator where this worker stands. */
  async heartbeat(): Promise<void> {
    const { queue, refusal } = this;
    const { redis } = this.link;
    if (refusal !== undefined) {
      await redis.set(keys.refusal(queue), refusal, "PX", SERVED_MS);
      return;
    }
    await Promise.all([
      redis.set(keys.served(queue), "", "PX", SERVED_MS),
      redis.sadd(keys.present(queue), this.id),
      redis.pexpire(keys.present(queue), MARK_MS),
    ]);
  }

  /** With `handsBack`, the jobs in progress report what they have done so far. */
  async end(handsBack: boolean): Promise<void> {
    this.isOver = true;
    for (const runner of this.runners) runner.hurry();
    // BullMQ's own gentle close never returns while Redis is away.
    await this.worker?.pause(true);
    const end = performance.now() + (handsBack ? FAREWELL_MS : 0);
    while (this.active > 0 && performance.now() < end) await sleep(5);
    if (this.worker) await atMost(FAREWELL_MS, this.worker.close(true));
    for (const runner of this.runners) runner.close();
    await this.link.redis.srem(keys.present(this.queue), this.id).catch(() => {});
  }

  private refuse(reason: string): void {
    if (this.isOver || this.refusal !== undefined) return;
    this.refusal = reason.replace(/\p{Cc}/gu, " ");
    this.settings.onNotice(`refused a run: ${this.refusal}`);
    for (const runner of this.runners) runner.close();
    this.worker?.close(true).catch(() => {});
  }

  private async begin(text: string): Promise<void> {
    const { link, settings } = this;
    const order = readOrder(text);
    const { query, memoryMb, expected } = order;
    const source = await sourceFor(order, settings.plugins);
    if (this.isOver) return;
    const raw = flatten(unpack(order.input));
    const setup: Setup = { source, raw, query, memoryMb, expected };
    const hired = Array.from({ length: settings.threads }, () => this.hire(setup));
    this.idle.push(...(await Promise.all(hired)));
    if (this.isOver) return;
    settings.onNotice(`working on ${query.question} ${order.plugin}`);
    this.worker = new link.bullmq.Worker<JobData, JobResult>(
      this.queue,
      (job) => this.process(checkJob(job, order), setup),
      {
        connection: link.patient,
        prefix: PREFIX,
        skipVersionCheck: link.skipVersionCheck,
        concurrency: settings.threads,
        lockDuration: LOCK_MS,
        stalledInterval: STALLED_MS,
        maxStalledCount: MOST_TRIES,
        runRetryDelay: STALLED_MS,
      },
    );
    // A lost lock or connection costs a job that is run again, and no more.
    this.worker.on("error", (error) => {
      if (isRefusal(error)) this.refuse(`it cannot use ${link.place}: ${link.explain(error)}`);
    });
    this.worker.on("active", () => this.active++);
    this.worker.on("completed", () => this.active--).on("failed", () => this.active--);
  }

  private async hire(setup: Setup): Promise<Runner> {
    const runner = new Runner(setup);
    this.runners.add(runner);
    await runner.ready;
    return runner;
  }

  private async process(data: JobData, setup: Setup): Promise<JobResult> {
    const waiting = await this.link.redis
      .llen(`${PREFIX}:${this.queue}:wait`)
      .catch(() => Infinity);
    if (this.isOver) return { count: 0, nodes: 0, given: [data.piece] };
    let runner = this.idle.pop();
    if (!runner || runner.isDead) runner = await this.hire(setup);
    try {
      const isShort = waiting < FEW_WAITING;
      return await (isShort
        ? runner.run({ ...data, ms: SHORT_JOB.ms }, SHORT_JOB.cuts)
        : runner.run(data, 0));
    } finally {
      if (runner.isDead) this.runners.delete(runner);
      else this.idle.push(runner);
    }
  }
}
