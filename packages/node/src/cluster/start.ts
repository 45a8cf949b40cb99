export interface WorkerSettings {
  redis: string;
  threads: number;
  /** All that the worker may run. Nothing from the queue is ever taken for a source. */
  plugins: { name: string; source: string }[];
  onNotice(message: string): void;
}

export interface RunningWorker {
  /** Hands back the jobs in progress, and disconnects. */
  close(): Promise<void>;
}

/** Settles once the worker is connected. */
export async function startWorker(settings: WorkerSettings): Promise<RunningWorker> {
  return (await import("./worker.ts")).serve(settings);
}
