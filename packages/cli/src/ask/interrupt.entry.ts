// `breakOnSigint` is the one way for a thread to hear Ctrl-C. Each script that runs under it takes
// one signal, innermost first, and once none is left the next signal kills the process.
import { runInNewContext } from "node:vm";
import { workerData } from "node:worker_threads";
import type { InterruptData } from "./interrupt.ts";

const MAX_ECHOES = 4;
const { flag, echoMs } = workerData as InterruptData;
const never = new Int32Array(new SharedArrayBuffer(4));

function untilSignal(body: () => void): void {
  try {
    runInNewContext("body()", { body }, { breakOnSigint: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
  }
}

function listen(echoes: number): void {
  untilSignal(() => {
    if (echoes === 0) return void Atomics.wait(never, 0, 0);
    listen(echoes - 1);
    Atomics.store(flag, 0, 1);
    Atomics.wait(never, 0, 0, echoMs);
  });
}

listen(MAX_ECHOES);
Atomics.store(flag, 0, 1);
