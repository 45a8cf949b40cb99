import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface RedisServer {
  port: number;
  url: string;
  /** Kills the server, and keeps its folder. */
  crash(): Promise<void>;
  restart(): Promise<void>;
  close(): Promise<void>;
}

export function hasRedisServer(): boolean {
  return spawnSync("redis-server", ["--version"]).status === 0;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Settles once a child has printed this, on either stream. */
export function untilPrinted(child: ChildProcess, phrase: string): Promise<void> {
  let output = "";
  return new Promise((resolve, reject) => {
    const read = (text: Buffer): void => {
      output += String(text);
      if (output.includes(phrase)) resolve();
    };
    child.stdout?.on("data", read);
    child.stderr?.on("data", read);
    child.once("error", reject);
    child.once("close", () => reject(new Error(`ended before "${phrase}": ${output}`)));
  });
}

export async function kill(child: ChildProcess): Promise<void> {
  if (child.exitCode === null && child.signalCode === null && child.kill("SIGKILL"))
    await once(child, "exit");
}

/** A server of one's own: on loopback, on a free port, in a scratch folder. */
export async function startRedisServer(...settings: string[]): Promise<RedisServer> {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "backtrail-redis-"));
  const args = [
    "--bind",
    "127.0.0.1",
    "--port",
    String(port),
    "--dir",
    folder,
    "--save",
    "",
    ...settings,
  ];
  let child: ChildProcess;
  function restart(): Promise<void> {
    child = spawn("redis-server", args);
    return untilPrinted(child, "Ready to accept connections");
  }
  await restart();
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    crash: () => kill(child),
    restart,
    async close() {
      await kill(child);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
