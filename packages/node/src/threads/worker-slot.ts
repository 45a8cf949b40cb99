import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { entryUrl } from "../entry.ts";
import { unpack } from "../scale/packing.ts";
import type { Report, Setup, Task } from "../scale/protocol.ts";
import { type Failure, toError } from "../scale/transport.ts";
import type { Board } from "./board.ts";
import type { Searcher } from "./searcher.ts";

const TURN_MS = 10;

/** A report is packed, since a structured clone would lose some of what an answer may hold. */
export type Message = { report: string } | { failure: Failure } | { isReady: true };

/** A place where one task at a time is searched. */
export interface WorkerSlot {
  assign(task: Task): void;
  /** No event follows. */
  close(): void;
}

export interface SlotEvents {
  onReady?(): void;
  onReport(report: Report): void;
  /** Something was thrown, and would be again. */
  onError(thrown: unknown): void;
  /** The thread is gone, and another may fare better. */
  onDeath(cause: string): void;
}

export function threadSlot(setup: Setup, board: Board, events: SlotEvents): WorkerSlot {
  const worker = new Worker(entryUrl("search"), {
    workerData: { setup, buffer: board.buffer },
    execArgv: [],
    // Left to Node, the pipes of the whole process would become non-blocking.
    stdout: true,
    stderr: true,
  });
  // Bun has neither stream, and lets a thread write for itself.
  worker.stdout?.on("data", (text: Buffer) => process.stdout.write(text));
  worker.stderr?.on("data", (text: Buffer) => process.stderr.write(text));
  let isOpen = true;
  let cause: string | undefined;
  worker.on("message", (message: Message) => {
    if (!isOpen) return;
    if ("report" in message) events.onReport(unpack(message.report) as Report);
    else if ("failure" in message) events.onError(toError(message.failure));
    else events.onReady?.();
  });
  worker.on("messageerror", (error) => isOpen && events.onError(error));
  worker.on("error", (error) => (cause = String(error)));
  worker.on("exit", (code) => isOpen && events.onDeath(cause ?? `it exited with code ${code}`));
  return {
    assign: (task) => worker.postMessage(task),
    close(): void {
      isOpen = false;
      void worker.terminate();
    },
  };
}

/** Searches in the caller's thread, in turns with its event loop, which spares a thread's start-up. */
export function inlineSlot(searcher: Searcher, events: SlotEvents): WorkerSlot {
  let isOpen = true;
  async function work(task: Task): Promise<void> {
    let until = 0;
    for (const report of searcher.search(task)) {
      if (performance.now() >= until) {
        await setImmediate();
        until = performance.now() + TURN_MS;
      }
      if (!isOpen) return;
      if (report) events.onReport(report);
    }
  }
  return {
    assign: (task) => void work(task).catch(events.onError),
    close: () => void (isOpen = false),
  };
}
