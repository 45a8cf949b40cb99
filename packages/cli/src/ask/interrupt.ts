// A SIGINT listener runs only between turns of the event loop, so under a method that never yields
// it would hear neither the first Ctrl-C nor the second. A thread of its own listens instead.
import { ENDING_SIGNALS } from "../signals.ts";

/** Shorter runs are not worth a thread. Until it starts, Ctrl-C ends the process as usual. */
const QUIET_MS = 100;
/** `npx` and `npm` pass on the Ctrl-C that the terminal has already sent: such echoes are ignored. */
const ECHO_MS = 100;
const KILLED_BY_SIGINT = 130;

export interface Interrupt {
  readonly aborted: boolean;
  /** Call it before the process ends. */
  close(): Promise<void>;
}

export interface InterruptData {
  /** Its one element becomes 1 at the first Ctrl-C. */
  flag: Int32Array;
  echoMs: number;
}

/** Bun and Deno give a thread no way to hear a signal, so there the event loop has to turn. */
function listenInLoop(): Interrupt {
  let heardAt: number | undefined;
  function onSignal(): void {
    if (Date.now() - (heardAt ??= Date.now()) > ECHO_MS) process.exit(KILLED_BY_SIGINT);
  }
  process.on("SIGINT", onSignal);
  return {
    get aborted() {
      return heardAt !== undefined;
    },
    close: async () => void process.off("SIGINT", onSignal),
  };
}

let heard: string | undefined;

/** What interrupted the run, in words. */
export function interrupter(): string {
  return heard ?? "Ctrl-C";
}

/**
 * No thread can hear the other signals. They are caught only once the event loop is seen to turn, so
 * that they still end a method that never yields.
 */
export function watchInterrupt(): Interrupt {
  const ctrlC = watchCtrlC();
  const stopListening = (): void => ENDING_SIGNALS.forEach((name) => process.off(name, onSignal));
  function onSignal(name: string): void {
    heard ??= name;
    setTimeout(stopListening, ECHO_MS);
  }
  const listen = (): void => ENDING_SIGNALS.forEach((name) => process.on(name, onSignal));
  const timer = setTimeout(listen, QUIET_MS).unref();
  return {
    get aborted() {
      return ctrlC.aborted || heard !== undefined;
    },
    close() {
      clearTimeout(timer);
      if (heard === undefined) stopListening();
      return ctrlC.close();
    },
  };
}

function watchCtrlC(): Interrupt {
  if (process.versions.bun || process.versions.deno) return listenInLoop();
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const begun = Date.now();
  let isListening = false;

  function listen(): void {
    if (isListening) return;
    isListening = true;
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    const workerData: InterruptData = { flag, echoMs: ECHO_MS };
    const entry = new URL("interrupt.entry.js", import.meta.url);
    // With `stdout` and `stderr` left alone, Node would make our pipes non-blocking.
    const worker = new Worker(entry, { workerData, execArgv: [], stdout: true, stderr: true });
    // A run that cannot have its thread still goes on, and Ctrl-C then ends it as usual.
    worker.on("error", () => {}).unref();
  }

  const timer = setTimeout(listen, QUIET_MS).unref();
  return {
    get aborted() {
      if (!isListening && Date.now() - begun >= QUIET_MS) listen();
      return Atomics.load(flag, 0) === 1;
    },
    async close() {
      clearTimeout(timer);
      if (Atomics.load(flag, 0) === 1) await new Promise((done) => setTimeout(done, ECHO_MS));
    },
  };
}
