import type { Failure, Jobs, Kind, Live, Order, Reply } from "../protocol.ts";

/** How long a job has to hand in its best so far, before its worker is ended. */
const GRACE_MS = 1000;
/** The same for each step of drawing what it found, besides a few times what that should take. */
const DRAWING_GRACE_MS = 2000;
const SLOWDOWN = 4;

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

/** Most jobs end sooner, and a sign of them would only flicker. */
const QUIET_MS = 500;

const idle: Worker[] = [];
const running = new Map<RunningJob, { kind: Kind; began: number }>();
let isHalted = false;

export function hasSlowJob(of?: Kind): boolean {
  return [...running.values()].some(
    ({ kind, began }) => kind === (of ?? kind) && performance.now() - began > QUIET_MS,
  );
}

/** Stops every job, and those that were to follow them. */
export function halt(): void {
  isHalted = true;
  for (const job of running.keys()) job.stop();
}

export function resume(): void {
  isHalted = false;
}

export function mayStart(): boolean {
  return !isHalted;
}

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
  let isDrawing = false;
  let mayDraw = false;

  function countDown(ms: number): void {
    clearTimeout(deadline);
    deadline = setTimeout(() => end({ killed: true }), ms);
  }

  function hear(live: Live): void {
    if (live.drawingMs !== undefined) {
      isDrawing = true;
      if (mayDraw) countDown(DRAWING_GRACE_MS + SLOWDOWN * live.drawingMs);
    }
    listener.onLive?.(live);
  }

  function release({ reusable }: { reusable: boolean }): void {
    if (worker === undefined) return;
    clearTimeout(deadline);
    running.delete(job);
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

  const job: RunningJob = {
    stop(): void {
      if (worker === undefined || deadline !== undefined) return;
      worker.postMessage("stop" satisfies Order);
      // A search that is stopped gets to draw what it found. Drawing that is stopped is not waited for.
      mayDraw = !isDrawing;
      countDown(GRACE_MS);
    },
    cancel: (): void => release({ reusable: false }),
  };
  running.set(job, { kind, began: performance.now() });
  return job;
}
