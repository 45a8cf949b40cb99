import { isIP } from "node:net";
import { UsageError } from "backtrail";
import type * as BullMq from "bullmq";
import type { Redis, RedisOptions } from "ioredis";

const ANSWER_MS = 3000;
const RETRY_MS = 200;
const FORM = "redis://[[user]:password@]host[:port][/database]";

/** A connection to Redis, and the means to open more. */
export interface Link {
  readonly bullmq: typeof BullMq;
  /** Its commands fail at once while the server is away, and within seconds if it is silent. */
  readonly redis: Redis;
  /** For BullMQ's own blocking connections, which wait for the server as long as it takes. */
  readonly patient: BullMq.RedisOptions;
  /** BullMQ asks for the version with INFO, which this user may be denied. */
  readonly skipVersionCheck: boolean;
  /** The server, without any password. */
  readonly place: string;
  explain(error: unknown): string;
  close(): void;
}

interface Address {
  options: Pick<RedisOptions, "host" | "port" | "db" | "username" | "password" | "tls">;
  place: string;
}

/** No error from here quotes the URL, since it may hold a password. */
function addressOf(text: string): Address {
  try {
    const url = new URL(text);
    const isPlain = /^(\/\d*)?$/.test(url.pathname) && !url.search && !url.hash;
    if (!/^rediss?:$/.test(url.protocol) || !url.hostname || !isPlain) throw new TypeError();
    const host = url.hostname.replace(/^\[|\]$/g, "");
    const options = {
      host,
      port: Number(url.port || 6379),
      db: Number(url.pathname.slice(1)),
      username: decodeURIComponent(url.username) || undefined,
      password: decodeURIComponent(url.password) || undefined,
      tls: url.protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
    };
    return { options, place: `Redis at ${url.hostname}:${options.port}` };
  } catch {
    throw new UsageError(`Redis's URL must be ${FORM}, with the password percent-encoded`);
  }
}

async function loadLibraries(): Promise<[typeof BullMq, typeof Redis]> {
  try {
    const [bullmq, ioredis] = await Promise.all([import("bullmq"), import("ioredis")]);
    return [bullmq, ioredis.Redis];
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.endsWith("MODULE_NOT_FOUND")) throw error;
    throw new UsageError("a cluster needs two more packages: npm install bullmq@6 ioredis@6");
  }
}

/** Waits for at most this long, and for better or worse. */
export async function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([work.catch(() => {}), new Promise((done) => (timer = setTimeout(done, ms)))]);
  clearTimeout(timer);
}

/** An answer such as "read-only" or "no permission" will be the same next time; "loading" will not. */
export function isRefusal(error: unknown): boolean {
  return (
    error instanceof Error && error.name === "ReplyError" && !/^(LOADING|BUSY)/.test(error.message)
  );
}

export async function connect(url: string): Promise<Link> {
  const { options, place } = addressOf(url);
  const [bullmq, Client] = await loadLibraries();
  let isOpen = true;
  const common = {
    ...options,
    connectTimeout: ANSWER_MS,
    disconnectTimeout: 100,
    // Closing the link also ends connections that were never ready, which BullMQ cannot close.
    retryStrategy: () => (isOpen ? RETRY_MS : null),
  };
  const redis = new Client({
    ...common,
    commandTimeout: ANSWER_MS,
    enableOfflineQueue: false,
    // It prints a warning where INFO is denied, so it waits until that is known.
    enableReadyCheck: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
  });
  function explain(error: unknown): string {
    const { message, code } = error as NodeJS.ErrnoException;
    if (message.startsWith("Stream isn't writeable")) return "the connection is lost";
    if (message.startsWith("NOAUTH")) return "it needs a password, and the URL has none";
    const text = code === "ECONNREFUSED" ? "the connection was refused" : message || String(code);
    return options.password ? text.replaceAll(options.password, "***") : text;
  }
  let fault: string | undefined = `no answer in ${ANSWER_MS / 1000} s`;
  let hasInfo = true;
  async function greet(): Promise<void> {
    await new Promise((resolve, reject) => redis.once("ready", resolve).on("error", reject));
    await redis.info("server").catch((error: Error) => {
      if (!/^(NOPERM|ERR unknown command)/.test(error.message)) throw error;
      hasInfo = false;
    });
    fault = undefined;
  }
  await atMost(
    ANSWER_MS,
    greet().catch((error: unknown) => (fault = explain(error))),
  );
  if (fault !== undefined) {
    redis.disconnect();
    throw new UsageError(`cannot use ${place}: ${fault}`);
  }
  redis.options.enableReadyCheck = hasInfo;
  const patient = { ...common, enableReadyCheck: hasInfo, maxRetriesPerRequest: null };
  function close(): void {
    isOpen = false;
    redis.disconnect();
  }
  return { bullmq, redis, patient, skipVersionCheck: !hasInfo, place, explain, close };
}
