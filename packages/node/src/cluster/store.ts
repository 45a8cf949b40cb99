import { UsageError } from "backtrail";
import type { Store } from "../checkpoint/store.ts";
import { keys } from "./keys.ts";
import type { Link } from "./link.ts";

/** How long a run that was stopped waits to be taken up again. */
const KEPT_SECONDS = 30 * 24 * 3600;

export function redisStore(link: Link, runId: string): Store {
  const { redis, place } = link;
  const key = keys.checkpoint(runId);
  const refuse = (error: unknown): never => {
    throw new UsageError(`cannot use ${place}: ${link.explain(error)}`);
  };
  return {
    place,
    isRemote: true,
    load: async () => (await redis.get(key).catch(refuse)) ?? undefined,
    async save(text) {
      await redis.set(key, text, "EX", KEPT_SECONDS).catch(refuse);
    },
    async discard() {
      await redis.unlink(key).catch(refuse);
    },
  };
}
