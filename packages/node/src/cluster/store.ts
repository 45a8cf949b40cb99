import { UsageError } from "backtrail";
import type { Store } from "../checkpoint/store.ts";
import { keys } from "./keys.ts";
import type { Link } from "./link.ts";

/** How long a run that was stopped waits to be taken up again. */
const KEPT_SECONDS = 30 * 24 * 3600;

/** It saves under the first id, and looks under each in turn. */
export function redisStore(link: Link, runIds: readonly string[]): Store {
  const { redis, place } = link;
  const names = runIds.map(keys.checkpoint);
  const refuse = (error: unknown): never => {
    throw new UsageError(`cannot use ${place}: ${link.explain(error)}`);
  };
  return {
    place,
    isRemote: true,
    load: async () => (await redis.mget(names).catch(refuse)).find((text) => text !== null),
    async save(text) {
      await redis.set(names[0], text, "EX", KEPT_SECONDS).catch(refuse);
    },
    async discard() {
      await redis.unlink(names).catch(refuse);
    },
  };
}
