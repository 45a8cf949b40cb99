import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { OUT_OF_MEMORY } from "../protocol.ts";

const WATCH = `
const { parent, mostBytes, message } = require("node:worker_threads").workerData;
function orphaned() {
  try {
    process.kill(parent, 0);
    return process.ppid !== parent;
  } catch {
    return true;
  }
}
setInterval(() => {
  const full = process.memoryUsage.rss() > mostBytes;
  try {
    if (full) require("node:fs").writeSync(2, message);
  } finally {
    if (full || orphaned()) process.kill(process.pid, "SIGKILL");
  }
}, 100);
`;

/**
 * Ends this process when its parent is gone or its memory passes the limit. It takes a thread,
 * since an endless loop would keep the main one from ever noticing.
 */
export async function startWatchdog(parent: number, mostBytes: number): Promise<void> {
  const worker = new Worker(WATCH, {
    eval: true,
    workerData: { parent, mostBytes, message: OUT_OF_MEMORY },
  });
  await once(worker, "online");
  worker.unref();
}
