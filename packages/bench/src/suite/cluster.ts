import { spawn } from "node:child_process";
import { join } from "node:path";
import type { Context } from "./case.ts";
import { hasRedisServer, kill, startRedisServer, untilPrinted } from "./redis-server.ts";

export interface Cluster {
  url: string;
  close(): Promise<void>;
}

export function needsRedis(): string | undefined {
  return hasRedisServer() ? undefined : "needs redis-server";
}

/** A server with this many `backtrail worker` processes, all on this machine. */
export async function startCluster(
  { root }: Context,
  size: number,
  ...files: string[]
): Promise<Cluster> {
  const server = await startRedisServer();
  const args = [join(root, "bin/backtrail.js"), "worker", "--redis", server.url, ...files];
  const workers = Array.from({ length: size }, () => spawn(process.execPath, args));
  async function close(): Promise<void> {
    await Promise.all(workers.map(kill));
    await server.close();
  }
  try {
    await Promise.all(workers.map((worker) => untilPrinted(worker, "waiting for runs")));
  } catch (error) {
    await close();
    throw error;
  }
  return { url: server.url, close };
}
