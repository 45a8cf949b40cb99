import type { Report, Setup } from "../scale/protocol.ts";
import { toFailure } from "../scale/transport.ts";
import { Board } from "../threads/board.ts";
import { type WorkerSlot, threadSlot } from "../threads/worker-slot.ts";
import { type JobData, type JobResult, toResult } from "./messages.ts";

/** A thread that does one job at a time, so that the event loop is free to renew the job's lock. */
export class Runner {
  /** Rejects if the thread cannot load the plugin, or finds it to be another one. */
  readonly ready: Promise<void>;
  isDead = false;
  private readonly board = new Board();
  private readonly slot: WorkerSlot;
  private job: { resolve(result: JobResult): void; reject(error: Error): void } | undefined;

  constructor(setup: Setup) {
    let loading!: { resolve(): void; reject(error: unknown): void };
    this.ready = new Promise((resolve, reject) => (loading = { resolve, reject }));
    this.slot = threadSlot(setup, this.board, {
      onReady: loading.resolve,
      onReport: (report: Report) => this.job?.resolve(toResult(report)),
      onError: (thrown) => {
        this.close();
        loading.reject(thrown);
        this.job?.resolve({ failure: toFailure(thrown) });
      },
      onDeath: (cause) => {
        const error = new Error(`a thread died because ${cause}`);
        this.isDead = true;
        loading.reject(error);
        this.job?.reject(error);
      },
    });
  }

  /** A fault of the plugin is a result, since it would happen again. A dead thread is a rejection. */
  run({ piece, cost, nodes = Infinity, ms }: JobData, cuts: number): Promise<JobResult> {
    this.board.cost = cost;
    this.board.allowNodes(nodes);
    this.slot.assign({ piece, stint: { ms, cuts } });
    return new Promise((resolve, reject) => (this.job = { resolve, reject }));
  }

  /** Makes the job in progress report at once. */
  hurry(): void {
    this.board.stop();
  }

  close(): void {
    this.isDead = true;
    this.slot.close();
  }
}
