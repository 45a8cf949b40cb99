import { UsageError } from "backtrail";
import { checkThreads } from "../scale/options.ts";
import { isQueueName, keys, QUEUES, sweep } from "./keys.ts";
import { connect, isRefusal } from "./link.ts";
import { QueueSession } from "./queue-session.ts";
import type { RunningWorker, WorkerSettings } from "./start.ts";

const LOOK_MS = 1000;

/** Keeps a session going for each queue that has a coordinator, and sweeps up those that have none. */
export async function serve(settings: WorkerSettings): Promise<RunningWorker> {
  checkThreads(settings.threads);
  const link = await connect(settings.redis);
  const { redis, place } = link;
  const sessions = new Map<string, QueueSession>();
  let isOpen = true;
  let isLost = false;
  let wake = (): void => {};

  const fault = (error: unknown): string =>
    isRefusal(error) ? `cannot use ${place}: ${link.explain(error)}` : `lost ${place}`;
  await redis.smembers(QUEUES).catch((error: unknown) => {
    if (!isRefusal(error)) return;
    link.close();
    throw new UsageError(fault(error));
  });

  async function attend(queue: string): Promise<void> {
    if (!sessions.has(queue)) {
      const order = await redis.get(keys.order(queue));
      if (order !== null) sessions.set(queue, new QueueSession(link, queue, order, settings));
    }
    const session = sessions.get(queue);
    if (session && (await redis.exists(keys.order(queue)))) return session.heartbeat();
    await session?.end(false);
    sessions.delete(queue);
    // Whatever this worker wrote while the queue was being removed goes too.
    await sweep(redis, queue);
  }

  async function look(): Promise<void> {
    try {
      const queues = new Set([
        ...sessions.keys(),
        ...(await redis.smembers(QUEUES)).filter(isQueueName),
      ]);
      for (const queue of queues) await attend(queue);
      if (isLost) settings.onNotice(`${place} is back`);
      isLost = false;
    } catch (error) {
      if (!isLost) settings.onNotice(`${fault(error)}; trying again`);
      isLost = true;
    }
  }

  async function watch(): Promise<void> {
    while (isOpen) {
      let timer: NodeJS.Timeout | undefined;
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
        timer = setTimeout(resolve, LOOK_MS);
      });
      await look();
      await woken;
      clearTimeout(timer);
    }
  }

  // The channel only spares the wait for the next look, so a worker does without it if it must.
  const channel = redis.duplicate({ enableOfflineQueue: true });
  channel.on("error", () => {}).on("message", () => wake());
  await channel.subscribe(QUEUES).catch(() => {});
  const watching = watch();
  settings.onNotice(`waiting for runs on ${place}`);

  return {
    async close() {
      isOpen = false;
      wake();
      await watching;
      await Promise.all([...sessions.values()].map((session) => session.end(true)));
      channel.disconnect();
      link.close();
    },
  };
}
