import type { Failure, Jobs, Kind, Live, Order, Reply } from "../protocol.ts";

/** How long a job has to hand in its best so far, before its worker is ended. */
const GRACE_MS = 1000;
/** The same, once its search is over and what it found is being drawn. */
const DRAWING_GRACE_MS = 15_000;

const BROKEN: Failure = {
  blame: "code",
  message: "The worker failed. It may have run out of memory, or the server may have stopped.",
};

/** `killed`: it was told to stop and did not answer in time. */
export type Ending<K extends Kind> =
  | { response: Jobs[K]["response"] }
  | { failure: Failure }
  | { killed: true };

export interface RunningJob {
  /** Asks the job to end now with what it has. It ends either way. */
  stop(): void;
  /** Ends the job, and nothing more is heard of it. */
  cancel(): void;
}

const idle: Worker[] = [];

function createWorker(): Worker {
  return new Worker(new URL("worker.js", document.baseURI), { type: "module" });
}

export function startJob<K extends Kind>(
  kind: K,
  request: Jobs[K]["request"],
  listener: { onLive?(live: Live): void; onEnd(ending: Ending<K>): void },
): RunningJob {
  let worker: Worker | undefined = idle.pop() ?? createWorker();
  let deadline: ReturnType<typeof setTimeout> | undefined;
  let grace = GRACE_MS;

  function countDown(): void {
    clearTimeout(deadline);
    deadline = setTimeout(() => end({ killed: true }), grace);
  }

  function hear(live: Live): void {
    if (live.isDrawing) grace = DRAWING_GRACE_MS;
    if (live.isDrawing && deadline !== undefined) countDown();
    listener.onLive?.(live);
  }

  function release({ reusable }: { reusable: boolean }): void {
    if (worker === undefined) return;
    clearTimeout(deadline);
    worker.onmessage = worker.onerror = null;
    if (reusable) idle.push(worker);
    else worker.terminate();
    worker = undefined;
  }

  function end(ending: Ending<K>): void {
    // A worker never tries an import again once it has failed, so a fault calls for a new one.
    release({
      reusable: "response" in ending || ("failure" in ending && ending.failure.blame !== "code"),
    });
    listener.onEnd(ending);
  }

  worker.onmessage = ({ data }: MessageEvent<Reply<K>>): void =>
    "live" in data ? hear(data.live) : end(data);
  worker.onerror = (): void => end({ failure: BROKEN });
  worker.postMessage({ kind, request });

  return {
    stop(): void {
      if (worker === undefined) return;
      worker.postMessage("stop" satisfies Order);
      if (deadline === undefined) countDown();
    },
    cancel: (): void => release({ reusable: false }),
  };
}
