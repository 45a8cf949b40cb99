import { ProblemError, UsageError } from "backtrail";
import type { Workers, Session } from "../scale/session.ts";
import { Attempt, MOST_JOBS } from "./attempt.ts";
import { sweepRun } from "./keys.ts";
import { isRefusal, type Link } from "./link.ts";
import { type JobData, type JobResult, type Order, PROTOCOL, toReport } from "./messages.ts";

const HEARTBEAT_MS = 500;
/** How long Redis may be away in the middle of a run. */
const PATIENCE_MS = 15_000;
/** How long a run is without a worker before that is said, or a worker's refusal ends it. */
const UNSERVED_MS = 2000;
/** Jobs grow with the run, so that neither their overhead nor the wait for the last one weighs. */
const JOB_MS = { least: 100, most: 2000, shareOfRun: 1 / 20 };

/** Hands pieces to workers as jobs. The session's `WorkQueue` is the truth, and Redis only carries them. */
export class Coordinator implements Workers {
  readonly strategy: string;
  private readonly session: Session;
  private readonly link: Link;
  private readonly runId: string;
  private readonly order: Order;
  private attempt: Attempt | undefined;
  /** True if a job or a result may have been lost. */
  private isInDoubt = true;
  private heardAt = performance.now();
  private servedAt = performance.now();
  private beatAt = 0;
  private lastNotice: string | undefined;
  private loop: Promise<void> | undefined;
  private wake = (): void => {};

  constructor(session: Session, link: Link, runId: string, order: Omit<Order, "protocol">) {
    this.strategy = order.query.model;
    this.session = session;
    this.link = link;
    this.runId = runId;
    this.order = { protocol: PROTOCOL, ...order };
    link.redis.on("close", () => (this.isInDoubt = true));
  }

  bound(): number | undefined {
    return this.session.work.bound();
  }

  start(): void {
    this.loop = this.run();
  }

  async stop(): Promise<void> {
    this.wake();
    await this.loop;
    // If Redis is away, workers sweep the queue once its lease has run out.
    await (this.attempt ? this.attempt.remove() : sweepRun(this.link.redis, this.runId)).catch(
      () => {},
    );
  }

  private async run(): Promise<void> {
    const { session } = this;
    while (!session.hasEnded) {
      let timer: NodeJS.Timeout | undefined;
      const woken = new Promise<void>((resolve) => {
        this.wake = resolve;
        timer = setTimeout(resolve, HEARTBEAT_MS);
      });
      await this.turn().catch((error: unknown) => this.bear(error));
      if (!session.hasEnded) await woken;
      clearTimeout(timer);
    }
  }

  private async turn(): Promise<void> {
    if (this.attempt && performance.now() - this.beatAt >= HEARTBEAT_MS / 2)
      await this.look(this.attempt);
    if (this.session.hasEnded) return;
    if (this.isInDoubt) await this.reopen();
    const jobs = this.nextJobs();
    if (jobs.length > 0) await this.attempt!.submit(jobs);
    this.heardAt = performance.now();
  }

  private async look(attempt: Attempt): Promise<void> {
    const { isAlive, isSuperseded, isServed, refusal } = await attempt.heartbeat();
    const now = (this.beatAt = performance.now());
    if (isSuperseded)
      return this.session.fail(
        new UsageError("the same run was started again elsewhere, and goes on there"),
      );
    if (!isAlive) this.isInDoubt = true;
    if (isServed) {
      this.servedAt = now;
      this.lastNotice = undefined;
    }
    if (now - this.servedAt < UNSERVED_MS) return;
    if (refusal !== null && this.session.work.nodes === 0) {
      return this.session.fail(new UsageError(`no worker accepts this run: ${refusal}`));
    }
    this.notifyOnce("waiting for a worker; start one with: backtrail worker --redis URL");
  }

  private async reopen(): Promise<void> {
    const { session } = this;
    await this.attempt?.abandon();
    session.work.recallAll();
    this.isInDoubt = false;
    this.attempt = await Attempt.open(this.link, this.runId, this.order, {
      onResult: (loan, result) => this.take(loan, result),
      onFailed: (reason) => session.fail(new ProblemError(`a job failed on every try: ${reason}`)),
      onRefusal: (error) => this.bear(error),
    });
    this.servedAt = performance.now();
  }

  private take(loan: number, result: JobResult): void {
    this.session.guard(() => void this.session.accept(loan, toReport(result)));
    this.wake();
  }

  private nextJobs(): { loan: number; data: JobData }[] {
    const { work, nodesLeft, started } = this.session;
    const share = Math.round((performance.now() - started) * JOB_MS.shareOfRun);
    const common = {
      ms: Math.min(JOB_MS.most, Math.max(JOB_MS.least, share)),
      cost: work.best?.cost,
      nodes: nodesLeft <= Number.MAX_SAFE_INTEGER ? Math.max(0, nodesLeft) : undefined,
    };
    const jobs = [];
    while (work.waitingCount > 0 && work.lentCount < MOST_JOBS) {
      const { loan, piece } = work.lend()!;
      jobs.push({ loan, data: { piece, ...common } });
    }
    return jobs;
  }

  private bear(error: unknown): void {
    const { link, session } = this;
    this.isInDoubt = true;
    if (isRefusal(error))
      session.fail(new UsageError(`cannot use ${link.place}: ${link.explain(error)}`));
    else if (performance.now() - this.heardAt < PATIENCE_MS)
      this.notifyOnce(`lost ${link.place}; trying again`);
    else
      session.fail(
        new UsageError(
          `lost ${link.place} for ${PATIENCE_MS / 1000} s; ask the same again once it is back`,
        ),
      );
  }

  private notifyOnce(message: string): void {
    if (message !== this.lastNotice) this.session.notify(message);
    this.lastNotice = message;
  }
}
